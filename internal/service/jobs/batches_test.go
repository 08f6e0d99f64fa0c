package jobs

import (
	"context"
	"errors"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/houserook/houserook/internal/computer/scheduler"
)

func upTo(n int) func(func(int) bool) {
	return func(yield func(int) bool) {
		for i := 0; i < n && yield(i); i++ { //nolint:revive // the condition does the work
		}
	}
}

func into(kept *[]int) func(int) error {
	return func(n int) error {
		*kept = append(*kept, n)
		return nil
	}
}

// steps is a batch of so many milliseconds.
func steps(length func(batch int) int) Do[int, int] {
	return func(ctx context.Context, batch int) (int, error) {
		for i := 0; i < length(batch) && scheduler.Yield(ctx) == nil; i++ {
			time.Sleep(time.Millisecond)
		}
		return batch, ctx.Err()
	}
}

func TestOutcomesComeInOrderHoweverLongEachTakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var kept []int
		err := Each(t.Context(), processors(3), upTo(40), steps(func(batch int) int { return batch * 7 % 11 }), into(&kept))
		if err != nil || !slices.Equal(kept, slices.Collect(upTo(40))) {
			t.Errorf("got %v, %v", kept, err)
		}
	})
}

func TestAnInterruptKeepsWhatWasDoneAndDrawsNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 35*time.Millisecond)
		defer cancel()
		var kept []int
		var started atomic.Int32
		slowFirst := steps(func(batch int) int { return map[bool]int{true: 100, false: 10}[batch == 0] })
		err := Each(ctx, processors(2), upTo(1_000_000), func(ctx context.Context, batch int) (int, error) {
			started.Add(1)
			return slowFirst(ctx, batch)
		}, into(&kept))
		if !errors.Is(err, context.DeadlineExceeded) || !slices.Equal(kept, []int{1, 2, 3}) || started.Load() > 2*ahead {
			t.Errorf("kept %v of %d started: %v", kept, started.Load(), err)
		}
	})
}

func TestABatchThatPanicsFailsItsWorkAndFreesItsWorker(t *testing.T) {
	pool := processors(1)
	err := Each(t.Context(), pool, upTo(5), func(context.Context, int) (int, error) { panic("broken") }, into(new([]int)))
	if err == nil || !strings.Contains(err.Error(), "broken") || pool.Running(scheduler.Lab) != 0 {
		t.Errorf("got %v, with %d workers taken", err, pool.Running(scheduler.Lab))
	}
}
