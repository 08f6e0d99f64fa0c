package cardengine

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// estimateIncomes tells the graphs of the later turns what those will buy and gain. The
// decks stand still during a search, but the network expects them to grow. It would take
// a reply that buys nothing for one thrown away, and promise the player far too much.
func (p *Engine) estimateIncomes(t *deck.Table) {
	for i := 1; i < maxTurns; i++ {
		g := &p.graphs[i]
		if g.income = 0; p.Network == nil || p.Turns[0].Tests[i-1] == 0 {
			continue
		}
		buyer, s := t.Board.Turn()^board.Colour(i%2), &buyPhase{buyPlanner: buyPlanner{table: t}}
		s.valuer = valuer{table: t, policy: g.cards.tree.Policy(), us: buyer}
		s.worth = newAppraiser(&p.decks, t).boardPrices(buyer)
		p.reprice(s, buyer, (t.Rules.HandSize+1)/2)
		for _, hand := range g.cards.tree.Start.Hands() {
			_, worth := s.finish(hand)
			g.income += worth / float64(g.cards.tree.Size)
		}
	}
}

// incomeAt returns the income of a turn that ends at a node. An escape from check buys nothing.
func (g *graph) incomeAt(n *node) float64 {
	if n.action.Form == deck.Escape {
		return 0
	}
	return g.income
}
