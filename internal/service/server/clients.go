package server

import (
	"maps"
	"math"
	"net/http"
	"net/netip"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"golang.org/x/time/rate"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	burstSeconds = 10
	// forgetEvery is how often clients that have their whole allowance back are forgotten.
	forgetEvery = time.Minute
)

// clients holds each client's allowance.
type clients struct {
	limits Limits

	mu      sync.Mutex
	known   map[netip.Addr]*client
	sockets int
	swept   time.Time
}

type client struct {
	requests, games  *rate.Limiter
	secrets, guesses *rate.Limiter // see guesses.go

	// The lock of clients guards these.
	sockets int
	seen    time.Time
}

func newClients(limits Limits) *clients {
	return &clients{limits: limits, known: map[netip.Addr]*client{}}
}

func (cs *clients) of(address netip.Addr) *client {
	// One home has a whole /64.
	if network, err := address.Prefix(64); err == nil {
		address = network.Addr()
	}
	now := time.Now()
	cs.mu.Lock()
	defer cs.mu.Unlock()
	if now.Sub(cs.swept) > forgetEvery {
		cs.swept = now
		maps.DeleteFunc(cs.known, func(_ netip.Addr, c *client) bool {
			return c.sockets == 0 && now.Sub(c.seen) > forgetEvery && isFull(c.games) && isFull(c.secrets) && isFull(c.guesses)
		})
	}
	c := cs.known[address]
	if c == nil {
		c = &client{
			requests: rate.NewLimiter(rate.Limit(cs.limits.Rate), cs.limits.Rate*burstSeconds),
			games:    rate.NewLimiter(rate.Limit(float64(cs.limits.Games)/time.Hour.Seconds()), cs.limits.Games),
			secrets:  rate.NewLimiter(rate.Every(secretGap), secretsAtOnce),
			guesses:  rate.NewLimiter(rate.Every(addressGuessGap), addressGuesses),
		}
		cs.known[address] = c
	}
	c.seen = now
	return c
}

var (
	errManyRequests = message.New("server.many-requests")
	errManySecrets  = message.New("server.many-secrets")
)

func (c *client) request() *api.Problem { return spend(c.requests, errManyRequests) }

func (c *client) useSecret() *api.Problem { return spend(c.secrets, errManySecrets) }

func isFull(allowance *rate.Limiter) bool { return allowance.Tokens() >= float64(allowance.Burst()) }

func spend(allowance *rate.Limiter, what error) *api.Problem {
	if allowance.Allow() {
		return nil
	}
	return tooMany(allowance, what)
}

// exhausted is [spend] without the spending.
func exhausted(allowance *rate.Limiter, what error) *api.Problem {
	if allowance.Tokens() >= 1 {
		return nil
	}
	return tooMany(allowance, what)
}

func tooMany(allowance *rate.Limiter, what error) *api.Problem {
	seconds := max(int(math.Ceil((1-allowance.Tokens())/float64(allowance.Limit()))), 1)
	p := api.Refuse(http.StatusTooManyRequests, message.New("server.wait", "Cause", what, "Seconds", seconds))
	p.RetryAfter = strconv.Itoa(seconds)
	return p
}

func (cs *clients) openSocket(c *client) *api.Problem {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	switch {
	case c.sockets >= cs.limits.SocketsPerClient:
		return api.Refuse(http.StatusTooManyRequests, message.New("server.your-sockets", "Number", c.sockets))
	case cs.sockets >= cs.limits.Sockets:
		return api.Refuse(http.StatusServiceUnavailable, message.New("server.all-sockets", "Number", cs.sockets))
	}
	c.sockets++
	cs.sockets++
	return nil
}

func (cs *clients) closeSocket(c *client) {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	c.sockets--
	cs.sockets--
}

func (cs *clients) openSockets() int {
	cs.mu.Lock()
	defer cs.mu.Unlock()
	return cs.sockets
}

// addressOf returns the nearest address on a request's way that is not a trusted
// proxy's. What X-Forwarded-For holds before that, a client could have made up.
func (s *Server) addressOf(r *http.Request) netip.Addr {
	address := parseAddress(r.RemoteAddr)
	if !s.isProxy(address) {
		return address
	}
	hops := strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")
	for _, hop := range slices.Backward(hops) {
		earlier := parseAddress(strings.TrimSpace(hop))
		if !earlier.IsValid() || !s.isProxy(address) {
			break
		}
		address = earlier
	}
	return address
}

func (s *Server) isProxy(address netip.Addr) bool {
	return slices.ContainsFunc(s.config.Proxies, func(p netip.Prefix) bool { return p.Contains(address) })
}

// parseAddress reads an address with or without a port, or returns the zero one.
func parseAddress(text string) netip.Addr {
	address, _ := netip.ParseAddr(hostName(text))
	return address.Unmap().WithZone("")
}
