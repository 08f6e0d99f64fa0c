package main

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
)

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
