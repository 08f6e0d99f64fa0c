package cardengine

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/internal/core/deck"
)

// What steers the beam, in units of score.
const (
	rarity   = 0.6 // the handicap of a node that hardly any deal can go on from
	crowding = 1.2 // the handicap of a node once its link has filled the beam
)

// A shortlist is so many times the beam's width, and counts the judge's promise so many times over.
const shortlist, promiseWeight = 10, 1.8

// grow lays out the turn that starts, or goes on, on a table.
func (g *graph) grow(t *deck.Table) {
	g.reset(t)
	if g.findMates() == g.cards.tree.Start.Deals && g.opening == nil {
		return
	}
	// Cards with huge bonuses make links, not boards, the greater part of the work.
	const workPerWidth, handsPerBoard = 400, 16
	work := g.cards.tree.Work
	for depth := range longestChain {
		for _, at := range g.beam(g.layers[depth]) {
			if depth > 0 && (len(g.edges)+(g.cards.tree.Work-work)/handsPerBoard > workPerWidth*(g.Width+2) || g.stopped()) {
				return
			}
			g.open(at)
		}
	}
}

func (g *graph) open(at int32) {
	g.steps = g.stepsFrom(g.steps[:0], g.tableAt(at), &g.nodes[at].step, at == root)
	for i := range g.steps {
		g.follow(at, &g.steps[i])
	}
}

// offer makes the node that was just assessed a candidate for the beam.
func (g *graph) offer(at int32) {
	n := &g.nodes[at]
	n.promise = n.score + n.bonus - g.handicap(n)
	if n.looked != settled {
		hope := g.judge.Promise(g.us, n.link.Odds())
		if g.midTurn.Network != nil {
			hope *= promiseWeight
		}
		n.promise += hope
	}
	g.layers[n.depth] = append(g.layers[n.depth], at)
}

func (g *graph) handicap(n *node) float64 {
	share := float64(n.going.Count()) / float64(g.cards.tree.Size)
	return rarity * (1 - share) * (1 - share)
}

// beam returns the nodes of a layer that are worth opening. A network is asked about
// a shortlist, as if the cards left were a new hand. It sees a threat coming so much
// better than the judge's promise that the beam does the work of one six times as wide.
func (g *graph) beam(layer []int32) []int32 {
	if g.midTurn.Network != nil && len(layer) > g.Width {
		layer = g.pick(layer, shortlist*g.Width)
		// Boards with the same cards share a part of the network's work.
		slices.SortFunc(layer, func(a, b int32) int { return cmp.Or(g.nodes[a].link.ID-g.nodes[b].link.ID, int(a-b)) })
		for _, at := range layer {
			n := &g.nodes[at]
			n.promise = g.midTurn.ScoreMidTurn(&g.tableAt(at).Board, n.link.Odds()) + n.bonus - g.handicap(n)
		}
	}
	return g.pick(layer, g.Width)
}

// pick returns so many of the most promising nodes. It spreads them over the
// links, so that one kind of chain doesn't crowd out all the others.
func (g *graph) pick(layer []int32, width int) []int32 {
	if len(layer) <= width {
		return layer
	}
	byPromise := func(a, b int32) int { return cmp.Or(cmp.Compare(g.nodes[b].promise, g.nodes[a].promise), int(a-b)) }
	slices.SortFunc(layer, byPromise)
	bar := g.nodes[layer[width-1]].promise - crowding

	var taken [256]uint16
	for i, at := range layer {
		n := &g.nodes[at]
		if n.promise < bar {
			layer = layer[:i]
			break
		}
		rivals := &taken[uint8(n.link.ID)]
		n.promise -= crowding * min(1, float64(*rivals)/float64(width))
		*rivals++
	}
	slices.SortFunc(layer, byPromise)
	return layer[:width]
}
