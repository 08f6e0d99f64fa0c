package server

import (
	"context"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

func loopback(t *testing.T) net.Listener {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	expect.OK(t, err)
	return listener
}

// at returns a visitor to another of the server's addresses.
func (s *site) at(listener net.Listener) *browser {
	return (&site{t: s.t, url: "http://" + listener.Addr().String()}).visitor()
}

func (b *browser) says(path string, status int, words string) bool {
	got := b.fetch(http.MethodGet, path, nil)
	return got.status == status && strings.Contains(string(got.body), words)
}

func TestHealthChecksPassTheGuardsAndReadinessFollowsTheDatabase(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Rate = 1 })
	balancer := s.visitor()
	balancer.header.Set("Host", "balancer.internal")
	for range 3 * burstSeconds {
		expect.Equal(t, balancer.says("/healthz", 200, "ok") && balancer.says("/readyz", 200, "ok"), true)
	}
	expect.OK(t, s.server.store.Close())
	expect.Eventually(t, "it is not ready", func() bool { return balancer.says("/readyz", 503, "the database does not answer, or can't save\n") })
	expect.Equal(t, balancer.says("/healthz", 200, "ok"), true)
	expect.Equal(t, s.visitor().says("/metrics", 200, "houserook_database_up 0\n"), true)
}

func TestAServerThatIsStoppingIsNotReadyButStillPlays(t *testing.T) {
	listener, monitor := loopback(t), loopback(t)
	s := start(t, func(c *Config) { c.Monitor, c.StopDelay, c.PublicURL = monitor, time.Hour, "https://chess.example.org" })
	ctx, stop := context.WithCancel(t.Context())
	stopped := make(chan error)
	go func() { stopped <- s.server.Serve(ctx, listener) }()
	player, operator := s.at(listener), s.at(monitor)
	expect.Equal(t, operator.says("/readyz", 200, "ok") && operator.says("/metrics", 200, "houserook_database_up 1\n"), true)
	expect.Equal(t, operator.says(api.Root+"/server", 404, ""), true)

	stop()
	expect.Eventually(t, "it is not ready", func() bool { return player.says("/readyz", 503, "stopping") })
	expect.Equal(t, operator.says("/readyz", 503, "stopping") && operator.says("/healthz", 200, "ok"), true)
	expect.Equal(t, player.create(object{"opponent": "here"}).play("e2e4").Seq, 1)
	expect.OK(t, listener.Close()) // which cuts the delay short
	<-stopped
}

func TestOnlyThisComputerReadsMetricsAndNobodyThroughAProxy(t *testing.T) {
	status := func(s *site, from, host string, header http.Header) int {
		r, w := httptest.NewRequest(http.MethodGet, "http://"+host+"/metrics", nil), httptest.NewRecorder()
		r.RemoteAddr, r.Header = from, header
		s.server.ServeHTTP(w, r)
		return w.Code
	}
	const here = "127.0.0.1:7878"
	plain := start(t, func(c *Config) { c.Loopback = false })
	expect.Equal(t, status(plain, here, here, nil), 200)
	expect.Equal(t, []int{
		status(plain, "192.0.2.7:1000", here, nil),
		status(plain, here, "chess.example.org", nil),
		status(plain, here, here, http.Header{"X-Forwarded-For": {"192.0.2.7"}}),
		status(start(t, func(c *Config) { c.PublicURL = "https://chess.example.org" }), here, here, nil),
		status(start(t, func(c *Config) { c.Proxies = []netip.Prefix{netip.MustParsePrefix("127.0.0.1/32")} }), here, here, nil),
	}, []int{403, 403, 403, 403, 403})
}

func TestMetricsAndTheLogCountByRouteAndHoldNothingOfAClient(t *testing.T) {
	var log lockedBuffer
	s := start(t, func(c *Config) {
		c.Version, c.Log = "1.2.3", slog.New(slog.NewJSONHandler(&log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	})
	white, black := s.friends(nil)
	white.play("e2e4")
	white.act(1, "e7e5")
	tab := black.connect()
	expect.Equal(t, []bool{tab.act(1, 1, "e7e4").Error == nil, tab.act(2, 1, "e7e5").Error == nil}, []bool{false, true})
	white.fetch("MADEUP", "/madeup?madeup", nil)
	white.fetch(http.MethodGet, "/api/madeup", nil)

	page := string(s.visitor().fetch(http.MethodGet, "/metrics", nil).body)
	for _, line := range []string{
		`houserook_build_info{version="1.2.3"} 1`,
		`houserook_http_requests_total{code="200",route="POST /api/v1/games/{id}/actions"} 1`,
		`houserook_http_requests_total{code="403",route="POST /api/v1/games/{id}/actions"} 1`,
		`houserook_http_requests_total{code="101",route="GET /api/v1/games/{id}/socket"} 1`,
		`houserook_http_request_duration_seconds_count{route="POST /api/v1/games/{id}/actions"} 2`,
		`houserook_socket_action_duration_seconds_count{outcome="saved"} 1`,
		`houserook_socket_action_duration_seconds_count{outcome="refused"} 1`,
		`houserook_sockets 1`,
		`houserook_games_open 1`,
	} {
		if !strings.Contains(page, line+"\n") {
			t.Errorf("the metrics lack %s", line)
		}
	}
	log.Lock()
	defer log.Unlock()
	expect.Equal(t, strings.Contains(log.String(), `"route":"POST /api/v1/games/{id}/actions","status":403`), true)
	for _, private := range []string{white.ID, white.Token, white.Invite, black.Token, "madeup", "MADEUP", "e2e4", "127.0.0.1"} {
		if strings.Contains(page+log.String(), private) {
			t.Errorf("%s is in the metrics or the log", private)
		}
	}
}
