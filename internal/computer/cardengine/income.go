package cardengine

import (
	"github.com/houserook/houserook/internal/core/deck"
)

// estimateIncome tells the graph of the reply what that will buy and gain. The decks stand
// still during a search, but the network expects them to grow. It would take a reply that
// buys nothing for one thrown away, and promise the player far too much.
func (p *Engine) estimateIncome(t *deck.Table) {
	g := &p.graphs[1]
	if g.income = 0; p.Network == nil || p.Turns[0].Tests[0] == 0 {
		return
	}
	buyer, s := t.Board.Turn().Other(), &buyPhase{buyPlanner: buyPlanner{table: t}}
	s.valuer = valuer{table: t, policy: g.cards.tree.Policy(), us: buyer}
	s.worth = newAppraiser(&p.decks, t).boardPrices(buyer)
	p.reprice(s, buyer, (t.Rules.HandSize+1)/2, 1)
	for _, hand := range g.cards.tree.Start.Hands() {
		_, worth := s.finish(hand)
		g.income += worth / float64(g.cards.tree.Size)
	}
}

// incomeAt returns the income of a turn that ends at a node. An escape from check buys nothing.
func (g *graph) incomeAt(n *node) float64 {
	if n.action.Form == deck.Escape {
		return 0
	}
	return g.income
}
