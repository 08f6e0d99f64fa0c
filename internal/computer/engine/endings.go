package engine

import "github.com/houserook/houserook/internal/core/board"

// verdict scores a node where the game is over, or as good as over. A draw that
// may be claimed counts as a draw, since whoever stands worse will claim it.
// Mate and stalemate are left to whoever lists the moves.
func (t *thread) verdict(f *frame, principal bool) (score Score, over bool) {
	e := &t.endings
	if t.variant.Extras != nil {
		if ending := t.extraEnding(f); ending.Over() {
			return scoreOf(f, ending), true
		}
	}
	switch {
	case e.HasGoals() && e.GoalReached(&f.Position, f.Turn().Other()) != board.InPlay:
		return lossIn(f.ply), true
	case e.Material.Insufficient(&f.Position) || t.repeats(f):
		return draw, true
	case e.IsQuietDraw(f.Quiet()):
		if !f.HasMoves() {
			return t.withoutMoves(f), true
		}
		return draw, true
	case (t.sharp || e.ChecksToWin > 0) && t.winsAtOnce(f, principal):
		return winIn(f.ply + 1), true
	default:
		return draw, f.ply >= maxPly
	}
}

// withoutMoves scores a mate or a stalemate.
func (t *thread) withoutMoves(f *frame) Score {
	if f.InCheck() {
		return lossIn(f.ply)
	}
	return scoreOf(f, t.endings.Stalemated(f.Turn()))
}

func scoreOf(f *frame, ending board.Ending) Score {
	switch {
	case !ending.Decisive:
		return draw
	case ending.Winner == f.Turn():
		return winIn(f.ply)
	default:
		return lossIn(f.ply)
	}
}

// mindsStalemate reports whether a leaf is worth testing for stalemate.
func (t *thread) mindsStalemate(f *frame) bool {
	return t.endings.StalemateScore != 0 || !hasChoices(&f.Position)
}

// repeats reports whether the position has occurred often enough to draw. One
// return within the search, or to its root, is enough: whoever chose it can choose
// it again. A weak level can't see a third occurrence coming, so it counts any return.
func (t *thread) repeats(f *frame) bool {
	occurrences, last := 1, len(t.hashes)-1
	for back, stride := 4, 1+oneIf(t.alternates); back <= f.reach; back += stride {
		if t.hashes[last-back] == f.Hash() {
			if occurrences++; back <= f.ply || occurrences == t.endings.Repetition || t.failings.oversight > 0 {
				return true
			}
		}
	}
	return false
}

// nearQuietLimit reports whether a stored score may have missed the draw that is coming.
func (t *thread) nearQuietLimit(f *frame) bool {
	return t.endings.IsQuietDraw(f.Quiet() + 10)
}
