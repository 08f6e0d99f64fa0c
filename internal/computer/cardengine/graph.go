package cardengine

import (
	"cmp"
	"context"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// A graph is the ways to play one turn. Its tables know nothing of hands: the
// cards are in the links. Scores are for the side whose turn it is.
type graph struct {
	Effort
	cards cards
	judge judge.Judge
	// midTurn is the same judge, for boards in the middle of the turn.
	midTurn judge.Judge
	// next is the graph of the reply, if this is the player's own turn.
	next *graph
	// opening, if not nil, is the real actions that the turn can go on with, and
	// buyPhase what its cards are worth. Only the player's own turn has them.
	opening  []step
	buyPhase *buyPhase
	mustAct  bool // a choice is pending, so the turn can't stop at the root
	noise    noise
	variety  noise // of the tested boards
	ctx      context.Context
	// income is the worth of what a later turn usually buys and gains.
	income float64

	us     board.Colour
	nodes  []node
	edges  []edge
	tables []deck.Table
	layers [longestChain + 1][]int32
	index  index
	steps  []step

	// planned, unless it is the root, is a node that is tested whatever its score.
	planned int32

	mateSearch mateSearch
	backup     backup
	tested     map[uint64]test
	scored     int // boards, ever
	visited    int // by the mate solver, ever
}

// longestChain is the most steps of one turn that a search looks at.
const longestChain = 12

const root = 0

// A step is an action, with the link that it leads to and the deals that can play it.
type step struct {
	action deck.Action
	link   *chain.Link // nil if no card can follow it
	deals  chain.Deals
	// opener, if not nil, is the real action with which a step from the root begins.
	opener *deck.Action
}

// A node is a board and the cards left to play on it.
type node struct {
	step                // the first one found that leads here
	going   chain.Deals // those of its deals in which the turn can go on
	parent  int32       // from where
	table   int32       // its place in tables, or 0 until it is needed
	edge    int32       // its last edge, or 0 for none
	slot    int32       // its place in the backup
	score   float64     // of ending the turn here
	bonus   float64     // what the cards spent on the way add to that
	promise float64     // a guess at the score after going on
	depth   uint8
	looked  uint8 // the closest look that the score rests on, or 0
}

// settled is [node.looked] for a score that no search can change.
const settled = closerLook + 1

type edge struct {
	action       deck.Action
	to, previous int32
}

// What spending more than an action costs.
const (
	suitCardCost = 0.05
	escapeCost   = 0.15 // the buy that is lost
)

// frostWorth is what the judge misses in a frozen piece whose card is sure to be held. A test of the reply finds the rest.
const frostWorth = 0.06

// judgeBy sets the network, if any, and the state of the cards.
func (g *graph) judgeBy(n *network.Network, cards *judge.Cards) {
	g.judge.Network, g.midTurn.Network = n, n
	if g.judge.Reset(cards); n != nil {
		g.midTurn.Reset(cards)
	}
}

// reset empties the graph, but for a root on the given table.
func (g *graph) reset(t *deck.Table) {
	g.us, g.nodes, g.edges, g.tables = t.Board.Turn(), g.nodes[:0], append(g.edges[:0], edge{}), append(g.tables[:0], *t)
	for depth := range g.layers {
		g.layers[depth] = g.layers[depth][:0]
	}
	g.index.clear()
	g.planned = root
	g.backup.shift = [settled + 1]float64{}

	start := g.cards.tree.Start
	n := node{step: step{link: start, deals: start.Deals}, score: -2 * judge.Won, looked: settled}
	if !t.Board.InCheck() && !g.mustAct {
		end := *t
		g.assess(&n, &end)
	}
	g.nodes, g.layers[0] = append(g.nodes, n), append(g.layers[0], root)
}

// tableAt returns a node's table, which the caller must not change.
func (g *graph) tableAt(at int32) *deck.Table {
	if n := &g.nodes[at]; n.table == 0 && at != root {
		g.tables = append(g.tables, *g.tableAt(n.parent))
		n.table = int32(len(g.tables) - 1)
		g.tables[n.table].Make(n.action)
	}
	return &g.tables[g.nodes[at].table]
}

// follow adds an edge, and returns the node that it leads to.
func (g *graph) follow(from int32, s *step) int32 {
	t := *g.tableAt(from)
	t.Make(s.action)
	to, isNew := g.index.find(g.key(&t, s), int32(len(g.nodes)))
	if isNew {
		g.nodes = append(g.nodes, node{step: *s, parent: from, depth: g.nodes[from].depth + 1, bonus: g.nodes[from].bonus})
		n := &g.nodes[to]
		switch {
		case s.action.Suit != 0:
			n.bonus -= suitCardCost
		case s.action.Form == deck.Escape:
			n.bonus -= escapeCost
		case s.action.Form == deck.Freeze:
			n.bonus += frostWorth * g.judge.ChanceToMove(&t.Board, s.action.Square)
		}
		n.going = g.going(&t, s)
		g.assess(n, &t)
		if n.going != 0 && n.depth < longestChain {
			g.offer(to)
		}
	}
	g.edges = append(g.edges, edge{*cmp.Or(s.opener, &s.action), to, g.nodes[from].edge})
	g.nodes[from].edge = int32(len(g.edges) - 1)
	return to
}

// key is the same for two steps that leave the same turn to play.
func (g *graph) key(t *deck.Table, s *step) uint64 {
	var state uint64
	if s.link != nil {
		state = uint64(s.link.ID) << 16
	}
	if t.Rules.MovesPerTurn > 0 {
		state |= uint64(t.Turn.Changes) << 8
	}
	if t.Turn.SuitPlayed {
		state |= 128
	}
	if !t.Turn.SuitPlayed && g.cards.suits[deck.Clubs][board.Pawn] != 0 || g.cards.mindsLastMoved {
		state |= uint64(t.Turn.LastMoved)
	}
	return boardKey(t) ^ chain.Scramble(state+uint64(s.deals)*0x9e3779b97f4a7c15)
}

func boardKey(t *deck.Table) uint64 {
	return t.Board.Hash() ^ uint64(t.Board.Shields())*0xbf58476d1ce4e5b9 ^ chain.Scramble(uint64(t.Frost))
}

// going returns the deals in which the turn can change the board again after a step.
func (g *graph) going(t *deck.Table, s *step) chain.Deals {
	switch {
	case s.link == nil || t.Ending.Over() || t.Frozen():
		return 0
	case t.Turn.SuitPlayed:
		return s.deals & s.link.Acting
	default:
		return s.deals & (s.link.Acting | g.cards.anySuit)
	}
}

// assess ends the turn on t, and scores the node by what that leaves.
func (g *graph) assess(n *node, t *deck.Table) {
	if g.scored++; !t.Ending.Over() {
		t.NextTurn()
	}
	switch n.looked = settled; {
	case !t.Ending.Over():
		n.score, n.looked = (g.noise.of(&t.Board)-g.judge.Score(&t.Board))*quietDiscount(t)+g.incomeAt(n), 0
	case !t.Ending.Decisive:
		n.score = 0
	case t.Ending.Winner == g.us:
		n.score = judge.Won - float64(n.depth)
	default:
		n.score = -judge.Won
	}
}

// quietDiscount shrinks a lead as the quiet limit nears, so that the side ahead makes progress.
func quietDiscount(t *deck.Table) float64 {
	if limit := t.Rules.Endings.QuietLimit; limit > 0 {
		return max(0.5, 1-float64(t.Quiet)/float64(4*limit))
	}
	return 1
}

// noise is a weak level's misjudgement of boards.
type noise struct {
	most float64
	seed uint64
}

func (b noise) of(p *board.Position) float64 {
	if b.most == 0 {
		return 0
	}
	return b.most * float64(int64(chain.Scramble(p.Hash()^b.seed))) / (1 << 63)
}
