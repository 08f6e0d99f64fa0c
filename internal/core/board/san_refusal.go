package board

import (
	"fmt"
	"strings"
)

// SANRefusal says in words why [Position.ParseSAN] finds no single legal move for text.
func (p *Position) SANRefusal(text string) string {
	var want sanPattern
	if !want.read(text) || p.lacksLetter(&want) {
		return "a move is written like e4, Nxf3, O-O or e8=Q, with the English letters K, Q, R, B and N"
	}
	if fits := p.fitting(&want, nil); len(fits) > 0 {
		names := make([]string, len(fits))
		for i, m := range fits {
			names[i] = p.SAN(m)
		}
		return "it could be " + strings.Join(names, " or ")
	}

	promoting, quiet := want, want
	promoting.promotion, quiet.captures = Queen, false
	switch {
	case p.InCheck() && !p.HasMoves():
		return fmt.Sprintf("%v is checkmated", p.turn)
	case want.promotion == NoRole && len(p.fitting(&promoting, nil)) > 0:
		return "a promotion names its piece, as in e8=Q"
	case len(p.fitting(&quiet, nil)) > 0:
		return "there is nothing to capture there"
	case p.InCheck():
		return fmt.Sprintf("%v is in check, and that is no legal answer", p.turn)
	case want.castleTo != 0:
		return fmt.Sprintf("%v can't castle on that side now", p.turn)
	case want.role == NoRole:
		return fmt.Sprintf("no piece of %v's has that move", p.turn)
	case p.onlyExposesKing(&want):
		return fmt.Sprintf("it would put %v's king in check", p.turn)
	default:
		return fmt.Sprintf("no %v of %v's has that move", want.role, p.turn)
	}
}

// onlyExposesKing reports whether a plain piece would have the move, but for check.
func (p *Position) onlyExposesKing(want *sanPattern) bool {
	to := want.to.First()
	special := want.role > King || want.promotion != NoRole || want.suffixes != 0 || p.shields != 0
	if special || want.to.Several() || p.sides[p.turn].Has(to) {
		return false
	}
	return p.origins(want.role, to)&want.from != 0
}

// lacksLetter reports whether a move opens with the letter of a rank in a game
// that has none. That is another language's letter, such as German D for the queen.
func (p *Position) lacksLetter(want *sanPattern) bool {
	return want.role.Ranked() && !p.variant.Advanced
}
