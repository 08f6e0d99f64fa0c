package cardengine

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/deck"
)

// Engine plays Deck Chess at a level. It keeps memory from one action to the
// next only to save time: no choice depends on it. It is not safe for concurrent use.
type Engine struct {
	Level
	// Plan, if not nil, replaces its own choice of cards.
	Plan []Want
	// Expected is the result that its last search expected, from -1 to 1.
	Expected float64

	decks  decks
	graphs [maxTurns]graph
}

// Choose returns the next action of the player to act, or the best so far if ctx ends.
func (p *Engine) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	if len(legal) == 1 {
		return legal[0]
	}
	p.decks.use(sight.Rules, p.Hands)
	policy := p.decks.policyOf(holdingOf(&sight.Table, sight.Board.Turn()))
	if i := slices.IndexFunc(legal, func(a deck.Action) bool { return a.Form == deck.Alone && policy.Free(a.Card) }); i >= 0 {
		return legal[i]
	}

	buyPhase := p.newBuyPhase(sight, r)
	finish := buyPhase.open(&sight.Hand, legal)
	if legal = slices.DeleteFunc(legal, func(a deck.Action) bool { return !needsSearch(sight.Rules, a) }); len(legal) > 0 {
		g := p.prepare(ctx, sight, legal, buyPhase, r)
		if p.Expected = g.decide(&sight.Table); g.backup.choice != 0 {
			return g.edges[g.backup.choice].action
		}
	}
	return finish
}

// Trace returns, for each card on sale, how much of each term of [judge.Plan] it would add.
func (p *Engine) Trace(t *deck.Table) map[deck.Card]*judge.Weights {
	p.decks.use(t.Rules, p.Hands)
	return newAppraiser(&p.decks, t).traces()
}

// needsSearch reports whether an action bears on the board, or on the cards that may.
func needsSearch(r *deck.Rules, a deck.Action) bool {
	if a.Form == deck.Alone {
		return r.Faces[a.Card].Draw > 0 || r.Faces[a.Card].Actions > 1
	}
	return a.ChangesBoard() || a.Form == deck.Shield
}

func (p *Engine) newBuyPhase(sight *deck.Sight, r *rand.Rand) *buyPhase {
	s := &buyPhase{buyPlanner: buyPlanner{table: &sight.Table}, byLink: map[*chain.Link][]float64{}}
	if p.Plan != nil {
		s.worth, s.trashing = followPlan(&sight.Table, p.Plan)
		return s
	}
	s.worth, s.trashing = newAppraiser(&p.decks, &sight.Table).prices(&sight.Hand)
	if p.NetworkPrices {
		p.reprice(s, sight.Board.Turn(), sight.Draw.Size())
	}
	if p.CardNoise > 0 {
		s.worth.noise(p.CardNoise, r)
	}
	return s
}

// prepare readies the graphs of the coming turns, and returns the first.
func (p *Engine) prepare(ctx context.Context, sight *deck.Sight, legal []deck.Action, buyPhase *buyPhase, r *rand.Rand) *graph {
	for i := range p.graphs {
		g := &p.graphs[i]
		if g.Effort, g.ctx = p.Turns[i].share(effortShares(sight)), ctx; i > 0 {
			p.graphs[i-1].next = g
		}
		if g.tested == nil {
			g.tested = map[uint64]test{}
		}
		clear(g.tested)
	}
	p.imagine(sight, buyPhase, r)
	p.estimateIncomes(&sight.Table)

	g := &p.graphs[0]
	// Each action is searched afresh, so a long chain of cards must not pay the full price for every one.
	g.Boards /= 1 + sight.Turn.Played.Size()
	g.buyPhase, g.noise, g.opening = buyPhase, noise{p.BoardNoise, r.Uint64()}, openingSteps(&g.cards.tree, legal)
	if !g.judge.Solved(&sight.Board) {
		g.noise.most += stallNoise(&sight.Table)
	}
	return g
}

// effortShares returns among how many the usual effort must be shared, under house
// rules that make a turn far longer than the few actions that the levels allow for.
func effortShares(sight *deck.Sight) int {
	return 1 + min(sight.Turn.Actions, sight.Hand.Size())/4 + sight.Turn.Played.Size()/16
}

// stallNoise adds noise to the scores once nothing has happened for long, so that other moves get tried.
func stallNoise(t *deck.Table) float64 {
	const calm, perTurn, most = 20, 0.01, 0.4
	return min(most, perTurn*float64(max(0, t.Quiet-calm)))
}

// openingSteps turns the player's legal actions into steps.
func openingSteps(tree *chain.Tree, legal []deck.Action) []step {
	// Of two suit cards that do the same, the earlier step is played: let that be the lower.
	slices.SortStableFunc(legal, func(a, b deck.Action) int { return int(a.Suit) - int(b.Suit) })
	var links [len(deck.Pile{})]*chain.Link
	steps := make([]step, len(legal))
	for i, a := range legal {
		steps[i] = step{action: a, deals: tree.Start.Deals}
		switch {
		case a.Card != deck.NoCard:
			if links[a.Card] == nil {
				links[a.Card] = tree.Play(a.Card)
			}
			steps[i].link = links[a.Card]
		case a.Suit != 0:
			steps[i].link = tree.Start
		}
	}
	return steps
}
