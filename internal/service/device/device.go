// Package device is Houserook with no server: the same routes and the same host, in a
// browser's worker, over IndexedDB. It knows nothing of JavaScript, so its tests run anywhere.
package device

import (
	"context"
	"crypto/rand"
	"fmt"
	"log/slog"
	"net/http"
	"runtime/debug"
	"time"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/jobs"
)

// Config sets up a [Device].
type Config struct {
	Disk Disk
	// Post sends a notice to the other tabs, which give it to [Device.Hear].
	Post func(notice string)
	// Pause lets the page's messages in during a search.
	Pause  func()
	Player host.ChooseAction
	Log    *slog.Logger
	Settings
}

// Settings are what the page knows and the device does not.
type Settings struct {
	About api.About `json:"about"`
	// Edition names the build.
	Edition string `json:"edition"`
	// Featured is the share code of the game that a static site opens on, and Home that site's address.
	Featured string `json:"featured"`
	Home     string `json:"home"`
}

// labLimits keep a run to what one slow processor does while someone waits.
var labLimits = api.LabLimits{
	Games:         [...]int{1: 2000, 2: 2000, 3: 2000, 4: 1000, 5: 200, 6: 40, 7: 10, 8: 2},
	Seconds:       300,
	ReportSeconds: 10, // of two cores, and a browser has one that is slower
	Machine:       "a browser with no server",
}

// Device is one tab's [http.Handler].
type Device struct {
	api    *api.API
	caller *caller
	games  *games
	shelf  shelf
}

// New opens what the disk holds, and takes up any clocks, turns and lab runs that are waiting.
func New(ctx context.Context, config Config) (*Device, error) {
	d := &Device{caller: &caller{Settings: config.Settings}, shelf: shelf{config.Disk}}
	d.games = &games{clock: &clock{disk: config.Disk}, disk: config.Disk, tabs: &tabs{post: config.Post}}
	err := transact(ctx, config.Disk, func(t *tx) error {
		if !t.get(deviceKey, &d.caller.key) {
			d.caller.key = rand.Text()
			t.put(deviceKey, d.caller.key)
		}
		return nil
	})
	if err == nil {
		_, err = d.games.SureUptime(ctx)
	}
	if err != nil {
		return nil, err
	}
	processor := scheduler.New(scheduler.Limits{Pause: config.Pause})
	work, err := jobs.Start(ctx, jobs.Config{Store: d.shelf, Scheduler: processor, Log: config.Log, Edition: config.Edition})
	if err != nil {
		return nil, err
	}
	d.api = api.New(api.Config{
		Host: host.New(host.Config{
			Store:      d.games,
			Peers:      peers{d.games.tabs, d.games},
			Log:        config.Log,
			Player:     config.Player,
			Scheduler:  processor,
			Spectators: 100,
			Idle:       5 * time.Minute,
			NewID:      host.NewOfflineID,
		}),
		Library:   d.shelf,
		Jobs:      work,
		Scheduler: processor,
		Log:       config.Log,
		Body:      api.MaxUpload,
		Analysis:  5 * time.Minute,
		Lab:       labLimits,
	})
	d.ownRoutes()
	return d, nil
}

type peers struct {
	*tabs
	*games
}

// Close stops the timers and the work in hand.
func (d *Device) Close() error {
	d.api.Jobs.Close()
	return d.api.Host.Close()
}

// Hear takes in another tab's notice.
func (d *Device) Hear(notice string) { d.games.tabs.hear(notice) }

// ServeHTTP answers a request. A panic fails only that request, as it would on a server.
func (d *Device) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	defer func() {
		if cause := recover(); cause != nil {
			d.api.ProblemOf(fmt.Errorf("%v\n%s", cause, debug.Stack())).Write(w)
		}
	}()
	d.api.Serve(w, r, d.caller)
}

// Follow opens what on a server is a table's socket.
func (d *Device) Follow(r *http.Request, game string, line api.Line) *api.Session {
	r.SetPathValue("id", game)
	return d.api.Follow(r, d.caller, line)
}

// caller is whoever has the device. Nobody is there to limit them.
type caller struct {
	Settings
	key string
}

func (*caller) Identify(context.Context) error   { return nil }
func (*caller) Spend() error                     { return nil }
func (*caller) RefuseHelp(context.Context) error { return nil }
func (c *caller) Seated() host.Visitor           { return host.Visitor{Key: c.key, Profile: owner} }
func (c *caller) About() api.About               { return c.Settings.About }

// Shorten has a link only for a site's own game, since no one else could follow one that was kept here.
func (c *caller) Shorten(_ context.Context, code string) (string, error) {
	if code == c.Featured {
		return c.Home, nil
	}
	return "", nil
}

func (*caller) Lengthen(context.Context, string) (string, error) { return "", storage.ErrNotFound }
