// Command fit improves a table of package judge's weights by self-play, and
// rewrites it in place. Run it from the top of the repository. One run is one
// step, since new weights make new games.
//
// For the table "play", each board between two turns is moved towards what came
// after it: a blend of the later boards' scores and the result.
//
// For "plan", that would mistake cause for effect, since a player who is winning
// gets to buy more. So some cards are bought at random, and the table is fitted to
// the difference that they made.
//
// The "network" corrects the two tables, and learns from a search of each turn.
// It uses every core, and holds about 30 KB of memory for each game.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
)

func main() {
	table := flag.String("table", "play", "the table to fit: play, plan or network")
	games := flag.Int("games", 1500, "how many games to learn from")
	seed := flag.Uint64("seed", 1, "the seed of the first game")
	dir := flag.String("dir", "internal/computer/cardengine/judge", "where fitted.go and network.bin are")
	flag.Parse()
	if err := run(*table, *games, *seed, *dir); err != nil {
		log.Fatal(err)
	}
}

func run(table string, games int, seed uint64, dir string) error {
	if games < 1 {
		return fmt.Errorf("it needs at least one game, not %d", games)
	}
	file := filepath.Join(dir, "fitted.go")
	source, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	sampler, learn := weightSampler{level: cardengine.Levels[cardengine.Quick], randomBuys: 0.1, blunders: 0.15}, learnPlay
	switch table {
	case "play":
	case "plan":
		sampler, learn = weightSampler{level: shallowLevel(), randomBuys: 0.3}, learnPlan
	case "network":
		return trainNetwork(filepath.Join(dir, "network.bin"), games, seed, os.Stderr)
	default:
		return fmt.Errorf("the table is play, plan or network, not %q", table)
	}
	learn(selfPlay(&sampler, games, seed))
	if source, err = rewrite(source, &judge.Play, &judge.Plan); err != nil {
		return err
	}
	return os.WriteFile(file, source, 0o644)
}

// shallowLevel is the quick level without its replies: telling cards apart takes many games more than good ones.
func shallowLevel() cardengine.Level {
	level := cardengine.Levels[cardengine.Quick]
	level.Turns[0] = cardengine.Effort{Deals: 8, Width: 3, MateNodes: 100}
	return level
}
