package host

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
)

// load reads from the store whatever the room is known to lack: the whole game, or its latest events.
func (r *room) load(ctx context.Context) error {
	r.used = time.Now()
	if r.table == nil {
		return r.refresh(ctx)
	} else if !r.behind {
		return nil
	}
	events, err := r.host.Store.Tail(ctx, r.id, r.table.Version())
	if err != nil {
		return err
	}
	return r.follow(ctx, events)
}

// refresh reads the game's keys, and whatever events the room lacks.
func (r *room) refresh(ctx context.Context) error {
	known := 0
	if r.table != nil {
		known = r.table.Version()
	}
	stored, err := r.host.Store.LoadFrom(ctx, r.id, known)
	if errors.Is(err, store.ErrNotFound) {
		r.unload()
		return ErrNoGame
	} else if err != nil {
		return err
	}
	if r.keys = stored.Keys; r.table != nil {
		return r.follow(ctx, stored.Events)
	}
	if r.table, err = r.restore(stored); err == nil {
		r.caughtUp()
	}
	return err
}

// follow takes in another server's events, or failing that starts again from the first.
func (r *room) follow(ctx context.Context, bodies [][]byte) error {
	if len(bodies) == 0 {
		r.behind = false
		return nil
	}
	events := decode(bodies)
	r.changing = true
	err := r.table.Follow(events)
	r.changing = false
	if err != nil || len(events) < len(bodies) {
		r.unload()
		return r.refresh(ctx)
	}
	r.caughtUp()
	return nil
}

// caughtUp passes on what listeners may not have seen: another server's change, or one whose save seemed to fail.
func (r *room) caughtUp() {
	r.behind, r.onDuty = false, !r.host.Store.Shared()
	r.changed()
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
