package server

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

func TestOnlyTheServersOwnPagesMayWriteOrOpenSockets(t *testing.T) {
	s := start(t, func(c *Config) { c.PublicURL = "https://Chess.example.org/" })
	white, _ := s.friends("chess")
	for origin, own := range map[string]bool{
		s.url: true, "https://chess.example.org": true,
		"http://chess.example.org": false, "https://other.example": false, "null": false, "http://127.0.0.1:1": false,
	} {
		white.header.Set("Origin", origin)
		_, socket := white.dial()
		got := []bool{white.post("chat", api.ChatLine{Text: "hi"}).status == http.StatusOK, socket == http.StatusSwitchingProtocols}
		if got[0] != own || got[1] != own {
			t.Errorf("from %s, a write and a socket were allowed: %v", origin, got)
		}
	}
}

func TestOnLoopbackAnUnknownNameIsRefused(t *testing.T) {
	b := start(t, func(c *Config) { c.PublicURL = "https://chess.example.org" }).visitor()
	for name, status := range map[string]int{
		"localhost:7878": 200, "[::1]:7878": 200, "chess.example.org": 200,
		"rebound.example:7878": 403, "localhost.rebound.example": 403, "127.0.0.1.rebound.example": 403,
	} {
		b.header.Set("Host", name)
		if got := b.fetch(http.MethodGet, "/", nil).status; got != status {
			t.Errorf("%s got %d, want %d", name, got, status)
		}
	}
}

func TestTheServerSaysWhereLinksShouldPoint(t *testing.T) {
	const lan = "http://192.168.1.20:7878"
	for _, c := range []struct {
		config func(*Config)
		host   string
		want   api.About
	}{
		{func(*Config) {}, "localhost:7878", api.About{Shareable: false, URL: "http://localhost:7878"}},
		{func(c *Config) { c.Loopback, c.LANURL = false, lan }, "127.0.0.1:7878", api.About{Shareable: true, URL: lan}},
		{func(c *Config) { c.Loopback, c.LANURL = false, lan }, "desk.local:7878", api.About{Shareable: true, URL: "http://desk.local:7878"}},
		{func(c *Config) { c.PublicURL = "https://chess.example.org/" }, "localhost", api.About{Shareable: true, URL: "https://chess.example.org"}},
	} {
		b := start(t, c.config).visitor()
		b.header.Set("Host", c.host)
		var got api.About
		b.call(http.MethodGet, "/server", nil).into(&got)
		expect.Equal(t, got, c.want)
	}
}

func TestALargeBodyIsRefusedWithOrWithoutItsLength(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Body = 100 })
	padded := func(size int) string { return "{" + strings.Repeat(" ", size-2) + "}" }
	expect.Equal(t, s.visitor().call(http.MethodPost, "/games", padded(100)).status, http.StatusOK)
	s.visitor().call(http.MethodPost, "/games", padded(101)).refused(413, "too-large", "100 bytes")
	chunked, err := http.Post(s.url+api.Root+"/games", "application/x-www-form-urlencoded", io.MultiReader(strings.NewReader(padded(101))))
	expect.OK(t, err)
	defer chunked.Body.Close()
	expect.Equal(t, chunked.StatusCode, http.StatusRequestEntityTooLarge)
}

func TestEachClientBehindAProxyHasItsOwnAllowance(t *testing.T) {
	s := start(t, func(c *Config) {
		c.Limits.Games, c.Limits.Rate, c.Proxies = 2, 1, []netip.Prefix{netip.MustParsePrefix("127.0.0.0/8")}
	})
	from := func(address string) *browser {
		b := s.visitor()
		b.header.Set("X-Forwarded-For", address)
		return b
	}
	from("2001:db8::1").create(object{})
	from("2001:db8::2").create(object{})
	third := from("2001:db8::3").call(http.MethodPost, "/games", object{})
	third.refused(429, "limit", "new games")
	if wait := third.header.Get("Retry-After"); len(wait) != 4 {
		t.Errorf("Retry-After is %q, want about 1800", wait)
	}

	b := from("192.0.2.1").create(object{})
	expect.Eventually(t, "the rate is refused", func() bool { return b.get("").status == http.StatusTooManyRequests })
	from("192.0.2.2").create(object{})
}

