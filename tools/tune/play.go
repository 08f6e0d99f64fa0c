package main

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"math/rand/v2"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

const (
	openingPlies = 10
	openingLevel = 3
	// One opening move in so many is random, so that bad positions are seen too.
	randomMoveOdds = 5
	// A game is given up once a score has stayed this high, or this level, for so many plies.
	wonScore, wonPlies        = 900, 4
	levelScore, levelPlies    = 8, 12
	earliestDraw, longestGame = 70, 300
)

// selfPlay plays training games and writes their samples.
type selfPlay struct {
	variant board.Variant
	effort  int64 // nodes a move
	random  *rand.Rand
	engine  *engine.Engine
}

func newSelfPlay(v board.Variant, effort int64, seed uint64) *selfPlay {
	return &selfPlay{v, effort, rand.New(rand.NewPCG(seed, 0)), engine.New(engine.Options{TableBytes: 1 << 20})}
}

// run plays so many games, or until ctx ends. Only whole games are written.
func (s *selfPlay) run(ctx context.Context, out io.Writer, games int) error {
	w := bufio.NewWriter(out)
	for range games {
		samples, result := s.game(ctx)
		if ctx.Err() != nil {
			break
		}
		for _, sample := range samples {
			sample.result = result
			fmt.Fprintln(w, sample)
		}
	}
	return w.Flush()
}

func (s *selfPlay) opening(ctx context.Context) engine.Request {
	r := engine.Request{Position: board.Start(board.StandardStart, s.variant), Endings: board.StandardEndings}
	if s.variant.Advanced {
		r.Endings.Material = board.AnyPiece
		for _, c := range []board.Colour{board.White, board.Black} {
			for _, file := range s.random.Perm(8)[:4] {
				r.Position.GiveOpeningRank(c, board.At(file, 1).For(c).Bit())
			}
		}
	}
	for ply := 0; ply < openingPlies && !r.Ending().Over(); ply++ {
		if moves := r.Position.Moves(nil); s.random.IntN(randomMoveOdds) == 0 {
			r.Play(moves[s.random.IntN(len(moves))])
		} else {
			r.Play(engine.Choose(ctx, r.Position, r.History, r.Endings, openingLevel, s.random.Uint64()))
		}
	}
	return r
}

// game returns a game's positions at rest, and White's share of its point.
func (s *selfPlay) game(ctx context.Context) (samples []sample, result float64) {
	r := s.opening(ctx)
	r.Effort, r.Nodes = s.effort, 8*s.effort
	s.engine.Forget()
	won, level := 0, 0
	for !r.Ending().Over() {
		found := s.engine.Search(ctx, r)
		score := int(found.Lines[0].Score) * (1 - 2*int(r.Position.Turn()))
		size := max(score, -score)
		won, level = streak(won, size >= wonScore), streak(level, size <= levelScore)
		switch plies := len(r.History); {
		case won >= wonPlies:
			return samples, pointFor(score > 0)
		case level >= levelPlies && plies >= earliestDraw, plies >= longestGame:
			return samples, 0.5
		}
		if !r.Position.InCheck() && !r.Position.IsNoisy(found.Move()) && size < 2*wonScore {
			samples = append(samples, sample{position: r.Position, score: score})
		}
		r.Play(found.Move())
	}
	if ending := r.Ending(); ending.Decisive {
		return samples, pointFor(ending.Winner == board.White)
	}
	return samples, 0.5
}

func streak(length int, goesOn bool) int {
	if goesOn {
		return length + 1
	}
	return 0
}

func pointFor(won bool) float64 {
	if won {
		return 1
	}
	return 0
}
