package main

import (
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
	"github.com/houserook/houserook/internal/lab/arena"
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
		fresh := playRound(n, min(round, games-played), seed+uint64(played))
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
func playRound(n *network.Network, games int, seed uint64) []example {
	const longest = 24
	groups := (games + gamesPerRuleSet - 1) / gamesPerRuleSet
	examples := make([][]example, groups)
	var taken atomic.Int64
	var workers sync.WaitGroup
	for range runtime.GOMAXPROCS(0) {
		workers.Go(func() {
			t := newNetworkSampler(n)
			for i := int(taken.Add(1)) - 1; i < groups; i = int(taken.Add(1)) - 1 {
				first := seed + uint64(i*gamesPerRuleSet)
				set := pickRules(rand.New(rand.NewPCG(first, 0)))
				set.Deck.TurnLimit = longest
				a := arena.New(set)
				for game := range min(gamesPerRuleSet, games-i*gamesPerRuleSet) {
					a.Play([2]arena.Player{t, t}, first+uint64(game), nil)
					examples[i] = append(examples[i], t.examples()...)
				}
			}
		})
	}
	workers.Wait()
	return slices.Concat(examples...)
}

// An example is a board between two turns. Those of one game are kept in order.
type example struct {
	judge.Features
	searched float64 // the result that a search expected for the side to move
	foreseen float64 // what that search's judge made of the next example's board, for the other side
	last     bool    // of its game
	target   float64
}

// setTargets sets each target to what the search expected, plus how wrong its judge was
// about the board that was left. So neither the luck of a hand nor a slip in playing
// it counts. That board's worth is a blend of its own target and the view of n,
// so old games teach more as the network improves.
func setTargets(examples []example, n *network.Network) {
	const foresight = 0.6
	worth := 0.0
	for i := range slices.Backward(examples) {
		e := &examples[i]
		if e.target = e.searched; !e.last {
			e.target += e.foreseen - worth
		}
		worth = foresight*e.target + (1-foresight)*judge.Expect(e.score(n))
	}
}

func (e *example) score(n *network.Network) float64 {
	var sums network.Sums
	n.Add(&sums, e.Inputs)
	return e.Base + e.Influence*n.Output(&sums)
}

// learnNetwork slows to a stop, so that the last examples drawn count for no more than the rest.
func learnNetwork(from *network.Network, examples []example, r *rand.Rand) *network.Network {
	const epochs, rate, shrinkage, shrinksAnEpoch = 3, 0.12, 0.4, 16
	l := network.NewLearner(from)
	for epoch := range epochs {
		for step, i := range r.Perm(len(examples)) {
			e, left := &examples[i], 1-(float64(epoch)+float64(step)/float64(len(examples)))/epochs
			score := e.Base + e.Influence*l.Guess(e.Inputs)
			l.Step(float32((e.target-judge.Expect(score))*e.Influence*judge.Slope(score)), float32(rate*left))
			if step%(1+len(examples)/shrinksAnEpoch) == 0 {
				l.Shrink(float32(shrinkage * left / shrinksAnEpoch))
			}
		}
	}
	return l.Network
}

func meanSquare(n *network.Network, examples []example) (sum float64) {
	for i := range examples {
		miss := examples[i].target - judge.Expect(examples[i].score(n))
		sum += miss * miss
	}
	return sum / float64(len(examples))
}
