package server

import (
	"fmt"
	"io/fs"
	"log/slog"
	"net"
	"net/netip"
	"net/url"
	"runtime"
	"time"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
)

// Config sets up a [Server].
type Config struct {
	Store  *store.Store
	Log    *slog.Logger
	App    fs.FS // the web app
	Player host.ChooseAction
	Dice   table.Dice // replaces crypto/rand, in tests

	// Loopback says that the server listens to this computer alone.
	Loopback bool
	// LANURL is its address on the local network, if it has one.
	LANURL string
	// PublicURL is the address that people use, behind a reverse proxy.
	PublicURL string
	// Proxies are those whose X-Forwarded-For is believed.
	Proxies []netip.Prefix

	Limits Limits
	// NoJobs leaves lab runs and reviews to the workers on a shared database.
	NoJobs bool

	// KeepAbandoned, if set, is how long [Server.Serve] keeps an unfinished game that nobody touches, and a short link that nobody follows.
	KeepAbandoned time.Duration

	Version string // the program's, for the metrics
	// Monitor, if set, is where [Server.Serve] also answers /metrics and the health checks.
	Monitor net.Listener
	// StopDelay is how long [Server.Serve] goes on, no longer ready, once it is told to stop.
	StopDelay time.Duration
}

// Limits keeps one client from spoiling the server for others. A client is an
// IPv4 address, or an IPv6 /64.
type Limits struct {
	Body  int64 // bytes
	Frame int64 // bytes
	// Rate is a client's requests and frames a second; it may run ten seconds ahead.
	Rate int
	// Games is a client's new games an hour, which may all come at once.
	Games            int
	Sockets          int
	SocketsPerClient int
	Spectators       int // for one game
	// SlowReader is how long a reply, a frame or a ping may wait for its reader.
	SlowReader time.Duration
	Thinkers   int
	Workers    int // for the lab
	Idle       time.Duration
	// Analysis bounds a review's or an analysis's wait for a processor and its work together.
	Analysis time.Duration
}

// DefaultLimits leaves room for a school behind one address.
func DefaultLimits() Limits {
	return Limits{
		Body:             256 << 10,
		Frame:            4 << 10,
		Rate:             1000,
		Games:            2000,
		Sockets:          20_000,
		SocketsPerClient: 2000,
		Spectators:       500,
		SlowReader:       15 * time.Second,
		Thinkers:         max(runtime.GOMAXPROCS(0)/2, 1),
		Workers:          runtime.GOMAXPROCS(0),
		Idle:             5 * time.Minute,
		Analysis:         25 * time.Second,
	}
}

// parsePublicURL returns the zero URL for "".
func parsePublicURL(address string) (url.URL, error) {
	if address == "" {
		return url.URL{}, nil
	}
	u, err := url.Parse(address)
	if err != nil || (u.Scheme != "http" && u.Scheme != "https") || u.Host == "" || (u.Path != "" && u.Path != "/") {
		return url.URL{}, fmt.Errorf("the public URL %q must be like https://chess.example.org, with no path", address)
	}
	return url.URL{Scheme: u.Scheme, Host: plainHost(u.Host)}, nil
}
