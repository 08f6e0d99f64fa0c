// Package pgn reads and writes games in Portable Game Notation, one at a time,
// under every rule set of package rules.
//
// A [Reader] takes files as programs and people really save them, checks every
// move, and goes on to the next game after a faulty one. A [Writer] writes the
// standard's export form. Both deal in a [Game], whose moves are the actions of
// package game: coordinates, not SAN.
//
// Standard chess, Chess960, Three-check and King of the Hill are plain PGN, which
// other programs read. Any other rule set travels in the tags Variant and
// HouseRules, and an action that is more than a move stands in angle brackets:
//
//	<shuffle pawn copper copper pawn copper> …
//	1. <pawn e4> <pawn d4> <buy silver>
package pgn
