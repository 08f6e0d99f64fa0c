// Package chess is positions and moves, with FEN and SAN, for standard chess,
// Chess960, Advanced Chess and the house rules of the board.
//
// A [Position] is an immutable value, and is always one that a game could use.
// It knows nothing of how it was reached: for repetition, cards and records, use
// package game.
package chess
