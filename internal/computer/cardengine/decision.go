package cardengine

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/deck"
)

// A Decision scores the actions of one moment against each other, as results to
// expect from -1 to 1. Every search imagines the same deals, so that luck favours
// no action. It takes over an [Engine], which must do nothing else.
type Decision struct {
	// Line, if set, is the boards that the turn really went through from here on, as a FEN writes them. Every search
	// looks at that plan too, so that no action is undervalued for want of a follow-up which its player had seen.
	Line []string

	player   *Engine
	sight    *deck.Sight
	seed     uint64
	buyPhase *buyPhase
	// searched holds the legal actions that bear on the board, and finish the best of the rest, if there is one.
	searched, finish []deck.Action
	// defence, in the opponent's turn or for the duck, holds the score of each action. There is nothing to search.
	defence map[deck.Action]float64
}

// Decision prepares to score the actions of the player to act.
func (p *Engine) Decision(sight *deck.Sight, seed uint64) *Decision {
	r := rand.New(rand.NewPCG(seed, 0))
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	p.Level = p.paced(sight)
	p.decks.use(sight.Rules, p.Hands)
	d := &Decision{player: p, sight: sight, seed: seed}
	if scores := p.withoutSearch(sight, legal, r); scores != nil {
		d.searched, d.defence = legal, map[deck.Action]float64{}
		for i, score := range scores {
			d.defence[legal[i]] = score
		}
		slices.SortStableFunc(legal, func(a, b deck.Action) int { return cmp.Compare(d.defence[b], d.defence[a]) })
		return d
	}

	d.buyPhase = p.newBuyPhase(&sight.Table, sight, r)
	if finish := d.buyPhase.open(&sight.Hand, legal); !needsSearch(sight, finish) || finish.Form == deck.Alone && !sight.MustAnswerCheck() {
		d.finish = []deck.Action{finish}
	}
	d.searched = slices.DeleteFunc(legal, func(a deck.Action) bool { return !needsSearch(sight, a) })
	return d
}

// Next returns the best action that it has not returned before, or false if none is left.
func (d *Decision) Next(ctx context.Context) (deck.Action, float64, bool) {
	if len(d.searched)+len(d.finish) == 0 {
		return deck.Action{}, 0, false
	}
	if d.defence != nil {
		best := d.searched[0]
		d.searched = d.searched[1:]
		return best, d.defence[best], true
	}
	g, expected := d.search(ctx, d.searched, len(d.finish) > 0)
	var best deck.Action
	switch {
	case g.backup.choice != 0:
		best = g.edges[g.backup.choice].action
	case len(d.finish) > 0:
		best, d.finish = d.finish[0], nil
	default:
		best = d.searched[0]
	}
	taken := func(a deck.Action) bool { return a == best }
	d.searched, d.finish = slices.DeleteFunc(d.searched, taken), slices.DeleteFunc(d.finish, taken)
	return best, expected, true
}

// Score returns what a legal action can expect, if the rest of the turn is played well.
func (d *Decision) Score(ctx context.Context, a deck.Action) float64 {
	var steps []deck.Action
	var taken float64 // the worth of cards, beyond what the search counts
	switch turn := &d.sight.Turn; {
	case d.defence != nil:
		return d.defence[a]
	case rehearsed(d.sight, a):
		steps = append(steps, a)
	case a.Form == deck.End:
		taken = -d.buyPhase.usual
	case a.Form == deck.Buy:
		_, inHand := d.sight.Rules.Money(&d.sight.Hand)
		rest := d.buyPhase.spend(turn.Coins+inHand-d.sight.Cost(a.Gained), turn.Buys-1)
		taken = d.buyPhase.worth[a.Gained] + rest.worth - d.buyPhase.usual
	case a.Form == deck.Gain, a.Form == deck.Trash:
		alone := deck.NewAction(deck.Alone)
		alone.Card = a.Card
		steps = append(steps, alone)
		if a.Gained != deck.NoCard {
			taken += d.buyPhase.worth[a.Gained]
		}
		if a.Trashed != deck.NoCard {
			taken += d.buyPhase.trashing[a.Trashed]
		}
	default:
		steps = append(steps, a)
	}
	_, expected := d.search(ctx, steps, len(steps) == 0)
	return max(-1, min(1, expected+judge.Slope(judge.ScoreOf(expected))*max(-1, min(1, taken))))
}

// search values a turn that must open with one of some actions, unless it may stop at once.
func (d *Decision) search(ctx context.Context, actions []deck.Action, mayStop bool) (*graph, float64) {
	g := d.player.prepare(ctx, d.sight, actions, d.buyPhase, rand.New(rand.NewPCG(d.seed, 1)))
	clear(d.buyPhase.byLink)
	g.noise, g.variety = noise{}, noise{}
	g.grow(&d.sight.Table)
	if !mayStop {
		g.nodes[root].score, g.nodes[root].looked = -2*judge.Won, settled
	}
	if at := g.retrace(d.Line); g.nodes[at].looked != settled && len(d.Line) > 0 {
		g.planned = at
	}
	return g, g.settle()
}

// retrace adds the steps that lead through some boards, as far as any deal allows, and returns the last node.
func (g *graph) retrace(boards []string) (at int32) {
	for _, next := range boards {
		if n := &g.nodes[at]; at != root && (n.going == 0 || n.depth >= longestChain) {
			break
		}
		steps := g.stepsFrom(nil, g.tableAt(at), &g.nodes[at].step, at == root)
		i := slices.IndexFunc(steps, func(s step) bool {
			t := *g.tableAt(at)
			t.Make(s.action)
			return t.Board.Board() == next
		})
		if i < 0 {
			break
		}
		at = g.follow(at, &steps[i])
	}
	return at
}
