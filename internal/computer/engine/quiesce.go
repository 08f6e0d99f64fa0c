package engine

import "github.com/houserook/houserook/internal/core/board"

// The stages of a search beyond the leaves. At the first, a move may also be a quiet check, so
// that a mate in one is not taken for rest. From the last, a threat is no longer answered, since threats can go on for ever.
const withChecks, pastThreats = 0, 5

// leafAfter returns the stage at which to start, after a move or a null move.
func (t *thread) leafAfter(m board.Move) int {
	return withChecks + oneIf(m != board.NoMove && !t.checksCount)
}

// quiesce plays out the captures, promotions and answers to check at a leaf, so
// that only a position at rest is evaluated.
func (t *thread) quiesce(f *frame, alpha, beta Score, stage int) Score {
	checks := stage == withChecks
	t.deepest = max(t.deepest, f.ply)
	if score, over := t.verdict(f, beta-alpha > 1); over {
		return score
	}
	stored := t.table.probe(f.Hash())
	storedScore := stored.score(f.ply)
	if beta-alpha == 1 && stored.settles(storedScore, beta) && (!checks || storedScore >= beta || stored.depth() > 0) {
		return storedScore
	}

	best, raw := -infinity, noScore
	var list *moveList
	if !t.mayRest(f) && (stage < pastThreats || f.InCheck() || !f.threatened) {
		f.static = noScore
		if list = t.listAll(f, stored.move()); list.empty() {
			return t.withoutMoves(f)
		}
		if f.DuckDue() {
			list.moves = list.moves[:min(len(list.moves), restingDuckMoves)]
		}
		if t.sharp {
			t.takeAim(f)
		}
	} else {
		if t.mindsStalemate(f) && !f.HasMoves() {
			return t.withoutMoves(f)
		}
		raw = t.rawEvaluation(f, stored)
		f.static = t.corrected(f, raw)
		if best = f.static; stored.settles(storedScore, best) && !storedScore.decisive() {
			best = storedScore
		}
		if best >= beta {
			if stored == 0 {
				t.table.store(f.Hash(), newEntry(board.NoMove, best, raw, 0, atLeast, false))
			}
			return best
		}
		if checks {
			list = t.listForcing(f, stored.move())
		} else {
			list = t.listCaptures(f, stored.move())
		}
	}

	best, bestMove := t.quiesceMoves(f, list, best, max(alpha, best), beta, stage+1)
	if t.stopped {
		return draw
	}
	b := atMost
	if best >= beta {
		b = atLeast
	}
	t.table.store(f.Hash(), newEntry(bestMove, best.earlier(f.ply), raw, 0, b, stored.principal()))
	return best
}

func (t *thread) quiesceMoves(f *frame, list *moveList, best, alpha, beta Score, stage int) (Score, board.Move) {
	bestMove := board.NoMove
	for m := list.next(t, f); m != board.NoMove && !t.stopped; m = list.next(t, f) {
		if hope := f.static + captureMargin; f.static != noScore && hope <= alpha && !exchangeAtLeast(&f.Position, m, 1) && !f.ChecksDirectly(m) {
			best = max(best, hope)
			continue
		}
		var score Score
		if next := t.play(f, m); next.Turn() == f.Turn() {
			score = t.quiesce(next, alpha, beta, stage)
		} else {
			score = -t.quiesce(next, -beta, -alpha, stage)
		}
		t.undo()
		if best = max(best, score); best > -proven && f.threatened {
			list.dropQuiets() // one way out of check is enough
		}
		if score > alpha {
			alpha, bestMove = score, m
			if score >= beta {
				break
			}
		}
	}
	return best, bestMove
}
