package uci

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/engine"
)

// nullMove is the protocol's word for having no move to give.
const nullMove = "0000"

// think answers go. Every search ends with one bestmove, even of a bad position.
func (s *session) think(args []string) {
	r, err := s.request()
	if err != nil {
		s.refuse(err)
		return
	}
	c := s.parseGo(args, &r.Position)
	if c.restricted && len(c.moves) == 0 {
		s.refuse(errors.New("searchmoves names no legal move"))
		return
	}
	if depth := c.count("perft"); depth > 0 {
		s.start(&task{}, func(ctx context.Context) { s.perft(ctx, &r.Position, depth) })
		return
	}

	r.Limits = c.limits(r.Position.Turn(), milliseconds(int64(s.settings.overhead)))
	r.Moves, r.Lines, r.Level, r.Seed = c.moves, s.settings.lines, s.settings.skill, s.seed
	t := &task{endless: c.infinite || r.Limits == engine.Limits{} && r.Level == 0}
	if c.ponder {
		t.ponderHit = make(chan struct{})
		r.PonderHit = t.ponderHit
	}
	r.Progress = func(result engine.Result) { s.report(&r.Position, result) }

	e := s.currentEngine()
	s.start(t, func(ctx context.Context) {
		result := e.Search(ctx, r)
		s.report(&r.Position, result)
		// A search that is over early must still wait to be asked for its move.
		if c.infinite {
			<-ctx.Done()
		} else if c.ponder {
			select {
			case <-ctx.Done():
			case <-r.PonderHit:
			}
		}
		s.out.line("bestmove %s", bestMove(r.Position, result))
	})
}

// refuse answers a go that can't be searched, in its turn.
func (s *session) refuse(reason error) {
	s.start(&task{}, func(context.Context) {
		s.out.note("%v", reason)
		s.out.line("bestmove %s", nullMove)
	})
}

func (s *session) report(p *board.Position, r engine.Result) {
	if len(r.Lines) == 0 {
		score := "cp 0"
		if p.InCheck() {
			score = "mate 0"
		}
		s.out.line("info depth 0 score %s", score)
	}
	for i, line := range r.Lines {
		if line.Depth == 0 {
			continue
		}
		s.out.line("info depth %d seldepth %d multipv %d score %s nodes %d nps %d hashfull %d time %d pv %s",
			line.Depth, max(r.Deepest, line.Depth), i+1, scoreWords(line.Score), r.Nodes, perSecond(r.Nodes, r.Elapsed),
			r.Fullness, r.Elapsed.Milliseconds(), strings.Join(coordinates(*p, line.Moves), " "))
	}
}

func scoreWords(score engine.Score) string {
	if mate := score.Mate(); mate != 0 {
		return fmt.Sprint("mate ", mate)
	}
	return fmt.Sprint("cp ", int(score))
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
		words[i] = p.Coordinates(m)
		p.Play(m)
	}
	return words
}

func perSecond(count int64, elapsed time.Duration) int64 {
	return int64(float64(count) / max(elapsed, time.Microsecond).Seconds())
}
