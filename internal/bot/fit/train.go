package main

import (
	"fmt"
	"io"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/bot/arena"
	"github.com/houserook/houserook/internal/bot/judge"
	"github.com/houserook/houserook/internal/bot/network"
	"github.com/houserook/houserook/rules"
)

// An example is a board between two turns, and the result that the side to move should expect.
type example struct {
	judge.Study
	target float64
}

// trainNetwork starts from nothing. Each round plays with the last round's
// network, and then trains a new one on all the examples so far.
func trainNetwork(games int, seed uint64, log io.Writer) (*network.Network, error) {
	const round, longest = 1000, 20
	sets := append(syllabus(), slices.Repeat([]rules.Set{rules.Default(rules.BaseDeck)}, 8)...)
	blank := network.Decode(nil, judge.Inputs)
	n := blank
	var examples []example
	for played := 0; played < games; played += round {
		t, old := newTrainee(n), len(examples)
		for i, set := range sets {
			set.Deck.TurnLimit = longest
			a, err := arena.New(set)
			if err != nil {
				return nil, err
			}
			for game := played + i; game < min(games, played+round); game += len(sets) {
				a.Play([2]arena.Player{t, t}, seed+uint64(game), nil)
				examples = append(examples, t.examples()...)
			}
		}
		fresh := examples[old:]
		fmt.Fprintf(log, "%d games: squared error %.4f on %d new boards, and %.4f without the network\n",
			min(games, played+round), meanSquare(n, fresh), len(fresh), meanSquare(blank, fresh))
		n = learnNetwork(examples)
	}
	return n, nil
}

// learnNetwork slows to a stop, so that the last examples drawn count for no more than the rest.
func learnNetwork(examples []example) *network.Network {
	const epochs, rate, shrinkage, shrinksAnEpoch = 8, 0.3, 0.5, 16
	r := rand.New(rand.NewPCG(1, 0))
	l, steps := network.NewLearner(judge.Inputs, r), epochs*len(examples)
	for step := range steps {
		e, left := &examples[r.IntN(len(examples))], 1-float64(step)/float64(steps)
		sums, miss, slope := e.miss(&l.Network)
		l.Step(e.Inputs, &sums, float32(miss*slope), float32(rate*left))
		if step%(1+len(examples)/shrinksAnEpoch) == 0 {
			l.Shrink(float32(shrinkage * left / shrinksAnEpoch))
		}
	}
	return &l.Network
}

// miss returns the sums for an example, how far its score falls short, and how fast the output would mend that.
func (e *example) miss(n *network.Network) (sums network.Row, miss, slope float64) {
	n.Add(&sums, e.Inputs)
	score := e.Base + e.Say*n.Output(&sums)
	return sums, e.target - judge.Expect(score), e.Say * judge.Slope(score)
}

func meanSquare(n *network.Network, examples []example) (sum float64) {
	for i := range examples {
		_, miss, _ := examples[i].miss(n)
		sum += miss * miss
	}
	return sum / float64(len(examples))
}
