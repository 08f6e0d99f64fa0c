package board

import (
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
)

// The changes that only cards make. Like a move, each gives the turn to the other side.

// Exchange makes two lone pieces of the side to move change places.
func (p *Position) Exchange(a, b Square) {
	p.leave(a)
	p.leave(b)
	p.movePair(a, b, b, a)
	p.quiet++
	p.endChange()
}

// Remove takes the top piece on s, of the side to move, off the board.
func (p *Position) Remove(s Square) {
	p.leave(s)
	p.lift(p.turn, s)
	p.quiet = 0
	p.endChange()
}

// GiveRank gives the top piece on s, of the side to move, a rank.
func (p *Position) GiveRank(rank Role, s Square) {
	p.replace(p.turn, rank, s)
	p.quiet = 0
	p.endChange()
}

// leave ends the rights that the piece on s has by standing there.
func (p *Position) leave(s Square) {
	lost := s.Bit()
	if p.kinds[King].Has(s) || p.variant.Extras != nil && p.castlers[p.turn] == s {
		lost = p.sides[p.turn]
	}
	if p.dropCastling(lost); p.variant.Extras != nil {
		p.forgetCastlers()
	}
	p.shields &^= s.Bit()
}

// endChange gives the turn to the other side, with all that a check on it brings.
func (p *Position) endChange() {
	p.setEnPassant(NoSquare)
	if p.SwitchTurn(); p.checkers != 0 {
		if p.variant.Advanced {
			p.earnByCheck(p.turn.Other(), p.checkers)
		}
		p.countCheck()
	}
}

// Allows reports whether a change would leave the side that makes it out of check, and the other too where no check may be given.
// A rank that the other side earns by that very change doesn't count, as after a move.
func (p *Position) Allows(change func(*Position)) bool {
	after := *p
	after.variant.Advanced = false
	change(&after)
	return after.KingAttackers(p.turn) == 0 && (!p.Extras().NoChecks || !after.KingAttacked(p.turn.Other()))
}

// MayStand reports whether a piece of the side to move may be put on s: a pawn never
// on the far row, nor on the first unless it has a way of getting there.
func (p *Position) MayStand(role Role, s Square) bool {
	t := p.Type(role)
	return t.Kind != Pawn || !p.EndRows().Has(s) || t.Retreats && p.RowOf(p.turn, s) == 0
}

// A Gait is a way of moving that a card lends to a piece.
type Gait struct{ moves PieceType }

// NewGait compiles a valid text in Betza's notation.
func (set *PieceSet) NewGait(text string) *Gait {
	rays, _ := betza.Parse(text)
	g := &Gait{PieceType{Role: FirstAdded, Kind: FirstAdded, Rays: rays}}
	g.moves.compileMoves(set.walls)
	return g
}

// Reach returns how many squares the gait reaches from the middle of an empty board.
func (g *Gait) Reach() int {
	middle := At(3, 3)
	return (g.moves.Steps(White, middle, 0) | g.moves.Attacks(White, middle, 0)).Count()
}

// MovesAs appends the legal moves that some pieces of the side to move would have, if they moved by a gait.
func (p *Position) MovesAs(list []Move, g *Gait, movers Bitboard) []Move {
	us, occupied, start, kings := p.turn, p.Occupied(), len(list), p.OfKind(p.turn, King)
	prey := p.sides[us.Other()] &^ p.kinds[King] &^ p.holdingShields()
	for from := range (movers & p.sides[us]).Squares() {
		targets := prey
		if p.variant.Stacking && !kings.Has(from) {
			targets |= p.sides[us] &^ kings &^ p.stacked
		}
		for to := range (g.moves.Steps(us, from, occupied) | g.moves.Attacks(us, from, occupied)&targets).Squares() {
			switch m := newMove(from, to); {
			case !p.Extras().Explosions && !p.Allows(func(after *Position) { after.play(m) }):
			case p.MayStand(p.Role(from), to):
				list = append(list, m)
			case p.RowOf(us, to) > 0:
				list = p.appendPromotions(list, m, Knight)
			}
		}
	}
	if p.variant.Extras == nil {
		return list
	}
	legal := p.allowed(list[start:])
	if p.MustCapture() || p.Extras().MustCapture && slices.ContainsFunc(legal, p.IsCapture) {
		legal = slices.DeleteFunc(legal, func(m Move) bool { return !p.IsCapture(m) })
	}
	return list[:start+len(legal)]
}

// LongSAN writes a move with its piece's letter and both its squares, which any gait leaves clear. It has no check mark.
func (p *Position) LongSAN(m Move) string {
	text := string(p.TypeAt(m.From()).Letter) + m.From().String()
	if p.IsCapture(m) {
		text += "x"
	}
	text += m.To().String()
	if role := m.Promotion(); role != NoRole {
		text += "=" + string(p.Type(role).Letter)
	}
	return text
}
