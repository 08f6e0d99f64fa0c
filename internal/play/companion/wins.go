package companion

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
)

// winningCalls are the endings that a move brings about. Each is a call that guesses the winner, and
// calls that name one, for an ending that was noticed only after the loser had played on.
func winningCalls() (all []call) {
	for _, reason := range []game.Reason{
		game.Checkmate, game.Hill, game.Explosion, game.Race, game.KingCaptured, game.NoPieces, game.Extinction, game.Promoted,
	} {
		all = append(all, ending(reason, func(t *Table, _ board.Colour) (game.Seat, bool) {
			side, changed := t.now.changer()
			if reason == game.NoPieces && t.start.Extras().Goal == board.LoseAll || !t.canWin(side, reason) {
				side = side.Other()
			}
			return seats[side], changed && t.canWin(side, reason)
		}))
		named := func(winner game.Seat, possible func(*Table) bool) {
			c := ending(reason, func(t *Table, _ board.Colour) (game.Seat, bool) {
				_, changed := t.now.changer()
				return winner, (changed || t.now.Turns > 1) && possible(t)
			})
			c.name += " " + string(winner)
			all = append(all, c)
		}
		named(game.White, func(t *Table) bool { return t.canWin(board.White, reason) })
		named(game.Black, func(t *Table) bool { return t.canWin(board.Black, reason) })
		named(game.Nobody, func(t *Table) bool { return t.canBothWin(reason) })
	}
	return all
}

// canWin reports whether the rules let a side win for a reason.
func (t *Table) canWin(c board.Colour, reason game.Reason) bool {
	goal, hasKing := t.start.Extras().Goal, t.start.Count(c.Other(), board.King) > 0
	switch reason {
	case game.Checkmate:
		return t.hasCheck() && hasKing
	case game.Hill:
		return t.rules.Endings.Hill
	case game.Explosion:
		return t.rules.Set.Chess.Explosions && goal.Royal() && hasKing
	case game.Race:
		return goal == board.RaceKings
	case game.KingCaptured:
		return goal == board.CaptureKing
	case game.Extinction:
		return goal == board.CaptureKind
	case game.Promoted:
		return goal == board.PromotePawn
	default:
		return goal == board.CaptureAll || goal == board.LoseAll || goal == board.PromotePawn || goal == board.MateKing && !hasKing
	}
}

// canBothWin reports whether both sides can reach a goal at once, which draws: in a race, or by one blast.
func (t *Table) canBothWin(reason game.Reason) bool {
	byBlast := t.rules.Set.Chess.Explosions && (reason == game.KingCaptured || reason == game.NoPieces || reason == game.Extinction)
	return (reason == game.Race || byBlast) && t.canWin(board.White, reason) && t.canWin(board.Black, reason)
}

// hasCheck reports whether a king can ever be in check.
func (t *Table) hasCheck() bool { return t.start.Kind(board.King) != 0 && t.rules.Set.Chess.MayCheck }
