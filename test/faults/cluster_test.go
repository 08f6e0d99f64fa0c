//go:build unix

package faults

import (
	"context"
	"flag"
	"net/http"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

var (
	cycles = flag.Int("cycles", 1, "how many times two servers go through every fault")
	pairs  = flag.Int("pairs", 5, "how many games they have in play")
)

// outage is how long the database stays away.
const outage = 1500 * time.Millisecond

// cluster is two servers on one PostgreSQL, under load.
type cluster struct {
	t       *testing.T
	servers [2]atomic.Pointer[process]
	pairs   []*pair
	playing context.Context // ends if a player is refused
	// idle is a game in which Black's clock runs, and nobody moves.
	idle host.Ticket
}

// carryOn returns once every pair has played several more actions.
func (c *cluster) carryOn(after string) {
	c.t.Helper()
	deadline := time.Now().Add(time.Minute)
	for i, p := range c.pairs {
		for goal := p.acked.Load() + 6; p.acked.Load() < goal; time.Sleep(5 * time.Millisecond) {
			if c.playing.Err() != nil || time.Now().After(deadline) {
				c.t.Fatalf("after %s, pair %d did not carry on: %v", after, i, context.Cause(c.playing))
			}
		}
	}
}

// timeLeft reads the idle game's running clock at one server.
func (c *cluster) timeLeft(at int) time.Duration {
	c.t.Helper()
	var view struct{ Clocks table.Clocks }
	for deadline := time.Now().Add(time.Minute); ; time.Sleep(50 * time.Millisecond) {
		err := c.servers[at].Load().call(http.MethodGet, "/"+c.idle.ID, "", nil, &view)
		if err == nil {
			return time.Duration(view.Clocks.Black) * time.Millisecond
		} else if time.Now().After(deadline) {
			c.t.Fatal(err)
		}
	}
}

// loseServer kills a server whose computer has just begun to think, and checks that the other makes that move.
func (c *cluster) loseServer(i int) {
	c.t.Helper()
	doomed, survivor := c.servers[i].Load(), c.servers[1-i].Load()
	var ticket host.Ticket
	expect.OK(c.t, doomed.call(http.MethodPost, "", "", map[string]any{"opponent": "computer", "level": 7, "colour": "black"}, &ticket))
	doomed.kill()
	killed := time.Now()
	var view state
	for ; view.Seq == 0 && time.Since(killed) < time.Minute; time.Sleep(50 * time.Millisecond) {
		expect.OK(c.t, survivor.call(http.MethodGet, "/"+ticket.ID, ticket.Token, nil, &view))
	}
	c.t.Logf("a server's death: the computer had moved %.1f s later", time.Since(killed).Seconds())
	if view.Seq != 1 || len(view.Legal) == 0 {
		c.t.Errorf("the computer made %d moves", view.Seq)
	}
	c.carryOn("a server's death")
}

// loseDatabase takes the database away for a while, and checks that no clock ran meanwhile.
func (c *cluster) loseDatabase(how string, away, back func()) {
	c.t.Helper()
	start, before := time.Now(), c.timeLeft(0)
	away()
	gone := time.Now()
	time.Sleep(outage)
	down := time.Since(gone)
	back()
	c.carryOn(how)
	for at := range c.servers {
		charged := before - c.timeLeft(at)
		passed := time.Since(start)
		c.t.Logf("%s: in %.2f s, with the database away for at least %.2f s, server %d charged %.2f s", how, passed.Seconds(), down.Seconds(), at, charged.Seconds())
		// Whatever is charged of an outage is all of it, so a third tells that from a late beat.
		if charged > passed-down+outage/3 {
			c.t.Error("the outage was charged")
		}
	}
}

func TestTwoServersLoseNothingWhenEitherOrTheirDatabaseGoes(t *testing.T) {
	if testing.Short() {
		t.Skip("it waits out several outages")
	}
	database := storetest.StartServer(t)
	network := startRelay(t, database.Address)
	db := database.URL(network.address)
	c := &cluster{t: t}
	for i := range c.servers {
		c.servers[i].Store(serve(t, db))
	}
	first := c.servers[0].Load()
	expect.OK(t, first.call(http.MethodPost, "", "", map[string]string{"opponent": "here", "clock": "60+0"}, &c.idle))
	expect.OK(t, first.call(http.MethodPost, "/"+c.idle.ID+"/actions", c.idle.Token, api.Action{Action: "e2e4"}, &state{}))

	life, stop := context.WithCancel(t.Context())
	defer stop()
	var load *errgroup.Group
	load, c.playing = errgroup.WithContext(life)
	for _, pl := range newPlayers(*pairs) {
		p := &pair{servers: &c.servers, preset: pl.preset}
		c.pairs = append(c.pairs, p)
		load.Go(func() error { return p.play(c.playing) })
	}
	c.carryOn("the start")
	for range *cycles {
		for i := range c.servers {
			c.loseServer(i)
			c.servers[i].Store(serve(t, db))
		}
		c.loseDatabase("a restart", func() { database.Stop("fast") }, database.Start)
		c.loseDatabase("a cut network", network.Lock, network.Unlock)
		c.loseDatabase("a crash", func() { database.Stop("immediate") }, database.Start)
	}
	stop()
	expect.OK(t, load.Wait())

	games, actions := 0, 0
	for _, p := range c.pairs {
		for _, d := range p.games {
			expect.OK(t, d.kept(c.servers[games%2].Load()))
			games, actions = games+1, actions+len(d.actions)
		}
	}
	if c.timeLeft(0) >= time.Hour {
		t.Error("the clock never ran")
	}
	t.Logf("%d faults, %d games, %d acknowledged actions", 5**cycles, games, actions)
}
