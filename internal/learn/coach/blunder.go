package coach

import (
	"context"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/learn/review"
	"github.com/houserook/houserook/internal/text/message"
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
		return remark(message.New("coach.stalemates"))
	case ending.Over():
		return remark(message.New("coach.ends-game"))
	case best.Score.Mate() == 1:
		return remark(message.New("coach.win-at-once"))
	}

	after, rest := s.Board, played.Moves
	for ; len(rest) > 0 && after.Turn() == s.Board.Turn(); rest = rest[1:] {
		after.Play(rest[0])
	}
	if x := after.Extras(); len(rest) == 0 || rest[0].IsDrop() || x.Goal == board.LoseAll || x.LongTurns() && played.Score.Mate() < 0 {
		return remark(message.New("coach.stronger"))
	}
	reply := rest[0]
	mate, lost := played.Score.Mate(), -balance(s.Board, played.Moves)
	var said Remark
	switch {
	case mate == -1:
		said = remark(message.New("coach.loses-at-once", "Piece", pieceOn(&after, reply.From()), "Square", reply.Landing()))
	case mate < 0 && mate >= -longestMate:
		said = remark(message.New("coach.loses-soon", "Count", -mate, "Piece", pieceOn(&after, reply.From())))
	case lost <= 0 && s.Board.IsCapture(best.Moves[0]):
		return remark(message.New("coach.stronger-capture"))
	case lost <= 0:
		return remark(message.New("coach.stronger-threat"))
	case captured(&after, reply) > captured(&s.Board, played.Moves[0]):
		said = remark(message.New("coach.loses-piece", "Piece", pieceOn(&after, reply.From()), "Victim", pieceOn(&after, after.Victim(reply))))
	default:
		said = remark(message.New("coach.loses-material", "Piece", pieceOn(&after, reply.From()), "Square", reply.Landing()))
	}
	return said.pointing(reply.From().Bit(), reply.Landing())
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
