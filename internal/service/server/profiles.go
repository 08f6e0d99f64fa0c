package server

import (
	"cmp"
	"context"
	"encoding/hex"
	"encoding/json"
	"errors"
	"net/http"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
)

// seenGrain is how old a device's time of last use may grow before a visit costs a write.
const seenGrain = 10 * time.Minute

// Profile is whoever this device is in.
type Profile struct {
	ID       string         `json:"id" doc:"Tells profiles apart, and opens nothing."`
	Holdings store.Holdings `json:"holdings"`
	Empty    bool           `json:"empty" doc:"It has nothing but settings."`
	WayBack  bool           `json:"way_back" doc:"It has a phrase, a card or another device, so leaving it here loses nothing."`
	Devices  []Device       `json:"devices" doc:"This one first."`
	director.Belongings
	Items map[string]json.RawMessage `json:"items" doc:"The page's settings and progress."`
}

// Device is a browser that is in a profile.
type Device struct {
	ID    string    `json:"id"`
	Label string    `json:"label" doc:"Such as Firefox, Android. It may be empty."`
	Seen  time.Time `json:"seen"`
	This  bool      `json:"this,omitempty"`
}

// Item is one of a profile's items.
type Item struct {
	Value json.RawMessage `json:"value"`
}

// ItemName is a request about one item.
type ItemName struct {
	Name    string `path:"name" pattern:"^[a-z][a-z0-9.-]{0,63}$" doc:"If it starts with progress. a new value is joined to the old, so that none is lost."`
	Profile string `query:"profile" doc:"The id of the profile that is meant. If the device is now in another, the reply is 409 stale."`
}

// publicID names a device or a profile without giving its hash away.
func publicID(hash storage.Hash) string {
	again := storage.HashOf(string(hash[:]))
	return hex.EncodeToString(again[:8])
}

func (s *Server) profileRoutes() {
	api.Route(s.api, api.DeviceOperation(http.MethodGet, "/profile", "getProfile", "See this device's profile"),
		func(ctx context.Context, _ *struct{}) (*api.Reply[Profile], error) {
			return api.ReplyWith(s.profile(ctx))
		})
	api.Route(s.api, api.DeviceOperation(http.MethodDelete, "/profile", "deleteProfile", "Delete the profile, and all that it owns"), s.deleteProfile)
	api.Route(s.api, api.GivingFile(api.DeviceOperation(http.MethodGet, "/profile/export", "exportProfile", "Download all that the profile owns"), zipType), s.exportProfile)
	api.Route(s.api, api.DeviceOperation(http.MethodPut, "/profile/items/{name}", "setItem", "Keep a setting, or progress"), s.setItem)
	api.Route(s.api, api.DeviceOperation(http.MethodDelete, "/profile/items/{name}", "deleteItem", "Forget a setting, or progress"),
		func(ctx context.Context, in *ItemName) (*struct{}, error) {
			if err := in.check(ctx); err != nil {
				return nil, err
			}
			return nil, s.store.DeleteItem(ctx, api.ProfileOf(ctx), in.Name)
		})
	s.signInRoutes()
}

func (s *Server) profile(ctx context.Context) (p Profile, err error) {
	this := visitorOf(ctx).device()
	var failed [3]error
	p.Holdings, failed[0] = s.store.Holdings(ctx, this.Profile)
	p.Belongings, failed[1] = s.director.Belongings(ctx, this.Profile)
	p.Items, failed[2] = s.store.Items(ctx, this.Profile)
	devices, err := s.store.Devices(ctx, this.Profile)

	p.ID, p.Devices = publicID(this.Profile), []Device{{publicID(this.Key), this.Label, time.Now().UTC().Truncate(time.Second), true}}
	for _, d := range devices {
		if d.Key != this.Key {
			p.Devices = append(p.Devices, Device{ID: publicID(d.Key), Label: d.Label, Seen: d.Seen})
		} else if time.Since(d.Seen) > seenGrain {
			_ = s.store.SeeDevice(ctx, this) // the profile can be read without it
		}
	}
	h := p.Holdings
	p.Empty, p.WayBack = h.Games+h.RuleSets+h.Reports+h.Places == 0, h.Phrase || h.Card || len(p.Devices) > 1
	for name := range p.Items {
		p.Empty = p.Empty && !profile.IsProgress(name)
	}
	return p, cmp.Or(err, cmp.Or(failed[:]...))
}

// check keeps a tab that was left open from writing one person's progress into the next one's profile.
func (in *ItemName) check(ctx context.Context) error {
	if in.Profile != "" && in.Profile != publicID(api.ProfileOf(ctx)) {
		return message.Wrap(table.ErrStale, "profiles.changed")
	}
	return nil
}

func (s *Server) setItem(ctx context.Context, in *struct {
	ItemName
	Body Item
},
) (*api.Reply[Item], error) {
	if err := in.check(ctx); err != nil {
		return nil, err
	}
	items, err := s.store.Items(ctx, api.ProfileOf(ctx))
	if err == nil && items[in.Name] == nil {
		err = api.AllowNewRow(ctx)
	}
	if err != nil {
		return nil, err
	}
	kept, err := s.store.SetItem(ctx, api.ProfileOf(ctx), in.Name, in.Body.Value)
	return api.ReplyWith(Item{kept}, err)
}

func (s *Server) deleteProfile(ctx context.Context, _ *struct{}) (*struct{}, error) {
	if err := s.director.LeaveAll(ctx, api.ProfileOf(ctx)); err != nil {
		return nil, err
	}
	runs, err := s.store.LabRuns(ctx, api.ProfileOf(ctx))
	for _, run := range slices.DeleteFunc(runs, func(run library.LabRun) bool { return run.Status != library.LabRunning }) {
		err = errors.Join(err, s.jobs.CancelRun(ctx, run.ID))
	}
	if err != nil {
		return nil, err
	}
	games, err := s.store.DeleteProfile(ctx, visitorOf(ctx).device())
	return nil, s.moved(ctx, newDeviceKey(), games, err)
}
