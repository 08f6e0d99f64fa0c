package judge

import (
	"sync"

	"github.com/houserook/houserook/internal/core/board"
)

// A king and a rook can't force mate on a king that may move or pass as it likes.
// They must wait for turns on which it has no card, and no rule of thumb tells
// where to wait, so this ending is solved: for cards that come about this often.
const (
	preyHasCard    = 0.75
	hunterHasBoth  = 0.5
	hunterHasOne   = 0.2 // for each of the king and the rook
	hunterHasNone  = 1 - hunterHasBoth - 2*hunterHasOne
	turnLater      = 0.96 // what a mate is worth if it comes one turn later
	turnsOfTheHunt = 36
)

// A rookTable holds the worth of the coming mate, from 0 to 1, by the squares of
// the lone king, the other king and the rook. The board is mirrored to put the
// lone king in the quarter of a1.
type rookTable [16][64][64]float32

func (t *rookTable) at(prey, king, rook board.Square) *float32 {
	mirror := prey&4/4*7 | prey&32/32*56
	prey ^= mirror
	return &t[prey>>3<<2|prey&3][king^mirror][rook^mirror]
}

// rookEnding has a table for the hunter to move, and one for the prey.
type rookEnding struct{ hunter, prey rookTable }

var solvedRookEnding = sync.OnceValue(func() *rookEnding {
	const quarter = board.Bitboard(0x0f0f0f0f)
	e := new(rookEnding)
	for range turnsOfTheHunt {
		for prey := range quarter.Squares() {
			for king := range (^(board.KingAttacks(prey) | prey.Bit())).Squares() {
				for rook := range (^(prey.Bit() | king.Bit())).Squares() {
					*e.prey.at(prey, king, rook) = e.flee(prey, king, rook)
					*e.hunter.at(prey, king, rook) = e.chase(prey, king, rook)
				}
			}
		}
	}
	return e
})

func (e *rookEnding) flee(prey, king, rook board.Square) float32 {
	lines := board.RookAttacks(rook, king.Bit())
	flights, fled := board.KingAttacks(prey)&^lines&^board.KingAttacks(king), float32(1)
	for to := range flights.Squares() {
		fled = min(fled, *e.hunter.at(to, king, rook)) // 0 where it takes the rook
	}
	switch stayed := *e.hunter.at(prey, king, rook); {
	case lines.Has(prey):
		return fled
	case flights == 0:
		return 0
	default:
		return float32(preyHasCard*min(fled, stayed)) + float32((1-preyHasCard)*stayed)
	}
}

func (e *rookEnding) chase(prey, king, rook board.Square) float32 {
	stayed := *e.prey.at(prey, king, rook)
	byKing, byRook := stayed, stayed
	for to := range (board.KingAttacks(king) &^ board.KingAttacks(prey) &^ rook.Bit()).Squares() {
		byKing = max(byKing, *e.prey.at(prey, to, rook))
	}
	both := king.Bit() | prey.Bit()
	for to := range (board.RookAttacks(rook, both) &^ both).Squares() {
		byRook = max(byRook, *e.prey.at(prey, king, to))
	}
	return turnLater * (float32(hunterHasBoth*max(byKing, byRook)) + float32(hunterHasOne*(byKing+byRook)) + float32(hunterHasNone*stayed))
}

// Solved reports whether the board is a plain king and rook against a king, and the judge has that ending's table.
func (j *Judge) Solved(p *board.Position) bool {
	return j.Solves && p.Occupied().Count() == 3 && p.Kind(board.Rook) != 0 && p.Special()|p.Stacked() == 0
}

func rookProgress(p *board.Position, hunter board.Colour) float64 {
	table := &solvedRookEnding().prey
	if p.Turn() == hunter {
		table = &solvedRookEnding().hunter
	}
	return float64(*table.at(p.King(hunter.Other()), p.King(hunter), p.Kind(board.Rook).First()))
}
