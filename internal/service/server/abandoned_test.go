package server

import (
	"context"
	"net/http"
	"testing"
	"time"

	"github.com/houserook/houserook/test/expect"
)

func TestAnAbandonedGameGoesAndATimedOneStays(t *testing.T) {
	s := start(t, func(c *Config) { c.KeepAbandoned = 100 * time.Millisecond })
	left := s.visitor().create(object{"opponent": "here"})
	timed := s.visitor().create(object{"opponent": "here", "rules": object{"base": "chess", "clock": "60+0"}})
	for _, move := range []string{"e2e4", "e7e5"} {
		timed.play(move)
		left.play(move)
	}
	ctx, stop := context.WithCancel(t.Context())
	listener, stopped := loopback(t), make(chan error)
	go func() { stopped <- s.server.Serve(ctx, listener) }()
	expect.Eventually(t, "it is deleted", func() bool {
		_, err := s.server.store.Load(ctx, left.ID, 0)
		return err != nil
	})
	// The game may still be in memory, where a move finds that it has gone.
	expect.Equal(t, left.act(2, "d2d4").status >= http.StatusNotFound, true)
	left.get("").refused(http.StatusNotFound, "not-found", "no such game")
	expect.Equal(t, timed.play("d2d4").Seq, 3)
	stop()
	expect.OK(t, <-stopped)
}
