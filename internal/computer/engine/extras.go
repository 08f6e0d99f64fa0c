package engine

import (
	"cmp"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// What the search does otherwise under [board.Extras].

// Of the duck's thirty squares or so, few matter. Below the root only so many are searched, and fewer at a leaf.
const searchedDuckMoves, restingDuckMoves = 5, 1

// extraEnding returns how a goal has ended the game. In a long turn the side to move may have reached the hill.
func (t *thread) extraEnding(f *frame) board.Ending {
	if reason := t.endings.GoalReached(&f.Position, f.Turn()); reason != board.InPlay {
		return board.Ending{Reason: reason, Decisive: true, Winner: f.Turn()}
	}
	return f.Decided()
}

// mayRest reports whether the side to move can be judged as it stands. It can't if its move is forced, or is the duck's.
func (t *thread) mayRest(f *frame) bool {
	return !f.forced && (!t.extras.Duck || !f.DuckDue())
}

// mayPrune reports whether, in a sharp game, material says enough about a move for it to be left unsearched.
func (t *thread) mayPrune(f *frame, m board.Move) bool {
	if t.extras.Duck {
		return !m.IsDuck() && !f.KingAttacked(f.Turn())
	}
	return (!f.forced || f.InCheck()) && (f.aims.offers|f.aims.king|f.aims.pawn == 0 || !t.forces(f, m))
}

// extraExchange answers for [exchangeAtLeast] where captures on one square are not the whole story.
func extraExchange(p *board.Position, m board.Move, least int) (enough, known bool) {
	x, us := p.Extras(), p.Turn()
	if x.MustCapture || x.Goal == board.LoseAll || m.IsDuck() {
		return true, true
	}
	if !p.IsNoisy(m) {
		return least <= 0, x.Explosions || p.MovesMade()+1 < p.TurnLength()
	}
	if x.Goal.Royal() && !x.Explosions && !x.LongTurns() {
		return false, false
	}
	next := *p
	next.Play(m)
	switch ending := next.Decided(); {
	case ending.Over():
		return !ending.Decisive || ending.Winner == us, true
	case x.Explosions:
		return material(&next, us)-material(&next, us.Other())-material(p, us)+material(p, us.Other()) >= least, true
	case next.Turn() == us && !next.DuckDue():
		return gain(p, m) >= least, true
	case x.Goal == board.CaptureKing && next.KingAttacked(us) && !x.Duck:
		return false, true
	default:
		return false, false
	}
}

func material(p *board.Position, c board.Colour) (sum int) {
	for s := range p.Side(c).Squares() {
		sum += tradeValue(p, p.Role(s))
	}
	return sum
}

// likelyDuckMoves keeps the best few of the duck's moves.
func likelyDuckMoves(p *board.Position, moves []board.Move, keep int) []board.Move {
	worth := p.DuckWorth()
	slices.SortStableFunc(moves, func(a, b board.Move) int { return cmp.Compare(worth[b.To()], worth[a.To()]) })
	return moves[:min(len(moves), keep)]
}
