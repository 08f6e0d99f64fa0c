package director

import (
	"bytes"
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"
	"hash/maphash"
	"slices"

	lru "github.com/hashicorp/golang-lru/v2"
	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
)

const (
	cachedDocuments = 256
	// mostTries bounds how often one request may lose a race to other servers.
	mostTries = 20
	// ordersAtOnce lets the games of a paused tournament share their commits.
	ordersAtOnce = 128
)

// keeper reads and changes the documents of one kind.
type keeper[T any] struct {
	*Director
	duties[T]
	kind    string
	missing error
	cache   *lru.Cache[string, *kept[T]]
	// turns spare this server's requests from racing each other.
	turns [64]chan struct{}
	seed  maphash.Seed
}

// duties is what differs between the kinds.
type duties[T any] interface {
	// Count takes in a game that has ended.
	Count(d *draft[T], g *awaited) error
	// Complete does what follows from a change, and sets the revision's summary, code and due time.
	Complete(ctx context.Context, d *draft[T]) error
	// Order returns what must be done to a game in play to bring it into line, or nil.
	Order(value *T, g *awaited) order
}

type order = func(*table.Table, table.Millis)

// kept is a document as it was read. It is shared, and never changed.
type kept[T any] struct {
	store.Document
	value *T
}

// draft is a document that is being changed.
type draft[T any] struct {
	store.Revision
	value *T
	now   table.Millis
}

func newKeeper[T any](d *Director, kind string, missing error, with duties[T]) *keeper[T] {
	k := &keeper[T]{Director: d, duties: with, kind: kind, missing: missing, seed: maphash.MakeSeed()}
	k.cache, _ = lru.New[string, *kept[T]](cachedDocuments) // the size is valid
	for i := range k.turns {
		k.turns[i] = make(chan struct{}, 1)
	}
	return k
}

// read returns a document as it was last saved.
func (k *keeper[T]) read(ctx context.Context, id string) (*kept[T], error) {
	id = host.TrimLink(id)
	known, _ := k.cache.Get(id)
	known = cmp.Or(known, &kept[T]{})
	doc, err := k.store.Document(ctx, k.kind, id, known.Version)
	if err == nil && doc.Version == known.Version && !doc.Updated.Equal(known.Updated) { // a standby has taken over, and gone another way
		doc, err = k.store.Document(ctx, k.kind, id, 0)
	}
	switch {
	case errors.Is(err, storage.ErrNotFound):
		return nil, k.missing
	case err != nil:
		return nil, err
	case len(doc.Body) == 0:
		return known, nil
	}
	fresh := &kept[T]{doc, new(T)}
	if err = json.Unmarshal(doc.Body, fresh.value); err == nil {
		k.cache.Add(id, fresh)
	}
	return fresh, err
}

// current is [keeper.read] with every result counted.
func (k *keeper[T]) current(ctx context.Context, id string) (*kept[T], error) {
	behind, err := k.store.HasUncounted(ctx, host.TrimLink(id))
	if behind {
		err = k.settle(ctx, id)
	}
	if err != nil {
		return nil, err
	}
	return k.read(ctx, id)
}

// draftOf starts a new document.
func (k *keeper[T]) draftOf(value *T) *draft[T] {
	d := &draft[T]{value: value, now: k.now()}
	d.ID, d.Kind = host.NewID(), k.kind
	return d
}

func (k *keeper[T]) settle(ctx context.Context, id string) error { return k.revise(ctx, id, nil) }

// revise counts the games that have ended, makes a change, saves, and then brings the games in play into line.
// The change may be run more than once.
func (k *keeper[T]) revise(ctx context.Context, id string, change func(*draft[T]) error) (err error) {
	id = host.TrimLink(id)
	turn := k.turns[maphash.String(k.seed, id)%uint64(len(k.turns))]
	select {
	case turn <- struct{}{}:
		defer func() { <-turn }()
	case <-ctx.Done():
		return ctx.Err()
	}
	var ordered []*awaited
	for range mostTries {
		var astray []*awaited
		switch astray, err = k.reviseOnce(ctx, id, change, ordered); {
		case errors.Is(err, storage.ErrConflict):
			continue
		case err != nil || len(astray) == 0:
			return err
		}
		// The document stays due until these are done, so that if this server dies another sees to them.
		if err = k.direct(ctx, astray); err != nil {
			return err
		}
		change, ordered = nil, astray
	}
	return err
}

// reviseOnce returns the games that need an order.
func (k *keeper[T]) reviseOnce(ctx context.Context, id string, change func(*draft[T]) error, ordered []*awaited) (astray []*awaited, err error) {
	old, err := k.read(ctx, id)
	if err != nil {
		return nil, err
	}
	now, unsure := k.store.SureUptime(ctx)
	games, unread := k.awaited(ctx, id)
	d := &draft[T]{store.Revision{Document: old.Document}, new(T), table.Millis(now)}
	if err := cmp.Or(unsure, unread, json.Unmarshal(old.Body, d.value)); err != nil {
		return nil, err
	}
	for _, g := range games {
		// A game that can only be read is over for the host, though not for the store.
		if !g.isOver() && !slices.ContainsFunc(ordered, func(o *awaited) bool { return o.Game == g.Game && o.isOver() }) {
			astray = append(astray, g)
		} else if d.Counted, err = append(d.Counted, g.Game), k.Count(d, g); err != nil {
			return nil, err
		}
	}
	if change != nil {
		err = change(d)
	}
	if err == nil {
		err = k.prepare(ctx, d)
	}
	if err != nil {
		return nil, err
	}
	astray = slices.DeleteFunc(astray, func(g *awaited) bool {
		g.order = k.Order(d.value, g)
		return g.order == nil
	})
	if len(astray) > 0 {
		d.Due = sql.NullInt64{Int64: now, Valid: true}
	}
	if bytes.Equal(d.Body, old.Body) && d.Due == old.Due && len(d.Counted)+len(d.Places)+len(d.Vacated) == 0 {
		return astray, nil
	}
	return astray, k.store.Revise(ctx, &d.Revision)
}

// prepare makes a draft ready to save.
func (k *keeper[T]) prepare(ctx context.Context, d *draft[T]) (err error) {
	d.Due = sql.NullInt64{}
	if err = k.Complete(ctx, d); err == nil {
		d.Body, err = json.Marshal(d.value)
	}
	return err
}

// create saves a new document.
func (k *keeper[T]) create(ctx context.Context, d *draft[T]) error {
	if err := k.prepare(ctx, d); err != nil {
		return err
	}
	return k.store.Revise(ctx, &d.Revision)
}

// direct gives games their orders.
func (d *Director) direct(ctx context.Context, games []*awaited) error {
	var all errgroup.Group
	all.SetLimit(ordersAtOnce)
	for _, g := range games {
		all.Go(func() (err error) {
			if g.summary.Overview, err = d.host.Direct(ctx, g.Game, g.order); errors.Is(err, host.ErrNoGame) {
				return nil
			}
			return err
		})
	}
	return all.Wait()
}
