package coach

import (
	"context"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/learn/review"
)

const (
	// plainLoss is the least that a learner is warned of, in hundredths of a pawn: less is hard to explain.
	plainLoss = 180
	// longestMate is the longest forced loss, in moves, that is warned of as such.
	longestMate = 3
)

// weigh asks the judge of reviews, so that the coach and a later review agree.
func (s *situation) weigh(ctx context.Context, action string) (review.Verdict, error) {
	return review.Weigh(ctx, *s.view, action, func() {})
}

// blunder warns of a move in a game without cards that is far worse than the best.
func (s *situation) blunder(ctx context.Context, action string) *Remark {
	v, err := s.weigh(ctx, action)
	if err != nil {
		return nil
	}
	best, played := s.lineOf(v.Best), s.lineOf(v.Taken)
	missesWin := best.Score.Mate() == 1 && played.Score.Mate() != 1
	allowsWin := played.Score.Mate() == -1 && best.Score.Mate() != -1
	loses := v.Loss() >= review.Mistake && best.Score-played.Score >= plainLoss
	if !missesWin && !allowsWin && !loses {
		return nil
	}
	after := engine.Request{Position: s.board, History: s.history, Endings: compile.Endings(s.view.Rules)}
	after.Play(played.Moves[0])
	return new(s.describeBlunder(best, played, after.Ending()))
}

func (s *situation) lineOf(prospect bot.Prospect) engine.Line {
	line, p := engine.Line{Score: prospect.Score}, s.board
	for _, action := range prospect.Actions {
		m, _ := p.FindMove(action)
		line.Moves = append(line.Moves, m)
		p.Play(m)
	}
	return line
}

func (s *situation) describeBlunder(best, played engine.Line, ending board.Ending) Remark {
	switch {
	case ending.Reason == board.Stalemate && !ending.Decisive:
		return say("That is stalemate: your opponent would have no legal move, and the game would be a draw.")
	case ending.Over():
		return say("That would end the game, and you can do better by playing on.")
	case best.Score.Mate() == 1:
		return say("You can win the game with this very move. Look again!")
	case len(played.Moves) < 2:
		return say("You have a much stronger move here.")
	}

	after, reply := s.board, played.Moves[1]
	after.Play(played.Moves[0])
	mate, lost := played.Score.Mate(), -balance(s.board, played.Moves)
	var remark Remark
	switch {
	case mate == -1:
		remark = say("Your opponent could then win at once, by moving the %s to %v.", pieceOn(&after, reply.From()), reply.Landing())
	case mate < 0 && mate >= -longestMate:
		remark = say("Your opponent could then force a win in %d moves, starting with the %s.", -mate, pieceOn(&after, reply.From()))
	case lost <= 0 && s.board.IsCapture(best.Moves[0]):
		return say("You have a much stronger move here. Look at what you can capture.")
	case lost <= 0:
		return say("You have a much stronger move here. Look at every check, capture and threat.")
	case loot(&after, reply) > loot(&s.board, played.Moves[0]):
		remark = say("The %s could then take your %s.", pieceOn(&after, reply.From()), pieceOn(&after, after.Victim(reply)))
	default:
		remark = say("The %s could then go to %v, and you would soon lose material.", pieceOn(&after, reply.From()), reply.Landing())
	}
	return remark.pointing(reply.From().Bit(), reply.Landing())
}

// balance is what the side to move captures in a line, less what it loses.
func balance(p board.Position, line []board.Move) int {
	sum, sign := 0, 1
	for _, m := range line {
		sum += sign * loot(&p, m)
		sign = -sign
		p.Play(m)
	}
	return sum
}
