package host

import (
	"context"
	"encoding/json"
	"errors"
	"math/rand/v2"
	"sync"
	"time"

	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/words/rulebook"
)

// cachedEvents bounds the cache of companion tables. A table counts as its
// events, and as tableWeight more for its rule set.
const cachedEvents, tableWeight = 200_000, 100

// Companions serves the tables that keep the cards for a real board. They need
// no timers and no locks: a request works on a copy, and the store settles races.
// It is safe for concurrent use.
type Companions struct {
	store    *store.Store
	stopping chan struct{}
	// Stop ends every wait, now and from now on.
	Stop func()

	mu     sync.Mutex
	cache  map[string]*companion.Table // never changed once here
	weight int
	bells  map[string]*bell
}

// bell is closed at a table's next change.
type bell struct {
	rung    chan struct{}
	waiting int
}

// NewCompanions returns the companion tables of a store.
func NewCompanions(s *store.Store) *Companions {
	c := &Companions{store: s, stopping: make(chan struct{}), cache: map[string]*companion.Table{}, bells: map[string]*bell{}}
	stopFollowing := s.FollowCompanions(c.ring, c.ringAll)
	c.Stop = sync.OnceFunc(func() {
		stopFollowing()
		close(c.stopping)
	})
	return c
}

// wallClock times companion tables, since a game on a real board goes on while the server is down.
func wallClock() table.Millis { return table.Millis(time.Now().UnixMilli()) }

// View returns the view of a token's seat, or with no token an onlooker's.
func (c *Companions) View(ctx context.Context, id, token string) (companion.View, error) {
	player, _, err := c.holder(ctx, id, token)
	if err != nil {
		return companion.View{}, err
	}
	t, err := c.load(ctx, id)
	if err != nil {
		return companion.View{}, err
	}
	return t.View(player, wallClock()), nil
}

// Await is [Companions.View], once the seq is no longer seen or patience has run out.
func (c *Companions) Await(ctx context.Context, id, token string, seen int, patience time.Duration) (companion.View, error) {
	rung, leave := c.listen(id)
	defer leave()
	if view, err := c.View(ctx, id, token); err != nil || view.Seq != seen {
		return view, err
	}
	select {
	case <-rung:
	case <-time.After(patience):
	case <-c.stopping:
		return companion.View{}, ErrStopping
	case <-ctx.Done():
		return companion.View{}, ctx.Err()
	}
	return c.View(ctx, id, token)
}

// Act takes a choice or a call for a token's seat, and returns its view once that is saved.
func (c *Companions) Act(ctx context.Context, id, token string, seq int, action string) (companion.View, error) {
	player, _, err := c.holder(ctx, id, token)
	if err != nil {
		return companion.View{}, err
	} else if player == companion.Onlooker {
		return companion.View{}, ErrNoToken
	}
	act := func(t *companion.Table) error {
		return t.Act(player, seq, action, wallClock(), rand.New(secretSource{}))
	}
	t, err := c.change(ctx, id, act)
	if errors.Is(err, store.ErrConflict) { // perhaps with an earlier try of this very request
		t, err = c.change(ctx, id, act)
	}
	if err != nil {
		return companion.View{}, err
	}
	return t.View(player, wallClock()), nil
}

// change lets step add an event to a copy of a table, and saves that with the keys.
func (c *Companions) change(ctx context.Context, id string, step func(*companion.Table) error, keys ...store.Key) (*companion.Table, error) {
	saved, err := c.load(ctx, id)
	if err != nil {
		return nil, err
	}
	t, err := saved.After(nil)
	if err == nil {
		err = step(t)
	}
	if err == nil && len(t.Events()) > len(saved.Events()) {
		err = c.save(ctx, id, t, keys...)
	}
	return t, err
}

// save stores a table's last event, and only then lets others see it.
func (c *Companions) save(ctx context.Context, id string, t *companion.Table, keys ...store.Key) error {
	events := t.Events()
	last := len(events) - 1
	body, err := json.Marshal(events[last])
	if err != nil {
		return err
	}
	listing := store.Companion{ID: id, Title: rulebook.Title(events[0].Setup.Rules), Status: t.Status(), Updated: time.Now()}
	if err := c.store.SaveCompanionEvent(ctx, listing, last, body, keys...); err != nil {
		return err
	}
	c.keep(id, t)
	c.ring(id)
	return nil
}

// load returns a table that exists, which the caller must not change. It always
// asks the store for newer events, so the cache can't be stale.
func (c *Companions) load(ctx context.Context, id string) (*companion.Table, error) {
	c.mu.Lock()
	t := c.cache[id]
	c.mu.Unlock()
	if t == nil {
		t = &companion.Table{}
	}
	bodies, err := c.store.CompanionEvents(ctx, id, len(t.Events()))
	if err != nil || len(bodies) == 0 {
		return t, err
	}
	events := make([]companion.Event, len(bodies))
	for i, body := range bodies {
		if err := json.Unmarshal(body, &events[i]); err != nil {
			return nil, err
		}
	}
	if t, err = t.After(events); err != nil {
		return nil, err
	}
	c.keep(id, t)
	return t, nil
}

func (c *Companions) keep(id string, t *companion.Table) {
	c.mu.Lock()
	defer c.mu.Unlock()
	drop := func(id string) {
		if old := c.cache[id]; old != nil {
			c.weight -= tableWeight + len(old.Events())
			delete(c.cache, id)
		}
	}
	drop(id)
	for other := range c.cache { // in no order, which is eviction enough
		if c.weight < cachedEvents {
			break
		}
		drop(other)
	}
	c.cache[id] = t
	c.weight += tableWeight + len(t.Events())
}

func (c *Companions) listen(id string) (rung <-chan struct{}, leave func()) {
	c.mu.Lock()
	defer c.mu.Unlock()
	b := c.bells[id]
	if b == nil {
		b = &bell{rung: make(chan struct{})}
		c.bells[id] = b
	}
	b.waiting++
	return b.rung, func() {
		c.mu.Lock()
		defer c.mu.Unlock()
		if b.waiting--; b.waiting == 0 && c.bells[id] == b {
			delete(c.bells, id)
		}
	}
}

func (c *Companions) ring(id string) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if b := c.bells[id]; b != nil {
		close(b.rung)
		delete(c.bells, id)
	}
}

func (c *Companions) ringAll() {
	c.mu.Lock()
	defer c.mu.Unlock()
	for _, b := range c.bells {
		close(b.rung)
	}
	clear(c.bells)
}
