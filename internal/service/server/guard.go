package server

import (
	"fmt"
	"net"
	"net/http"
	"net/netip"
	"regexp"
	"strings"
	"time"

	"github.com/klauspost/compress/gzhttp"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/text/message"
)

// The page loads nothing from other hosts, runs no inline script, and cannot be framed.
const contentSecurityPolicy = "default-src 'self'; img-src 'self' data: blob:; object-src 'none'; " +
	"base-uri 'none'; form-action 'self'; frame-ancestors 'none'"

// publicWords are the long replies that hold no secret. No others are compressed, since their sizes would hint at one.
var publicWords = regexp.MustCompile(`^` + api.Root + `/(rules/(books/|presets|keys|cards|check)|puzzles/)`)

// handlerTime is more than the slowest route, a hint, takes to make its reply.
const handlerTime = 20 * time.Second

// guard puts a request through the guards, and returns the pattern of the route that took it, if any did.
func (s *Server) guard(w http.ResponseWriter, r *http.Request) (pattern string) {
	header := w.Header()
	header.Set("Content-Security-Policy", contentSecurityPolicy)
	header.Set("X-Content-Type-Options", "nosniff")
	header.Set("Referrer-Policy", "same-origin")
	header.Set("Cross-Origin-Opener-Policy", "same-origin")
	header.Set("Cache-Control", "no-store")
	patience := handlerTime + s.config.Limits.SlowReader
	if r.ContentLength != 0 {
		patience += api.SendingTime(s.api.BodyLimit(r.URL.Path))
	}
	// Only a test's recorder has no deadline to set.
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(patience))

	v := &visitor{server: s, request: r, header: header, client: s.clients.of(s.addressOf(r)), key: sentKey(r)}
	if problem := s.admit(r, v.client); problem != nil {
		problem.In(api.LanguageAsked(r)).Write(w)
		return ""
	}
	// curl -d calls JSON a form, and fetch calls it text. Since origins are checked, that does no harm.
	if kind, _, _ := strings.Cut(r.Header.Get("Content-Type"), ";"); kind == "application/x-www-form-urlencoded" || kind == "text/plain" {
		r.Header.Set("Content-Type", "application/json")
	}
	if publicWords.MatchString(r.URL.Path) {
		gzhttp.GzipHandler(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { pattern = s.api.Serve(w, r, v) }))(w, r)
		return pattern
	}
	return s.api.Serve(w, r, v)
}

func (s *Server) admit(r *http.Request, c *client) *api.Problem {
	reads := (r.Method == http.MethodGet || r.Method == http.MethodHead) && r.Header.Get("Upgrade") == ""
	switch {
	case reads && isHealthCheck(r):
		return nil
	case !s.knowsHost(r.Host):
		return api.NewProblem(http.StatusForbidden, fmt.Sprintf(
			"this server does not answer to the name %.100q; behind a reverse proxy, start it with --public-url", r.Host))
	case !reads && !s.isOwnOrigin(r):
		return api.NewProblem(http.StatusForbidden, "a page from another site may not do this; behind a reverse proxy, check --public-url")
	case r.ContentLength > s.api.BodyLimit(r.URL.Path):
		return api.Refuse(http.StatusRequestEntityTooLarge, message.New("server.large-body", "Most", s.api.BodyLimit(r.URL.Path)))
	}
	return c.request()
}

// knowsHost stops DNS rebinding, in which another site points its own name at
// this computer. An address in numbers cannot be rebound.
func (s *Server) knowsHost(host string) bool {
	name := hostName(host)
	_, notNumeric := netip.ParseAddr(name)
	return !s.config.Loopback || notNumeric == nil || isThisComputer(host) || (name != "" && name == hostName(s.public.Host))
}

// isOwnOrigin is true too for programs, which name no origin. A socket is opened by GET, but counts as a write.
func (s *Server) isOwnOrigin(r *http.Request) bool {
	return s.origins.Check(&http.Request{Method: http.MethodPost, Host: r.Host, URL: r.URL, Header: r.Header}) == nil
}

// plainHost drops what makes two spellings of a host and port differ.
func plainHost(host string) string {
	return strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(host), ":80"), ":443")
}

func hostName(host string) string {
	if name, _, err := net.SplitHostPort(host); err == nil {
		host = name
	}
	return strings.ToLower(strings.Trim(host, "[]."))
}

func isThisComputer(host string) bool {
	name := hostName(host)
	if address, err := netip.ParseAddr(name); err == nil {
		return address.IsLoopback() || address.IsUnspecified()
	}
	return name == "localhost" || strings.HasSuffix(name, ".localhost")
}
