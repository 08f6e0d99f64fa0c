package judge

import (
	"sync"

	"github.com/houserook/houserook/internal/core/board"
)

// A king and a rook can't force mate on a king that may move or pass as it likes.
// They must wait for turns on which it has no card, and no rule of thumb tells
// where to wait, so this ending is solved: for cards that come about this often.
const (
	defenderHasCard = 0.75
	attackerHasBoth = 0.5
	attackerHasOne  = 0.2 // for each of the king and the rook
	attackerHasNone = 1 - attackerHasBoth - 2*attackerHasOne
	turnLater       = 0.96 // what a mate is worth if it comes one turn later
	turnsSolved     = 36
)

// A rookTable holds the worth of the coming mate, from 0 to 1, by the squares of
// the lone king, the other king and the rook. The board is mirrored to put the
// lone king in the quarter of a1.
type rookTable [16][64][64]float32

func (t *rookTable) at(defender, king, rook board.Square) *float32 {
	mirror := defender&4/4*7 | defender&32/32*56
	defender ^= mirror
	return &t[defender>>3<<2|defender&3][king^mirror][rook^mirror]
}

// rookEnding has a table for the attacker to move, and one for the defender.
type rookEnding struct{ attacker, defender rookTable }

var solvedRookEnding = sync.OnceValue(func() *rookEnding {
	const quarter = board.Bitboard(0x0f0f0f0f)
	e := new(rookEnding)
	for range turnsSolved {
		for defender := range quarter.Squares() {
			for king := range (^(board.KingAttacks(defender) | defender.Bit())).Squares() {
				for rook := range (^(defender.Bit() | king.Bit())).Squares() {
					*e.defender.at(defender, king, rook) = e.flee(defender, king, rook)
					*e.attacker.at(defender, king, rook) = e.chase(defender, king, rook)
				}
			}
		}
	}
	return e
})

func (e *rookEnding) flee(defender, king, rook board.Square) float32 {
	lines := board.RookAttacks(rook, king.Bit())
	flights, fled := board.KingAttacks(defender)&^lines&^board.KingAttacks(king), float32(1)
	for to := range flights.Squares() {
		fled = min(fled, *e.attacker.at(to, king, rook)) // 0 where it takes the rook
	}
	switch stayed := *e.attacker.at(defender, king, rook); {
	case lines.Has(defender):
		return fled
	case flights == 0:
		return 0
	default:
		return float32(defenderHasCard*min(fled, stayed)) + float32((1-defenderHasCard)*stayed)
	}
}

func (e *rookEnding) chase(defender, king, rook board.Square) float32 {
	stayed := *e.defender.at(defender, king, rook)
	byKing, byRook := stayed, stayed
	for to := range (board.KingAttacks(king) &^ board.KingAttacks(defender) &^ rook.Bit()).Squares() {
		byKing = max(byKing, *e.defender.at(defender, to, rook))
	}
	both := king.Bit() | defender.Bit()
	for to := range (board.RookAttacks(rook, both) &^ both).Squares() {
		byRook = max(byRook, *e.defender.at(defender, king, to))
	}
	return turnLater * (float32(attackerHasBoth*max(byKing, byRook)) + float32(attackerHasOne*(byKing+byRook)) + float32(attackerHasNone*stayed))
}

// Solved reports whether the board is a plain king and rook against a king, and the judge has that ending's table.
func (j *Judge) Solved(p *board.Position) bool {
	return j.RookTable && p.Variant().Extras == nil && p.Occupied().Count() == 3 && p.Kind(board.Rook) != 0 && p.Special()|p.Stacked() == 0
}

func rookProgress(p *board.Position, attacker board.Colour) float64 {
	table := &solvedRookEnding().defender
	if p.Turn() == attacker {
		table = &solvedRookEnding().attacker
	}
	return float64(*table.at(p.King(attacker.Other()), p.King(attacker), p.Kind(board.Rook).First()))
}
