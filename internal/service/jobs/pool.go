package jobs

import (
	"context"
	"fmt"
	"iter"
	"runtime"
	"runtime/debug"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// nap is how long a batch that has given way waits before it asks again.
	nap = 25 * time.Millisecond
	// ahead is how many batches may wait for each worker, done or not, so that a slow one holds nobody up.
	ahead = 4
)

// A Pool shares a number of processors among any amount of work, first come first served.
type Pool struct {
	places  chan struct{}
	spare   func() int
	running atomic.Int32
}

// NewPool returns a pool of so many workers. spare, unless nil, says how many
// processors may be used just now; with none, one batch crawls on.
func NewPool(workers int, spare func() int) *Pool {
	return &Pool{places: make(chan struct{}, max(workers, 1)), spare: spare}
}

// giveWay holds a batch up for as long as its processor is wanted for something else.
func (p *Pool) giveWay(ctx context.Context) {
	if p.spare == nil {
		return
	}
	for int(p.running.Load()) > max(p.spare(), 1) && ctx.Err() == nil {
		p.running.Add(-1)
		time.Sleep(nap)
		p.running.Add(1)
	}
	if p.spare() < 1 {
		time.Sleep(nap)
	}
	runtime.Gosched()
}

// Do is the work of one batch. It must call pause every few milliseconds, and end soon after ctx does.
type Do[B, O any] func(ctx context.Context, batch B, pause func()) (O, error)

type result[O any] struct {
	outcome O
	err     error
}

// work does one batch when a worker is free.
func work[B, O any](ctx context.Context, p *Pool, do Do[B, O], batch B, started func()) result[O] {
	select {
	case p.places <- struct{}{}:
		started()
		defer func() { <-p.places }()
		return run(ctx, p, do, batch)
	case <-ctx.Done():
		started()
		return result[O]{err: ctx.Err()}
	}
}

// run does one batch now, giving way to games. A panic fails the batch, and not the process.
func run[B, O any](ctx context.Context, p *Pool, do Do[B, O], batch B) (r result[O]) {
	p.running.Add(1)
	defer func() {
		if cause := recover(); cause != nil {
			r.err = fmt.Errorf("a batch crashed: %v\n%s", cause, debug.Stack())
		}
		p.running.Add(-1)
	}()
	r.outcome, r.err = do(ctx, batch, func() { p.giveWay(ctx) })
	return r
}

// One does a single batch on the pool, in its turn.
func One[B, O any](ctx context.Context, p *Pool, batch B, do Do[B, O]) (O, error) {
	r := work(ctx, p, do, batch, func() {})
	return r.outcome, r.err
}

// Each does the batches on the pool, and hands keep their outcomes in the batches'
// own order, on the caller's goroutine. If ctx ends, keep still gets those that were done.
func Each[B, O any](ctx context.Context, p *Pool, batches iter.Seq[B], do Do[B, O], keep func(O) error) error {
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
			done <- work(ctx, p, do, batch, func() { close(next) })
		})
		if len(queue) >= ahead*cap(p.places) {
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
