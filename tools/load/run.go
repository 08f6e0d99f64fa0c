package main

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"os"
	"runtime"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/play/host"
)

const (
	openingAtOnce = 64
	// lastWait is how long the last actions have to arrive before they count as failed.
	lastWait = 5 * time.Second
)

// clients is all the players of one run.
type clients struct {
	plan
	urls   []string // of the API, at each server
	client *http.Client
	life   context.Context
	// ready holds the games that may be played on, the one that has waited longest first.
	ready chan *match

	mu     sync.Mutex
	delays []time.Duration
	paired int
}

func (p plan) run() (r result, err error) {
	var servers []*server
	var urls []string
	life, leave := context.WithCancel(context.Background())
	defer func() {
		leave()
		for _, s := range servers {
			err = errors.Join(err, s.stop())
		}
	}()
	for range p.servers {
		s, err := p.startServer()
		if err != nil {
			return r, err
		}
		servers, urls = append(servers, s), append(urls, s.url+"/api/v1")
	}
	total := func(figure func(pid int) float64) (sum float64) {
		for _, s := range servers {
			sum += figure(s.Process.Pid)
		}
		return sum
	}
	c := &clients{
		plan: p, urls: urls, life: life, ready: make(chan *match, p.games),
		client: &http.Client{Transport: &http.Transport{MaxIdleConnsPerHost: openingAtOnce}},
	}
	defer c.client.CloseIdleConnections()
	if err := c.openGames(); err != nil {
		return r, err
	}
	for range p.computers {
		if err := c.call(http.MethodPost, "/games", "", `{"opponent":"computer","level":8,"colour":"black"}`, &host.Ticket{}); err != nil {
			return r, err
		}
	}
	runtime.GC()

	start := time.Now()
	c.play(start, p.warmUp, false)
	start = start.Add(p.warmUp)
	before, databaseBefore := total(cpuMicros), postgresMicros()
	scheduled := c.play(start, p.length, true)
	took, cpu, databaseCPU := max(time.Since(start), p.length), total(cpuMicros)-before, postgresMicros()-databaseBefore

	for deadline := time.Now().Add(lastWait); c.delivered() < scheduled && time.Now().Before(deadline); {
		time.Sleep(10 * time.Millisecond)
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.delays) == 0 {
		return r, errors.New("no action arrived")
	}
	n := float64(len(c.delays))
	r = result{rate: n / took.Seconds(), failed: float64(scheduled) - n, megabytes: total(peakMegabytes), cpu: cpu / n, databaseCPU: databaseCPU / n}
	r.setDelays(c.delays)
	if c.arena {
		fmt.Printf("the arena paired %d games\n", c.paired)
	}
	return r, nil
}

// openGames opens every game, and waits until all can be played.
func (c *clients) openGames() error {
	var opening errgroup.Group
	opening.SetLimit(openingAtOnce)
	for i := 0; i < c.games && !c.arena; i++ {
		opening.Go(func() error { return c.open(c.rules[i%len(c.rules)]) })
	}
	if c.arena {
		opening.Go(c.openArena)
	}
	if err := opening.Wait(); err != nil {
		return err
	}
	for deadline := time.Now().Add(lastWait); len(c.ready) < c.games; time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return fmt.Errorf("only %d of the games began", len(c.ready))
		}
	}
	return nil
}

// play sends actions on a fixed schedule, however the server is doing, and returns how many were due.
func (c *clients) play(start time.Time, length time.Duration, measured bool) int {
	due := int(length.Seconds() * float64(c.rate))
	giveUp := time.After(length + lastWait)
	for i := range due {
		at := start.Add(time.Duration(i) * time.Second / time.Duration(c.rate))
		time.Sleep(time.Until(at))
		select {
		case m := <-c.ready:
			c.report(m.act(at, measured))
		case <-giveUp:
			return due
		}
	}
	return due
}

func (c *clients) arrived(delay time.Duration) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.delays = append(c.delays, delay)
}

func (c *clients) delivered() int {
	c.mu.Lock()
	defer c.mu.Unlock()
	return len(c.delays)
}

func (c *clients) report(err error) {
	if err != nil && c.life.Err() == nil {
		fmt.Fprintln(os.Stderr, "load:", err)
	}
}
