// Package deck is Deck Chess: cards, turns and suits, on a board.
//
// A [Table] is the part of a game that everyone can see, and it can follow a
// game from the public events alone. A [State] adds the hidden cards. Both are
// values: assignment copies them, and the copy can be played on.
//
// The package never shuffles. When a shuffle is due, the game waits for the
// caller to supply its result.
package deck
