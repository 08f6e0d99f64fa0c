//go:build unix

// Command measure plays the matches of docs/programmers/deck-computer.md, on one core:
//
//	go run ./tools/measure [-rules PRESET] [-games N] [-seed S] PLAYER OPPONENT...
//	go run ./tools/measure [-rules PRESET] [-games N] [-seed S] -review LEVEL
//
// A player is a level from 1 to 8, or random, greedy, rusher, own-turn or
// own-turn-wary; or standard, which is level 5 barred from buying any card but the standard ten.
// The results depend only on the arguments; the times are of the processor.
// The score so far goes to standard error after each game.
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"maps"
	"math/rand/v2"
	"runtime"
	"slices"
	"strconv"
	"syscall"
	"time"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/elo"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/tools/sparring"

	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/rules"
)

func main() {
	preset := flag.String("rules", "deck", "a preset with cards")
	games := flag.Int("games", 200, "the games of each match")
	seed := flag.Uint64("seed", 1, "the seed of the first game")
	reviewed := flag.Bool("review", false, "review the games of one level against itself, and say how steady the chances are")
	flag.Parse()
	runtime.GOMAXPROCS(1)
	set, ok := rules.Preset(*preset)
	switch {
	case !ok || !set.Base.HasDeck():
		log.Fatalf("%q is not a preset with cards", *preset)
	case *reviewed:
		measureReview(set, flag.Arg(0), *games, *seed)
		return
	case flag.NArg() < 2 || *games < 1:
		log.Fatal("name a player and at least one opponent, for at least one game")
	}
	for _, name := range flag.Args()[1:] {
		first, second := playerNamed(flag.Arg(0), set), playerNamed(name, set)
		line, turns := "", 0
		arena.New(set).Match(first, second, *games, *seed, func(end *deck.State, t elo.Tally) {
			turns += end.Turns + 1
			low, high := stats.Wilson(t.Score(), float64(t.Games())) // draws make it a little too wide
			line = fmt.Sprintf("%.1f%% (%.1f to %.1f), +%d =%d -%d in %d games of %.1f turns each; %v; %v", 100*t.Score(), 100*low, 100*high,
				t.Count(elo.Win), t.Count(elo.Draw), t.Count(elo.Loss), t.Games(), float64(turns)/float64(2*t.Games()), first, second)
			log.Print(line)
		})
		fmt.Printf("%s, %s against %s: %s\n", *preset, flag.Arg(0), name, line)
	}
}

func playerNamed(name string, set rules.Set) *timed {
	players := map[string]arena.Player{
		"random": sparring.Random{}, "greedy": sparring.Greedy{}, "rusher": &sparring.Rusher{},
		"own-turn": ownTurn(false), "own-turn-wary": ownTurn(true),
		"standard": &cardengine.Engine{Level: cardengine.Levels[5], Barred: set.Deck.AddedCards()},
	}
	for level := 1; level < len(cardengine.Levels); level++ {
		players[strconv.Itoa(level)] = &cardengine.Engine{Level: cardengine.Levels[level]}
	}
	if players[name] == nil {
		log.Fatalf("there is no player %q: use one of %v", name, slices.Sorted(maps.Keys(players)))
	}
	return &timed{Player: players[name]}
}

// ownTurn is level 5 cut down to its own turn, and buying knights first. If it
// is wary, it still imagines the opponent's hands, for the judge's guess at the reply.
func ownTurn(wary bool) *cardengine.Engine {
	p := &cardengine.Engine{Level: cardengine.Levels[5], Plan: []cardengine.Want{
		{Card: "knight", Most: 10}, {Card: "queen", Most: 1}, {Card: "king", Most: 1},
		{Card: "queen", Most: 2}, {Card: "rook", Most: 1}, {Card: "bishop", Most: 1},
	}}
	clear(p.Turns[0].Tests[:])
	if !wary {
		p.Turns[1].Deals = 0
	}
	return p
}

// timed adds up the processor time of a player's turns.
type timed struct {
	arena.Player
	total time.Duration
	turns int
	// The times of the turn in progress, and of the longest.
	current, longest time.Duration
}

func (t *timed) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	if sight.Turn.Cards == 0 && !sight.Turn.SuitPlayed && !sight.Turn.Buying {
		t.turns, t.current = t.turns+1, 0
	}
	start := processorTime()
	a := t.Player.Choose(ctx, sight, r)
	took := processorTime() - start
	t.total, t.current = t.total+took, t.current+took
	t.longest = max(t.longest, t.current)
	return a
}

func (t *timed) String() string {
	return fmt.Sprintf("%.1f ms a turn, at most %d", 1000*t.total.Seconds()/float64(max(1, t.turns)), t.longest.Milliseconds())
}

func processorTime() time.Duration {
	var usage syscall.Rusage
	_ = syscall.Getrusage(syscall.RUSAGE_SELF, &usage) // it fails only for a bad argument
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
