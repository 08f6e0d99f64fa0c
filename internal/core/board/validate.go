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
	if waiting := p.turn.Other(); len(faults) == 0 && p.Attackers(p.King(waiting), p.turn, p.Occupied()) != 0 {
		faults = append(faults, fmt.Errorf("%v is in check, but %v is to move", waiting, p.turn))
	}
	for s := range (p.Occupied() & endRanks).Squares() {
		home := s.For(p.Piece(s).Colour).Rank() == 0
		for _, role := range [...]Role{p.Role(s), p.Covered(s)} {
			if steppedBack := role == Champion && home; role.Kind() == Pawn && !steppedBack {
				faults = append(faults, fmt.Errorf("a %v stands on an end rank, at %v", role, s))
			}
		}
	}
	return oneError(faults...)
}
