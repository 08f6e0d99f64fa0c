package review

import (
	"context"
	"math"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// A Candidate is an action, and what the player who takes it can expect.
type Candidate struct {
	// Actions holds the action, and in a game without cards the play that should follow.
	Actions []string
	// Expect is the score to expect, from 0 for a loss to 1 for a win.
	Expect float64
	// Line is set in a game without cards.
	engine.Line
}

// A search scores the actions of one situation. Its answers depend only on that, and on how deep it is.
type search interface {
	// best returns the best actions, at most so many. Call it once, and first.
	best(ctx context.Context, count int) []Candidate
	// score searches one legal action alone.
	score(ctx context.Context, action string) Candidate
}

// The work of a quick search, and of a deep one.
const quickNodes, deepNodes = 120_000, 1_000_000

func newSearch(s *bot.Situation, deep bool, line []string) search {
	nodes, level := int64(quickNodes), cardengine.Glance
	if deep {
		nodes, level = deepNodes, cardengine.Study
	}
	if s.Cards != nil {
		decision := (&cardengine.Engine{Level: level}).Decision(s.Cards, uint64(s.Events))
		decision.Line = line
		return cardSearch{decision, s.Cards}
	}
	request := s.Request()
	request.Nodes = nodes
	return boardSearch{engine.New(engine.Options{TableBytes: int(4 * nodes)}), request}
}

type boardSearch struct {
	engine  *engine.Engine
	request engine.Request
}

func (s boardSearch) best(ctx context.Context, count int) (best []Candidate) {
	// A lead of this many hundredths of a pawn makes the odds e to 1.
	const scale = 270
	s.request.Lines = count
	for _, line := range s.engine.Search(ctx, s.request).Lines {
		c, p := Candidate{Expect: 1 / (1 + math.Exp(-float64(line.Score)/scale)), Line: line}, s.request.Position
		for _, m := range line.Moves {
			c.Actions = append(c.Actions, p.Coordinates(m))
			p.Play(m)
		}
		best = append(best, c)
	}
	return best
}

func (s boardSearch) score(ctx context.Context, action string) Candidate {
	m, _ := s.request.Position.FindMove(action)
	s.request.Moves = []board.Move{m}
	return s.best(ctx, 1)[0]
}

type cardSearch struct {
	decision *cardengine.Decision
	cards    *deck.Sight
}

func (s cardSearch) best(ctx context.Context, count int) (best []Candidate) {
	for range count {
		if action, expected, ok := s.decision.Next(ctx); ok {
			best = append(best, Candidate{Actions: []string{s.cards.Write(action)}, Expect: (1 + expected) / 2})
		}
	}
	return best
}

func (s cardSearch) score(ctx context.Context, action string) Candidate {
	a, _ := s.cards.Read(action)
	return Candidate{Actions: []string{action}, Expect: (1 + s.decision.Score(ctx, a)) / 2}
}
