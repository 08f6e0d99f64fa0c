package turn

import (
	"slices"

	"github.com/houserook/houserook/internal/deck"
)

// The boards that a search tests are much alike, and so are the best replies to
// them. A graph recalls its best lines and tries them on the next board, or else
// the board that seemed best would be the one on which the beam had missed them.

// A line is the actions that lead to a node.
type line struct {
	actions [longestChain]deck.Action
	length  uint8
}

// remember puts the lines to some outcomes first among those recalled.
func (g *graph) remember(outcomes []outcome) {
	if g.Recall == 0 {
		return
	}
	for i, o := range outcomes {
		if slices.ContainsFunc(outcomes[:i], func(earlier outcome) bool { return earlier.stop == o.stop }) {
			continue
		}
		l := g.lineTo(o.stop)
		if known := slices.Index(g.recalled, l); known >= 0 {
			g.recalled = slices.Delete(g.recalled, known, known+1)
		}
		g.recalled = slices.Insert(g.recalled, 0, l)
	}
	g.recalled = g.recalled[:min(len(g.recalled), g.Recall)]
}

func (g *graph) lineTo(at int32) (l line) {
	l.length = min(g.nodes[at].depth, longestChain)
	for ; at != root; at = g.nodes[at].parent {
		if n := &g.nodes[at]; n.depth <= longestChain {
			l.actions[n.depth-1] = n.action
		}
	}
	return l
}

// replay adds the recalled lines to the graph, without the actions that can't be played here.
func (g *graph) replay() {
	for i := range g.recalled {
		l, at := &g.recalled[i], int32(root)
		for _, a := range l.actions[:l.length] {
			if at != root && g.going(g.tableAt(at), &g.nodes[at].step) == 0 {
				break
			}
			at = g.try(at, a)
		}
	}
}

// try returns the node that an action leads to, or the same one if it can't be played.
func (g *graph) try(at int32, a deck.Action) int32 {
	for e := g.nodes[at].edge; e != 0; e = g.edges[e].previous {
		if g.edges[e].action == a {
			return g.edges[e].to
		}
	}
	g.steps = g.stepsFrom(g.steps[:0], g.tableAt(at), &g.nodes[at].step, at == root)
	if i := slices.IndexFunc(g.steps, func(s step) bool { return s.action == a }); i >= 0 {
		return g.follow(at, &g.steps[i])
	}
	return at
}
