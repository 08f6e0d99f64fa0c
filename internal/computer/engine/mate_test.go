package engine

import (
	"testing"

	"github.com/houserook/houserook/internal/core/board"
)

func TestAShortMateIsFoundOnlyWhereTheRulesLetItHappen(t *testing.T) {
	const ladder = "8/6k1/R7/8/8/8/8/1R2K3 w - - "
	for _, c := range []struct {
		name, fen string
		want      int
	}{
		{"a mate in one", "7k/R7/8/8/8/8/8/1R2K3 w", 1},
		{"a mate in two", ladder + "0 1", 2},
		{"a mate in three", "8/8/6k1/R7/8/8/8/1R2K3 w", 3},
		{"the quiet limit comes first", ladder + "98 80", 0},
		{"stalemate is no mate", "k7/P7/1K6/8/8/8/8/8 w", 0},
		{"the start", startFEN, 0},
	} {
		r, e := chess(t, c.fen), small()
		e.prepare(&r.Position, game{variant: board.Variant{}, endings: r.Endings})
		th := e.threads[0]
		th.begin(&job{Request: r, ctx: t.Context(), budget: budget{most: forever}}, r.Position.Moves(nil))
		th.findShortMate()
		best := th.roots[0]
		if got := best.Score.Mate(); got != c.want || got > 0 && !mates(r.Position, best.Moves[0], got) {
			t.Errorf("%s: got %s, mating in %d", c.name, r.Position.SAN(best.Moves[0]), got)
		}
	}
}

func TestALongSearchFindsAQuietMateInThree(t *testing.T) {
	r := chess(t, "2b3rk/1q3p1p/p1p1pPpQ/4N3/2pP4/2P1p1P1/1P4PK/5R2 w")
	r.Nodes = 3 * shortMateNodes
	line := small().Search(t.Context(), r).Lines[0]
	if got := r.Position.Coordinates(line.Moves[0]); got != "f1h1" || line.Score.Mate() != 3 {
		t.Errorf("got %s with score %d", got, line.Score)
	}
}
