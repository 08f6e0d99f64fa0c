package host

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
)

// load reads from the store whatever the room is known to lack: the whole game, or its latest events.
func (r *room) load(ctx context.Context) error {
	r.used = time.Now()
	if r.table == nil {
		return r.refresh(ctx)
	} else if !r.behind {
		return nil
	}
	events, err := r.host.Peers.Tail(ctx, r.id, r.table.Version())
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
	stored, err := r.host.Store.Load(ctx, r.id, known)
	if errors.Is(err, storage.ErrNotFound) {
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
func (r *room) follow(ctx context.Context, events [][]byte) error {
	if len(events) == 0 {
		r.behind = false
		return nil
	}
	r.changing = true
	err := r.table.Follow(events)
	r.changing = false
	if err != nil {
		r.unload()
		return r.refresh(ctx)
	}
	r.caughtUp()
	return nil
}

// caughtUp passes on what listeners may not have seen: another server's change, or one whose save seemed to fail.
func (r *room) caughtUp() {
	r.behind, r.onDuty = false, r.host.Peers == nil
	r.changed()
}

// restore replays a stored table, or archives it if that no longer leads to its last board and result.
func (r *room) restore(stored storage.Game) (t Table, err error) {
	var last table.Summary
	if err := json.Unmarshal(stored.Summary, &last); err != nil {
		return nil, fmt.Errorf("game %s: its summary is damaged: %w", r.id, err)
	}
	if r.isCompanion = last.Companion; r.isCompanion {
		t, err = companion.Restore(r.id, stored.Events)
	} else {
		t, err = table.Restore(r.id, stored.Events)
	}
	// The first release stored no result for a companion table.
	if err == nil {
		if now := t.Summary(); now.Board == last.Board && now.Result == cmp.Or(last.Result, now.Result) {
			return t, nil
		}
	}
	r.host.Log.Warn("a stored game no longer replays, and can only be read", "game", r.id, "cause", err)
	return table.Archive(r.id, last, stored.Events), nil
}

func (r *room) unload() {
	r.table, r.keys = nil, nil
	if r.flag != nil {
		r.flag.Stop()
	}
}
