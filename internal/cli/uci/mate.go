package uci

import (
	"context"
	"slices"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

// A search may prove a mate without keeping every move of it. Programs that
// check a mate's line want all of it, so a mateFinisher looks for the rest with
// an engine of its own, which leaves the real search as it was.
type mateFinisher struct {
	engine *engine.Engine
	nodes  int64 // that it may still search
}

// finishingNodes is what one report may spend on that, a few milliseconds.
const finishingNodes = 10_000

// finish returns a mate's line, and whether it reaches the end of the game in just the moves that its score says.
func (f *mateFinisher) finish(ctx context.Context, root engine.Request, line engine.Line) (moves []board.Move, whole bool) {
	plies := 2*line.Score.Mate() - 1
	if plies < 0 {
		plies = -plies - 1
	}
	r := engine.Request{Position: root.Position, History: slices.Clone(root.History), Endings: root.Endings}
	for more := line.Moves; ; {
		for _, m := range more {
			r.Play(m)
		}
		moves = append(moves, more...)
		left := plies - len(moves)
		if left <= 0 || f.nodes <= 0 {
			return moves, left == 0 && r.Ending().Decisive
		}
		if f.engine == nil {
			f.engine = engine.New(engine.Options{TableBytes: 1 << 18})
		}
		due := (left + 1) / 2
		r.Limits = engine.Limits{Mate: due, Nodes: f.nodes}
		if left%2 == 0 { // the loser is to move
			due = -due
		}
		found := f.engine.Search(ctx, r)
		f.nodes -= found.Nodes
		if len(found.Lines) == 0 || found.Lines[0].Score.Mate() != due {
			return moves, false
		}
		more = found.Lines[0].Moves
	}
}