func TestForwardedAddressesAreBelievedOnlyFromTrustedProxies(t *testing.T) {
	s := &Server{config: Config{Proxies: []netip.Prefix{netip.MustParsePrefix("10.0.0.0/8")}}}
	for _, c := range []struct{ peer, forwarded, want string }{
		{"192.0.2.1:5", "192.0.2.9", "192.0.2.1"},
		{"10.0.0.1:5", "", "10.0.0.1"},
		{"10.0.0.1:5", "192.0.2.66, 192.0.2.9:80, 10.0.0.2", "192.0.2.9"},
		{"[::ffff:10.0.0.1]:5", "[2001:db8::1]:80", "2001:db8::1"},
		{"10.0.0.1:5", "192.0.2.66, unknown", "10.0.0.1"},
	} {
		r := httptest.NewRequest(http.MethodGet, "/", nil)
		r.RemoteAddr = c.peer
		r.Header.Set("X-Forwarded-For", c.forwarded)
		expect.Equal(t, s.addressOf(r).String(), c.want)
	}
}

func TestTheAppIsServedForAnyPagePackedAndCached(t *testing.T) {
	b := start(t).visitor()
	page := b.fetch(http.MethodGet, "/g/abc", nil)
	expect.Equal(t, []string{string(page.body), page.header.Get("Cache-Control")}, []string{"<title>Houserook</title>", "private, no-cache"})
	policy, cookie := page.header.Get("Content-Security-Policy"), page.header.Get("Set-Cookie")
	if !strings.HasPrefix(policy, "default-src 'self'") || strings.Contains(policy, "unsafe") || !strings.Contains(cookie, "HttpOnly") {
		t.Errorf("the policy is %q, and the cookie %q", policy, cookie)
	}
	expect.Equal(t, b.fetch(http.MethodGet, "/assets/gone.js", nil).status, http.StatusNotFound)

	for accepted, encoding := range map[string]string{"br, gzip;q=0.5": "gzip", "gzip;q=0": "", "identity": ""} {
		b.header = http.Header{"Accept-Encoding": {accepted}}
		script := b.fetch(http.MethodGet, "/assets/app-1a2.js", nil)
		expect.Equal(t, []any{script.header.Get("Content-Encoding"), len(script.body) == 700, script.header.Get("Cache-Control")},
			[]any{encoding, encoding == "", "public, max-age=31536000, immutable"})
		b.header.Set("If-None-Match", script.header.Get("ETag"))
		expect.Equal(t, b.fetch(http.MethodGet, "/assets/app-1a2.js", nil).status, http.StatusNotModified)
	}
}

func TestAFileThatTheBuildHasPackedIsSentSoOnlyToWhoTakesBrotli(t *testing.T) {
	app := fstest.MapFS{"index.html": {Data: []byte("plain")}, "index.html.br": {Data: []byte("packed")}}
	b := start(t, func(c *Config) { c.App = app }).visitor()
	for accepted, want := range map[string][2]string{"gzip, deflate, br, zstd": {"br", "packed"}, "gzip": {"", "plain"}, "br;q=0": {"", "plain"}} {
		b.header = http.Header{"Accept-Encoding": {accepted}}
		page := b.fetch(http.MethodGet, "/", nil)
		expect.Equal(t, [3]string{page.header.Get("Content-Encoding"), string(page.body), page.header.Get("Vary")}, [3]string{want[0], want[1], "Accept-Encoding"})
	}
}

func TestInAContainerLinksDoNotNameItsOwnAddress(t *testing.T) {
	s := &Server{config: Config{LANURL: "http://172.17.0.2:7878"}}
	r := httptest.NewRequest(http.MethodGet, "http://localhost:8080/", nil)
	r.RemoteAddr = "172.17.0.1:40000"
	expect.Equal(t, (&visitor{server: s, request: r}).About(), api.About{URL: "http://localhost:8080"})
}
