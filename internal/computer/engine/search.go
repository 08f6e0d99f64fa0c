package engine

import "github.com/houserook/houserook/internal/core/board"

// A node is one call of search: what it was asked, and what it knows so far.
type node struct {
	*frame
	alpha, beta Score
	depth       int
	principal   bool // the window is open: the node may lie on the best line
	expectCut   bool
	selective   bool // moves may be pruned and reduced

	stored      entry
	storedScore Score
	wasBest     bool  // the node is principal, or once was
	raw         Score // the evaluator's own word
	estimate    Score // the evaluation, bettered by a stored score
	improving   bool  // the evaluation is above that of two plies ago
	onlyMove    bool
	attacking   bool // the side to move attacks the king

	best     Score
	bestMove board.Move
	tried    int
}

// search returns the score of f's position if it lies between alpha and beta,
// and otherwise a bound beyond the one that it passes.
func (t *thread) search(f *frame, alpha, beta Score, depth int, expectCut bool) Score {
	if depth <= 0 {
		return t.quiesce(f, alpha, beta, t.leafAfter(t.frame(f.ply-1).move))
	}
	n := node{frame: f, alpha: alpha, beta: beta, depth: depth, principal: beta-alpha > 1, expectCut: expectCut}
	n.selective = t.job.Mate == 0
	if f.ply > 0 {
		if score, over := t.verdict(f, n.principal); over {
			return score
		}
		// No line from here can beat a win that is already nearer.
		n.alpha, n.beta = max(alpha, lossIn(f.ply)), min(beta, winIn(f.ply+1-oneIf(t.endings.StalemateScore < 0)))
		if n.alpha >= n.beta {
			return n.alpha
		}
	}
	if t.recall(&n) {
		return n.storedScore
	}
	t.appraise(&n)
	if n.selective && !n.principal && f.without == board.NoMove && t.mayRest(f) {
		if score, cut := t.cutEarly(&n); cut {
			return score
		}
	}
	if n.selective && n.depth >= unguidedDepth && n.stored.move() == board.NoMove && (n.principal || expectCut) && f.ply > 0 {
		n.depth--
	}
	return t.searchMoves(&n)
}

// recall looks the node up in the table, and reports whether that answers it.
func (t *thread) recall(n *node) bool {
	n.stored = t.table.probe(n.Hash())
	n.storedScore = n.stored.score(n.ply)
	n.wasBest = n.principal || n.stored.principal()
	return !n.principal && n.without == board.NoMove && n.stored.depth() >= n.depth &&
		n.stored.settles(n.storedScore, n.beta) && !t.nearQuietLimit(n.frame) &&
		(n.selective || n.storedScore.decisive() && n.storedScore >= n.beta)
}

// appraise evaluates the node without searching it.
func (t *thread) appraise(n *node) {
	t.frame(n.ply + 1).killer = board.NoMove
	t.frame(n.ply + 2).cutoffs = 0
	if n.forced {
		n.raw, n.static, n.estimate = noScore, noScore, noScore
		return
	}
	n.raw = t.rawEvaluation(n.frame, n.stored)
	n.static = t.corrected(n.frame, n.raw)
	n.estimate = n.static
	if n.stored.settles(n.storedScore, n.static) {
		n.estimate = n.storedScore
	}
	earlier := t.frame(n.ply - 2).static
	if earlier == noScore {
		earlier = t.frame(n.ply - 4).static
	}
	n.improving = n.static > earlier
}

