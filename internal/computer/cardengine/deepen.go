package cardengine

import (
	"math"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/core/deck"
)

// testMargin is about how far a test moves a score. A board is tested if it could be
// the best by being this much better, and played untested only if it is the best
// even when this much worse.
const testMargin = 0.35

// decided is the expected result past which a game is not worth the deepest search.
const decided = 0.88

// earlyTurns, of both players, change the decks so fast that a search of three, in
// which the decks stand still, plays them worse than a search of two.
const earlyTurns = 4

// A test is the score of a board by a search of so many further turns.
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
	g.deepen(1, testMargin)
	expected := mean(g.backUp())
	if g.Tests[1] > 0 && t.Turns >= earlyTurns && math.Abs(expected) < decided {
		g.deepen(2, testMargin/2)
		expected = mean(g.backUp())
	}
	return expected
}

// narrowIfWon narrows the search, but not the mate solver, if even passing would leave the game decided.
func (g *graph) narrowIfWon(t *deck.Table) {
	const parts = 4
	if g.reset(t); judge.Expect(g.nodes[root].score) > decided {
		g.Width, g.Tests[0] = 1+g.Width/parts, 1+g.Tests[0]/parts
	}
}

// expectFrom returns the result that the side to move can expect from a turn still
// to come. The search of the turn after it is narrow, so its result is
// blended with the judge's. Few boards get that far, so their replies get a wider beam.
func (g *graph) expectFrom(t *deck.Table, further bool) float64 {
	const judgesPart, wider = 0.4, 2
	if further {
		defer func(usual Effort) { g.Effort = usual }(g.Effort)
		g.Width, g.MateNodes = wider*g.Width, wider*g.MateNodes
	}
	g.grow(t)
	expected := mean(g.backUp())
	if further {
		g.deepen(1, testMargin/2)
		expected = judgesPart*expected + (1-judgesPart)*mean(g.backUp())
	}
	return expected
}

// deepen tests the boards that the best play stops on, by a search of so many
// turns. A board that fails hands its place to another, which is tested in its turn.
func (g *graph) deepen(turns uint8, margin float64) {
	if g.Tests[turns-1] == 0 {
		return
	}
	// Testing moves scores one way on the whole, and the untested must move with them.
	drift, tests, before := 0.0, 0, g.backup.shift
	shift := func(by float64) {
		for looked := range turns {
			g.backup.shift[looked] = before[looked] + drift/float64(tests+1) + by
		}
	}

	met := g.met()
	spent := func() bool { return turns > 1 && g.Boards > 0 && g.met()-met > g.Boards }
	for most := g.Tests[turns-1]; tests < most && !spent() && !g.stopped(); {
		shift(margin)
		stops := g.untested(g.backUp(), turns)
		if len(stops) == 0 {
			break
		}
		for _, at := range stops[:min(len(stops), most-tests)] {
			old := g.nodes[at].score + before[g.nodes[at].looked]
			if g.test(at, turns) {
				drift, tests = drift+max(-1, min(1, g.nodes[at].score-old)), tests+1
			}
		}
	}
	shift(-margin)
}

// met returns how many boards this graph and the later ones have ever scored.
func (g *graph) met() int {
	if g == nil {
		return 0
	}
	return g.scored + g.next.met()
}

// stopped gives way to other work, and reports whether the search has been called off.
func (g *graph) stopped() bool { return scheduler.Yield(g.ctx) != nil }

// untested lists the untested stops on which the most deals end.
func (g *graph) untested(outcomes []outcome, turns uint8) []int32 {
	var stops, weights []int32
	for _, o := range outcomes {
		if g.nodes[o.stop].looked >= turns {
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

// test scores a node by a search of the following turns, and reports whether
// that took one: other chains may have led to the same board.
func (g *graph) test(at int32, turns uint8) (searched bool) {
	t := *g.tableAt(at)
	t.NextTurn()
	key := boardKey(&t)
	result := g.tested[key]
	if searched = result.looked < turns; searched {
		// A win in a later turn rests on imagined cards, and must not outbid one in this.
		result = test{min(judge.Won/2, -judge.ScoreOf(g.next.expectFrom(&t, turns > 1))), turns}
		g.tested[key] = result
	}
	g.nodes[at].score, g.nodes[at].looked = result.score+g.incomeAt(&g.nodes[at]), result.looked
	return searched
}
