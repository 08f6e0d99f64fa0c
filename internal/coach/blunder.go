package coach

import (
	"context"
	"math"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/engine"
	"github.com/houserook/houserook/internal/house"
)

const (
	// searchNodes bounds each of the two searches. A learner's blunders are shallow.
	searchNodes = 40_000
	tableBytes  = 1 << 20
	// A blunder gives up this many hundredths of a pawn, and this much of the expected
	// score: so a piece more or less goes unmentioned in a game that is long decided.
	blunderLoss  = 180
	blunderShare = 0.12
	// longestMate is the longest forced loss, in moves, that is warned of as such.
	longestMate = 3
)

// blunder warns of a move in a game without cards that is far worse than the best.
func (s *situation) blunder(ctx context.Context, m board.Move) *Remark {
	request := engine.Request{Position: s.board, History: s.history, Endings: house.Endings(s.view.Rules)}
	request.Nodes = searchNodes
	searcher := engine.New(engine.Options{TableBytes: tableBytes, Threads: 1})
	all := searcher.Search(ctx, request)
	if len(all.Lines) == 0 || all.Move() == m {
		return nil
	}
	request.Moves = []board.Move{m}
	only := searcher.Search(ctx, request)
	if len(only.Lines) == 0 {
		return nil
	}
	best, played := all.Lines[0], only.Lines[0]
	missesWin := best.Score.Mate() == 1 && played.Score.Mate() != 1
	allowsWin := played.Score.Mate() == -1 && best.Score.Mate() != -1
	loses := best.Score-played.Score >= blunderLoss && expected(best.Score)-expected(played.Score) >= blunderShare
	if !missesWin && !allowsWin && !loses {
		return nil
	}
	request.Play(m)
	remark := s.describeBlunder(best, played, request.Ending())
	return &remark
}

// expected turns a score into a share of the point, on a curve where a piece up is worth about three quarters.
func expected(score engine.Score) float64 { return 1 / (1 + math.Exp(-float64(score)/300)) }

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
