package engine

import "github.com/houserook/houserook/internal/core/board"

// verdict scores a node where the game is over, or as good as over. A draw that
// may be claimed counts as a draw, since whoever stands worse will claim it.
// Mate and stalemate are left to whoever lists the moves.
func (t *thread) verdict(f *frame) (score Score, over bool) {
	e := &t.endings
	races := e.ChecksToWin > 0 || e.Hill
	switch {
	case races && t.hasWonRace(&f.Position, f.Turn().Other()):
		return lossIn(f.ply), true
	case e.Material.Insufficient(&f.Position) || t.repeats(f):
		return draw, true
	case e.QuietLimit > 0 && f.Quiet() >= 2*e.QuietLimit:
		if !f.HasMoves() {
			return t.withoutMoves(f), true
		}
		return draw, true
	case races && t.winsRaceAtOnce(f):
		return winIn(f.ply + 1), true
	default:
		return draw, f.ply >= maxPly
	}
}

// withoutMoves scores a mate or a stalemate.
func (t *thread) withoutMoves(f *frame) Score {
	switch {
	case f.InCheck() || t.endings.StalemateScore > 0:
		return lossIn(f.ply)
	case t.endings.StalemateScore < 0:
		return winIn(f.ply)
	default:
		return draw
	}
}

// mindsStalemate reports whether a leaf is worth testing for stalemate.
func (t *thread) mindsStalemate(f *frame) bool {
	return t.endings.StalemateScore != 0 || !hasOfficers(&f.Position)
}

// repeats reports whether the position has occurred often enough to draw. One
// return within the search, or to its root, is enough: whoever chose it can choose
// it again. A weak level can't see a third occurrence coming, so it counts any return.
func (t *thread) repeats(f *frame) bool {
	occurrences, last := 1, len(t.hashes)-1
	for back := 4; back <= f.reach; back += 2 {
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
	return t.endings.QuietLimit > 0 && f.Quiet() >= 2*t.endings.QuietLimit-10
}

// hasWonRace reports whether c has given enough checks, or reached the hill.
func (t *thread) hasWonRace(p *board.Position, c board.Colour) bool {
	e := &t.endings
	return e.ChecksToWin > 0 && p.Checks(c) >= e.ChecksToWin || e.Hill && p.Pieces(c, board.King)&board.Hill != 0
}

// winsRaceAtOnce looks for the last check or the step onto the hill. Either can
// be a quiet move that loses material, which the search would prune.
func (t *thread) winsRaceAtOnce(f *frame) bool {
	us := f.Turn()
	lastCheck := f.Checks(us) == t.endings.ChecksToWin-1
	nearHill := t.endings.Hill && (board.KingAttacks(f.King(us))&board.Hill != 0 || f.Ranked()&f.Side(us) != 0)
	if !lastCheck && !nearHill {
		return false
	}
	var buffer [board.UsualMoves]board.Move
	for _, m := range f.Moves(buffer[:0]) {
		if lastCheck || m.From() == f.King(us) || m.IsSwap() {
			next := f.Position
			if next.Play(m); t.hasWonRace(&next, us) {
				f.line = append(f.line[:0], m)
				return true
			}
		}
	}
	return false
}
