// Package deck is Deck Chess: cards, turns and suits, on a board.
//
// Every card and suit is compiled into a list of [Step]s (step.go). One interpreter carries
// those out (open.go, effects.go), and stops where a player has a choice to make (choice.go).
//
// A [Table] is the board and the piles, and [Open] adds the effects under way: all that everyone
// can see. A [State] runs the interpreter on the hidden cards, and a [Witness] on a count of them.
// All four are values: assignment copies them, and the copy can be played on.
//
// The package never shuffles. When a shuffle is due, the game waits for the
// caller to supply its result.
package deck
