// Mine has the computer play itself, and keeps the positions that prove to be
// puzzles. The same program always finds the same ones.
//
//	go generate ./internal/learn/puzzle
package main

import (
	"bytes"
	"encoding/json"
	"flag"
	"log"
	"os"
	"path/filepath"
	"slices"

	"github.com/houserook/houserook/internal/learn/puzzle"
	"github.com/houserook/houserook/rules"
)

// wanted is how many puzzles of each length a game gets. A chain of three cards can
// nearly always be played in another order too, so few of those are puzzles.
var wanted = map[rules.Base][puzzle.Longest + 1]int{
	rules.BaseChess:    {1: 25, 2: 60, 3: 35},
	rules.BaseAdvanced: {1: 25, 2: 60, 3: 35},
	rules.BaseDeck:     {1: 35, 2: 65, 3: 20},
}

func main() {
	out := flag.String("out", "sets", "the `directory` to write to")
	only := flag.String("game", "", "mine only this `game`: chess, advanced or deck")
	flag.Parse()
	for _, base := range puzzle.Games {
		if *only != "" && *only != string(base) {
			continue
		}
		if err := write(filepath.Join(*out, string(base)+".json"), mine(base)); err != nil {
			log.Fatal(err)
		}
	}
}

// mine takes at most one puzzle from a game, the longest that is still wanted, so that no two are alike.
func mine(base rules.Base) []puzzle.Puzzle {
	play := playOnBoard
	if base.HasDeck() {
		play = playWithCards
	}
	var kept []puzzle.Puzzle
	var seed uint64
	for left := wanted[base]; slices.Max(left[:]) > 0; seed++ {
		var best puzzle.Puzzle
		for _, p := range play(rules.Default(base), seed) {
			known := slices.ContainsFunc(kept, func(k puzzle.Puzzle) bool { return k.ID == p.ID })
			if left[p.Length] > 0 && p.Length > best.Length && !known {
				best = p
			}
		}
		if best.Length > 0 {
			kept = append(kept, best)
			left[best.Length]--
		}
		if seed%200 == 199 {
			log.Printf("%s: still wanted after %d games: %v", base, seed+1, left[1:])
		}
	}
	log.Printf("%s: %d puzzles from %d games", base, len(kept), seed)
	slices.SortStableFunc(kept, func(a, b puzzle.Puzzle) int { return a.Length - b.Length })
	return kept
}

// write puts each puzzle on a line of its own.
func write(path string, puzzles []puzzle.Puzzle) error {
	lines := make([][]byte, len(puzzles))
	for i, p := range puzzles {
		var err error
		if lines[i], err = json.Marshal(p); err != nil {
			return err
		}
	}
	return os.WriteFile(path, slices.Concat([]byte("[\n"), bytes.Join(lines, []byte(",\n")), []byte("\n]\n")), 0o644)
}
