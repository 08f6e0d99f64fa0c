package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/internal/store"
	"github.com/houserook/houserook/internal/table"
)

// load reads from the store whatever the room may lack: the whole game, or its latest events.
func (r *room) load(ctx context.Context) error {
	r.used = time.Now()
	known := 0
	if r.table != nil {
		if !r.behind {
			return nil
		}
		known = r.table.Version()
	}
	stored, err := r.host.Store.LoadFrom(ctx, r.id, known)
	if errors.Is(err, store.ErrNotFound) {
		r.unload()
		return ErrNoGame
	} else if err != nil {
		return err
	}
	r.keys, r.behind = stored.Keys, false
	switch {
	case len(stored.Events) == 0 && r.table != nil:
		return nil
	case r.table == nil:
		if r.table, err = r.restore(stored); err != nil {
			return err
		}
	case !r.follow(stored.Events):
		r.unload()
		return r.load(ctx)
	}
	// The store may be ahead of what listeners saw: another server's change, or one whose save seemed to fail.
	r.onDuty = !r.host.Store.Shared()
	r.changed()
	return nil
}

// decode stops at the first event that is damaged.
func decode(bodies [][]byte) []table.Event {
	events := make([]table.Event, len(bodies))
	for i, body := range bodies {
		if json.Unmarshal(body, &events[i]) != nil {
			return events[:i]
		}
	}
	return events
}

// follow reports whether the table could take in another server's events.
func (r *room) follow(bodies [][]byte) bool {
	events := decode(bodies)
	r.changing = true
	err := r.table.Follow(events)
	r.changing = false
	return err == nil && len(events) == len(bodies)
}

// restore replays a stored game, or archives it if that no longer leads to its last board and result.
func (r *room) restore(stored store.Game) (*table.Table, error) {
	var last table.Summary
	if err := json.Unmarshal(stored.Summary, &last); err != nil {
		return nil, fmt.Errorf("game %s: its summary is damaged: %w", r.id, err)
	}
	events := decode(stored.Events)
	t, err := table.Restore(r.id, events)
	if err == nil && t.Version() == len(stored.Events) {
		if now := t.Summary(); now.Board == last.Board && now.Result == last.Result {
			return t, nil
		}
	}
	r.host.Log.Warn("a stored game no longer replays, and can only be read", "game", r.id, "cause", err)
	return table.Archive(r.id, last, events, len(stored.Events)), nil
}

func (r *room) unload() {
	r.table, r.keys = nil, nil
	if r.flag != nil {
		r.flag.Stop()
	}
}
