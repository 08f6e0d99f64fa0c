package engine

import "github.com/houserook/houserook/internal/core/board"

// What stands for check in a sharp game: a threat to win at once, by any goal, or a capture that must be made.

// aims are what makes a move of the side to move a forcing one.
type aims struct {
	prey   board.Bitboard // attacking one of these pieces
	offers board.Bitboard // or landing on one of these squares
	king   board.Bitboard // or, for a king, on one of these
	pawn   board.Bitboard
}

// judgePressure says whether the side to move is threatened, and whether its move is forced by that or otherwise.
func (t *thread) judgePressure(f *frame) {
	f.threatened = f.InCheck()
	f.forced, f.menace = f.threatened, 0
	if t.sharp && !f.forced {
		if !t.extras.Duck {
			f.menace = t.winningSquares(&f.Position, f.Turn().Other())
		}
		f.threatened = f.menace != 0
		f.forced = f.threatened || f.MustCapture()
	}
}

// winningSquares returns those on which a move of c's would most likely end the game in its favour.
func (t *thread) winningSquares(p *board.Position, c board.Colour) (squares board.Bitboard) {
	occupied, them := p.Occupied(), c.Other()
	for s := range t.fatalPrey(p, c).Squares() {
		if attackers := p.Attackers(s, c, occupied); attackers != 0 && (!t.extras.Explosions || attackers != p.Pieces(c, board.King)) {
			squares |= s.Bit()
		}
	}
	if goal := t.kingsGoal(p); goal != 0 {
		for king := range p.OfKind(c, board.King).Squares() {
			for s := range (p.AttacksFrom(king, occupied) & goal &^ p.Side(c)).Squares() {
				if !t.extras.Goal.Royal() || p.Threats(s, them, occupied&^king.Bit()) == 0 {
					squares |= s.Bit()
				}
			}
		}
	}
	if t.extras.Goal == board.PromotePawn {
		for s := range (p.Pieces(c, board.Pawn) & p.FarRow(c).Forward(them)).Squares() {
			squares |= p.FarRow(c) & (p.TypeAt(s).Steps(c, s, occupied) | p.AttacksFrom(s, occupied)&p.Side(them))
		}
	}
	return squares
}

// fatalPrey returns the pieces whose capture by c would win the game.
func (t *thread) fatalPrey(p *board.Position, c board.Colour) board.Bitboard {
	them := c.Other()
	if !t.extras.Explosions {
		return p.Vital(them)
	}
	vital, spared := p.Vital(them)|p.Pieces(them, board.King), p.Vital(c)|p.Pieces(c, board.King)
	return (around(vital)&^p.Pieces(them, board.King) | p.Vital(them)) & p.Side(them) &^ around(spared)
}

func around(set board.Bitboard) (squares board.Bitboard) {
	for s := range set.Squares() {
		squares |= board.KingAttacks(s)
	}
	return squares
}

// kingsGoal returns the squares on which a king wins.
func (t *thread) kingsGoal(p *board.Position) (goal board.Bitboard) {
	if t.endings.Hill {
		goal = p.Shape().Hill()
	}
	if t.extras.Goal == board.RaceKings {
		goal |= p.FarRow(board.White)
	}
	return goal
}

// takeAim finds the aims of a frame whose moves are about to be searched.
func (t *thread) takeAim(f *frame) {
	us := f.Turn()
	f.aims = aims{prey: t.fatalPrey(&f.Position, us) | f.Pieces(us.Other(), board.King)}
	if t.extras.MustCapture {
		f.aims.offers = f.Attacked(us.Other())
	}
	if t.endings.Hill {
		f.aims.king = around(f.Shape().Hill())
	}
	if t.extras.Goal == board.RaceKings {
		f.aims.king |= board.RankSquares(board.White, min(f.King(us).Rank()+1, 7))
	}
	if t.extras.Goal == board.PromotePawn {
		f.aims.pawn = ^f.OwnHalf(us)
	}
}

// forces reports whether a move checks or, in a sharp game, does something of the kind.
func (t *thread) forces(f *frame, m board.Move) bool {
	if !t.sharp {
		return f.ChecksDirectly(m)
	}
	if m.IsDuck() {
		return false
	}
	mover, squares := f.Type(f.Mover(m)), f.aims.offers
	switch mover.Kind {
	case board.King:
		squares |= f.aims.king
	case board.Pawn:
		squares |= f.aims.pawn
	}
	return squares.Has(m.To()) || f.aims.prey != 0 && mover.Attacks(f.Turn(), m.To(), f.Occupied())&f.aims.prey != 0
}

// winsAtOnce looks for a move that reaches a goal. It may be a quiet one that loses material, which the search would prune.
// If asked to, it makes the move the frame's line.
func (t *thread) winsAtOnce(f *frame, naming bool) bool {
	us, lastCheck := f.Turn(), f.Checks(f.Turn()) == t.endings.ChecksToWin-1
	var squares, movers board.Bitboard
	var checks [board.King + 1]board.Bitboard
	if t.sharp && !f.DuckDue() {
		squares = t.winningSquares(&f.Position, us)
	}
	if squares != 0 && !naming && t.failings.oversight == 0 && t.nothingForbids(f, squares) {
		return true
	}
	if lastCheck {
		checks, movers = f.CheckSquares(), f.Unmaskers()|f.Special()
	} else if squares == 0 {
		return false
	}
	var buffer [board.UsualMoves]board.Move
	moves := f.Moves(buffer[:0])
	if t.failings.oversight > 0 {
		moves = t.failings.noticed(f, moves, 0)
	}
	for _, m := range moves {
		if !squares.Has(m.To()) && (!lastCheck || !movers.Has(m.From()) && !f.mayCheck(m, &checks)) {
			continue
		}
		next := f.Position
		next.Play(m)
		if ending := next.Decided(); ending.Decisive && ending.Winner == us || !ending.Over() && t.endings.GoalReached(&next, us) != board.InPlay {
			f.line = append(f.line[:0], m)
			return true
		}
	}
	return false
}

// nothingForbids reports whether a move to one of the winning squares is sure to be legal, and to win, with no need to try it.
func (t *thread) nothingForbids(f *frame, squares board.Bitboard) bool {
	x, us := &t.extras, f.Turn()
	switch {
	case x.Explosions || x.PromoteToLost || x.MustCapture && squares&f.Side(us.Other()) == 0 || f.Special()&f.Kind(board.King) != 0:
		return false
	case x.Goal == board.RaceKings:
		return f.Special() == 0 && !f.Unmaskers().Has(f.King(us)) && f.King(us.Other()).Rank() < f.Shape().Rows-2+int(us)
	default: // a last pawn that captures as it promotes dies out too
		return !x.NoChecks && (x.Goal != board.CaptureKind || squares&f.FarRow(us) == 0)
	}
}
