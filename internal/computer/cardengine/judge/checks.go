package judge

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
)

// The grades of check.
const (
	noCheck = iota
	anyCheck
	safe
	tight
	mating
)

// checkPrize is about what a check of each grade is worth, to steer a search.
var checkPrize = [...]float64{noCheck: 0, anyCheck: 0, safe: 0.1, tight: 0.5, mating: 2.5}

// gradeChecks returns the grade of the best check from some squares. Any piece
// at all can answer a check, since the escape needs no card.
func gradeChecks(p *board.Position, us, them *side, kind board.Role, squares board.Bitboard) int {
	backing := us.guards | us.backed
	if kind == board.Queen {
		backing = us.backed
	}
	king, grade := p.King(them.colour), anyCheck
	for square := range (squares &^ them.guards &^ (them.attacks[board.King] &^ backing)).Squares() {
		ways := them.flights &^ square.Bit() &^ Spread(kind, us.colour, square.Bit(), p.Occupied()&^king.Bit())
		if kind != board.Knight {
			ways |= board.Between(square, king) & them.guards
		}
		grade = max(grade, safe, mating-ways.Count())
	}
	return grade
}

// findBackedMate looks for a square next to the enemy king where the queen would
// mate, once a knight has come to guard it.
func (s *side) findBackedMate(p *board.Position, them *side, knightWaves *[chain.Depth]board.Bitboard) {
	squares := s.attacks[board.Queen] & them.attacks[board.King] &^ them.guards &^ s.backed &^ p.Side(s.colour)
	for square := range squares.Squares() {
		covered := Spread(board.Queen, s.colour, square.Bit(), p.Occupied()&^p.Pieces(them.colour, board.King))
		if them.flights&^covered&^square.Bit() != 0 {
			continue
		}
		for n := 1; n < chain.Depth; n++ {
			if knightWaves[n].Has(square) {
				s.backedMate = max(s.backedMate, s.next.Run[board.Queen][0]*s.next.Run[board.Knight][n-1])
			}
		}
	}
}

// tallyCheck adds what a check is worth to the side that gives it, and returns
// the chance that the other holds a card that answers it, and so keeps its turn.
func (j *Judge) tallyCheck(t *tally, p *board.Position, giver, checked *side) float64 {
	checker := p.Checkers().First()
	answers := board.Between(checker, p.King(checked.colour))
	if p.Checkers().Several() {
		checker, answers = board.NoSquare, 0
	}

	ways := checked.attacks
	ways[board.Pawn] = ways[board.Pawn]&checker.Bit() | pawnPushes(checked.colour, p.Pieces(checked.colour, board.Pawn), p.Occupied())&answers
	stuck := 1.0
	for kind := board.Pawn; kind < board.King; kind++ {
		if ways[kind]&(answers|checker.Bit()) != 0 {
			stuck *= 1 - checked.next.Run[kind][0]
		}
	}
	if checked.flights != 0 {
		stuck *= 1 - checked.next.Run[board.King][0]
	}

	t.add(checking, waiting, stuck)
	t.add(movesLostToCheck, waiting, stuck*checked.next.Moves)
	if (checked.guards | checked.flights).Has(checker) {
		t.add(checkerHangs, waiting, -j.material.worth[giver.colour][p.Family(checker)])
	} else {
		t.add(freeThreat, waiting, stuck*giver.best)
	}
	return 1 - stuck
}
