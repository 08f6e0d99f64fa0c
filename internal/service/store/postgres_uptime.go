package store

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/houserook/houserook/internal/service/background"
)

const (
	beatEvery = 250 * time.Millisecond
	// longestGap is the most that may pass between two beats, from any servers, and count as service.
	longestGap = time.Second
)

// beat adds the time since the last beat, by the database's own clock, so that the servers'
// need not agree. A gap is left out if it is too long, or if $1 says that the server was away.
const beat = `UPDATE uptime SET beat = clock_timestamp(), millis = millis + (
		SELECT CASE WHEN $1 AND gap BETWEEN 0 AND $2 THEN gap ELSE 0 END
		FROM round(1000 * extract(epoch FROM clock_timestamp() - beat)) AS gap)
	RETURNING millis`

// sharedUptime is the [clock] of a shared database. It goes while some server's beats are
// being committed, and each server counts on from its own last one.
type sharedUptime struct {
	line *line

	mu     sync.Mutex
	millis int64     // as of the last beat that was committed
	at     time.Time // when that was
	failed error     // how the last beat went
	next   chan struct{}
}

func newSharedUptime(l *line) *sharedUptime {
	return &sharedUptime{line: l, failed: errors.New("no games are being served"), next: make(chan struct{})}
}

func (u *sharedUptime) keepTime() (stop func()) {
	u.beat(context.Background())
	return background.Start(func(life context.Context) {
		defer u.line.hangUp()
		for background.Sleep(life, beatEvery) == nil {
			u.beat(life)
		}
	})
}

func (u *sharedUptime) beat(ctx context.Context) {
	var millis int64
	unbroken := u.line.conn != nil
	err := u.line.use(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		return conn.QueryRow(ctx, beat, unbroken, longestGap.Milliseconds()).Scan(&millis)
	})
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.failed = err; err == nil {
		u.millis, u.at = millis, time.Now()
	}
	close(u.next)
	u.next = make(chan struct{})
}

// read returns the uptime, and if it is too long since a beat to be sure, what to wait for.
func (u *sharedUptime) read() (millis int64, wait <-chan struct{}, err error) {
	u.mu.Lock()
	defer u.mu.Unlock()
	switch since := time.Since(u.at); {
	case u.failed != nil:
		return u.millis, nil, unavailable(u.failed)
	case since > longestGap:
		return u.millis, u.next, nil
	default:
		return u.millis + since.Milliseconds(), nil, nil
	}
}

func (u *sharedUptime) Uptime() int64 {
	millis, _, _ := u.read()
	return millis
}

func (u *sharedUptime) SureUptime(ctx context.Context) (int64, error) {
	for {
		millis, wait, err := u.read()
		if wait == nil {
			return millis, err
		}
		select {
		case <-wait:
		case <-ctx.Done():
			return 0, ctx.Err()
		}
	}
}
