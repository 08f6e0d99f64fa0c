package jobs

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"runtime/debug"
	"sync"

	"github.com/houserook/houserook/internal/computer/scheduler"
)

// ahead is how many batches may wait for each worker, done or not, so that a slow one holds nobody up.
const ahead = 4

// Do is the work of one batch. It must call [scheduler.Yield] often, and end soon after ctx does.
type Do[B, O any] func(ctx context.Context, batch B) (O, error)

// One does a single batch when it gets a processor. A panic fails the batch, and not the process.
func One[B, O any](ctx context.Context, s *scheduler.Scheduler, class scheduler.Class, batch B, do Do[B, O]) (outcome O, err error) {
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("a batch crashed: %v\n%s", cause, debug.Stack())
		}
	}()
	_, late := s.Run(ctx, class, 0, func(ctx context.Context) { outcome, err = do(ctx, batch) })
	return outcome, cmp.Or(late, err)
}

type result[O any] struct {
	outcome O
	err     error
}

// Each does the batches as work for the lab, and hands keep their outcomes in the batches'
// own order, on the caller's goroutine. If ctx ends, keep still gets those that were done.
func Each[B, O any](ctx context.Context, s *scheduler.Scheduler, batches iter.Seq[B], do Do[B, O], keep func(O) error) error {
	ctx, cancel := context.WithCancel(ctx)
	var working sync.WaitGroup
	defer working.Wait()
	defer cancel()

	var queue []chan result[O]
	var interrupted error
	collect := func() error {
		r := <-queue[0]
		queue = queue[1:]
		if r.err == nil {
			return keep(r.outcome)
		}
		if interrupted = ctx.Err(); interrupted == nil {
			return r.err
		}
		return nil
	}

	turn := make(chan struct{})
	close(turn)
	for batch := range batches {
		if interrupted = ctx.Err(); interrupted != nil {
			break
		}
		// Each waits for the one before it to start, so they start in order.
		done, mine, next := make(chan result[O], 1), turn, make(chan struct{})
		queue, turn = append(queue, done), next
		working.Go(func() {
			<-mine
			begun := sync.OnceFunc(func() { close(next) })
			defer begun()
			outcome, err := One(ctx, s, scheduler.Lab, batch, func(ctx context.Context, batch B) (O, error) {
				begun()
				return do(ctx, batch)
			})
			done <- result[O]{outcome, err}
		})
		if len(queue) >= ahead*s.Workers() {
			if err := collect(); err != nil {
				return err
			}
		}
	}
	for len(queue) > 0 {
		if err := collect(); err != nil {
			return err
		}
	}
	return interrupted
}
