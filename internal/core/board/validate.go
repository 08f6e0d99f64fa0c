package board

import "fmt"

// validate lists every reason why no game could use the position.
func (p *Position) validate() error {
	var faults []error
	for _, c := range [...]Colour{White, Black} {
		switch n := p.Count(c, King); {
		case n == 0:
			faults = append(faults, fmt.Errorf("%v has no king", c))
		case n > 1:
			faults = append(faults, fmt.Errorf("%v has %d kings", c, n))
		}
	}
	if len(faults) == 0 && p.checksOutOfTurn() {
		faults = append(faults, fmt.Errorf("%v is in check, but %v is to move", p.turn.Other(), p.turn))
	}
	for s := range (p.Occupied() & endRanks).Squares() {
		home := s.For(p.Piece(s).Colour).Rank() == 0
		for _, t := range [...]*PieceType{p.TypeAt(s), p.Type(p.Covered(s))} {
			if steppedBack := t.Retreats && home; t.Kind == Pawn && !steppedBack {
				faults = append(faults, fmt.Errorf("a %v stands on an end rank, at %v", t.Name, s))
			}
		}
	}
	return oneError(faults...)
}

// checksOutOfTurn reports whether the side to move attacks the enemy king. That can be so only where
// it is in check itself, and the attackers have just earned their ranks by that.
func (p *Position) checksOutOfTurn() bool {
	inCheck := p.Attackers(p.King(p.turn), p.turn.Other(), p.Occupied()) != 0
	king := p.King(p.turn.Other())
	for s := range p.Attackers(king, p.turn, p.Occupied()).Squares() {
		t := p.TypeAt(s)
		if !inCheck || t.Earned != ByFirstCheck || p.Type(t.Parent).Attacks(p.turn, s, p.Occupied()).Has(king) {
			return true
		}
	}
	return false
}
