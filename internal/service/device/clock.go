package device

import (
	"context"
	"sync"
	"time"
)

const (
	// beatEvery is how old the last beat may grow before asking the time costs a read.
	beatEvery = 500
	// grace is how long the uptime goes on after a beat. A longer gap means that the app was closed or asleep.
	grace = 2500
)

// beat is the uptime at a moment by the calendar, both in milliseconds.
type beat struct {
	Uptime int64 `json:"uptime"`
	At     int64 `json:"at"`
}

func (b beat) uptimeAt(now int64) int64 { return b.Uptime + min(max(now-b.At, 0), grace) }

// clock is the uptime that all tabs share. It goes while some tab has the app open and a game is waiting on it.
type clock struct {
	disk Disk

	mu   sync.Mutex
	last beat
}

func (c *clock) KeepTime() (stop func() error) { return func() error { return nil } }

// Heartbeat has nothing to do, since the host asks for the sure time as often.
func (c *clock) Heartbeat(context.Context) error { return nil }

func (c *clock) Uptime() int64 { return c.lastBeat().uptimeAt(time.Now().UnixMilli()) }

func (c *clock) lastBeat() beat {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.last
}

func (c *clock) SureUptime(ctx context.Context) (int64, error) {
	if age := time.Now().UnixMilli() - c.lastBeat().At; age >= 0 && age < beatEvery {
		return c.Uptime(), nil
	}
	due, err := c.disk.Read(ctx, dueKeys, dueKeys+afterAll)
	if err == nil {
		err = c.renew(ctx, len(due) > 0)
	}
	return c.Uptime(), err
}

// renew reads the last beat of any tab, and makes another if the time is to go on.
func (c *clock) renew(ctx context.Context, goOn bool) error {
	var b beat
	err := transact(ctx, c.disk, func(t *tx) error {
		if t.get(uptimeKey, &b); goOn {
			now := time.Now().UnixMilli()
			b, t.Hasty = beat{b.uptimeAt(now), now}, true
			t.put(uptimeKey, b)
		}
		return nil
	})
	if err == nil {
		c.mu.Lock()
		defer c.mu.Unlock()
		if b.Uptime >= c.last.Uptime {
			c.last = b
		}
	}
	return err
}
