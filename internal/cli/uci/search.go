package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

// nullMove is the protocol's word for having no move to give.
const nullMove = "0000"

// think answers go. Every search ends with one bestmove, even of a bad position.
func (s *session) think(args []string) {
	c := s.parseGo(args)
	r, err := s.request()
	if err == nil && c.restricted {
		r.Moves, err = s.legalMoves(&r.Position, c.moves)
	}
	if err != nil {
		s.answer(c, c.newTask(), func(context.Context) string {
			s.out.note("%v", err)
			return nullMove
		})
		return
	}
	if depth := c.count("perft"); depth > 0 {
		s.start(&task{}, func(ctx context.Context) { s.perft(ctx, &r.Position, depth) })
		return
	}

	r.Limits = c.limits(r.Position.Turn(), milliseconds(int64(s.settings.overhead)))
	r.Lines, r.Level, r.Seed = s.settings.lines, s.settings.skill, s.seed
	t := c.newTask()
	t.endless = t.endless || r.Limits == engine.Limits{} && r.Level == 0
	r.PonderHit = t.ponderHit

	e := s.currentEngine()
	s.answer(c, t, func(ctx context.Context) string {
		r.Progress = func(result engine.Result) { s.report(ctx, r, result) }
		result := e.Search(ctx, r)
		s.report(ctx, r, result)
		return bestMove(r.Position, result)
	})
}

// legalMoves reads the words after searchmoves, and notes those that it leaves out.
func (s *session) legalMoves(p *board.Position, words []string) ([]board.Move, error) {
	var moves []board.Move
	for _, word := range words {
		if m, ok := p.FindUCI(word); ok {
			moves = append(moves, m)
		} else {
			s.out.note("ignoring %.40q", word)
		}
	}
	if len(moves) == 0 {
		return nil, errors.New("searchmoves names no legal move")
	}
	return moves, nil
}

// answer starts a task that ends with bestmove. Under infinite or ponder, a
// move that is chosen early must still wait to be asked for.
func (s *session) answer(c goCommand, t *task, choose func(context.Context) string) {
	ponderHit := t.ponderHit
	s.start(t, func(ctx context.Context) {
		move := choose(ctx)
		if c.infinite {
			<-ctx.Done()
		} else if c.ponder {
			select {
			case <-ctx.Done():
			case <-ponderHit:
			}
		}
		s.out.line("bestmove %s", move)
	})
}

func (s *session) report(ctx context.Context, asked engine.Request, r engine.Result) {
	p := &asked.Position
	s.mates.nodes = finishingNodes
	if len(r.Lines) == 0 {
		score := "cp 0"
		if ending := asked.Ending(); ending.Decisive && ending.Winner != p.Turn() {
			score = "mate 0"
		}
		s.out.line("info depth 0 score %s", score)
	}
	for i, line := range r.Lines {
		if line.Depth == 0 {
			continue
		}
		score := fmt.Sprint("cp ", int(line.Score))
		if line.Score.Mate() != 0 {
			score, line.Moves = s.mateWords(context.WithoutCancel(ctx), asked, line)
		}
		s.out.line("info depth %d seldepth %d multipv %d score %s nodes %d nps %d hashfull %d time %d pv %s",
			line.Depth, max(r.Deepest, line.Depth), i+1, score, r.Nodes, perSecond(r.Nodes, r.Elapsed),
			r.Fullness, r.Elapsed.Milliseconds(), strings.Join(coordinates(*p, line.Moves), " "))
	}
}

// mateWords gives a mate's score with its whole line, or else as a bound.
func (s *session) mateWords(ctx context.Context, asked engine.Request, line engine.Line) (score string, moves []board.Move) {
	score = fmt.Sprint("mate ", line.Score.Mate())
	switch moves, whole := s.mates.finish(ctx, asked, line); {
	case whole:
		return score, moves
	case line.Score > 0:
		return score + " lowerbound", moves
	default:
		return score + " upperbound", moves
	}
}

func bestMove(p board.Position, r engine.Result) string {
	if len(r.Lines) == 0 {
		return nullMove
	}
	moves := coordinates(p, r.Lines[0].Moves)
	return strings.Join(moves[:min(len(moves), 2)], " ponder ")
}

func coordinates(p board.Position, line []board.Move) []string {
	words := make([]string, len(line))
	for i, m := range line {
		words[i] = p.UCI(m)
		p.Play(m)
	}
	return words
}

func perSecond(count int64, elapsed time.Duration) int64 {
	return int64(float64(count) / max(elapsed, time.Microsecond).Seconds())
}
