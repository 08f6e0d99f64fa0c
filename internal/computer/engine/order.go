package engine

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// A moveList hands out a node's moves, the likeliest first. It works in stages,
// since most nodes are cut before the later ones.
type moveList struct {
	stage      stage
	first      board.Move
	skipLosing bool
	skipQuiets bool
	onlyChecks bool // of the quiet moves

	moves  []board.Move // those not yet handed out or ranked
	ranked []rankedMove // those of this stage
	losing []board.Move // captures that lose material, kept for last
	failed []board.Move // searched without a cutoff
	cursor int
}

type stage uint8

const (
	storedMove stage = iota
	rankCaptures
	goodCaptures
	rankQuiets
	quietMoves
	losingCaptures
)

// A rankedMove has its score in the upper half and the move in the lower, so
// that it compares by that.
type rankedMove int64

func rank(m board.Move, score int) rankedMove {
	return rankedMove(score)<<32 | rankedMove(m)
}

func (f *frame) newList(first board.Move) *moveList {
	l := &f.lists[oneIf(f.without != board.NoMove)]
	l.stage, l.first, l.skipLosing, l.skipQuiets, l.onlyChecks, l.cursor = storedMove, first, false, false, false, 0
	l.moves, l.ranked, l.losing, l.failed = l.moves[:0], l.ranked[:0], l.losing[:0], l.failed[:0]
	return l
}

func (t *thread) listMoves(n *node) *moveList {
	if n.ply > 0 {
		return t.listAll(n.frame, n.stored.move())
	}
	l := n.newList(board.NoMove)
	if t.rootDepth > 1 {
		l.first = t.roots[t.line].Moves[0]
	}
	for _, r := range t.roots[t.line:] {
		l.moves = append(l.moves, r.Moves[0])
	}
	return l
}

func (t *thread) listAll(f *frame, first board.Move) *moveList {
	l := f.newList(first)
	if l.moves = f.Moves(l.moves); t.extras.Duck && f.DuckDue() {
		l.moves = likelyDuckMoves(&f.Position, l.moves, searchedDuckMoves)
	}
	if t.failings.oversight > 0 && len(l.moves) > 1 && !f.InCheck() {
		l.moves = t.failings.noticed(f, l.moves, 1)
	}
	return l
}

// listCaptures lists the captures and promotions that don't lose material.
func (t *thread) listCaptures(f *frame, first board.Move) *moveList {
	l := f.newList(first)
	l.moves, l.skipLosing = f.NoisyMoves(l.moves), true
	if t.failings.oversight > 0 {
		l.moves = t.failings.noticed(f, l.moves, 0)
	}
	return l
}

// listForcing is listCaptures with the quiet checks that don't lose material.
func (t *thread) listForcing(f *frame, first board.Move) *moveList {
	l, checks := t.listAll(f, first), f.CheckSquares()
	if t.sharp {
		t.takeAim(f)
	}
	l.moves = slices.DeleteFunc(l.moves, func(m board.Move) bool {
		return !f.IsNoisy(m) && (t.sharp && !t.forces(f, m) || !t.sharp && !f.mayCheck(m, &checks) || !exchangeAtLeast(&f.Position, m, 0))
	})
	l.skipLosing = true
	return l
}

// mayCheck reports whether a move attacks the enemy king, given [board.Position.CheckSquares].
func (f *frame) mayCheck(m board.Move, checks *[board.King + 1]board.Bitboard) bool {
	if mover := f.Mover(m); f.Unorthodox().Has(m.From()) || m.IsDrop() && mover >= board.King {
		return f.ChecksDirectly(m)
	} else if m.IsDrop() {
		return checks[mover].Has(m.To())
	}
	return checks[f.Family(m.From())].Has(m.To())
}

func (l *moveList) empty() bool { return len(l.moves) == 0 }

func (l *moveList) dropQuiets() { l.skipQuiets = true }

// keepForcing drops the quiet moves that are left, except for those that may give check or the like.
func (l *moveList) keepForcing(t *thread, f *frame) {
	if l.onlyChecks {
		return
	}
	l.onlyChecks = true
	checks, unmaskers := f.CheckSquares(), f.Unmaskers()
	idle := func(m board.Move) bool {
		if t.sharp {
			return !t.forces(f, m) && !unmaskers.Has(m.From())
		}
		return !f.mayCheck(m, &checks) && !unmaskers.Has(m.From())
	}
	switch l.stage {
	case goodCaptures:
		l.moves = slices.DeleteFunc(l.moves, idle)
	case quietMoves:
		l.ranked = slices.DeleteFunc(l.ranked, func(r rankedMove) bool { return idle(board.Move(r)) })
	}
}

// next returns the next move, or [board.NoMove] after the last.
func (l *moveList) next(t *thread, f *frame) board.Move {
	switch l.stage {
	case storedMove:
		l.stage = rankCaptures
		if l.first != board.NoMove && slices.Contains(l.moves, l.first) {
			return l.first
		}
		fallthrough
	case rankCaptures:
		l.rankCaptures(t, f)
		l.stage = goodCaptures
		fallthrough
	case goodCaptures:
		for len(l.ranked) > 0 {
			m := l.takeBest()
			if exchangeAtLeast(&f.Position, m, 0) {
				return m
			}
			l.losing = append(l.losing, m)
		}
		fallthrough
	case rankQuiets:
		if !l.skipQuiets && len(l.moves) > 0 {
			l.rankQuiets(t, f)
		}
		l.stage = quietMoves
		fallthrough
	case quietMoves:
		if len(l.ranked) > 0 && !l.skipQuiets {
			return l.takeBest()
		}
		l.stage = losingCaptures
	}
	if l.skipLosing || l.cursor == len(l.losing) {
		return board.NoMove
	}
	l.cursor++
	return l.losing[l.cursor-1]
}

// rankCaptures ranks the noisy moves by victim and history, and leaves the quiet ones.
func (l *moveList) rankCaptures(t *thread, f *frame) {
	quiets, first := l.moves[:0], l.first
	for _, m := range l.moves {
		switch {
		case m == first:
		case f.IsNoisy(m):
			l.ranked = append(l.ranked, rank(m, 16*gain(&f.Position, m)+int(*t.memory.capture(&f.Position, m))))
		default:
			quiets = append(quiets, m)
		}
	}
	l.moves = quiets
}

// rankQuiets ranks by history, with the killer first and checks ahead of their peers.
func (l *moveList) rankQuiets(t *thread, f *frame) {
	h, checks, set, side := t.quietHistories(f), f.CheckSquares(), f.PieceSet(), f.Turn()
	odd, ranked := f.Unorthodox(), l.ranked
	for _, m := range l.moves {
		family, _ := set.Worth(f.Mover(m))
		score := h.sum(m, arrival(side, family, m))
		if m == f.killer {
			score += 4 * historyLimit
		}
		if f.menace.Has(m.From()) {
			score += 2 * historyLimit
		}
		if t.sharp || odd != 0 && odd.Has(m.From()) {
			score += historyLimit * oneIf(t.forces(f, m))
		} else {
			score += historyLimit * int(checks[family]>>m.To()&1)
		}
		ranked = append(ranked, rank(m, score))
	}
	l.ranked = ranked
}

func (l *moveList) takeBest() board.Move {
	at, best := 0, l.ranked[0]
	for i, r := range l.ranked {
		if r > best {
			at, best = i, r
		}
	}
	last := len(l.ranked) - 1
	l.ranked[at] = l.ranked[last]
	l.ranked = l.ranked[:last]
	return board.Move(best)
}
