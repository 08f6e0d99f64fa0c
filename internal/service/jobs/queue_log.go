//go:build !js

package jobs

import (
	"context"
	"log/slog"
	"sync"
	"time"
)

// repeatAfter is how long a message of River's goes without saying again.
const repeatAfter = time.Minute

// riverLog leaves out River's account of its routine, and most of its complaints
// in an outage, which come several times a second.
type riverLog struct {
	slog.Handler

	mu   sync.Mutex
	last map[string]time.Time
}

func (l *riverLog) Enabled(ctx context.Context, level slog.Level) bool {
	return level >= slog.LevelWarn && l.Handler.Enabled(ctx, level)
}

func (l *riverLog) Handle(ctx context.Context, r slog.Record) error {
	l.mu.Lock()
	defer l.mu.Unlock()
	if r.Time.Sub(l.last[r.Message]) < repeatAfter {
		return nil
	}
	l.last[r.Message] = r.Time
	return l.Handler.Handle(ctx, r)
}
