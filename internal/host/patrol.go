package host

import (
	"database/sql"
	"errors"
	"time"

	"github.com/houserook/houserook/internal/table"
)

const (
	patrolEvery = time.Second
	// lookAhead is how long before it is due a game is brought into memory, where a timer takes over.
	lookAhead table.Millis = 2000
	// While no flag is nearer than farOff, the uptime is saved only every slowBeat.
	farOff   table.Millis = 3_600_000
	slowBeat              = time.Minute
)

// patrol does what must happen with nobody connected.
func (h *Host) patrol() {
	ticker := time.NewTicker(patrolEvery)
	defer ticker.Stop()
	var beat, swept time.Time
	failing := false
	for {
		err := errors.Join(h.wakeDue(), h.keepTime(&beat))
		if err != nil && !failing && h.life.Err() == nil {
			h.Log.Error("clocks and the computer are held up", "cause", err)
		}
		failing = err != nil
		if time.Since(swept) >= h.Idle/4 {
			swept = time.Now()
			h.evict()
		}
		select {
		case <-ticker.C:
		case <-h.life.Done():
			return
		}
	}
}

// dueOf returns when a table next needs the server, if it ever does unprompted.
func dueOf(t *table.Table, now table.Millis) sql.NullInt64 {
	if t.ComputerToAct() > 0 {
		return sql.NullInt64{Int64: int64(now), Valid: true}
	}
	deadline, running := t.Deadline()
	return sql.NullInt64{Int64: int64(deadline), Valid: running}
}

// mustReplaceDue spares most moves a write to an index: the stored time may be
// too early, which costs one look at the game, but never too late.
func (r *room) mustReplaceDue(due sql.NullInt64) bool {
	if !due.Valid || !r.due.Valid {
		return due.Valid != r.due.Valid
	}
	return due.Int64 < r.due.Int64 || r.due.Int64 <= int64(r.host.now()+lookAhead)
}

// wakeDue loads the games whose flag is about to fall, or where the computer is to act.
func (h *Host) wakeDue() error {
	soon := int64(h.now() + lookAhead)
	ids, err := h.Store.Due(h.life, soon)
	for _, id := range ids {
		err = errors.Join(err, h.visit(h.life, id, func(r *room) error {
			due := dueOf(r.table, h.now())
			if due.Valid && due.Int64 <= soon {
				return nil
			}
			r.due = due
			version := r.table.Version()
			// Not waited for: a slow disk must not hold up the other games.
			h.spawn(func() { _ = h.Store.SetDue(h.life, id, version, due) })
			return nil
		}))
	}
	return err
}

// keepTime saves the uptime while any clock runs, so that a crash gives little time back.
func (h *Host) keepTime(last *time.Time) error {
	next, err := h.Store.NextDue(h.life)
	if err != nil || !next.Valid {
		return err
	}
	if next.Int64 > int64(h.now()+farOff) && time.Since(*last) < slowBeat {
		return nil
	}
	*last = time.Now()
	return h.Store.SaveUptime(h.life)
}

// evict takes idle games out of memory. Their listeners stay, and bring them back.
func (h *Host) evict() {
	for _, r := range h.allRooms() {
		select {
		case r.mu <- struct{}{}:
			if r.thinking == nil && time.Since(r.used) >= h.Idle {
				r.unload()
			}
			r.unlock()
		default: // it is in use, so not idle
		}
	}
}

func (r *room) armFlag() {
	deadline, running := r.table.Deadline()
	wait := time.Duration(deadline-r.host.now()+1) * time.Millisecond
	switch {
	case running && r.flag == nil:
		r.flag = time.AfterFunc(wait, func() { r.host.spawn(r.dropFlag) })
	case running:
		r.flag.Reset(wait)
	case r.flag != nil:
		r.flag.Stop()
	}
}

// dropFlag leaves a failure to the patrol, which finds the game still due.
func (r *room) dropFlag() {
	h := r.host
	_ = h.visit(h.life, r.id, func(r *room) error {
		err := r.change(h.life, func(table.Millis) error { return nil })
		if err == nil {
			r.armFlag() // the uptime may have stood still
		}
		return err
	})
}
