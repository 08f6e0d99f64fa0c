package engine

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// findShortMate tries every move for a mate in up to shortMate, and makes one
// that it finds the best. The ordinary search can prune such a mate for many
// depths if it starts quietly and gives up a queen.
func (t *thread) findShortMate() {
	for moves := 1; moves <= shortMate && t.roots[0].Score < winIn(2*moves-1); moves++ {
		i := slices.IndexFunc(t.roots, func(r rootMove) bool { return t.mates(t.frame(0), r.Moves[0], moves) })
		if i >= 0 {
			r := t.roots[i]
			r.Line = Line{r.Moves[:1:1], winIn(2*moves - 1), t.rootDepth}
			copy(t.roots[1:], t.roots[:i])
			t.roots[0] = r
		}
	}
}

// mates reports whether m forces checkmate within so many moves, itself included.
func (t *thread) mates(f *frame, m board.Move, within int) bool {
	if within == 1 {
		p := f.Position
		p.Play(m)
		return p.InCheck() && !p.HasMoves()
	}
	next := t.play(f, m)
	defer t.undo()
	if _, over := t.verdict(next, false); over || t.stopped {
		return false
	}
	replies := t.listAll(next, board.NoMove).moves
	if len(replies) == 0 {
		return next.InCheck()
	}
	return !slices.ContainsFunc(replies, func(reply board.Move) bool { return t.escapes(next, reply, within-1) })
}

// escapes reports whether a reply leaves the attacker no mate within so many moves.
func (t *thread) escapes(f *frame, reply board.Move, within int) bool {
	next := t.play(f, reply)
	defer t.undo()
	if _, over := t.verdict(next, false); over {
		return true
	}
	return !slices.ContainsFunc(t.listAll(next, board.NoMove).moves, func(m board.Move) bool { return t.mates(next, m, within) })
}
