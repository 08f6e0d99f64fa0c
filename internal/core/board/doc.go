// Package board is the rules of the board for every game: bitboards, legal
// moves, ranks, stacks, shields, hashing and notation. It does no I/O, and
// generating or playing a move allocates nothing.
//
// Pieces and ranks are declarations, compiled into a [PieceSet]. The standard six
// move a whole bitboard at a time, and any other, the seven ranks included, by its tables.
//
// Goals, explosions, drops, long turns, fog and the duck are [Extras], each in a file of its own. A game without them never runs their code.
//
// A [Position] is a plain value that carries its own [Variant]. There is no
// unmake: copy the position and play the move on the copy.
//
// Nothing here checks its arguments, apart from the parsers. Package chess is
// the checked face for library users.
package board
