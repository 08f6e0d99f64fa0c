package host

import (
	"database/sql"
	"errors"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
)

const (
	patrolEvery = time.Second
	// lookAhead is how long before it is due a game is brought into memory, where a timer takes over.
	lookAhead table.Millis = 2000
)

// patrol does what must happen with nobody connected.
func (h *Host) patrol() {
	ticker := time.NewTicker(patrolEvery)
	defer ticker.Stop()
	var swept time.Time
	failing := false
	for {
		err := errors.Join(h.wakeDue(), h.Store.Heartbeat(h.life))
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

// dueOf returns when a table next needs a server, if it ever does unprompted.
func (h *Host) dueOf(t Table) sql.NullInt64 {
	if computerToAct(t) > 0 {
		return h.computerDue()
	}
	deadline, running := t.Deadline()
	return sql.NullInt64{Int64: int64(deadline), Valid: running}
}

// computerDue is now, unless there are other servers: from those, the turn is kept for a lease.
func (h *Host) computerDue() sql.NullInt64 {
	due := int64(h.now())
	if h.Peers != nil {
		due += int64(lookAhead) + storage.Lease
	}
	return sql.NullInt64{Int64: due, Valid: true}
}

// wakeDue takes up the games whose flag is about to fall, or where the computer is to act.
func (h *Host) wakeDue() error {
	now, err := h.sureNow(h.life)
	if err != nil {
		return err
	}
	soon := int64(now + lookAhead)
	ids, err := h.Store.Due(h.life, soon)
	for _, id := range ids {
		err = errors.Join(err, h.visit(h.life, id, func(r *room) error {
			r.takeUp()
			due := h.dueOf(r.table)
			if r.thinking != nil || (due.Valid && due.Int64 <= soon) {
				return nil
			}
			version := r.table.Version()
			// Not waited for: a slow disk must not hold up the other games.
			h.spawn(func() { _ = h.Store.SetDue(h.life, id, version, due) })
			return nil
		}))
		if errors.Is(err, storage.ErrUnavailable) {
			break
		}
	}
	return err
}

// takeUp makes this server the one to see to the flag and the computer.
func (r *room) takeUp() {
	r.onDuty = true
	r.armFlag()
	r.promptComputer()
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
