package cardengine

import (
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/core/deck"
)

// testMargin is about how far a test moves a score. A board is tested if it could be
// the best by being this much better, and played untested only if it is the best
// even when this much worse. closerMargin is the same for a closer look.
const testMargin, closerMargin = 0.35, 0.12

// decided is the expected result past which a game is not worth the widest search.
const decided = 0.88

// The looks that a board can get: a search of the reply, and then a far wider one.
const firstLook, closerLook = 1, 2

// A test is the score of a board by one of those looks.
type test struct {
	score  float64
	looked uint8
}

// decide returns the result that the player can expect from its own turn, and
// leaves the best first action in the backup.
func (g *graph) decide(t *deck.Table) float64 {
	if g.Tests[1] > 0 {
		g.narrowIfWon(t)
	}
	g.grow(t)
	return g.settle()
}

// settle tests the best boards of a graph that has been grown, and returns the result to expect.
func (g *graph) settle() float64 {
	g.deepen(firstLook, testMargin+g.Doubt)
	g.deepen(closerLook, closerMargin+g.Doubt/3)
	return mean(g.backUp())
}

// narrowIfWon narrows the search, but not the mate solver, if even passing would leave the game decided.
func (g *graph) narrowIfWon(t *deck.Table) {
	const parts = 4
	if g.reset(t); judge.Expect(g.nodes[root].score) > decided {
		g.Width, g.Tests[0], g.Closer = 1+g.Width/parts, 1+g.Tests[0]/parts, 1+g.Closer/parts
	}
}

// expectFrom returns the result that the side to move can expect from a turn still to come, by a search so many times as wide as usual.
func (g *graph) expectFrom(t *deck.Table, wider int) float64 {
	defer func(usual Effort) { g.Effort = usual }(g.Effort)
	g.Width, g.MateNodes = wider*g.Width, wider*g.MateNodes
	g.grow(t)
	return mean(g.backUp())
}

// deepen tests the boards that the best play stops on, by one of the looks.
// A board that fails hands its place to another, which is tested in its turn.
func (g *graph) deepen(look uint8, margin float64) {
	if g.Tests[look-1] == 0 {
		return
	}
	// Testing moves scores one way on the whole, and the untested must move with them.
	drift, tests, before := 0.0, 0, g.backup.shift
	shift := func(by float64) {
		for looked := range look {
			g.backup.shift[looked] = before[looked] + drift/float64(tests+1) + by
		}
	}

	if g.planned != root {
		g.test(g.planned, look)
	}
	met := g.next.scored
	spent := func() bool { return g.Boards > 0 && tests > 0 && g.next.scored-met > g.Boards }
	for most := g.Tests[look-1]; tests < most && !spent() && !g.stopped(); {
		shift(margin)
		stops := g.untested(g.backUp(), look)
		if len(stops) == 0 {
			break
		}
		for _, at := range stops[:min(len(stops), most-tests)] {
			if spent() {
				break
			}
			old := g.nodes[at].score + before[g.nodes[at].looked]
			if g.test(at, look) {
				drift, tests = drift+max(-1, min(1, g.nodes[at].score-old)), tests+1
			}
		}
	}
	shift(-margin)
}

// stopped gives way to other work, and reports whether the search has been called off.
func (g *graph) stopped() bool { return scheduler.Yield(g.ctx) != nil }

// untested lists the untested stops on which the most deals end.
func (g *graph) untested(outcomes []outcome, look uint8) []int32 {
	var stops, weights []int32
	for _, o := range outcomes {
		if g.nodes[o.stop].looked >= look {
			continue
		}
		i := slices.Index(stops, o.stop)
		if i < 0 {
			i, stops, weights = len(stops), append(stops, o.stop), append(weights, 0)
		}
		weights[i]++
	}
	if len(stops) == 0 {
		return nil
	}
	heaviest, kept := slices.Max(weights), stops[:0]
	for i, at := range stops {
		if 2*weights[i] > heaviest {
			kept = append(kept, at)
		}
	}
	return kept
}

// test scores a node by a search of the reply, and reports whether
// that took one: other chains may have led to the same board.
func (g *graph) test(at int32, look uint8) (searched bool) {
	t := *g.tableAt(at)
	t.NextTurn()
	key := boardKey(&t)
	result := g.tested[key]
	if searched = result.looked < look; searched {
		expected := -g.next.expectFrom(&t, [...]int{firstLook: 1, closerLook: g.Closer}[look])
		// A win in a later turn rests on imagined cards, and must not outbid one in this.
		result = test{min(judge.Won/2, judge.ScoreOf(expected)) + g.variety.of(&t.Board), look}
		g.tested[key] = result
	}
	g.nodes[at].score, g.nodes[at].looked = result.score+g.incomeAt(&g.nodes[at]), result.looked
	return searched
}
