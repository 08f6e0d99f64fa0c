package cardengine

import (
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
)

// An outcome is where the best play stops in one deal, and the result to expect there.
type outcome struct {
	expected float64
	stop     int32
}

// backup is the state of one pass that values a graph from its ends.
type backup struct {
	// shift is added to each score, by the look that it rests on.
	shift    [settled + 1]float64
	outcomes []outcome // for each node with edges, one for each deal
	options  []option
	// choice is the root's best edge, or 0 if it is best to stop.
	choice int32
}

// An option is an edge that may be the best in some deal.
type option struct {
	edge  int32
	score float64 // of an edge that leads to no others
}

// backUp returns the outcome of each deal under the best play.
func (g *graph) backUp() []outcome {
	for i := range g.nodes {
		g.nodes[i].slot = -1
	}
	g.backup.outcomes = g.backup.outcomes[:0]
	g.solve(root)
	return g.outcomesAt(root)
}

func (g *graph) outcomesAt(at int32) []outcome {
	return g.backup.outcomes[g.nodes[at].slot:][:g.cards.tree.Size]
}

func (g *graph) shifted(n *node) float64 { return n.score + n.bonus + g.backup.shift[n.looked] }

// solve fills in the outcomes of a node, and of all the nodes with edges below it.
func (g *graph) solve(at int32) {
	b, size := &g.backup, g.cards.tree.Size
	first := len(b.options)
	g.listOptions(at)

	g.nodes[at].slot = int32(len(b.outcomes))
	b.outcomes = slices.Grow(b.outcomes, size)[:len(b.outcomes)+size]
	g.stopAt(at, g.outcomesAt(at))
	if g.opening == nil {
		g.chooseKnowing(at, b.options[first:])
	} else {
		g.chooseGuessing(at, b.options[first:])
	}
	b.options = b.options[:first]
}

// listOptions keeps, of the edges that end the turn with the same cards, only the best.
func (g *graph) listOptions(at int32) {
	b := &g.backup
	first := len(b.options)
	for e := g.nodes[at].edge; e != 0; e = g.edges[e].previous {
		n := &g.nodes[g.edges[e].to]
		if n.edge != 0 {
			if n.slot < 0 {
				g.solve(g.edges[e].to)
			}
			b.options = append(b.options, option{edge: e})
			continue
		}
		rival := slices.IndexFunc(b.options[first:], func(o option) bool {
			other := &g.nodes[g.edges[o.edge].to]
			return other.edge == 0 && other.link == n.link && other.deals == n.deals
		})
		if score := g.shifted(n); rival < 0 {
			b.options = append(b.options, option{e, score})
		} else if score >= b.options[first+rival].score {
			b.options[first+rival] = option{e, score}
		}
	}
}

// stopAt writes the outcomes of ending the turn at a node, with what its cards could then buy.
func (g *graph) stopAt(at int32, outcomes []outcome) {
	n := &g.nodes[at]
	score := g.shifted(n)
	expected := judge.Expect(score)
	for deal := range n.deals.Each() {
		outcomes[deal] = outcome{expected, at}
	}
	if g.buyPhase != nil && n.link != nil && n.looked != settled {
		slope, extraWorth := judge.Slope(score), g.buyPhase.extraWorth(n.link)
		for deal := range n.deals.Each() {
			outcomes[deal].expected += slope * extraWorth[deal]
		}
	}
}

// outcomesOf returns the outcomes that an option leads to, and the deals that can take it.
func (g *graph) outcomesOf(o option, buffer *[chain.MaxDeals]outcome) ([]outcome, chain.Deals) {
	to := g.edges[o.edge].to
	if g.nodes[to].edge != 0 {
		return g.outcomesAt(to), g.nodes[to].deals
	}
	g.stopAt(to, buffer[:])
	return buffer[:], g.nodes[to].deals
}

// chooseKnowing picks for each deal by itself, as if the player knew the cards
// to come. That is cheaper, and for an opponent errs on the safe side.
func (g *graph) chooseKnowing(at int32, options []option) {
	var buffer [chain.MaxDeals]outcome
	best := g.outcomesAt(at)
	for _, o := range options {
		outcomes, deals := g.outcomesOf(o, &buffer)
		for deal := range deals.Each() {
			if outcomes[deal].expected > best[deal].expected {
				best[deal] = outcomes[deal]
			}
		}
	}
}

// chooseGuessing picks one option for all the deals that look alike to the
// player. A deal that fails to draw the card for it stops where it is.
func (g *graph) chooseGuessing(at int32, options []option) {
	var buffer, stops [chain.MaxDeals]outcome
	var gains [chain.MaxDeals]float64
	best, groups := g.outcomesAt(at), g.nodes[at].link.Groups()
	copy(stops[:], best)
	if at == root {
		groups, g.backup.choice = []chain.Deals{g.nodes[root].deals}, 0
	}
	for _, o := range options {
		outcomes, deals := g.outcomesOf(o, &buffer)
		for i, group := range groups {
			gain := 0.0
			for deal := range (group & deals).Each() {
				gain += outcomes[deal].expected - stops[deal].expected
			}
			if gain <= gains[i] {
				continue
			}
			gains[i] = gain
			for deal := range group.Each() {
				if best[deal] = stops[deal]; deals.Has(deal) {
					best[deal] = outcomes[deal]
				}
			}
			if at == root {
				g.backup.choice = o.edge
			}
		}
	}
}

func mean(outcomes []outcome) float64 {
	sum := 0.0
	for _, o := range outcomes {
		sum += o.expected
	}
	return sum / float64(len(outcomes))
}
