package engine

import (
	"cmp"
	"slices"
	"time"
)

// A rootMove is a legal move with the last line that proved it best, or among the best.
type rootMove struct {
	Line
	nodes int64
}

// deepen searches one ply deeper at a time until the job is done.
func (t *thread) deepen() {
	j := t.job
	steady, mateSought := 0, j.Mate > 0 || !t.findsMates
	for t.rootDepth = 1; t.rootDepth <= t.lastDepth(); t.rootDepth++ {
		before := t.roots[0].Line
		for t.line = 0; t.line < t.lines() && !t.stopped; t.line++ {
			t.aspire()
		}
		if t.stopped {
			break
		}
		slices.SortStableFunc(t.roots[:t.lines()], func(a, b rootMove) int { return cmp.Compare(b.Score, a.Score) })
		if !t.leads {
			continue
		}
		if !mateSought && t.nodes >= shortMateNodes {
			t.findShortMate()
			mateSought = true
		}
		if j.Progress != nil {
			j.Progress(t.result())
		}
		if steady++; t.roots[0].Moves[0] != before.Moves[0] {
			steady = 0
		}
		if t.satisfied(steady, before.Score) {
			break
		}
	}
	t.published.Store(t.nodes)
}

func (t *thread) lines() int { return min(max(t.job.Lines, 1), len(t.roots)) }

func (t *thread) lastDepth() int {
	last := maxPly - 1
	if t.job.Depth > 0 {
		last = min(last, t.job.Depth)
	}
	if t.job.Mate > 0 {
		last = min(last, 2*min(t.job.Mate, maxPly))
	}
	return last
}

// satisfied reports whether another depth is not worth starting.
func (t *thread) satisfied(steady int, before Score) bool {
	j, best := t.job, &t.roots[0]
	mate := best.Score.Mate()
	if j.Mate > 0 && mate > 0 && mate <= j.Mate {
		return true
	}
	if j.Clock == nil && j.Effort == 0 {
		return false
	}
	if len(t.roots) == 1 && t.rootDepth >= aspirationDepth || mate != 0 && t.rootDepth >= 4*max(mate, -mate)+4 {
		return true
	}
	times := difficulty(float64(best.nodes)/float64(t.nodes), steady, before-best.Score)
	return j.budget.reached(times) || j.Effort > 0 && float64(t.nodes) >= times*float64(j.Effort)
}

// aspire searches for one line in a narrow window around its last score, and
// widens the window until the score falls inside.
func (t *thread) aspire() {
	alpha, beta, width := -infinity, infinity, Score(aspirationWindow)
	if last := t.roots[t.line].Score; t.rootDepth >= aspirationDepth {
		width += last * last / 16384
		alpha, beta = max(last-width, -infinity), min(last+width, infinity)
	}
	for depth := t.rootDepth; ; width += width / 2 {
		switch score := t.search(t.frame(0), alpha, beta, depth, false); {
		case t.stopped:
			return
		case score <= alpha:
			alpha, beta, depth = max(score-width, -infinity), (alpha+beta)/2+1, t.rootDepth
		case score >= beta:
			beta = min(score+width, infinity)
			if !score.decisive() && t.job.Mate == 0 {
				depth = max(depth-1, t.rootDepth-3, 1)
			}
		default:
			return
		}
	}
}

// noteRootMove records the search of the move just tried at the root, and puts
// it first among those still open if it is the best.
func (t *thread) noteRootMove(root *frame, score Score, best bool, nodes int64) {
	i := slices.IndexFunc(t.roots, func(r rootMove) bool { return r.Moves[0] == root.move })
	r := t.roots[i]
	r.nodes += nodes
	if best {
		r.Line = Line{append(r.Moves[:1:1], t.frame(1).line...), score, t.rootDepth}
		copy(t.roots[t.line+1:], t.roots[t.line:i])
		i = t.line
	}
	t.roots[i] = r
}

func (t *thread) result() Result {
	t.published.Store(t.nodes)
	r := Result{Deepest: t.deepest, Nodes: t.job.nodes(), Elapsed: time.Since(t.job.start), Fullness: t.table.fullness()}
	for _, root := range t.roots[:t.lines()] {
		r.Lines = append(r.Lines, root.Line)
	}
	return r
}
