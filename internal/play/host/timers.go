package host

import (
	"database/sql"
	"errors"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
)

const (
	checkEvery = time.Second
	// lookAhead is how long before it is due a game is brought into memory, where a timer takes over.
	lookAhead table.Millis = 2000
)

// runTimers does, once a second, what must happen with nobody connected: it loads the games that
// are due, saves the uptime, and evicts idle tables.
func (h *Host) runTimers() {
	ticker := time.NewTicker(checkEvery)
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
		err = errors.Join(err, h.withTable(h.life, id, func(lt *liveTable) error {
			lt.takeCharge()
			due := h.dueOf(lt.table)
			if lt.thinking != nil || (due.Valid && due.Int64 <= soon) {
				return nil
			}
			version := lt.table.Version()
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

// takeCharge makes this server the one to see to the flag and the computer.
func (lt *liveTable) takeCharge() {
	lt.inCharge = true
	lt.setFlagTimer()
	lt.startComputer()
}

// evict takes idle games out of memory. Their listeners stay, and bring them back.
func (h *Host) evict() {
	for _, lt := range h.allTables() {
		select {
		case lt.mu <- struct{}{}:
			if lt.thinking == nil && time.Since(lt.used) >= h.Idle {
				lt.unload()
			}
			lt.unlock()
		default: // it is in use, so not idle
		}
	}
}

func (lt *liveTable) setFlagTimer() {
	deadline, running := lt.table.Deadline()
	wait := time.Duration(deadline-lt.host.now()+1) * time.Millisecond
	switch {
	case running && lt.flag == nil:
		lt.flag = time.AfterFunc(wait, func() { lt.host.spawn(lt.checkFlag) })
	case running:
		lt.flag.Reset(wait)
	case lt.flag != nil:
		lt.flag.Stop()
	}
}

// checkFlag leaves a failure to [Host.runTimers], which finds the game still due.
func (lt *liveTable) checkFlag() {
	h := lt.host
	_ = h.withTable(h.life, lt.id, func(lt *liveTable) error {
		err := lt.change(h.life, func(table.Millis) error { return nil })
		if err == nil {
			lt.setFlagTimer() // the uptime may have stood still
		}
		return err
	})
}
