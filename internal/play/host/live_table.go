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

// liveTable is one table in memory, with its keys, listeners and timer. Its lock is held from a
// change until that change is on disk, which is what keeps an unsaved change from being seen.
type liveTable struct {
	host *Host
	id   string

	mu chanMutex
	// table is nil until it is loaded, and again after an eviction or a failed save.
	table       Table
	isCompanion bool
	keys        []storage.Key
	used        time.Time
	changing    bool
	// behind is set when another server may have changed the game.
	behind bool
	// inCharge is set while the computer's turn is this server's to play: it saved the last change, or has claimed the game.
	inCharge bool

	listeners []*Listener
	flag      *time.Timer
	thinking  context.CancelFunc // set while the computer has this game in hand
	closed    bool               // no longer the host's: look it up again
}

// chanMutex is a mutex made of a channel. It is held across a commit, and
// testing/synctest lets time pass only for those who wait on a channel.
type chanMutex chan struct{}

func (l chanMutex) Lock()   { l <- struct{}{} }
func (l chanMutex) Unlock() { <-l }

// unlock also drops the table from the host's cache if nothing is left of it.
func (lt *liveTable) unlock() {
	if lt.changing { // a panic left the table half changed
		lt.changing = false
		lt.unload()
	}
	if lt.table == nil && len(lt.listeners) == 0 && lt.thinking == nil && !lt.closed {
		lt.closed = true
		lt.host.mu.Lock()
		delete(lt.host.tables, lt.id)
		lt.host.mu.Unlock()
	}
	lt.mu.Unlock()
}

// mostTries bounds how often one request may lose a race to other servers.
const mostTries = 8

// withRetries runs fn on the loaded table, and again on the new state of things if another server got in first.
func (lt *liveTable) withRetries(ctx context.Context, fn func(*liveTable) error) (err error) {
	for range mostTries {
		if err = lt.load(ctx); err == nil {
			err = fn(lt)
		}
		if !errors.Is(err, storage.ErrConflict) {
			break
		}
		lt.unload()
	}
	return err
}

// change lets a flag fall if it is due, calls fn, and saves whatever happened.
func (lt *liveTable) change(ctx context.Context, fn func(now table.Millis) error) error {
	now, err := lt.host.sureNow(ctx)
	if err != nil {
		return err
	}
	lt.changing = true
	lt.table.Tick(now)
	refusal := fn(now)
	lt.changing = false
	if err := lt.save(ctx, nil); err != nil {
		return err
	}
	return refusal
}

// save writes the table's new events together with new keys and other games' changes.
// If that fails it forgets the table, so that the next visitor sees what the store has.
func (lt *liveTable) save(ctx context.Context, keys []storage.Key, others ...storage.Change) error {
	change, err := lt.host.changeOf(lt.id, lt.table, keys)
	if err == nil && len(change.Events) == 0 {
		return nil
	}
	if err == nil {
		err = lt.host.Store.Save(ctx, append(others, change)...)
	}
	if err != nil {
		lt.unload()
		return err
	}
	lt.keys, lt.inCharge = append(lt.keys, keys...), true
	lt.host.Scheduler.NotePlay()
	lt.changed()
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

// changed sets the timer, starts the computer and wakes the listeners.
func (lt *liveTable) changed() {
	lt.setFlagTimer()
	lt.startComputer()
	lt.wakeAll()
}

// game returns the table, which must be known not to be a companion table.
func (lt *liveTable) game() *table.Table { return lt.table.(*table.Table) }

// companionView is [liveTable.view] at a companion table.
func (lt *liveTable) companionView(holder game.Seat) companion.View {
	if t, replays := lt.table.(*companion.Table); replays {
		return t.View(lt.host.now(), t.SeatOf(holder))
	}
	return companion.ReadOnly(lt.view(holder, table.Nothing))
}

// view returns what the holder of a seat may know, with who is there.
func (lt *liveTable) view(holder game.Seat, seen table.Seen) table.View {
	v := lt.game().View(lt.host.now(), lt.table.SeatOf(holder), seen)
	here := lt.presence()
	v.Spectators = here.spectators
	if v.Opponent == table.Here {
		here.white = here.white || here.black
		here.black = here.white
	}
	v.Players.White.Online = here.white || v.Players.White.Level > 0
	v.Players.Black.Online = here.black || v.Players.Black.Level > 0
	return v
}
