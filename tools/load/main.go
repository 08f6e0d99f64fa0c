// Load measures a server under many live games, on loopback. It starts each
// server as a process of its own, and plays random legal actions at a fixed rate.
//
//	go run ./tools/load -games 5000 -rate 2000
//	go run ./tools/load -arena -games 250 -rate 500
//	.ci/postgres sh -c 'go run ./tools/load -db "$TEST_POSTGRES" -servers 2'
//
// An action's delay runs from when it was scheduled, so a generator that falls
// behind counts against the result, to when the opponent's socket has it.
// Memory and processor time are read from /proc, so they need Linux.
package main

import (
	"errors"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/cli"
)

// plan is what to measure.
type plan struct {
	games, rate, runs, finished int
	computers, servers          int
	warmUp, length              time.Duration
	rules                       []string
	db                          string
	arena                       bool
}

func main() {
	if len(os.Args) > 1 && os.Args[1] == "serve" {
		os.Exit(cli.Main())
	}
	var p plan
	flag.IntVar(&p.games, "games", 5000, "live games, each with two sockets")
	flag.IntVar(&p.rate, "rate", 2000, "actions a second")
	flag.IntVar(&p.servers, "servers", 1, "servers on the database; with several, a game's players are on different ones")
	flag.IntVar(&p.runs, "runs", 3, "runs, each with a new server; 0 only fills the database")
	flag.IntVar(&p.finished, "finished", 0, "finished games to put in a new database first")
	flag.IntVar(&p.computers, "computers", 0, "further games in which the computer, at its top level, is to move as the run starts")
	flag.DurationVar(&p.warmUp, "warm-up", 3*time.Second, "time at full rate before measuring")
	flag.DurationVar(&p.length, "for", 30*time.Second, "time measured in each run")
	flag.StringVar(&p.db, "db", "", "a SQLite file to keep and use again, or a PostgreSQL URL (default: a temporary file)")
	flag.BoolVar(&p.arena, "arena", false, "the games are those of one arena, under the first of the rules")
	presets := flag.String("rules", "chess,advanced,deck", "the presets that the games take in turn")
	flag.Parse()
	p.rules = strings.Split(*presets, ",")

	// The generator's own collections would count as the server's delay.
	debug.SetGCPercent(400)
	if err := p.measure(); err != nil {
		log.Fatal(err)
	}
}

func (p plan) measure() error {
	if p.games < 1 || p.servers < 1 || p.rate < 1 || p.length < time.Second || p.length+p.warmUp > 10*time.Minute {
		return errors.New("it takes at least one game, one server, one action a second, and from a second to ten minutes")
	}
	if p.db == "" {
		folder, err := os.MkdirTemp("", "houserook-load")
		if err != nil {
			return err
		}
		defer os.RemoveAll(folder)
		p.db = filepath.Join(folder, "load.db")
	}
	if _, err := os.Stat(p.db); err != nil && p.finished > 0 {
		if err := p.fill(); err != nil {
			return err
		}
	}
	var results []result
	for run := range p.runs {
		r, err := p.run()
		if err != nil {
			return err
		}
		fmt.Printf("run %d:  %v\n", run+1, r)
		results = append(results, r)
	}
	if len(results) > 1 {
		fmt.Printf("median: %v\n", medianOf(results))
	}
	return nil
}
