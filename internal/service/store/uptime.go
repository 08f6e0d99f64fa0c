package store

import (
	"context"
	"database/sql"
	"time"
)

// clock is what games run on: the milliseconds for which, in all, the database has
// been in service. It stands still in an outage, which is so charged to nobody.
type clock interface {
	keepTime() (stop func())
	// Uptime answers at once, as well as this server knows.
	Uptime() int64
	// SureUptime returns an uptime that is good enough to time a change by. A server
	// that has lost touch with a shared database has none: the others may have played on.
	SureUptime(ctx context.Context) (int64, error)
}

// KeepTime says that games are being served, so that the uptime runs, until stop is called, which saves it.
func (s *Store) KeepTime() (stop func() error) {
	halt := s.keepTime()
	return func() error {
		halt()
		return s.SaveUptime(context.Background())
	}
}

// While no game is due within farOff milliseconds, the uptime is saved only every slowBeat.
const farOff, slowBeat = 3_600_000, time.Minute

// Heartbeat saves the uptime while any clock runs, so that a crash gives little time back.
// One goroutine calls it, about once a second.
func (s *Store) Heartbeat(ctx context.Context) error {
	if s.Shared() {
		return nil // it has a beat of its own
	}
	next, err := s.NextDue(ctx)
	if err != nil || !next.Valid || next.Int64 > s.Uptime()+farOff && time.Since(s.lastBeat) < slowBeat {
		return err
	}
	s.lastBeat = time.Now()
	return s.SaveUptime(ctx)
}

// SaveUptime saves the uptime, which a crash would set back to the last write.
// After a failed write, its success also starts the uptime again.
func (s *Store) SaveUptime(ctx context.Context) error {
	if s.Shared() {
		return nil // every beat does
	}
	return s.write(ctx, func(*sql.Tx) error { return nil })
}
