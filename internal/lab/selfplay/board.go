package selfplay

import (
	"context"
	"errors"
	"math"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
)

// Openings vary because each side's first moves are drawn from its best few,
// as long as they are nearly as good as the best.
const (
	openingPlies  = 6
	openingLines  = 4
	openingMargin = 35 // hundredths of a pawn
)

// tenfold is the lead, in hundredths of a pawn, that is read as odds of ten to one.
const tenfold = 600

// boardPlayer plays a game without cards, in which nothing is hidden. It keeps
// its engine and its board from move to move.
type boardPlayer struct {
	seat  game.Seat
	level int
	seed  uint64

	engine  *engine.Engine
	request engine.Request
	seen    int // events
}

func (p *boardPlayer) decide(ctx context.Context, g *game.Game) (decision, error) {
	if p.engine == nil {
		view := g.View(p.seat)
		if view.Phase.ChoosesRanks() {
			action, err := bot.Choose(ctx, view, p.level, p.seed)
			return decision{action: action}, err
		}
		if err := p.begin(&view); err != nil {
			return decision{}, err
		}
	}
	r := &p.request
	for ; p.seen < g.Len(); p.seen++ {
		m, ok := r.Position.FindMove(g.Event(p.seen).Action)
		if !ok {
			return decision{}, errors.New("its board is not the game's")
		}
		r.Play(m)
	}

	r.Seed, r.Lines = p.seed, 1
	if len(r.History) < openingPlies {
		r.Lines = openingLines
	}
	result := p.engine.Search(ctx, *r)
	lines := result.Lines
	if len(lines) == 0 {
		return decision{}, errors.New("it found no move")
	}
	best := lines[0].Score
	lines = slices.DeleteFunc(lines, func(l engine.Line) bool { return l.Score < best-openingMargin })
	line := lines[rand.NewPCG(p.seed, uint64(p.seen)).Uint64()%uint64(len(lines))]

	var buffer [board.UsualMoves]board.Move
	return decision{
		action:  r.Position.Coordinates(line.Moves[0]),
		choices: len(r.Position.Moves(buffer[:0])),
		expect:  1 / (1 + math.Pow(10, -float64(line.Score)/tenfold)),
		work:    moveWork + nodeWork*time.Duration(result.Nodes),
	}, nil
}

func (p *boardPlayer) begin(view *game.View) error {
	r := compile.Valid(view.Rules)
	position, err := board.ParseFEN(view.FEN, r.Variant)
	p.engine = engine.New(engine.Options{TableBytes: engine.TableBytes(p.level)})
	p.request = engine.Request{Position: position, Endings: r.Endings, Level: p.level}
	p.seen = len(view.Log)
	return err
}