// searchMoves tries the node's moves in order, until one refutes the move that led here.
func (t *thread) searchMoves(n *node) Score {
	list := t.listMoves(n)
	if list.empty() {
		return t.withoutMoves(n.frame)
	}
	floor := n.alpha
	if n.onlyMove = len(list.moves) == 1; t.sharp {
		t.takeAim(n.frame)
	}
	n.best, n.attacking = -infinity, attacksKing(&n.Position, n.Turn())
	for m := list.next(t, n.frame); m != board.NoMove; m = list.next(t, n.frame) {
		if m == n.without {
			continue
		}
		n.tried++
		history := t.history(n.frame, m)
		if n.selective && n.ply > 0 && n.best > -proven && t.prunes(n, list, m, history) {
			continue
		}
		extension, score, cut := t.extension(n, m)
		if cut {
			return score
		}

		nodes := t.nodes
		score = t.searchMove(n, m, extension, history)
		if t.stopped {
			return draw
		}
		if n.ply == 0 {
			t.noteRootMove(n.frame, score, score > n.alpha, t.nodes-nodes)
		}
		n.best = max(n.best, score)
		if score > n.alpha {
			n.alpha, n.bestMove = score, m
			if n.principal {
				n.extendLine(m, t.frame(n.ply+1))
			}
			if score >= n.beta {
				n.cutoffs++
				t.learnFromCutoff(n, list.failed)
				break
			}
		}
		list.failed = append(list.failed, m)
	}
	if n.best == -infinity { // the only move was left out
		return floor
	}
	t.remember(n)
	return n.best
}

// searchMove gives the first move the whole window. A later one has to show,
// in a null window and at less depth, that it deserves the same.
func (t *thread) searchMove(n *node, m board.Move, extension, history int) (score Score) {
	next := t.play(n.frame, m)
	next.doubles += oneIf(extension > 1)
	if extension == 0 && n.selective && n.ply < 2*t.rootDepth &&
		(next.threatened && exchangeAtLeast(&n.Position, m, 0) || t.extras.MustCapture && n.onlyMove && n.forced) {
		extension = 1
	}
	depth := n.depth - 1 + extension

	switch {
	case n.tried > 1+oneIf(n.ply == 0) && n.depth > 1 && n.selective:
		reduced := min(max(depth-t.reduction(n, next, history), 1), depth)
		n.reducedBy = depth - reduced
		score = t.follow(n.frame, next, n.alpha, n.alpha+1, reduced, true)
		n.reducedBy = 0
		if score > n.alpha && reduced < depth {
			depth += oneIf(score > n.best+deeperMargin+Score(2*depth)) - oneIf(score < n.best+Score(depth))
			if depth > reduced {
				score = t.follow(n.frame, next, n.alpha, n.alpha+1, depth, !n.expectCut)
			}
		}
	case n.tried > 1 || !n.principal:
		score = t.follow(n.frame, next, n.alpha, n.alpha+1, depth, !n.expectCut)
	}
	if n.principal && (n.tried == 1 || score > n.alpha) {
		score = t.follow(n.frame, next, n.alpha, n.beta, depth, false)
	}
	t.undo()
	return score
}

// follow searches the frame that a move from f has led to, and scores it for f's side. In a long turn that side may be to move again.
func (t *thread) follow(f, next *frame, alpha, beta Score, depth int, expectCut bool) Score {
	if next.Turn() == f.Turn() {
		return t.search(next, alpha, beta, depth, !expectCut && beta-alpha == 1)
	}
	return -t.search(next, -beta, -alpha, depth, expectCut)
}

// remember stores a finished node, and learns how wrong its evaluation was.
func (t *thread) remember(n *node) {
	if n.without != board.NoMove || n.ply == 0 && t.line > 0 {
		return
	}
	b := exactly
	switch {
	case n.best >= n.beta:
		b = atLeast
	case n.bestMove == board.NoMove:
		b = atMost
		t.creditLastMove(n)
	}
	e := newEntry(n.bestMove, n.best.earlier(n.ply), n.raw, n.depth, b, n.wasBest)
	t.table.store(n.Hash(), e)
	if !n.forced && (n.bestMove == board.NoMove || !n.IsNoisy(n.bestMove)) && e.settles(n.best, n.static) {
		t.learnCorrection(n)
	}
}
