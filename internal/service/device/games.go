package device

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/hex"
	"encoding/json"
	"slices"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

// games is the host's store.
type games struct {
	*clock
	disk Disk
	tabs *tabs
}

// head is a game without its events. It has one holder, since nobody else can reach the device.
type head struct {
	ID      string          `json:"id"`
	Events  int             `json:"events"`
	Summary json.RawMessage `json:"summary"`
	Over    bool            `json:"over"`
	Awaits  string          `json:"awaits"`
	Updated time.Time       `json:"updated"`

	Seat      string `json:"seat"`
	Token     string `json:"token_hash"`
	Forgotten bool   `json:"forgotten,omitempty"`
}

func (h *head) hold(key storage.Key) {
	h.Seat, h.Token, h.Forgotten = key.Seat, hex.EncodeToString(key.Token[:]), false
}

// owner is the one profile that there is on a device.
var owner = storage.HashOf("this device")

func (h *head) key() storage.Key {
	key := storage.Key{Seat: h.Seat}
	_, _ = hex.Decode(key.Token[:], []byte(h.Token)) // hold wrote it
	if !h.Forgotten {
		key.Profile = owner
	}
	return key
}

func (g *games) Save(ctx context.Context, changes ...storage.Change) error {
	if slices.ContainsFunc(changes, func(c storage.Change) bool { return c.Due != nil && c.Due.Valid }) {
		if err := g.renew(ctx, true); err != nil {
			return err
		}
	}
	err := transact(ctx, g.disk, func(t *tx) error {
		for _, c := range changes {
			h := head{ID: c.ID}
			if t.get(gameKeys+c.ID, &h); h.Events != c.From {
				return storage.ErrConflict
			}
			for _, event := range c.Events {
				t.Put = append(t.Put, Record{numbered(eventKeys, c.ID, h.Events), string(event)})
				h.Events++
			}
			for _, key := range c.Keys {
				h.hold(key)
			}
			h.Summary, h.Over, h.Awaits, h.Updated = c.Summary, c.Over, c.Awaits, time.Now().UTC()
			if t.put(gameKeys+c.ID, h); c.Due != nil {
				setDue(t, c.ID, *c.Due)
			}
		}
		return nil
	})
	for i := 0; i < len(changes) && err == nil; i++ {
		g.tabs.grew(changes[i].ID, changes[i].From+len(changes[i].Events))
	}
	return err
}

// due is when a game needs a host.
type due struct {
	ID string `json:"id"`
	At int64  `json:"at"`
}

func setDue(t *tx, id string, at sql.NullInt64) {
	if t.drop(dueKeys + id); at.Valid {
		t.put(dueKeys+id, due{id, at.Int64})
	}
}

func (g *games) Load(ctx context.Context, id string, from int) (stored storage.Game, err error) {
	h, err := read[head](ctx, g.disk, gameKeys+id, storage.ErrNotFound)
	if err == nil {
		stored.Events, err = g.events(ctx, &h, from)
	}
	stored.Summary, stored.Keys = h.Summary, []storage.Key{h.key()}
	return stored, err
}

// events reads the log that a head describes, which can only have grown since, or gone.
func (g *games) events(ctx context.Context, h *head, from int) (events [][]byte, err error) {
	if from >= h.Events {
		return nil, nil
	}
	records, err := g.disk.Read(ctx, numbered(eventKeys, h.ID, from), numbered(eventKeys, h.ID, h.Events))
	if err == nil && len(records) < h.Events-from {
		return nil, storage.ErrNotFound
	}
	for _, r := range records {
		events = append(events, []byte(r.Value))
	}
	return events, err
}

func (g *games) Tail(ctx context.Context, id string, from int) ([][]byte, error) {
	stored, err := g.Load(ctx, id, from)
	return stored.Events, err
}

func (g *games) SaveKey(ctx context.Context, id string, key storage.Key) error {
	return g.changeHead(ctx, id, func(h *head) { h.hold(key) })
}

func (g *games) Forget(ctx context.Context, id string, _ storage.Profile) error {
	return g.changeHead(ctx, id, func(h *head) { h.Forgotten = true })
}

func (g *games) changeHead(ctx context.Context, id string, change func(*head)) error {
	return transact(ctx, g.disk, func(t *tx) error {
		var h head
		if !t.get(gameKeys+id, &h) {
			return storage.ErrNotFound
		}
		change(&h)
		t.put(gameKeys+id, h)
		return nil
	})
}

func (h *head) awaited() bool { return h.Awaits == h.Seat || h.Awaits == storage.AwaitsBoth }

// place orders a list as a server does: the games that await their holder, the others in play, and the finished ones.
func (h *head) place() int {
	return slices.Index([]bool{h.awaited(), !h.Over, true}, true)
}

func (g *games) Games(ctx context.Context, _ storage.Profile, _ bool, limit, offset int) (listed []storage.Listing, err error) {
	heads, err := list[head](ctx, g.disk, gameKeys)
	heads = slices.DeleteFunc(heads, func(h head) bool { return h.Forgotten })
	slices.SortFunc(heads, func(a, b head) int {
		return cmp.Or(a.place()-b.place(), b.Updated.Compare(a.Updated), strings.Compare(a.ID, b.ID))
	})
	heads = heads[min(offset, len(heads)):]
	for _, h := range heads[:min(limit, len(heads))] {
		listed = append(listed, storage.Listing{ID: h.ID, Seat: h.Seat, Awaited: h.awaited(), Summary: h.Summary, Updated: h.Updated})
	}
	return listed, err
}

func (g *games) Due(ctx context.Context, by int64) (ids []string, err error) {
	all, err := list[due](ctx, g.disk, dueKeys)
	for _, d := range all {
		if d.At <= by {
			ids = append(ids, d.ID)
		}
	}
	return ids, err
}

func (g *games) SetDue(ctx context.Context, id string, events int, at sql.NullInt64) error {
	return transact(ctx, g.disk, func(t *tx) error {
		var h head
		if t.Hasty = true; t.get(gameKeys+id, &h) && h.Events == events {
			setDue(t, id, at)
		}
		return nil
	})
}
