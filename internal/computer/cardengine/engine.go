package cardengine

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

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
	// Barred names cards of the rule set that it won't buy.
	Barred []string
	// Keen, if it names a card, is one that it buys before any other until it has enough, and then never.
	Keen Want
	// Seed gives the luck that all the actions of a turn share.
	Seed uint64
	// Expected is the result that its last search expected, from -1 to 1.
	Expected float64
	// Work grows by about the time that each choice takes one core. It is counted, never timed.
	Work time.Duration

	decks     decks
	graphs    [maxTurns]graph
	worlds    []deck.State // the deals of its own turn, where effects have to be rehearsed
	rehearsed int          // actions in those, ever
}

// Choose returns the next action of the player to act, or the best so far if ctx ends.
func (p *Engine) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	if len(legal) == 1 {
		return legal[0]
	}
	defer func(usual Level) { p.Level = usual }(p.Level)
	p.Level = p.paced(sight)
	p.decks.use(sight.Rules, p.Hands)
	defer p.countWork(sight, p.effortSoFar())
	if scores := p.withoutSearch(sight, legal, r); scores != nil {
		return legal[slices.Index(scores, slices.Max(scores))]
	}
	if a, ok := freeCard(p.decks.policyOf(holdingOf(&sight.Table, sight.Turn.Of)), legal); ok {
		return a
	}

	buyPhase := p.newBuyPhase(&sight.Table, sight, r)
	finish := buyPhase.open(&sight.Hand, legal)
	if legal = slices.DeleteFunc(legal, func(a deck.Action) bool { return !needsSearch(sight, a) }); len(legal) > 0 {
		g := p.prepare(ctx, sight, legal, buyPhase, r)
		if p.Expected = g.decide(&sight.Table); g.backup.choice != 0 {
			return g.edges[g.backup.choice].action
		}
	}
	return finish
}

// withoutSearch scores the actions of a moment that takes no search: in the opponent's turn, or when the duck is due. Otherwise it returns nil.
func (p *Engine) withoutSearch(sight *deck.Sight, legal []deck.Action, r *rand.Rand) (scores []float64) {
	if sight.ToAct() != sight.Turn.Of {
		return p.defend(sight, legal, r)
	}
	if sight.DuckDue() {
		worth := sight.Board.DuckWorth()
		stands := p.standing(&sight.Table)
		for _, a := range legal {
			scores = append(scores, judge.Expect(stands+float64(worth[a.Square]-slices.Max(worth[:]))/judge.Centipawns))
		}
	}
	return scores
}

// standing returns how well the player whose turn it is stands, if it ends now.
func (p *Engine) standing(t *deck.Table) float64 {
	var j judge.Judge
	j.Reset(new(p.decks.cardsOn(t)))
	next := t.Board
	next.SwitchTurn()
	return -j.Score(&next)
}

// freeCard returns a card that is worth playing at once. One that draws goes first, so that the others have more to work on.
func freeCard(policy *chain.Policy, legal []deck.Action) (best deck.Action, found bool) {
	for _, a := range legal {
		if a.Form == deck.Alone && policy.Free(a.Card) && (!found || policy.Ways(a.Card)[0].Draw > policy.Ways(best.Card)[0].Draw) {
			best, found = a, true
		}
	}
	return best, found
}

// Trace returns, for each card on sale, how much of each term of [judge.Plan] it would add.
func (p *Engine) Trace(t *deck.Table) map[deck.Card]*judge.Weights {
	p.decks.use(t.Rules, p.Hands)
	return newAppraiser(&p.decks, t).traces()
}

// needsSearch reports whether an action bears on the board, or on the cards that may.
func needsSearch(sight *deck.Sight, a deck.Action) bool {
	if a.Form == deck.Alone && (sight.Rules.Faces[a.Card].Draw > 0 || sight.Rules.Faces[a.Card].Actions > 1) {
		return true
	}
	return a.OnBoard() || rehearsed(sight, a)
}

