package engine

import "github.com/houserook/houserook/internal/core/board"

// A pieceTo is a colour's kind of piece arriving on a square.
type pieceTo uint16

const pieceTos = 1 << 10

func pieceToOf(p *board.Position, m board.Move) pieceTo {
	family, _ := p.PieceSet().Worth(p.Mover(m))
	return arrival(p.Turn(), family, m)
}

func arrival(c board.Colour, family board.Role, m board.Move) pieceTo {
	return (pieceTo(c)<<9 | pieceTo(family)<<6 | pieceTo(m.To())) % pieceTos
}

// A historyScore rises when its move causes a cutoff, and falls when it fails to.
type historyScore int16

// nudge moves a historyScore by less the nearer it is to its limit.
func (m *historyScore) nudge(by int) { *m += historyScore(by - int(*m)*max(by, -by)/historyLimit) }

// replies holds the merit of each pieceTo after one earlier pieceTo.
type replies [pieceTos]historyScore

// memory is what a thread has learnt about moves and about its evaluation.
type memory struct {
	quiets       [2][64 * 64]historyScore
	captures     [pieceTos][board.King + 1]historyScore
	replies      [pieceTos]*replies // made on first use, to keep a short search small
	afterNothing replies
	corrections  corrections
}

func (h *memory) repliesTo(d pieceTo) *replies {
	if h.replies[d] == nil {
		h.replies[d] = new(replies)
	}
	return h.replies[d]
}

func (h *memory) capture(p *board.Position, m board.Move) *historyScore {
	return &h.captures[pieceToOf(p, m)][p.Family(m.To())]
}

// quietHistories are the tables that judge a quiet move at one node: by its
// squares, and as a reply to the moves of one, two and four plies ago.
type quietHistories struct {
	bySquares            *[64 * 64]historyScore
	last, second, fourth *replies
}

func (t *thread) quietHistories(f *frame) quietHistories {
	return quietHistories{
		&t.memory.quiets[f.Turn()&1], t.frame(f.ply - 1).replies, t.frame(f.ply - 2).replies, t.frame(f.ply - 4).replies,
	}
}

func (h *quietHistories) sum(m board.Move, d pieceTo) int {
	return int(h.bySquares[m%(64*64)]) + int(h.last[d]) + int(h.second[d]) + int(h.fourth[d])/2
}

func (h quietHistories) nudge(p *board.Position, m board.Move, by int) {
	d := pieceToOf(p, m)
	h.bySquares[m%(64*64)].nudge(by)
	h.last[d].nudge(by)
	h.second[d].nudge(by)
	h.fourth[d].nudge(by)
}

func (t *thread) history(f *frame, m board.Move) int {
	if f.IsNoisy(m) {
		return int(*t.memory.capture(&f.Position, m))
	}
	histories := t.quietHistories(f)
	return histories.sum(m, pieceToOf(&f.Position, m))
}

func historyBonus(depth int) int { return min(historyStep*depth-historyStep/2, mostHistoryStep) }

// learnFromCutoff rewards the move that cut the node, at the cost of those tried before it.
func (t *thread) learnFromCutoff(n *node, failed []board.Move) {
	p, histories := &n.Position, t.quietHistories(n.frame)
	bonus := historyBonus(n.depth + oneIf(n.best > n.beta+futilityMargin))
	quiet := !p.IsNoisy(n.bestMove)
	if quiet {
		n.killer = n.bestMove
		histories.nudge(p, n.bestMove, bonus)
	} else {
		t.memory.capture(p, n.bestMove).nudge(bonus)
	}
	for _, m := range failed {
		if p.IsNoisy(m) {
			t.memory.capture(p, m).nudge(-bonus)
		} else if quiet {
			histories.nudge(p, m, -bonus)
		}
	}
}

// creditLastMove rewards the quiet move that led to a node with no good answer,
// if that came as a surprise.
func (t *thread) creditLastMove(n *node) {
	parent := t.frame(n.ply - 1)
	if n.ply > 0 && parent.move != board.NoMove && !parent.noisy && (n.principal || n.expectCut) {
		t.quietHistories(parent).nudge(&parent.Position, parent.move, historyBonus(n.depth)/2)
	}
}
