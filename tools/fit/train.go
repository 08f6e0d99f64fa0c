package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
	"github.com/houserook/houserook/tools/arena"
)

// trainNetwork improves the network in a file, or starts afresh if that has other inputs.
// Each round plays with the last one's network, trains on all the examples so far, and saves.
func trainNetwork(file string, games int, seed uint64, log io.Writer) error {
	const round = 5000
	stored, err := os.ReadFile(file)
	if err != nil {
		return err
	}
	r, blank, n := rand.New(rand.NewPCG(seed, 0)), network.New(judge.Inputs), network.Decode(stored, judge.Inputs)
	if len(stored) != len(blank.Encode()) {
		n = network.Random(judge.Inputs, r)
	}
	var examples []example
	for played := 0; played < games; played += round {
		fresh, err := playRound(n, min(round, games-played), seed+uint64(played))
		if err != nil {
			return err
		}
		examples = append(examples, fresh...)
		setTargets(examples, n)
		fresh = examples[len(examples)-len(fresh):]
		fmt.Fprintf(log, "%d games: squared error %.4f on %d new boards, and %.4f without the network\n",
			min(games, played+round), meanSquare(n, fresh), len(fresh), meanSquare(blank, fresh))
		n = learnNetwork(n, examples, r)
		if err := os.WriteFile(file, n.Encode(), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// gamesPerRuleSet is how many games in a row are played under one rule set.
const gamesPerRuleSet = 25

// playRound returns the examples of so many games, in an order that the number of cores doesn't change.
func playRound(n *network.Network, games int, seed uint64) ([]example, error) {
	const longest = 24
	groups := (games + gamesPerRuleSet - 1) / gamesPerRuleSet
	examples, errs := make([][]example, groups), make([]error, groups)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			t := newNetworkSampler(n)
			for i := int(taken.Add(1)) - 1; i < groups; i = int(taken.Add(1)) - 1 {
				first := seed + uint64(i*gamesPerRuleSet)
				set := pickRules(rand.New(rand.NewPCG(first, 0)))
				set.Deck.TurnLimit = longest
				a, err := arena.New(set)
				for game := 0; err == nil && game < min(gamesPerRuleSet, games-i*gamesPerRuleSet); game++ {
					a.Play([2]arena.Player{t, t}, first+uint64(game), nil)
					examples[i] = append(examples[i], t.examples()...)
				}
				errs[i] = err
			}
		})
	}
	workers.Wait()
	return slices.Concat(examples...), errors.Join(errs...)
}
