package host

import (
	"context"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/test/expect"
)

// slowWithRanks thinks for a millisecond in chess, and for as long as it may in Advanced Chess.
func slowWithRanks(ctx context.Context, view game.View, _ int, _ uint64) (string, error) {
	for time.Sleep(time.Millisecond); view.Rules.Base.HasRanks() && scheduler.Yield(ctx) == nil; {
		time.Sleep(time.Millisecond)
	}
	return view.Legal[0], nil
}

func TestAShortSearchNeitherWaitsForLongOnesNorPaysForThem(t *testing.T) {
	withHost(t, slowWithRanks, func(v *testHost) {
		for range 8 {
			v.create(table.Computer, game.Black, "advanced")
		}
		time.Sleep(time.Second)
		ticket := v.create(table.Computer, game.White, "clock = '0.25+0'")
		for _, move := range []string{"e2e4", "d2d4", "c2c4"} {
			v.play(ticket, move)
			time.Sleep(50 * time.Millisecond)
		}
		view := v.viewOf(ticket)
		expect.Equal(v.t, []any{view.Seq, view.Clocks.Black >= 15_000-3}, []any{6, true})
	})
}

func TestTheComputerIsNeverChargedMoreThanItsShare(t *testing.T) {
	stalled := func(_ context.Context, view game.View, _ int, _ uint64) (string, error) {
		time.Sleep(time.Minute)
		return view.Legal[0], nil
	}
	withHost(t, stalled, func(v *testHost) {
		ticket := v.create(table.Computer, game.White, "clock = '0.25+0'")
		for _, move := range []string{"e2e4", "d2d4"} {
			v.play(ticket, move)
			time.Sleep(time.Minute + time.Second)
		}
		view := v.viewOf(ticket)
		expect.Equal(v.t, []any{view.Status, view.Seq, view.Clocks.Black > 14_000}, []any{table.Playing, 4, true})
	})
}
