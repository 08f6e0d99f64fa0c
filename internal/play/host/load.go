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

// load reads from the store whatever the table is known to lack: the whole game, or its latest events.
func (lt *liveTable) load(ctx context.Context) error {
	lt.used = time.Now()
	if lt.table == nil {
		return lt.refresh(ctx)
	} else if !lt.behind {
		return nil
	}
	events, err := lt.host.Peers.Tail(ctx, lt.id, lt.table.Version())
	if err != nil {
		return err
	}
	return lt.follow(ctx, events)
}

// refresh reads the game's keys, and whatever events the table lacks.
func (lt *liveTable) refresh(ctx context.Context) error {
	known := 0
	if lt.table != nil {
		known = lt.table.Version()
	}
	stored, err := lt.host.Store.Load(ctx, lt.id, known)
	if errors.Is(err, storage.ErrNotFound) {
		lt.unload()
		return ErrNoGame
	} else if err != nil {
		return err
	}
	if lt.keys = stored.Keys; lt.table != nil {
		return lt.follow(ctx, stored.Events)
	}
	if lt.table, err = lt.restore(stored); err == nil {
		lt.caughtUp()
	}
	return err
}

// follow takes in another server's events, or failing that starts again from the first.
func (lt *liveTable) follow(ctx context.Context, events [][]byte) error {
	if len(events) == 0 {
		lt.behind = false
		return nil
	}
	lt.changing = true
	err := lt.table.Follow(events)
	lt.changing = false
	if err != nil {
		lt.unload()
		return lt.refresh(ctx)
	}
	lt.caughtUp()
	return nil
}

// caughtUp passes on what listeners may not have seen: another server's change, or one whose save seemed to fail.
func (lt *liveTable) caughtUp() {
	lt.behind, lt.inCharge = false, lt.host.Peers == nil
	lt.changed()
}

// restore replays a stored table, or archives it if that no longer leads to its last board and result.
func (lt *liveTable) restore(stored storage.Game) (t Table, err error) {
	var last table.Summary
	if err := json.Unmarshal(stored.Summary, &last); err != nil {
		return nil, fmt.Errorf("game %s: its summary is damaged: %w", lt.id, err)
	}
	if lt.isCompanion = last.Companion; lt.isCompanion {
		t, err = companion.Restore(lt.id, stored.Events)
	} else {
		t, err = table.Restore(lt.id, stored.Events)
	}
	// The first release stored no result for a companion table.
	if err == nil {
		if now := t.Summary(); now.Board == last.Board && now.Result == cmp.Or(last.Result, now.Result) {
			return t, nil
		}
	}
	lt.host.Log.Warn("a stored game no longer replays, and can only be read", "game", lt.id, "cause", err)
	return table.Archive(lt.id, last, stored.Events), nil
}

func (lt *liveTable) unload() {
	lt.table, lt.keys = nil, nil
	if lt.flag != nil {
		lt.flag.Stop()
	}
}
