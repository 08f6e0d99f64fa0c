// Package host keeps the live games and companion tables: a cache of tables over the store, their
// timers, the computer's turns, and who is listening. Nobody sees a change
// before it is saved, and memory holds nothing that the store does not. So any
// number of hosts may share a store: its keys settle their races, and its notices wake them.
package host

import (
	"context"
	"errors"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// What the host refuses, besides what the table and the store do.
var (
	ErrNoGame      = message.New("host.no-game")
	ErrNoToken     = message.New("host.no-token")
	ErrWrongToken  = message.New("host.wrong-token")
	ErrWrongInvite = message.New("host.wrong-invite")
	ErrStopping    = message.New("host.stopping")
	ErrBusy        = errors.New("too busy")
)

// ChooseAction chooses the computer's action from its seat's view alone.
type ChooseAction func(ctx context.Context, view game.View, level int, seed uint64) (string, error)

// Config sets up a [Host].
type Config struct {
	Store Store
	// Peers is nil unless other servers share the store.
	Peers  Peers
	Log    *slog.Logger
	Player ChooseAction
	// Scheduler gives the computer's searches their processors.
	Scheduler *scheduler.Scheduler
	// Spectators is how many may listen to one game.
	Spectators int
	// Idle is how long a game that nobody touches stays in memory.
	Idle time.Duration
	// IsMember says whether the visitor whose request this is belongs to a club.
	IsMember func(ctx context.Context, club string) (bool, error)
	// NewID replaces [NewID] for the ids of games.
	NewID func() string
	// Dice replaces crypto/rand, in tests.
	Dice table.Dice
}

// Host serves every game. It is safe for concurrent use.
type Host struct {
	Config
	life    context.Context
	stop    context.CancelFunc
	working sync.WaitGroup

	remote      *remotePresence // nil without Peers
	stopTime    func() error
	stopNotices func()

	mu     sync.Mutex // never held while waiting for a table's
	tables map[string]*liveTable
}

// New starts a host, which at once takes up any clocks and computer's turns
// that the store has waiting.
func New(config Config) *Host {
	h := &Host{Config: config, tables: map[string]*liveTable{}}
	if h.Dice == nil {
		h.Dice = secretDice
	}
	if h.NewID == nil {
		h.NewID = NewID
	}
	h.life, h.stop = context.WithCancel(context.Background())
	h.stopTime, h.stopNotices = sync.OnceValue(h.Store.KeepTime()), func() {}
	if h.Peers != nil {
		h.stopNotices = h.followPeers()
		h.remote = newRemotePresence(h.Peers, h.wakeListeners)
		h.spawn(func() { h.remote.run(h.life) })
	}
	h.spawn(h.runTimers)
	return h
}

// Close stops the timers and the computer, and saves the clocks as they stand.
// The store stays open.
func (h *Host) Close() error {
	h.mu.Lock()
	h.stop()
	h.mu.Unlock()
	h.working.Wait()
	h.stopNotices()
	return h.stopTime()
}

// spawn runs work that Close waits for, unless it has been called.
func (h *Host) spawn(work func()) {
	h.mu.Lock()
	defer h.mu.Unlock()
	if h.life.Err() == nil {
		h.working.Go(work)
	}
}

func (h *Host) now() table.Millis { return table.Millis(h.Store.Uptime()) }

// sureNow is the time for a change that may start or stop a clock.
func (h *Host) sureNow(ctx context.Context) (table.Millis, error) {
	now, err := h.Store.SureUptime(ctx)
	return table.Millis(now), err
}

// lock returns the cache's entry for an id, locked, whether or not there is such a table.
func (h *Host) lock(id string) *liveTable {
	for {
		h.mu.Lock()
		lt := h.tables[id]
		if lt == nil {
			lt = &liveTable{host: h, id: id, mu: make(chanMutex, 1)}
			h.tables[id] = lt
		}
		h.mu.Unlock()

		lt.mu.Lock()
		if !lt.closed {
			return lt
		}
		lt.mu.Unlock()
	}
}

// withTable runs fn on a table, locked and up to date. A request may outrun the notice
// of the one before it, which went to another server, so a shared log is always looked at.
func (h *Host) withTable(ctx context.Context, id string, fn func(*liveTable) error) error {
	if id = TrimLink(id); len(id) != idLength {
		return ErrNoGame
	}
	lt := h.lock(id)
	defer lt.unlock()
	if h.Peers != nil {
		if err := lt.refresh(ctx); err != nil {
			return err
		}
	}
	return lt.withRetries(ctx, fn)
}

func (h *Host) allTables() []*liveTable {
	h.mu.Lock()
	defer h.mu.Unlock()
	return slices.AppendSeq(make([]*liveTable, 0, len(h.tables)), maps.Values(h.tables))
}

// OpenGames returns how many games are in memory, or have listeners.
func (h *Host) OpenGames() int {
	h.mu.Lock()
	defer h.mu.Unlock()
	return len(h.tables)
}
