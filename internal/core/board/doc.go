// Package board is the rules of the board for all three games: bitboards, legal
// moves, ranks, stacks, shields, hashing and notation. It does no I/O, and
// generating or playing a move allocates nothing.
//
// A [Position] is a plain value that carries its own [Variant]. There is no
// unmake: copy the position and play the move on the copy.
//
// Nothing here checks its arguments, apart from the parsers. Package chess is
// the checked face for library users.
package board
