package store

import (
	"context"
	"database/sql"
	"sync"
	"time"
)

// uptime is the [clock] of a SQLite file. It goes while the file is open and taking
// writes, and every commit saves it.
type uptime struct {
	update *sql.Stmt

	mu     sync.Mutex
	banked time.Duration
	since  time.Time // zero while it is stopped
}

func resumeUptime(ctx context.Context, db *sql.DB) (*uptime, error) {
	var millis int64
	if err := db.QueryRowContext(ctx, `SELECT millis FROM uptime`).Scan(&millis); err != nil {
		return nil, err
	}
	update, err := db.PrepareContext(ctx, `UPDATE uptime SET millis = max(millis, ?)`)
	return &uptime{update: update, banked: time.Duration(millis) * time.Millisecond, since: time.Now()}, err
}

func (u *uptime) Uptime() int64 {
	u.mu.Lock()
	defer u.mu.Unlock()
	if u.since.IsZero() {
		return u.banked.Milliseconds()
	}
	return (u.banked + time.Since(u.since)).Milliseconds()
}

func (u *uptime) setRunning(running bool) {
	u.mu.Lock()
	defer u.mu.Unlock()
	switch {
	case running && u.since.IsZero():
		u.since = time.Now()
	case !running && !u.since.IsZero():
		u.banked += time.Since(u.since)
		u.since = time.Time{}
	}
}

func (u *uptime) saveUptime(tx *sql.Tx) error {
	_, err := tx.Stmt(u.update).Exec(u.Uptime())
	return err
}

// keepTime has nothing to start: whoever has the file open is its one server.
func (*uptime) keepTime() (stop func()) { return func() {} }

func (u *uptime) SureUptime(context.Context) (int64, error) { return u.Uptime(), nil } //nolint:unparam // a shared clock can fail
