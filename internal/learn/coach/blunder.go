package coach

import (
	"context"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/learn/review"
)

const (
	// plainLoss is the least that a learner is warned of, in hundredths of a pawn: less is hard to explain.
	plainLoss = 180
	// longestMate is the longest forced loss, in moves, that is warned of as such.
	longestMate = 3
)

// blunder warns of a move in a game without cards that is far worse than the best.
func (s *situation) blunder(ctx context.Context, action string) *Remark {
	v, err := review.JudgeAction(ctx, s.Situation, action)
	if err != nil {
		return nil
	}
	best, played := v.Best.Line, v.Taken.Line
	missesWin := best.Score.Mate() == 1 && played.Score.Mate() != 1
	allowsWin := played.Score.Mate() == -1 && best.Score.Mate() != -1
	loses := v.Loss() >= review.Mistake && best.Score-played.Score >= plainLoss
	if !missesWin && !allowsWin && !loses {
		return nil
	}
	after := s.Request()
	after.Play(played.Moves[0])
	return new(s.describeBlunder(best, played, after.Ending()))
}

func (s *situation) describeBlunder(best, played engine.Line, ending board.Ending) Remark {
	switch {
	case ending.Reason == board.Stalemate && !ending.Decisive:
		return say("That is stalemate: your opponent would have no legal move, and the game would be a draw.")
	case ending.Over():
		return say("That would end the game, and you can do better by playing on.")
	case best.Score.Mate() == 1:
		return say("You can win the game with this very move. Look again!")
	}

	after, rest := s.Board, played.Moves
	for ; len(rest) > 0 && after.Turn() == s.Board.Turn(); rest = rest[1:] {
		after.Play(rest[0])
	}
	if x := after.Extras(); len(rest) == 0 || rest[0].IsDrop() || x.Goal == board.LoseAll || x.LongTurns() && played.Score.Mate() < 0 {
		return say("You have a much stronger move here.")
	}
	reply := rest[0]
	mate, lost := played.Score.Mate(), -balance(s.Board, played.Moves)
	var remark Remark
	switch {
	case mate == -1:
		remark = say("Your opponent could then win at once, by moving the %s to %v.", pieceOn(&after, reply.From()), reply.Landing())
	case mate < 0 && mate >= -longestMate:
		remark = say("Your opponent could then force a win in %d moves, starting with the %s.", -mate, pieceOn(&after, reply.From()))
	case lost <= 0 && s.Board.IsCapture(best.Moves[0]):
		return say("You have a much stronger move here. Look at what you can capture.")
	case lost <= 0:
		return say("You have a much stronger move here. Look at every check, capture and threat.")
	case captured(&after, reply) > captured(&s.Board, played.Moves[0]):
		remark = say("The %s could then take your %s.", pieceOn(&after, reply.From()), pieceOn(&after, after.Victim(reply)))
	default:
		remark = say("The %s could then go to %v, and you would soon lose material.", pieceOn(&after, reply.From()), reply.Landing())
	}
	return remark.pointing(reply.From().Bit(), reply.Landing())
}

// balance is what the side to move captures in a line, less what it loses.
func balance(p board.Position, line []board.Move) int {
	sum, us := 0, p.Turn()
	for _, m := range line {
		if p.Turn() == us {
			sum += captured(&p, m)
		} else {
			sum -= captured(&p, m)
		}
		p.Play(m)
	}
	return sum
}
