// Package background runs the loops that go on beside requests.
package background

import (
	"context"
	"sync"
	"time"
)

// Start runs work until stop is called, which ends its context and waits for it.
func Start(work func(context.Context)) (stop func()) {
	ctx, cancel := context.WithCancel(context.Background())
	var running sync.WaitGroup
	running.Go(func() { work(ctx) })
	return func() {
		cancel()
		running.Wait()
	}
}

// Sleep is cut short, with an error, if ctx ends.
func Sleep(ctx context.Context, length time.Duration) error {
	select {
	case <-time.After(length):
	case <-ctx.Done():
	}
	return ctx.Err()
}
