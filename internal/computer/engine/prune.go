package engine

import "github.com/houserook/houserook/internal/core/board"

// cutEarly tries the ways of answering a node without searching its moves in full.
func (t *thread) cutEarly(n *node) (Score, bool) {
	if n.beta.decisive() {
		return 0, false
	}
	// A side whose king is under attack has to show by a null move that no mate hangs over its lead.
	underAttack := n.depth >= nullDepth && n.estimate >= n.beta && attacksKing(&n.Position, n.Turn().Other())
	if !underAttack && n.standsWellAbove() {
		return (n.estimate + n.beta) / 2, true
	}
	if score, cut := t.razor(n); cut || !t.mayPass {
		return score, cut
	}
	if score, cut := t.nullMove(n); cut {
		return score, true
	}
	return t.probeCut(n)
}

// standsWellAbove is reverse futility pruning: so near the leaves, so large a lead will hold.
func (n *node) standsWellAbove() bool {
	margin := Score(standingMargin * (n.depth - oneIf(n.improving)))
	return n.depth <= standingDepth && !n.estimate.decisive() && n.estimate-max(margin, standingMargin/4) >= n.beta
}

// razor gives up a node far below alpha if no capture or check saves it.
func (t *thread) razor(n *node) (Score, bool) {
	if n.depth > razorDepth || n.estimate+Score(razorMargin*n.depth) > n.alpha || n.alpha > 2000 || t.extras.MustCapture || attacksKing(&n.Position, n.Turn()) {
		return 0, false
	}
	score := t.quiesce(n.frame, n.alpha, n.beta, withChecks)
	return score, score <= n.alpha
}

// nullMove cuts a node that stays above beta even if its side passes. A deep cut
// is checked by a real search, since in zugzwang passing would be the best move.
func (t *thread) nullMove(n *node) (Score, bool) {
	if n.depth < nullDepth || n.estimate < n.beta || n.static < n.beta-Score(16*n.depth)+80 ||
		n.ply < t.noNullTo || t.frame(n.ply-1).move == board.NoMove || !hasChoices(&n.Position) {
		return 0, false
	}
	depth := n.depth - nullReduction - n.depth/4 - min(int(n.estimate-n.beta)/nullMargin, 3)
	score := -t.search(t.pass(n.frame), -n.beta, -n.alpha, depth, !n.expectCut)
	t.undo()
	if score < n.beta {
		// The last move threatens mate. If it was much reduced, failing low has it searched in full.
		return n.alpha, score <= -proven && t.frame(n.ply-1).reducedBy > 1
	}
	if score.decisive() {
		score = n.beta
	}
	if n.depth < nullVerifyDepth || t.noNullTo > 0 {
		return score, true
	}
	t.noNullTo = n.ply + 1 + 3*depth/4
	verified := t.search(n.frame, n.alpha, n.beta, depth, false)
	t.noNullTo = 0
	return score, verified >= n.beta
}

// hasChoices reports whether the side to move is unlikely to run out of useful moves: it has an officer, a piece to drop, or a horde of pawns.
func hasChoices(p *board.Position) bool {
	const horde = 12
	own := p.Side(p.Turn())
	return own&^p.Kind(board.Pawn)&^p.Kind(board.King) != 0 || p.Variant().Extras != nil && (own.Count() >= horde || p.Pocketed(p.Turn()) != 0)
}

// probeCut cuts a node where a capture beats beta by a margin in a much shallower search.
func (t *thread) probeCut(n *node) (Score, bool) {
	mark, depth := n.beta+probeCutMargin, n.depth-4
	if n.depth < probeCutDepth || n.stored.depth() > depth && n.storedScore < mark {
		return 0, false
	}
	list := t.listCaptures(n.frame, n.stored.move())
	for m := list.next(t, n.frame); m != board.NoMove; m = list.next(t, n.frame) {
		if !exchangeAtLeast(&n.Position, m, int(mark-n.static)) {
			continue
		}
		next := t.play(n.frame, m)
		score := -t.quiesce(next, -mark, -mark+1, withChecks+1)
		if score >= mark {
			score = -t.search(next, -mark, -mark+1, depth, !n.expectCut)
		}
		t.undo()
		if score >= mark && !t.stopped {
			t.table.store(n.Hash(), newEntry(m, score.earlier(n.ply), n.raw, depth+1, atLeast, n.wasBest))
			return score, true
		}
	}
	return 0, false
}

