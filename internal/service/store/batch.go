package store

import (
	"context"
	"sync"
	"time"
)

const (
	// commitGap is the least time from one commit to the next. Writes that
	// arrive within it share a sync; one that finds the store idle does not wait.
	commitGap = 2 * time.Millisecond
	maxBatch  = 512
)

// batcher gathers jobs, and hands them to one goroutine a batch at a time.
type batcher[T any] struct {
	queue chan *job[T]
	done  chan struct{}

	mu      sync.RWMutex // held to send on queue, and to close it
	stopped bool
}

// job is one part of a batch. Whoever does the batch sets err.
type job[T any] struct {
	work T
	err  error
	done chan struct{}
}

// startBatcher leaves at least gap between the end of one batch and the start of the next.
func startBatcher[T any](gap time.Duration, do func([]*job[T])) *batcher[T] {
	b := &batcher[T]{queue: make(chan *job[T], maxBatch), done: make(chan struct{})}
	go b.run(gap, do)
	return b
}

// do returns how the job went. Once it is queued, the context no longer matters.
func (b *batcher[T]) do(ctx context.Context, work T) error {
	j := &job[T]{work: work, done: make(chan struct{})}
	if err := b.enqueue(ctx, j); err != nil {
		return err
	}
	<-j.done
	return j.err
}

func (b *batcher[T]) enqueue(ctx context.Context, j *job[T]) error {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if b.stopped {
		return errClosed
	}
	select {
	case b.queue <- j:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

// stop returns once all that is queued has been done.
func (b *batcher[T]) stop() {
	b.mu.Lock()
	if !b.stopped {
		b.stopped = true
		close(b.queue)
	}
	b.mu.Unlock()
	<-b.done
}

func (b *batcher[T]) run(gap time.Duration, do func([]*job[T])) {
	defer close(b.done)
	var batch []*job[T]
	var last time.Time
	for first := range b.queue {
		time.Sleep(gap - time.Since(last))
		batch = append(batch[:0], first)
		for len(b.queue) > 0 && len(batch) < maxBatch {
			batch = append(batch, <-b.queue)
		}
		do(batch)
		last = time.Now()
		for _, j := range batch {
			close(j.done)
		}
		clear(batch)
	}
}
