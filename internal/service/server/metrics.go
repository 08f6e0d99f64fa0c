package server

import (
	"cmp"
	"log/slog"
	"net/http"
	"strconv"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/houserook/houserook/internal/computer/scheduler"
)

// delayBuckets are in seconds. An action should take a few milliseconds.
var delayBuckets = []float64{.001, .0025, .005, .01, .025, .05, .1, .25, 1, 5}

// metrics are one server's figures, for Prometheus. No label holds anything that
// a client wrote, so their number is bounded.
type metrics struct {
	page           http.Handler
	requests       *prometheus.CounterVec
	requestTimes   *prometheus.HistogramVec
	saved, refused prometheus.Observer
}

func newMetrics(s *Server) *metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	add := promauto.With(prometheus.WrapRegistererWithPrefix("houserook_", registry))
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	delays := func(name, help, label string) *prometheus.HistogramVec {
		return add.NewHistogramVec(prometheus.HistogramOpts{Name: name, Help: help, Buckets: delayBuckets}, []string{label})
	}

	add.NewGauge(prometheus.GaugeOpts{Name: "build_info", Help: "Always 1.", ConstLabels: prometheus.Labels{"version": s.config.Version}}).Set(1)
	gauge("database_up", "1 if the database answers and can save.", func() int {
		if s.databaseWorks() {
			return 1
		}
		return 0
	})
	gauge("sockets", "Open sockets.", s.clients.openSockets)
	gauge("games_open", "Games in memory, or listened to.", s.host.OpenGames)
	gauge("thinkers_busy", "Searches that the computer is making; at --thinkers, they take turns.", func() int { return s.scheduler.Running(scheduler.Game) })
	actions := delays("socket_action_duration_seconds", "From an action's arrival by socket until it is saved or refused.", "outcome")
	return &metrics{
		page:         promhttp.HandlerFor(registry, promhttp.HandlerOpts{}),
		requests:     add.NewCounterVec(prometheus.CounterOpts{Name: "http_requests_total", Help: "Requests answered."}, []string{"route", "code"}),
		requestTimes: delays("http_request_duration_seconds", "From a request's headers until its reply is written.", "route"),
		saved:        actions.WithLabelValues("saved"),
		refused:      actions.WithLabelValues("refused"),
	}
}

// ServeHTTP answers a request, and counts it. The log gets its route, but never
// its path or its sender: a game's id lets its holder watch.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start, reply := time.Now(), &statusWriter{ResponseWriter: w}
	route := cmp.Or(s.guard(reply, r), "refused")
	status, took := cmp.Or(reply.status, http.StatusOK), time.Since(start)
	s.metrics.requests.WithLabelValues(route, strconv.Itoa(status)).Inc()
	s.metrics.requestTimes.WithLabelValues(route).Observe(took.Seconds())
	s.log.LogAttrs(r.Context(), slog.LevelDebug, "request",
		slog.String("route", route), slog.Int("status", status), slog.Float64("ms", float64(took.Microseconds())/1000))
}

func (m *metrics) countAction(start time.Time, err error) {
	outcome := m.saved
	if err != nil {
		outcome = m.refused
	}
	outcome.Observe(time.Since(start).Seconds())
}

// statusWriter remembers a reply's status.
type statusWriter struct {
	http.ResponseWriter
	status int
}

func (w *statusWriter) WriteHeader(status int) {
	w.status = cmp.Or(w.status, status)
	w.ResponseWriter.WriteHeader(status)
}

// Unwrap is for [http.ResponseController].
func (w *statusWriter) Unwrap() http.ResponseWriter { return w.ResponseWriter }
