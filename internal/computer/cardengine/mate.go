package cardengine

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// A mateSearch is the state of the mate solver. The opponent makes no move within a turn,
// so it is a search for a path: by iterative deepening, over the moves that bear
// on the enemy king, and with no evaluation to pay for.
type mateSearch struct {
	left   int         // boards that it may still visit
	mating chain.Deals // those for which it has a mate
	cut    bool        // some line could have gone deeper
	line   []step
	steps  []step
	seen   index
	// near[kind][n] is where a pawn or a knight is n moves from attacking the king or a square beside it.
	near [board.Knight + 1][chain.Depth]board.Bitboard
}

// findMates adds the lines that win within the turn to the graph, and returns the deals that have one.
func (g *graph) findMates() chain.Deals {
	h := &g.mateSearch
	h.left, h.mating, h.cut = g.MateNodes, 0, true
	t, start := g.tables[root], g.nodes[root].step
	h.aim(&t.Board)
	for depth := 1; depth <= longestChain && h.cut && h.left > 0 && h.mating != start.deals; depth++ {
		h.cut = false
		h.seen.clear()
		g.searchMatesFrom(&t, &start, depth)
	}
	g.visited += g.MateNodes - h.left
	return h.mating
}

func (h *mateSearch) aim(p *board.Position) {
	them := p.Turn().Other()
	king := p.OfKind(them, board.King).First()
	for kind := board.Pawn; kind <= board.Knight; kind++ {
		near := &h.near[kind]
		near[0] = judge.Spread(kind, them, board.KingAttacks(king)|king.Bit(), 0)
		for n := 1; n < chain.Depth; n++ {
			near[n] = near[n-1] | judge.Spread(kind, them, near[n-1], 0)
			if kind == board.Pawn {
				near[n] |= near[n-1].Forward(them)
			}
		}
	}
}

func (g *graph) searchMatesFrom(t *deck.Table, from *step, depth int) {
	h, p := &g.mateSearch, &t.Board
	first := len(h.steps)
	h.steps = g.stepsFrom(h.steps, t, from, len(h.line) == 0)
	steps, target := h.steps[first:], newTarget(t)
	if h.left--; len(h.line) == 1 && g.stopped() {
		h.left = 0
	}
	for i := range steps {
		s := &steps[i]
		if s.deals&^h.mating == 0 || h.left <= 0 {
			continue
		}
		goes := g.going(t, s)&^h.mating != 0
		if mayWin := target.mayWin(p, s); !mayWin || depth > 1 && !goes {
			if h.cut = h.cut || goes; !goes || depth == 1 || !h.mayPrepareMate(p, &target, s, depth-1) {
				continue
			}
		}
		g.tryMateStep(*t, s, depth-1)
	}
	h.steps = h.steps[:first]
}

// tryMateStep plays a step, and records the line if it wins or else goes deeper.
func (g *graph) tryMateStep(t deck.Table, s *step, depth int) {
	h := &g.mateSearch
	t.Make(s.action)
	h.left--
	h.line = append(h.line, *s)
	switch {
	case t.Ending.Decisive && t.Ending.Winner == g.us:
		h.mating |= s.deals
		g.addLine(h.line)
	case g.going(&t, s) == 0:
	case depth == 0:
		h.cut = true
	default:
		if _, isNew := h.seen.find(g.key(&t, s)+uint64(depth), 0); isNew {
			g.searchMatesFrom(&t, s, depth)
		}
	}
	h.line = h.line[:len(h.line)-1]
}

// addLine also puts the line's nodes first in the beam, for the deals that fall short of its end.
func (g *graph) addLine(line []step) {
	at := int32(root)
	for i := range line {
		at = g.follow(at, &line[i])
		g.nodes[at].promise += 0.5
	}
}

// A target is the enemy king, as the side to move sees it.
type target struct {
	zone   board.Bitboard                 // its square and those around
	checks [board.King + 1]board.Bitboard // where each kind would check it, or win on the hill
	masks  board.Bitboard                 // own pieces in the way of a check
	lines  board.Bitboard                 // own pieces in the way of any queen, rook or bishop
}

func newTarget(t *deck.Table) target {
	p, us := &t.Board, t.Board.Turn()
	king, own := p.OfKind(us.Other(), board.King).First(), p.Side(us)
	k := target{zone: board.KingAttacks(king) | king.Bit(), checks: p.CheckSquares()}
	if t.Rules.Endings.Hill {
		k.checks[board.King] = p.Shape().Hill()
	}
	queens := p.Pieces(us, board.Queen)
	diagonal := judge.Spread(board.Bishop, us, queens|p.Pieces(us, board.Bishop), p.Occupied())
	straight := judge.Spread(board.Rook, us, queens|p.Pieces(us, board.Rook), p.Occupied())
	k.masks = own & (diagonal&k.checks[board.Bishop] | straight&k.checks[board.Rook])
	k.lines = own & (diagonal | straight)
	return k
}

// mayWin reports whether a step could end the game. It errs towards yes.
func (k *target) mayWin(p *board.Position, s *step) bool {
	m := s.action.Move
	if p.HasInventions() || p.Variant().Extras != nil {
		return true
	}
	if m == board.NoMove {
		placed := s.action.Form == deck.Promote || s.action.Form == deck.Heal
		return s.action.ChangesBoard() && (!placed || k.checks[s.action.Kind].Has(s.action.Square))
	}
	return k.checks[p.Family(m.From())].Has(m.To()) || k.masks.Has(m.From()) || m.Promotion() != board.NoRole || m.IsCastling() ||
		(p.Special()|p.Stacked()).Has(m.From()) && (p.ChecksDirectly(m) || p.Stacked().Has(m.From())) ||
		p.Variant().Advanced && k.zone.Has(m.To())
}

// mayPrepareMate reports whether a step could prepare a mate in so many more.
func (h *mateSearch) mayPrepareMate(p *board.Position, k *target, s *step, depth int) bool {
	m := s.action.Move
	if m == board.NoMove {
		return s.action.Form != deck.Shield && s.action.Form != deck.Freeze && s.action.Form != deck.Swap
	}
	kind, left := p.Family(m.From()), s.link.Odds()
	again := 0
	for again < min(depth, chain.Depth-1) && left.Run[kind][again] > 0 {
		again++
	}
	switch {
	case p.InCheck(), p.IsCapture(m):
		return true
	case kind <= board.Knight && h.near[kind][again].Has(m.To()):
		return true
	case kind > board.Knight && (again > 0 || judge.Spread(kind, p.Turn(), m.To().Bit(), p.Occupied())&k.zone != 0):
		return true
	default:
		return k.lines.Has(m.From()) && frees(p, m.From(), left)
	}
}

// frees reports whether leaving a square opens a line for a piece that may still move.
func frees(p *board.Position, square board.Square, left *chain.Odds) bool {
	for kind := board.Bishop; kind <= board.Queen; kind++ {
		if left.Run[kind][0] > 0 && judge.Spread(kind, p.Turn(), square.Bit(), p.Occupied())&p.Pieces(p.Turn(), kind) != 0 {
			return true
		}
	}
	return false
}
