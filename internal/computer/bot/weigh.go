package bot

import (
	"context"
	"errors"
	"math"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
)

// A Prospect is an action, and what the seat that takes it can expect.
type Prospect struct {
	// Actions holds the action, and in a game without cards the play that should follow.
	Actions []string
	// Expect is the score to expect, from 0 for a loss to 1 for a win.
	Expect float64
	// Score and Depth are set in a game without cards.
	Score engine.Score
	Depth int
}

// Scales weigh one decision by what its seat may know. Their answers depend only on the view and the effort.
type Scales interface {
	// Best returns the best actions, at most so many. Call it once, and first.
	Best(ctx context.Context, count int) []Prospect
	// Weigh returns the prospect of a legal action.
	Weigh(ctx context.Context, action string) Prospect
}

// ErrNothingToWeigh is for a view with no move or card to choose: during the setup, out of turn or after the end.
var ErrNothingToWeigh = errors.New("there is no decision to weigh")

// The work of one weighing, for a quick look and for a close one.
const (
	quickNodes, closeNodes = 120_000, 1_000_000
	cardLevel              = 5
	closeCardLevel         = 7
	// evaluationsPerPause comes to a few milliseconds.
	evaluationsPerPause = 8192
)

// NewScales takes a view with its whole log. The scales call pause between short stretches of work.
func NewScales(view game.View, closely bool, pause func()) (Scales, error) {
	if len(view.Legal) == 0 || view.Phase == game.PhaseVeterans {
		return nil, ErrNothingToWeigh
	}
	if view.Cards != nil {
		return newCardScales(&view, closely, pause)
	}
	now, history, err := FollowBoard(&view)
	if err != nil {
		return nil, err
	}
	s := &boardScales{request: engine.Request{Position: now, History: history, Endings: compile.Endings(view.Rules)}}
	s.request.Nodes = quickNodes
	if closely {
		s.request.Nodes = closeNodes
	}
	s.engine = engine.New(engine.Options{
		TableBytes: int(4 * s.request.Nodes),
		NewEvaluator: func(endings board.Endings) engine.Evaluator {
			return &pausing{Evaluator: eval.New(eval.For(now.Variant()), endings), pause: pause}
		},
	})
	return s, nil
}

// pausing is the usual evaluation, with a pause every so often.
type pausing struct {
	engine.Evaluator
	pause func()
	calls int
}

func (e *pausing) Evaluate(p *board.Position) int {
	if e.calls++; e.calls%evaluationsPerPause == 0 {
		e.pause()
	}
	return e.Evaluator.Evaluate(p)
}

type boardScales struct {
	engine  *engine.Engine
	request engine.Request
}

func (s *boardScales) Best(ctx context.Context, count int) []Prospect {
	r := s.request
	r.Lines = count
	var best []Prospect
	for _, line := range s.engine.Search(ctx, r).Lines {
		best = append(best, s.prospectOf(line))
	}
	return best
}

func (s *boardScales) Weigh(ctx context.Context, action string) Prospect {
	r := s.request
	m, _ := r.Position.FindMove(action)
	r.Moves = []board.Move{m}
	return s.prospectOf(s.engine.Search(ctx, r).Lines[0])
}

func (s *boardScales) prospectOf(line engine.Line) Prospect {
	// A lead of this many hundredths of a pawn makes the odds e to 1.
	const scale = 270
	prospect := Prospect{Expect: 1 / (1 + math.Exp(-float64(line.Score)/scale)), Score: line.Score, Depth: line.Depth}
	p := s.request.Position
	for _, m := range line.Moves {
		prospect.Actions = append(prospect.Actions, p.Coordinates(m))
		p.Play(m)
	}
	return prospect
}

type cardScales struct {
	player cardengine.Player
	scales *cardengine.Scales
	table  *deck.Witness
	pause  func()
}

func newCardScales(view *game.View, closely bool, pause func()) (Scales, error) {
	sight, err := FollowCards(view)
	if err != nil {
		return nil, err
	}
	s := &cardScales{player: cardengine.Player{Level: cardengine.Levels[cardLevel]}, table: &sight.Witness, pause: pause}
	if closely {
		s.player.Level = cardengine.Levels[closeCardLevel]
	}
	s.scales = s.player.Scales(sight, uint64(len(view.Log)))
	return s, nil
}

func (s *cardScales) Best(ctx context.Context, count int) (best []Prospect) {
	s.player.Cancel = ctx.Done()
	for range count {
		s.pause()
		if action, expected, ok := s.scales.Next(); ok {
			best = append(best, Prospect{Actions: []string{s.table.Write(action)}, Expect: (1 + expected) / 2})
		}
	}
	return best
}

func (s *cardScales) Weigh(ctx context.Context, action string) Prospect {
	s.player.Cancel = ctx.Done()
	s.pause()
	a, _ := s.table.Read(action)
	return Prospect{Actions: []string{action}, Expect: (1 + s.scales.Weigh(a)) / 2}
}
