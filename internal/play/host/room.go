package host

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
)

// Table is what the host needs of either kind of table: a [table.Table], or a [companion.Table].
type Table interface {
	Version() int
	Unsaved() ([][]byte, error)
	Follow(events [][]byte) error
	Summary() table.Summary

	Status() table.Status
	Seq() int
	ToAct() game.Seat
	SeatOf(holder game.Seat) game.Seat
	PlayerID(holder game.Seat) string
	Join(now table.Millis, name string) error

	Deadline() (table.Millis, bool)
	Tick(now table.Millis)
}

// room is one table in memory. Its lock is held from a change until that change
// is on disk, which is what keeps an unsaved change from being seen.
type room struct {
	host *Host
	id   string

	mu latch
	// table is nil until it is loaded, and again after an eviction or a failed save.
	table       Table
	isCompanion bool
	keys        []storage.Key
	used        time.Time
	changing    bool
	// behind is set when another server may have changed the game.
	behind bool
	// onDuty is set while the computer's turn is this server's to play: it saved the last change, or has claimed the game.
	onDuty bool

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

// mostTries bounds how often one request may lose a race to other servers.
const mostTries = 8

// attempt runs fn on the loaded room, and again on the new state of things if another server got in first.
func (r *room) attempt(ctx context.Context, fn func(*room) error) (err error) {
	for range mostTries {
		if err = r.load(ctx); err == nil {
			err = fn(r)
		}
		if !errors.Is(err, storage.ErrConflict) {
			break
		}
		r.unload()
	}
	return err
}

// change lets a flag fall if it is due, calls fn, and saves whatever happened.
func (r *room) change(ctx context.Context, fn func(now table.Millis) error) error {
	now, err := r.host.sureNow(ctx)
	if err != nil {
		return err
	}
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
func (r *room) save(ctx context.Context, keys []storage.Key, others ...storage.Change) error {
	change, err := r.host.changeOf(r.id, r.table, keys)
	if err == nil && len(change.Events) == 0 {
		return nil
	}
	if err == nil {
		err = r.host.Store.Save(ctx, append(others, change)...)
	}
	if err != nil {
		r.unload()
		return err
	}
	r.keys, r.onDuty = append(r.keys, keys...), true
	r.host.Scheduler.NotePlay()
	r.changed()
	return nil
}

// changeOf takes a table's unsaved events.
func (h *Host) changeOf(id string, t Table, keys []storage.Key) (c storage.Change, err error) {
	events, err := t.Unsaved()
	if err != nil || len(events) == 0 {
		return c, err
	}
	summary, due := t.Summary(), h.dueOf(t)
	c = storage.Change{
		ID:        id,
		From:      t.Version() - len(events),
		Events:    events,
		Companion: summary.Companion,
		Keys:      keys,
		Over:      summary.Status == table.Over,
		Awaits:    string(summary.ToAct),
		Due:       &due,
	}
	if summary.Opponent == table.Here && !c.Over {
		c.Awaits = storage.AwaitsBoth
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

// game returns the table of a room that is known to be no companion's.
func (r *room) game() *table.Table { return r.table.(*table.Table) }

// companionView is [room.view] at a companion table.
func (r *room) companionView(holder game.Seat) companion.View {
	if t, replays := r.table.(*companion.Table); replays {
		return t.View(r.host.now(), t.SeatOf(holder))
	}
	return companion.ReadOnly(r.view(holder, table.Nothing))
}

// view returns what the holder of a seat may know, with who is there.
func (r *room) view(holder game.Seat, seen table.Seen) table.View {
	v := r.game().View(r.host.now(), r.table.SeatOf(holder), seen)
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
