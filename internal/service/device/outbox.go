package device

import (
	"context"
	"encoding/json"
	"net/http"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/referee"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
)

// waiting is a game that has yet to join a profile.
type waiting struct {
	ID     string `json:"id"`
	Over   bool   `json:"over"`
	Events int    `json:"events"`
	// Forgotten says that it was taken off the list, and is only to be deleted.
	Forgotten bool `json:"forgotten"`
}

// ownRoutes are those that a server lacks. The page hands things over by them: it reads one,
// sends it to the server, and then deletes it here, unless it has changed meanwhile.
func (d *Device) ownRoutes() {
	api.Route(d.api, api.Operation(http.MethodGet, "/device/games", "listWaiting", "List the games, the last changed last"), d.listWaiting)
	api.Route(d.api, api.Operation(http.MethodGet, "/device/games/{id}", "packGame", "Read a game as a server takes it"), d.packGame)
	api.Route(d.api, api.Operation(http.MethodDelete, "/device/games/{id}", "dropGame", "Delete a game, if it has so many events"), d.dropGame)
	api.Route(d.api, api.Operation(http.MethodDelete, "/device/rules/{id}", "dropRuleSet", "Delete one version of a rule set"),
		func(ctx context.Context, in *struct {
			ID      string    `path:"id"`
			Updated time.Time `query:"updated" required:"true"`
		},
		) (*struct{}, error) {
			return nil, d.shelf.deleteRuleSet(ctx, in.ID, in.Updated)
		})
	api.Route(d.api, api.Operation(http.MethodPost, "/device/inspect", "inspect", "Answer as the command inspect does, to check this build by"), inspect)
}

func (d *Device) listWaiting(ctx context.Context, _ *struct{}) (*api.Reply[[]waiting], error) {
	heads, err := list[head](ctx, d.games.disk, gameKeys)
	slices.SortFunc(heads, func(a, b head) int { return a.Updated.Compare(b.Updated) })
	listed := make([]waiting, len(heads))
	for i, h := range heads {
		listed[i] = waiting{h.ID, h.Over, h.Events, h.Forgotten}
	}
	return api.ReplyWith(listed, err)
}

func (d *Device) packGame(ctx context.Context, in *api.ByID) (*api.Reply[host.OfflineGame], error) {
	h, err := read[head](ctx, d.games.disk, gameKeys+in.ID, host.ErrNoGame)
	if err != nil {
		return nil, err
	}
	events, err := d.games.events(ctx, &h, 0)
	packed := host.OfflineGame{ID: h.ID, Seat: game.Seat(h.Seat), Token: h.Token, Uptime: table.Millis(d.games.Uptime())}
	for _, event := range events {
		packed.Events = append(packed.Events, json.RawMessage(event))
	}
	return api.ReplyWith(packed, err)
}

func (d *Device) dropGame(ctx context.Context, in *struct {
	ID     string `path:"id"`
	Events int    `query:"events" required:"true"`
},
) (*struct{}, error) {
	err := transact(ctx, d.games.disk, func(t *tx) error {
		var h head
		if !t.get(gameKeys+in.ID, &h) {
			return nil
		} else if h.Events != in.Events {
			return storage.ErrConflict
		}
		t.drop(gameKeys+h.ID, eventKeys+h.ID, dueKeys+h.ID)
		return nil
	})
	if err != nil {
		return nil, err
	}
	return nil, d.api.Host.Rekeyed(ctx, []string{in.ID})
}

func inspect(_ context.Context, in *struct{ Body api.Record }) (*api.Reply[referee.Report], error) {
	set, err := in.Body.Rules.Set()
	if err != nil {
		return nil, err
	}
	g, err := game.Replay(set, in.Body.Actions)
	if err != nil {
		return nil, err
	}
	return api.ReplyWith(referee.Inspect(g), nil)
}
