package host

import (
	"bytes"
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// OfflineGame is a game that a browser has kept by itself.
type OfflineGame struct {
	ID     string            `json:"id" doc:"It starts with 0."`
	Seat   game.Seat         `json:"seat" enum:"white,black"`
	Token  string            `json:"token_hash" pattern:"^[0-9a-f]{64}$" doc:"The SHA-256 of the seat's token, which goes on holding the seat."`
	Uptime table.Millis      `json:"uptime" doc:"The time now, on the clock that its events are timed by."`
	Events []json.RawMessage `json:"events" maxItems:"20100" doc:"Its log, as the app keeps it."`
}

// NewOfflineID is [NewID] for a host in a browser.
func NewOfflineID() string { return table.OfflineMark + NewID()[len(table.OfflineMark):] }

// mostCopies bounds how often a game may part from the one that is stored.
const mostCopies = 16

// Adopt puts a game from a browser on a visitor's list, and returns its id there. The
// same game may come again, as it was or longer, since a reply can be lost: it stays one game.
// Only if people have played on differently in both places is the newcomer kept beside the other.
func (h *Host) Adopt(ctx context.Context, offline OfflineGame, v Visitor) (id string, err error) {
	token, _ := hex.DecodeString(offline.Token)
	if !table.IsOfflineID(offline.ID) || !offline.Seat.IsPlayer() || len(token) != len(storage.Hash{}) {
		return "", message.Wrap(table.ErrInvalid, "offline.bad-game")
	}
	t, err := table.Adopt(ctx, offline.ID, offline.Events)
	if err != nil {
		return "", err
	}
	if players := t.Summary().Players; players.Of(offline.Seat).Level > 0 {
		return "", message.Wrap(table.ErrInvalid, "offline.bad-game")
	}
	now, err := h.sureNow(ctx)
	if err != nil {
		return "", err
	}
	t.MoveClock(offline.Uptime, now)
	key := storage.Key{Token: storage.Hash(token), Seat: string(offline.Seat), Profile: v.Profile, Device: storage.HashOf(v.Key)}
	whole, err := h.changeOf(offline.ID, t, []storage.Key{key})

	for range mostCopies {
		if err != nil {
			return "", err
		}
		var placed bool
		if placed, err = h.place(ctx, t, whole, len(offline.Events)); placed {
			return whole.ID, nil
		} else if errors.Is(err, storage.ErrConflict) {
			err = nil
		} else {
			whole.ID = table.OfflineMark + strings.ToLower(derive(offline.Token, whole.ID))[len(table.OfflineMark):idLength]
		}
	}
	return "", message.Wrap(table.ErrRefused, "offline.too-many-copies")
}

// place stores a whole log under its id, unless that is another game's. Only so many of its events are the browser's own.
func (h *Host) place(ctx context.Context, t *table.Table, whole storage.Change, own int) (placed bool, err error) {
	lt := h.lock(whole.ID)
	defer lt.unlock()
	defer lt.reload()
	stored, err := h.Store.Load(ctx, whole.ID, 0)
	if err != nil && !errors.Is(err, storage.ErrNotFound) {
		return false, err
	}
	key := whole.Keys[0]
	if err == nil && !slices.ContainsFunc(stored.Keys, func(k storage.Key) bool { return k.Token == key.Token || k.Profile == key.Profile }) {
		return false, nil
	}

	shared := 0
	for shared < min(own, len(stored.Events)) && bytes.Equal(stored.Events[shared], whole.Events[shared]) {
		shared++
	}
	switch {
	case shared == own:
		return true, nil
	case shared == len(stored.Events):
		if whole.From, whole.Events = shared, whole.Events[shared:]; shared > 0 {
			whole.Keys = nil
		}
		err = h.Store.Save(ctx, whole)
		return err == nil, err
	case shared == 0:
		return false, nil
	case !t.HasPlay(whole.Events[shared:own]):
		return true, nil
	case !t.HasPlay(stored.Events[shared:]):
		return false, h.Store.Forget(ctx, whole.ID, key.Profile)
	default:
		return false, nil
	}
}
