// Command fit improves the weights of package judge by self-play, and rewrites
// them in place. Run it from the top of the repository:
//
//	go run ./internal/bot/fit -games 4000 -seed 1
//
// Each board between two turns is moved towards what came after it: a blend of
// the later boards' scores and the result (temporal-difference learning). One
// run is one step, since new weights make new games.
package main

import (
	"flag"
	"fmt"
	"os"

	"github.com/houserook/houserook/internal/bot/judge"
)

func main() {
	games := flag.Int("games", 4000, "how many games to learn from")
	seed := flag.Uint64("seed", 1, "the seed of the first game")
	file := flag.String("file", "internal/bot/judge/fitted.go", "the table of weights")
	flag.Parse()
	if err := run(*games, *seed, *file); err != nil {
		fmt.Fprintln(os.Stderr, "fit:", err)
		os.Exit(1)
	}
}

func run(games int, seed uint64, file string) error {
	table, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	lessons, err := selfPlay(games, seed)
	if err != nil {
		return err
	}
	play, plan := judge.Play, judge.Plan
	fmt.Printf("%d games: the squared error of the result was %.4f\n", games, resultError(lessons, &play))
	learn(lessons, &play, &plan)
	fmt.Printf("and is now %.4f\n", resultError(lessons, &play))
	return os.WriteFile(file, rewrite(table, &play, &plan), 0o644)
}
