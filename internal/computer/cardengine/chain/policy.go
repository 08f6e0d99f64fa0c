package chain

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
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

// A ranking is some ways to play cards, in the order in which a player reaches for them.
type ranking struct {
	order []*Outline
	set   cardSet
	// fits says which grants serve it. It is nil for a ranking of cards that are played for their yield.
	fits func(*Grant) bool
}

// Policy is how a sensible player picks among their cards. It follows from the
// cards' data, and from the kinds of piece that the player still has.
type Policy struct {
	rules    *deck.Rules
	alive    board.Roles
	ways     [][]Outline // by card
	specials []*deck.Step

	serving  [board.RoleLimit]ranking
	special  []ranking     // the same, for each of specials
	families [Uses]ranking // the same, for the odds
	moving   ranking       // can move a piece that the player has
	free     ranking       // have no better use than their bonuses, and cost no action
	villages ranking       // add actions
	cantrips ranking       // draw, and give the action back
	drawing  ranking
	echoes   ranking // play another card several times
	errands  ranking // do something on the board that is no move, and cost no action
	rest     ranking // have effects that are worth an action which no move wants
	useful   cardSet // can lead to a change on the board

	blockers, attackers cardSet
	worstFirst          []deck.Card // the order in which cards are given up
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
	h := &Policy{rules: r, alive: alive, ways: make([][]Outline, len(r.Faces))}
	h.describeRankings()
	var order []*Outline
	for _, card := range r.ByCost {
		h.ways[card] = h.outlines(r.Faces[card].Steps)
		slices.SortStableFunc(h.ways[card], func(a, b Outline) int { return cmp.Compare(b.Value(), a.Value()) })
		for i := range h.ways[card] {
			if way := &h.ways[card][i]; r.Faces[card].Playable {
				way.card, order = card, append(order, way)
				way.simple = way.Then != nil && way.Then.Then == nil && way.Then.Yield == Yield{}
			}
		}
	}
	choosy := func(o *Outline) int { return bits.OnesCount32(uint32(r.Faces[o.card].Kinds)) }
	slices.SortStableFunc(order, func(x, y *Outline) int {
		return cmp.Or(int(y.Actions-x.Actions), int(y.Draw-x.Draw), choosy(x)-choosy(y))
	})
	for _, way := range order {
		h.rank(way)
	}
	h.useful |= h.moving.set | h.serving[Promote].set | h.drawing.set
	h.rankDefences()
	return h
}

// rankDefences notes the cards that attack and block, and which a player under attack can best spare.
func (h *Policy) rankDefences() {
	worth := func(card deck.Card) float64 {
		return max(CoinWorth*float64(h.rules.Faces[card].Coins), h.ways[card][0].Value())
	}
	h.worstFirst = slices.SortedStableFunc(slices.Values(h.rules.ByCost), func(a, b deck.Card) int { return cmp.Compare(worth(a), worth(b)) })
	for _, card := range h.worstFirst {
		if h.rules.Faces[card].Blocks {
			h.blockers |= 1 << card
		}
		if h.ways[card][0].Strips > 0 {
			h.attackers |= 1 << card
		}
	}
}

// Attacks reports whether any card makes the opponent discard.
func (h *Policy) Attacks() bool { return h.attackers != 0 }

// describeRankings says what each ranking for the board is of.
func (h *Policy) describeRankings() {
	const mostSpecials = 24
	for role := range board.RoleLimit {
		h.serving[role].fits = func(g *Grant) bool { return g.kinds.Has(role) }
	}
	standing := kindsByFamily(h.rules.Pieces, h.alive)
	standing[Promote] = standing[Promote].With(Promote)
	for use, kinds := range standing {
		h.families[use].fits = func(g *Grant) bool { return g.reach&kinds != 0 }
	}
	h.moving.fits = func(g *Grant) bool { return g.moves }
	for i := range h.rules.Faces {
		for _, s := range h.rules.Faces[i].All {
			if isSpecial(s) && len(h.specials) < mostSpecials {
				h.specials = append(h.specials, s)
				h.special = append(h.special, ranking{fits: func(g *Grant) bool { return g.Step == s }})
			}
		}
	}
}

// rank enters a way to play a card in the rankings that it belongs to.
func (h *Policy) rank(way *Outline) {
	f := &h.rules.Faces[way.card]
	if way.Then != nil {
		for _, rankings := range [...][]ranking{h.serving[:], h.families[:], h.special} {
			for i := range rankings {
				rankings[i].addIf(rankings[i].fits(way.Then), way)
			}
		}
		h.moving.addIf(way.Then.moves, way)
		if isSpecial(way.Then.Step) {
			h.useful |= 1 << way.card
		}
	}
	moves := slices.ContainsFunc(h.ways[way.card], func(o Outline) bool { return o.Then != nil && o.Then.moves })
	mayStandAlone := (!h.rules.MustMove || !moves) && way.Again == 0 && (way.Then == nil || way.Then.Step.Verb != rules.VerbSacrifice)
	village, cantrip := way.Actions > 1, way.Actions > 0 && way.Draw > 0
	free := (village || cantrip) && !moves && !f.Promote && f.Gain == 0 && f.Upgrade == 0
	if len(f.Effects) > 0 {
		best := way == &h.ways[way.card][0]
		free = best && !way.Risky && !moves && len(f.Forms) == 0 && way.Actions > 0 && int(way.Coins) >= f.Coins
		h.errands.addIf(best && !moves && !free && way.Then != nil && way.Actions > 0 && way.Value() > 0, way)
		h.rest.addIf(!moves && way.Again == 0 && way.Value() > 0, way)
	}
	h.free.addIf(free, way)
	h.villages.addIf(village && mayStandAlone, way)
	h.cantrips.addIf(cantrip && mayStandAlone, way)
	h.drawing.addIf(way.Draw > 0 && mayStandAlone, way)
	h.echoes.addIf(way.Again > 1, way)
}

// Ways returns the ways to play a card, the best first.
func (h *Policy) Ways(card deck.Card) []Outline { return h.ways[card] }

// Specials lists the steps on the board that no [Use] stands for.
func (h *Policy) Specials() []*deck.Step { return h.specials }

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

func (r *ranking) addIf(fits bool, way *Outline) {
	if fits && !r.set.has(way.card) {
		r.order = append(r.order, way)
		r.set |= 1 << way.card
	}
}

// first returns the best way to play one of the cards held, or nil.
func (r *ranking) first(held cardSet) *Outline {
	if r.set&held != 0 {
		for _, way := range r.order {
			if held.has(way.card) {
				return way
			}
		}
	}
	return nil
}
