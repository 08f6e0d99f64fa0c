package chain

import (
	"math"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// foresee adds a step of the player's own, off the board, and returns how many cards it handles. It may pay for the next.
func (h *Policy) foresee(o *Outline, y *Yield, s *deck.Step, times float64, pays bool) (handled float64) {
	n, handled := float64(s.Count), 1.0
	switch s.Verb {
	case rules.VerbDraw:
		y.add(&y.Draw, n*times, CardWorth)
		return n
	case rules.VerbActions:
		y.add(&y.Actions, n*times, actionWorth)
	case rules.VerbBuys:
		y.add(&y.Buys, n*times, buyWorth)
	case rules.VerbCoins, rules.VerbDiscount:
		y.add(&y.Coins, n*times, CoinWorth)
	case rules.VerbLook:
		y.Worth += LookWorth * min(1, times)
	case rules.VerbAgain:
		if times >= 0.5 {
			o.Again, o.Risky = int32(s.Count), true
			y.Actions++
		}
	case rules.VerbNextTurn:
		later := h.Outline(s.Lists[0])
		y.Worth += times * later.Value()
		o.Gifts = append(o.Gifts, later.Gifts...)
	case rules.VerbDiscard, rules.VerbDiscardTo:
		if handled = h.picked(s, y); s.Optional && !pays {
			return 0
		}
		y.Worth -= times * handled * worstCard * CardWorth
		o.Risky = o.Risky || !s.Optional
	case rules.VerbGain:
		if s.To != deck.InDiscards {
			y.Worth += times * CardWorth
		}
		o.Gifts, o.Risky = append(o.Gifts, Gift{s, times}), o.Risky || !follows(s)
	default: // it trashes
		if !s.Self {
			handled = h.picked(s, y)
			y.Worth -= times * min(1, handled) * worstCard * CoinWorth
		}
		o.Gifts, o.Risky, o.Once = append(o.Gifts, Gift{s, times}), o.Risky || !s.Optional, o.Once || s.Self && times >= 0.5
	}
	return handled
}

// picked returns how many cards of a hand a step usually takes.
func (h *Policy) picked(s *deck.Step, y *Yield) float64 {
	const spare, holdsOne = 1.8, 0.6
	switch {
	case s.Verb == rules.VerbDiscardTo:
		return float64(max(0, h.rules.HandSize+int(y.Draw)-1-s.Count))
	case s.Card != deck.NoCard:
		return holdsOne
	case s.Verb == rules.VerbUpgrade:
		return 1
	case s.Exactly:
		return float64(s.Count)
	default:
		return min(spare, float64(s.Count))
	}
}

// foreseeTheirs is foresee for a step that the opponent does.
func (h *Policy) foreseeTheirs(o *Outline, y *Yield, s *deck.Step, times float64) (handled float64) {
	var harm float64
	switch handled = 1; {
	case s.Verb == rules.VerbDraw:
		handled, o.Risky = float64(s.Count), true
		harm = -handled * CardWorth
	case s.Verb == rules.VerbLook:
		harm = -LookWorth
	case s.Verb == rules.VerbDiscardTo || s.Exactly:
		handled = h.picked(s, &Yield{Draw: 1})
		harm, y.Strips = stripWorth(int32(math.Round(handled))), y.Strips+int32(math.Round(times*handled))
	case s.Verb == rules.VerbDiscard:
		handled = 0
	default:
		o.Gifts, o.Risky = append(o.Gifts, Gift{s, times}), o.Risky || s.Card == deck.NoCard
	}
	y.Worth += times * harm
	o.Attack += times * harm
	return handled
}

// stripWorth is the harm of making a player discard so many cards. Each is a better one than the last.
func stripWorth(cards int32) float64 {
	n := float64(min(cards, 5))
	return n * max(1, n*n/3) * worstCard * CardWorth
}

func (h *Policy) grant(s *deck.Step, left int) *Grant {
	promote := board.Roles(0).With(Promote)
	g := &Grant{Step: s, id: Scramble(uint64(slices.Index(h.specials, s)+1)<<40 + uint64(s.Kinds)<<8 + uint64(left)), usual: grantWorths[s.Verb]}
	switch s.Verb {
	case rules.VerbPromote:
		g.kinds, g.reach = promote, promote
	case rules.VerbRevive:
		g.reach = promote
	case rules.VerbSacrifice:
		if !s.Kinds.Has(board.Pawn) {
			g.usual *= 2
		}
	case rules.VerbMove:
		g.moves, g.reach = s.Kinds&h.alive != 0, s.Kinds&^promote
		if !isSpecial(s) {
			g.kinds = g.reach
		}
		if s.Gait != nil {
			g.reach = board.Roles(0).With(familyOf(s.Gait))
		}
		if s.Only == deck.OnlyQuiet || !g.moves && s.Gait != nil {
			g.reach = 0
		}
	}
	return g
}

// isSpecial reports whether a step on the board is more than a plain move of some kinds, or a promotion.
func isSpecial(s *deck.Step) bool {
	plain := s.Verb == rules.VerbPromote || s.Verb == rules.VerbMove && s.Only == "" && s.Piece == "" && s.Gait == nil
	return s.OnBoard() && !plain
}

// familyOf returns the standard piece that reaches about as many squares as a gait.
func familyOf(g *board.Gait) board.Role {
	switch reach := g.Reach(); {
	case reach <= 4:
		return board.Pawn
	case reach <= 8:
		return board.Knight
	case reach <= 13:
		return board.Bishop
	case reach <= 20:
		return board.Rook
	default:
		return board.Queen
	}
}
