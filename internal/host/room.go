package host

import (
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/store"
	"github.com/houserook/houserook/internal/table"
)

// room is one game in memory. Its lock is held from a change until that change
// is on disk, which is what keeps an unsaved change from being seen.
type room struct {
	host *Host
	id   string

	mu latch
	// table is nil until it is loaded, and again after an eviction or a failed save.
	table    *table.Table
	keys     []store.Key
	due      sql.NullInt64 // as stored
	used     time.Time
	changing bool

	listeners []*Listener
	flag      *time.Timer
	thinking  context.CancelFunc // set while the computer has this game in hand
	closed    bool               // no longer the host's: look it up again
}

// latch is a mutex made of a channel. It is held across a commit, and
// testing/synctest lets time pass only for those who wait on a channel.
type latch chan struct{}

func (l latch) Lock()   { l <- struct{}{} }
func (l latch) Unlock() { <-l }

// unlock also closes a room that has nothing left in it.
func (r *room) unlock() {
	if r.changing { // a panic left the table half changed
		r.changing = false
		r.unload()
	}
	if r.table == nil && len(r.listeners) == 0 && r.thinking == nil && !r.closed {
		r.closed = true
		r.host.mu.Lock()
		delete(r.host.rooms, r.id)
		r.host.mu.Unlock()
	}
	r.mu.Unlock()
}

func (r *room) load(ctx context.Context) error {
	r.used = time.Now()
	if r.table != nil {
		return nil
	}
	stored, err := r.host.Store.Load(ctx, r.id)
	if errors.Is(err, store.ErrNotFound) {
		return ErrNoGame
	} else if err != nil {
		return err
	}
	if r.table, err = r.restore(stored); err != nil {
		return err
	}
	r.keys, r.due = stored.Keys, stored.Due
	// The store may be ahead of what listeners saw: another writer's change, or one whose save seemed to fail.
	r.changed()
	return nil
}

// restore replays a stored game, or archives it if that no longer leads to its last board and result.
func (r *room) restore(stored store.Game) (*table.Table, error) {
	var last table.Summary
	if err := json.Unmarshal(stored.Summary, &last); err != nil {
		return nil, fmt.Errorf("game %s: its summary is damaged: %w", r.id, err)
	}
	events := make([]table.Event, 0, len(stored.Events))
	for _, body := range stored.Events {
		var event table.Event
		if json.Unmarshal(body, &event) != nil {
			break
		}
		events = append(events, event)
	}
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

// change lets a flag fall if it is due, calls fn, and saves whatever happened.
func (r *room) change(ctx context.Context, fn func(now table.Millis) error) error {
	now := r.host.now()
	r.changing = true
	r.table.Tick(now)
	refusal := fn(now)
	r.changing = false
	if err := r.save(ctx, nil); err != nil {
		return err
	}
	return refusal
}

// save writes the table's new events together with new keys and other games' changes.
// If that fails it forgets the table, so that the next visitor sees what the store has.
func (r *room) save(ctx context.Context, keys []store.Key, others ...store.Change) error {
	change, err := changeOf(r.id, r.table, keys)
	if err == nil && len(change.Events) == 0 {
		return nil
	}
	if err == nil {
		if due := dueOf(r.table, r.host.now()); r.mustReplaceDue(due) {
			r.due, change.Due = due, &due
		}
		err = r.host.Store.Save(ctx, append(others, change)...)
	}
	if err != nil {
		r.unload()
		return err
	}
	r.keys = append(r.keys, keys...)
	r.host.lastChange.Store(time.Now().UnixMilli())
	r.changed()
	return nil
}

// changeOf takes a table's unsaved events.
func changeOf(id string, t *table.Table, keys []store.Key) (c store.Change, err error) {
	events := t.Unsaved()
	if len(events) == 0 {
		return c, nil
	}
	summary := t.Summary()
	c = store.Change{
		ID:     id,
		From:   t.Version() - len(events),
		Events: make([][]byte, len(events)),
		Keys:   keys,
		Over:   summary.Status == table.Over,
		Awaits: string(summary.ToAct),
	}
	if summary.Opponent == table.Here && !c.Over {
		c.Awaits = store.AwaitsBoth
	}
	for i := range events {
		if c.Events[i], err = json.Marshal(&events[i]); err != nil {
			return c, err
		}
	}
	c.Summary, err = json.Marshal(&summary)
	return c, err
}

// changed sets going whatever follows from the table as it now is.
func (r *room) changed() {
	r.armFlag()
	r.promptComputer()
	r.wakeAll()
}

// view returns what the holder of a seat may know, with who is there.
func (r *room) view(holder game.Seat, seen table.Seen) table.View {
	v := r.table.View(r.host.now(), r.table.SeatOf(holder), seen)
	here := r.presence()
	v.Spectators = here.spectators
	if v.Opponent == table.Here {
		here.white = here.white || here.black
		here.black = here.white
	}
	v.Players.White.Online = here.white || v.Players.White.Level > 0
	v.Players.Black.Online = here.black || v.Players.Black.Level > 0
	return v
}
