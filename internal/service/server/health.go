package server

import (
	"context"
	"fmt"
	"log"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/houserook/houserook/internal/service/api"
)

const (
	pingTime = 2 * time.Second
	// pingLife is how long the database's answer stands. Health checks have no rate limit.
	pingLife = 250 * time.Millisecond
)

// health is what /readyz knows.
type health struct {
	stopping atomic.Bool

	mu      sync.Mutex
	pinged  time.Time
	failure error
}

func (s *Server) monitorRoutes() {
	s.healthRoutes(s.api.Mux)
	s.api.Mux.HandleFunc("GET /metrics", func(w http.ResponseWriter, r *http.Request) {
		if !s.isOperator(r) {
			api.NewProblem(http.StatusForbidden, "metrics are not public: start the server with --metrics-listen, and read them there").Write(w)
			return
		}
		s.metrics.page.ServeHTTP(w, r)
	})
}

func (s *Server) healthRoutes(mux *http.ServeMux) {
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { fmt.Fprintln(w, "ok") })
	mux.HandleFunc("GET /readyz", func(w http.ResponseWriter, _ *http.Request) {
		switch {
		case s.health.stopping.Load():
			http.Error(w, "stopping", http.StatusServiceUnavailable)
		case !s.databaseWorks():
			http.Error(w, "the database does not answer, or can't save", http.StatusServiceUnavailable)
		default:
			fmt.Fprintln(w, "ok")
		}
	})
}

// isHealthCheck is true of the requests that pass every guard: a proxy in front
// asks under any name, and must not be turned away with its clients.
func isHealthCheck(r *http.Request) bool { return r.URL.Path == "/healthz" || r.URL.Path == "/readyz" }

// databaseWorks logs the cause when it stops doing so, since /readyz is public and gives none.
func (s *Server) databaseWorks() bool {
	h := &s.health
	h.mu.Lock()
	defer h.mu.Unlock()
	if time.Since(h.pinged) < pingLife {
		return h.failure == nil
	}
	ctx, cancel := context.WithTimeout(context.Background(), pingTime)
	defer cancel()
	err := s.store.Ping(ctx)
	if err != nil && h.failure == nil {
		s.log.Error("the database does not answer, or can't save", "cause", err)
	} else if err == nil && h.failure != nil {
		s.log.Info("the database works again")
	}
	h.pinged, h.failure = time.Now(), err
	return err == nil
}

// isOperator is true of a request made on this computer. Behind a proxy every
// request seems to be, so at any sign of one, none is.
func (s *Server) isOperator(r *http.Request) bool {
	proxied := s.public.Host != "" || len(s.config.Proxies) > 0
	for _, name := range []string{"Forwarded", "X-Forwarded-For", "X-Real-Ip", "Via"} {
		proxied = proxied || r.Header.Get(name) != ""
	}
	return !proxied && parseAddress(r.RemoteAddr).IsLoopback() && isThisComputer(r.Host)
}

// serveMonitor answers on [Config.Monitor], if there is one, until stop is called.
func (s *Server) serveMonitor(errorLog *log.Logger) (stop func()) {
	if s.config.Monitor == nil {
		return func() {}
	}
	mux := http.NewServeMux()
	s.healthRoutes(mux)
	mux.Handle("GET /metrics", s.metrics.page)
	web := &http.Server{Handler: mux, ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second, IdleTimeout: 2 * time.Minute, ErrorLog: errorLog}
	s.log.Info("serving metrics", "address", s.config.Monitor.Addr().String())
	go web.Serve(s.config.Monitor) //nolint:errcheck // it ends when it is closed
	return func() { web.Close() }
}
