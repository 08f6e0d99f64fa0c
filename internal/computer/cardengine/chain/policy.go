package chain

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Use is what a card does on the board: move a plain kind of piece, or [Promote].
type Use = board.Role

// The use that is no kind of piece, and the length of an array of odds, which
// counts an added kind with its family.
const (
	Promote Use = board.King + 1
	Uses        = Promote + 1
)

// cardSet is a set of kinds of card.
type cardSet uint32

func (s cardSet) has(card deck.Card) bool { return s&(1<<card) != 0 }

func (s cardSet) lowest() deck.Card { return deck.Card(bits.TrailingZeros32(uint32(s))) }

// A ranking is some cards in the order in which a player reaches for them.
type ranking struct {
	order []deck.Card
	set   cardSet
}

// Policy is how a sensible player picks among their cards. It follows from the
// cards' data, and from the kinds of piece that the player still has.
type Policy struct {
	rules *deck.Rules

	serving  [board.RoleLimit]ranking
	families [Uses]ranking // the same, for the odds
	moving   ranking       // can move a piece that the player has
	free     ranking       // have no better use than their bonuses, and cost no action
	villages ranking       // add actions
	cantrips ranking       // draw, and give the action back
	drawing  ranking
}

// Alive returns the kinds of piece that c has.
func Alive(p *board.Position, c board.Colour) board.Roles {
	var alive board.Roles
	for s := range p.Side(c).Squares() {
		alive = alive.With(p.TypeAt(s).Kind)
		if p.Stacked().Has(s) {
			alive = alive.With(p.Type(p.Covered(s)).Kind)
		}
	}
	return alive
}

// NewPolicy ranks the cards for a player with those kinds of piece.
func NewPolicy(r *deck.Rules, alive board.Roles) *Policy {
	order := slices.Clone(r.ByCost)
	slices.SortStableFunc(order, func(a, b deck.Card) int {
		x, y := &r.Faces[a], &r.Faces[b]
		return cmp.Or(y.Actions-x.Actions, y.Draw-x.Draw, len(x.Moves)-len(y.Moves))
	})

	h, standing := &Policy{rules: r}, kindsByFamily(r.Pieces, alive)
	for _, card := range order {
		f := &r.Faces[card]
		for t := range r.Pieces.All() {
			h.serving[t.Role].addIf(f.Kinds.Has(t.Role), card)
			h.families[t.Family].addIf(f.Kinds&standing[t.Family] != 0, card)
		}
		h.serving[Promote].addIf(f.Promote, card)
		h.families[Promote].addIf(f.Promote, card)

		moves := f.Kinds&alive != 0
		mayStandAlone := !r.MustMove || !moves
		village, cantrip := f.Actions > 1, f.Actions > 0 && f.Draw > 0
		h.moving.addIf(moves, card)
		h.free.addIf((village || cantrip) && !moves && !f.Promote && f.Gain == 0 && f.Upgrade == 0, card)
		h.villages.addIf(village && mayStandAlone, card)
		h.cantrips.addIf(cantrip && mayStandAlone, card)
		h.drawing.addIf(f.Draw > 0 && mayStandAlone, card)
	}
	return h
}

// kindsByFamily returns the kinds that the player has of each family, or failing any, the family's own.
func kindsByFamily(pieces *board.PieceSet, alive board.Roles) (kinds [Uses]board.Roles) {
	for t := range pieces.All() {
		if alive.Has(t.Role) {
			kinds[t.Family] = kinds[t.Family].With(t.Role)
		}
	}
	for family := board.Pawn; family <= board.King; family++ {
		kinds[family] = cmp.Or(kinds[family], kinds[family].With(family))
	}
	return kinds
}

// Free reports whether a card is always worth playing at once, for its bonuses.
func (h *Policy) Free(card deck.Card) bool { return h.free.set.has(card) }

// changesAllowed returns the most changes to the board that are counted in one turn.
func (h *Policy) changesAllowed() int {
	const plenty = 12
	if limit := h.rules.MovesPerTurn; limit > 0 {
		return min(limit, plenty)
	}
	return plenty
}

func (r *ranking) addIf(fits bool, card deck.Card) {
	if fits && !r.set.has(card) {
		r.order = append(r.order, card)
		r.set |= 1 << card
	}
}

// first returns the best of the cards held, or [deck.NoCard].
func (r *ranking) first(held cardSet) deck.Card {
	if r.set&held != 0 {
		for _, card := range r.order {
			if held.has(card) {
				return card
			}
		}
	}
	return deck.NoCard
}

// useful returns the cards that can lead to a change on the board.
func (h *Policy) useful() cardSet {
	return h.moving.set | h.serving[Promote].set | h.drawing.set
}
