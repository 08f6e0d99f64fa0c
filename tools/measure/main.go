//go:build unix

// Command measure plays the matches of docs/deck-computer.md, on one core:
//
//	go run ./tools/measure [-rules PRESET] [-games N] [-seed S] PLAYER OPPONENT...
//
// A player is a level from 1 to 8, or random, greedy, beam, own-turn or
// own-turn-wary. The results depend only on the arguments; the times are of the processor.
// The score so far goes to standard error after each game.
package main

import (
	"errors"
	"flag"
	"fmt"
	"os"
	"runtime"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/tools/arena"
)

func main() {
	preset := flag.String("rules", "deck", "a preset with cards")
	games := flag.Int("games", 200, "the games of each match")
	seed := flag.Uint64("seed", 1, "the seed of the first game")
	flag.Parse()
	runtime.GOMAXPROCS(1)
	if err := run(*preset, flag.Args(), *games, *seed); err != nil {
		fmt.Fprintln(os.Stderr, "measure:", err)
		os.Exit(1)
	}
}

func run(preset string, names []string, games int, seed uint64) error {
	set, ok := rules.Preset(preset)
	switch {
	case !ok || !set.Base.HasDeck():
		return fmt.Errorf("%q is not a preset with cards", preset)
	case len(names) < 2 || games < 1:
		return errors.New("name a player and at least one opponent, for at least one game")
	}
	a, err := arena.New(set)
	if err != nil {
		return err
	}
	for _, name := range names[1:] {
		first, second := playerNamed(names[0]), playerNamed(name)
		if first == nil || second == nil {
			return errors.New("a player is a level from 1 to 8, or random, greedy, beam, own-turn or own-turn-wary")
		}
		var tally arena.Tally
		for game := range uint64(games) {
			a.Score(&tally, first, second, seed+game)
			fmt.Fprintf(os.Stderr, "seed %d: %v; %v; %v\n", seed+game, tally, first, second)
		}
		fmt.Printf("%s, %s against %s: %v; %v; %v\n", preset, names[0], name, tally, first, second)
	}
	return nil
}
