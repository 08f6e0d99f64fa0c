package scheduler

import (
	"context"
	"errors"
	"sync"
	"testing"
	"testing/synctest"
	"time"
)

const ms = time.Millisecond

// search is work of some length, on the test's own clock. It returns how long it held a processor, and how long it took in all.
func search(ctx context.Context, s *Scheduler, class Class, length, budget time.Duration) (held, took time.Duration) {
	start := time.Now()
	held, _ = s.Run(ctx, class, budget, func(ctx context.Context) {
		for done := 0 * ms; done < length && Yield(ctx) == nil; done += ms {
			time.Sleep(ms)
		}
	})
	return held, time.Since(start)
}

// keepBusy has so many searches of a class going until the test ends.
func keepBusy(t *testing.T, s *Scheduler, class Class, searches int, length time.Duration) {
	var busy sync.WaitGroup
	t.Cleanup(busy.Wait)
	for range searches {
		busy.Go(func() {
			for t.Context().Err() == nil {
				search(t.Context(), s, class, length, 0)
			}
		})
	}
	time.Sleep(time.Second)
}

func twoCores() *Scheduler { return New(Limits{Processors: 2, Thinkers: 1, Workers: 2}) }

func TestShortWorkGoesBeforeLongSearchesAndTheLab(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := twoCores()
		keepBusy(t, s, Game, 4, 2*time.Second)
		keepBusy(t, s, Lab, 8, time.Minute)
		for range 50 {
			if held, took := search(t.Context(), s, Game, 2*ms, 0); held != 2*ms || took > 2*ms+2*slice {
				t.Fatalf("a move of 2 ms was charged %v, and took %v", held, took)
			}
			time.Sleep(37 * ms)
		}
		if _, took := search(t.Context(), s, Analysis, time.Second, 0); took > 1200*ms {
			t.Errorf("a review of a second took %v", took)
		}
	})
}

func TestLongSearchesShareEvenlyAndWaitingSpendsNoBudget(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := twoCores()
		keepBusy(t, s, Game, 3, time.Hour)
		held, took := search(t.Context(), s, Game, time.Hour, time.Second)
		if held < time.Second || held > time.Second+slice || took < 2*time.Second || took > 4*time.Second {
			t.Errorf("with a budget of a second, it was charged %v and took %v", held, took)
		}
	})
}

func TestTheLabLeavesAProcessorWhilePeoplePlayAndIsNeverStarved(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := twoCores()
		keepBusy(t, s, Lab, 1, time.Hour)
		if _, took := search(t.Context(), s, Lab, time.Second, 0); took != time.Second {
			t.Errorf("on an idle machine a second batch took %v", took)
		}
		s.NotePlay()
		if _, took := search(t.Context(), s, Lab, time.Second, 0); took < 10*time.Second {
			t.Errorf("while people played a second batch took %v", took)
		}
	})
	synctest.Test(t, func(t *testing.T) {
		s := twoCores()
		keepBusy(t, s, Analysis, 6, time.Second)
		if _, took := search(t.Context(), s, Lab, 100*ms, 0); took < 2*time.Second || took > 3*time.Second {
			t.Errorf("on a full machine a batch of 100 ms took %v", took)
		}
	})
}

func TestWorkThatIsGivenUpOrPanicsFreesItsPlace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := New(Limits{})
		go s.Run(t.Context(), Game, time.Second, func(ctx context.Context) { <-ctx.Done() }) //nolint:errcheck // it begins at once
		synctest.Wait()
		impatient, cancel := context.WithTimeout(t.Context(), 10*ms)
		defer cancel()
		if _, err := s.Run(impatient, Game, 0, func(context.Context) { t.Error("it ran with no processor") }); !errors.Is(err, context.DeadlineExceeded) {
			t.Errorf("got %v", err)
		}
		func() {
			defer func() { _ = recover() }()
			_, _ = s.Run(t.Context(), Lab, 0, func(context.Context) { panic("broken") })
		}()
		if s.busy() != 0 || len(s.waiting) != 0 {
			t.Errorf("%d running and %d waiting", s.busy(), len(s.waiting))
		}
	})
}