// newBuyPhase prices the cards for the player to act, whose turn it is on t.
func (p *Engine) newBuyPhase(t *deck.Table, sight *deck.Sight, r *rand.Rand) *buyPhase {
	us := t.Board.Turn()
	s := &buyPhase{buyPlanner: buyPlanner{table: t}, byLink: map[*chain.Link][]float64{}}
	s.valuer = valuer{table: t, policy: p.decks.policyOf(holdingOf(t, us)), us: us}
	if p.Plan != nil {
		s.worth, s.trashing = followPlan(t, p.Plan)
	} else {
		_, pending := sight.Choice()
		a := newAppraiser(&p.decks, t)
		s.valuer.gaining, s.valuer.trashing = a.valuer.gaining, a.valuer.trashing
		if s.worth, s.trashing = a.prices(&sight.Hand, pending); p.NetworkPrices {
			p.reprice(s, us, sight.Draw.Size(), networkShare)
		}
		if p.CardNoise > 0 {
			s.worth.noise(p.CardNoise, len(t.Rules.Faces), r)
		}
	}
	if card := t.Rules.CardNamed(p.Keen.Card); card != deck.NoCard {
		if s.worth[card] = -1; int(t.Owned[us][card]) < p.Keen.Most {
			s.worth[card] = max(0, slices.Max(s.worth[:])) + keenness
		}
	}
	for _, name := range p.Barred {
		s.worth[t.Rules.CardNamed(name)] = -1
	}
	s.valuer.gaining[us], s.valuer.trashing[us] = s.worth, s.trashing
	return s
}

// prepare readies the graphs of the coming turns, and returns the first.
func (p *Engine) prepare(ctx context.Context, sight *deck.Sight, legal []deck.Action, buyPhase *buyPhase, r *rand.Rand) *graph {
	for i := range p.graphs {
		g := &p.graphs[i]
		if g.Effort, g.ctx = p.Turns[i], ctx; i > 0 {
			p.graphs[i-1].next = g
		}
		if g.tested == nil {
			g.tested = map[uint64]test{}
		}
		clear(g.tested)
	}
	p.imagine(sight, buyPhase, r)
	p.estimateIncome(&sight.Table)

	g := &p.graphs[0]
	g.buyPhase, g.noise, g.opening = buyPhase, noise{p.BoardNoise, r.Uint64()}, p.openingSteps(sight, legal, &buyPhase.valuer, r)
	_, g.mustAct = sight.Choice()
	if g.variety = (noise{}); sight.Turns < openingTurns && !p.Exact {
		g.variety = noise{openingNoise, g.noise.seed}
		g.noise.most += openingNoise
	}
	if !g.judge.Solved(&sight.Board) {
		g.noise.most += stallNoise(&sight.Table)
	}
	return g
}

// The first hand is often the same in every game, so the first turns get a little noise: otherwise all games would open alike.
const openingTurns, openingNoise = 4, 0.05

// stallNoise adds noise to the scores once nothing has happened for long, so that other moves get tried.
func stallNoise(t *deck.Table) float64 {
	const calm, perTurn, most = 20, 0.01, 0.4
	return min(most, perTurn*float64(max(0, t.Quiet-calm)))
}

// openingSteps turns the player's legal actions into steps.
func (p *Engine) openingSteps(sight *deck.Sight, legal []deck.Action, v *valuer, r *rand.Rand) []step {
	// Of two suit cards that do the same, the earlier step is played: let that be the lower.
	slices.SortStableFunc(legal, func(a, b deck.Action) int { return int(a.Suit) - int(b.Suit) })
	var links [len(deck.Pile{})]*chain.Link
	var withEffects []deck.Action
	tree, steps := &p.graphs[0].cards.tree, make([]step, 0, len(legal))
	for _, a := range legal {
		s := step{action: a, deals: tree.Start.Deals}
		switch {
		case rehearsed(sight, a):
			withEffects = append(withEffects, a)
			continue
		case a.Card != deck.NoCard:
			if links[a.Card] == nil {
				links[a.Card] = tree.Play(a.Card)
			}
			s.link = links[a.Card]
		case a.Suit != 0:
			s.link = tree.Start
		}
		steps = append(steps, s)
	}
	if len(withEffects) == 0 {
		return steps
	}
	const branchings = 2
	rehearsals := min(256, 32*len(p.worlds))
	h := rehearsal{v, tree, p.worlds, r, steps, rehearsals, p.graphs[0].stopped}
	h.try(p.worlds, withEffects, nil, branchings)
	p.rehearsed += (rehearsals - h.left) * len(p.worlds)
	return h.steps
}
