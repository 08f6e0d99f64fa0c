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
	return func(ctx context.Context, batch int, pause func()) (int, error) {
		for i := 0; i < length(batch) && ctx.Err() == nil; i++ {
			pause()
			time.Sleep(time.Millisecond)
		}
		return batch, ctx.Err()
	}
}

func TestOutcomesComeInOrderHoweverLongEachTakes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var kept []int
		err := Each(t.Context(), NewPool(3, nil), upTo(40), steps(func(batch int) int { return batch * 7 % 11 }), into(&kept))
		if err != nil || !slices.Equal(kept, slices.Collect(upTo(40))) {
			t.Errorf("got %v, %v", kept, err)
		}
	})
}

func TestWorkUsesOnlyTheProcessorsThatAreSpare(t *testing.T) {
	// Eight batches of 1,000 ms each, on four workers. With none spare, each step has a nap.
	for spare, want := range map[int]time.Duration{4: 2 * time.Second, 2: 4 * time.Second, 1: 8 * time.Second, 0: 8000 * (nap + time.Millisecond)} {
		synctest.Test(t, func(t *testing.T) {
			start := time.Now()
			err := Each(t.Context(), NewPool(4, func() int { return spare }), upTo(8), steps(func(int) int { return 1000 }), into(new([]int)))
			if took := time.Since(start); err != nil || took < want*95/100 || took > want*13/10 {
				t.Errorf("with %d spare it took %v, want about %v (%v)", spare, took, want, err)
			}
		})
	}
}

func TestAnInterruptKeepsWhatWasDoneAndDrawsNoMore(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		ctx, cancel := context.WithTimeout(t.Context(), 35*time.Millisecond)
		defer cancel()
		var kept []int
		var started atomic.Int32
		slowFirst := steps(func(batch int) int { return map[bool]int{true: 100, false: 10}[batch == 0] })
		err := Each(ctx, NewPool(2, nil), upTo(1_000_000), func(ctx context.Context, batch int, pause func()) (int, error) {
			started.Add(1)
			return slowFirst(ctx, batch, pause)
		}, into(&kept))
		if !errors.Is(err, context.DeadlineExceeded) || !slices.Equal(kept, []int{1, 2, 3}) || started.Load() > 2*ahead {
			t.Errorf("kept %v of %d started: %v", kept, started.Load(), err)
		}
	})
}

func TestABatchThatPanicsFailsItsWorkAndFreesItsWorker(t *testing.T) {
	pool := NewPool(1, nil)
	err := Each(t.Context(), pool, upTo(5), func(context.Context, int, func()) (int, error) { panic("broken") }, into(new([]int)))
	if err == nil || !strings.Contains(err.Error(), "broken") || len(pool.places) != 0 {
		t.Errorf("got %v, with %d workers taken", err, len(pool.places))
	}
}
