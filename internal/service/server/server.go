// Package server is Houserook over HTTP and WebSocket. It guards the routes of package api,
// adds those of profiles, clubs and tournaments, and serves the web app.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"runtime"
	"time"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/background"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/internal/service/jobs"
	"github.com/houserook/houserook/internal/service/store"
)

// drainTime is how long requests in progress get to finish when the server stops.
const drainTime = 5 * time.Second

// Server is an [http.Handler] for the whole product.
type Server struct {
	config   Config
	public   url.URL
	origins  http.CrossOriginProtection
	log      *slog.Logger
	store    *store.Store
	host     *host.Host
	director *director.Director
	guesses  guesses
	api      *api.API
	clients  *clients
	sockets  *sockets
	health   health
	metrics  *metrics

	// draining ends when the server begins to stop, and with it every request that only waits.
	draining context.Context
	drain    context.CancelFunc

	scheduler *scheduler.Scheduler
	jobs      *jobs.Jobs
}

// New starts a server's timers. Call [Server.Close], or [Server.Serve], to stop them.
func New(config Config) (*Server, error) {
	public, err := parsePublicURL(config.PublicURL)
	if err != nil {
		return nil, err
	}
	app, err := loadApp(config.App)
	if err != nil {
		return nil, err
	}
	s := &Server{
		config:  config,
		public:  public,
		log:     config.Log,
		store:   config.Store,
		clients: newClients(config.Limits),
		sockets: newSockets(),
		guesses: newGuesses(),
	}
	s.draining, s.drain = context.WithCancel(context.Background())
	var peers host.Peers
	if config.Store.Shared() {
		peers = config.Store
	}
	if public.Host != "" {
		if err := s.origins.AddTrustedOrigin(public.String()); err != nil {
			return nil, err
		}
	}
	s.scheduler = scheduler.New(scheduler.Limits{Processors: runtime.GOMAXPROCS(0), Thinkers: config.Limits.Thinkers, Workers: config.Limits.Workers})
	s.host = host.New(host.Config{
		Store:      config.Store,
		Peers:      peers,
		Log:        config.Log,
		Player:     config.Player,
		Dice:       config.Dice,
		IsMember:   s.isMember,
		Scheduler:  s.scheduler,
		Spectators: config.Limits.Spectators,
		Idle:       config.Limits.Idle,
	})
	work := jobs.Config{Store: config.Store, Scheduler: s.scheduler, Log: config.Log, AskOnly: config.NoJobs}
	if s.jobs, err = jobs.Start(context.Background(), work); err != nil {
		return nil, errors.Join(err, s.host.Close())
	}
	s.director = director.Start(config.Store, s.host, config.Log)
	s.metrics = newMetrics(s)
	s.routes(app)
	return s, nil
}

// Serve answers on a listener until the context ends. Then it lets requests in
// progress finish, and closes the server.
func (s *Server) Serve(ctx context.Context, listener net.Listener) error {
	web := &http.Server{
		Handler:           s,
		ReadHeaderTimeout: 10 * time.Second,
		ReadTimeout:       30 * time.Second,
		IdleTimeout:       2 * time.Minute,
		MaxHeaderBytes:    64 << 10,
		ErrorLog:          slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
	}
	web.RegisterOnShutdown(s.drain)
	failed := make(chan error, 1)
	go func() { failed <- web.Serve(listener) }()
	defer s.serveMonitor(web.ErrorLog)()
	defer background.Start(s.sweepAbandoned)()
	var err error
	select {
	case err = <-failed:
	case <-ctx.Done():
		s.health.stopping.Store(true)
		select {
		case err = <-failed:
		case <-time.After(s.config.StopDelay):
		}
	}
	drain, cancel := context.WithTimeout(context.Background(), drainTime)
	defer cancel()
	if web.Shutdown(drain) != nil {
		web.Close()
	}
	return errors.Join(err, s.Close())
}

// Close says goodbye to every socket and stops the games' timers. The store stays open.
func (s *Server) Close() error {
	s.jobs.Close()
	s.director.Close()
	s.drain()
	s.sockets.closeAll()
	return s.host.Close()
}

// A sweep reads a line about every game, so they are as rare as the setting allows.
const sweepsInALifetime, longestSweepGap = 10, 24 * time.Hour

// sweepAbandoned deletes what [Config.KeepAbandoned] says to, at once and from then on, until ctx ends.
func (s *Server) sweepAbandoned(ctx context.Context) {
	for keep := s.config.KeepAbandoned; keep != 0 && ctx.Err() == nil; {
		games, err := s.store.DeleteAbandoned(ctx, time.Now().Add(-keep))
		err = errors.Join(err, s.store.DeleteUnusedLinks(ctx, time.Now().Add(-keep)))
		if games > 0 {
			s.log.Info("deleted what was abandoned", "games", games)
		}
		if err != nil && ctx.Err() == nil {
			s.log.Error("abandoned games could not be deleted", "cause", err)
		}
		_ = background.Sleep(ctx, min(keep/sweepsInALifetime, longestSweepGap))
	}
}