// prunes reports whether a move is too unlikely to be worth a search. It may
// also tell the list to drop the quiet moves that are left.
func (t *thread) prunes(n *node, list *moveList, m board.Move, history int) bool {
	if !t.extras.MustCapture && !hasChoices(&n.Position) || t.sharp && !t.mayPrune(n.frame, m) {
		return false
	}
	noisy, forces := n.IsNoisy(m), t.forces(n.frame, m)
	if n.tried >= (3+n.depth*n.depth)/(2-oneIf(n.improving)) {
		t.dropLateQuiets(n, list)
	}
	if forces && t.endings.ChecksToWin > 0 {
		return false
	}
	if forces || n.attacking && (noisy || n.Unmaskers().Has(m.From())) {
		return !exchangeAtLeast(&n.Position, m, -sacrificeStep*n.depth)
	}
	if noisy {
		return !exchangeAtLeast(&n.Position, m, -noisyLossStep*n.depth)
	}
	depth := max(n.depth-lateReduction(n.depth, n.tried)+history/historyPerPly, 0)
	futile := !n.forced && depth <= futilityDepth && n.static+Score(futilityBase+futilityMargin*depth) <= n.alpha
	if futile && (!n.attacking || n.depth == 1) {
		t.dropLateQuiets(n, list)
		return true
	}
	if !futile && n.depth <= historyDepth && history < -historyMargin*n.depth {
		return true
	}
	return !exchangeAtLeast(&n.Position, m, -quietLossStep*depth*depth)
}

// dropLateQuiets gives up the quiet moves that are left, though not the forcing ones where those count for much.
func (t *thread) dropLateQuiets(n *node, list *moveList) {
	if n.attacking || t.sharp || t.checksCount {
		list.keepForcing(t, n.frame)
	} else {
		list.dropQuiets()
	}
}

func lateReduction(depth, place int) int { return int(lateReductions[min(depth, 63)][min(place, 63)]) }

// reduction returns the plies to take off the first search of the late move that led to next.
func (t *thread) reduction(n *node, next *frame, history int) int {
	place := n.tried
	if n.noisy || next.forced { // a sacrifice comes last in the order, and should not pay for that twice
		place = min(place, forcingPlace)
	}
	r := lateReduction(n.depth, place) - history/historyPerPly
	if n.ply == 0 {
		r -= min(n.depth/rootReliefDepth, mostRootRelief)
	}
	if n.noisy {
		r--
	} else if stored := n.stored.move(); stored != board.NoMove && n.IsNoisy(stored) {
		r++
	}
	return r + oneIf(n.expectCut) + oneIf(!n.improving) + oneIf(next.cutoffs > 3) -
		oneIf(n.wasBest) - oneIf(next.forced) - oneIf(n.move == n.killer)
}

// extension searches the node without its stored move. If all the others fall
// well short, that move is singular and gets more depth. If another beats beta
// too, the node is cut with the score returned.
func (t *thread) extension(n *node, m board.Move) (plies int, score Score, cut bool) {
	if m != n.stored.move() || n.depth < singularDepth || n.ply == 0 || n.ply >= 2*t.rootDepth || !n.selective ||
		n.stored.depth() < n.depth-3 || n.stored.bound()&atLeast == 0 || n.storedScore.decisive() {
		return 0, 0, false
	}
	mark := n.storedScore - Score(3*n.depth/2)
	n.without = m
	score = t.search(n.frame, mark-1, mark, (n.depth-1)/2, n.expectCut)
	n.without = board.NoMove

	switch {
	case score < mark:
		return 1 + oneIf(!n.principal && score < mark-doubleMargin && n.doubles < mostDoubles), 0, false
	case mark >= n.beta:
		return 0, mark, true
	case n.storedScore >= n.beta || n.expectCut:
		return -1, 0, false
	default:
		return 0, 0, false
	}
}
