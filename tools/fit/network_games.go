package main

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
	"github.com/houserook/houserook/internal/core/deck"
)

// A networkSampler plays both sides with a network, and labels each turn. Its own play
// only has to lead to lifelike boards, so it searches little, and sometimes blunders or buys at random.
type networkSampler struct {
	player   cardengine.Engine
	labeller cardengine.Labeller
	turns    []labelledTurn
}

// A labelledTurn also has the moves that it gave up, to gain or trash a card.
type labelledTurn struct {
	cardengine.Label
	forgone float64
}

func newNetworkSampler(n *network.Network) *networkSampler {
	t, current := new(networkSampler), func() *network.Network { return n }
	t.player.Level = cardengine.Level{Hands: 120, CardNoise: 0.06, NetworkPrices: true, Network: current}
	t.player.Turns[0], t.player.Turns[1] = cardengine.Effort{Deals: 4, Width: 2, MateNodes: 30}, cardengine.Effort{Deals: 12}
	t.labeller.Level = cardengine.Level{Hands: 120, Network: current}
	t.labeller.Turns[0] = cardengine.Effort{Deals: 40, Width: 7, MateNodes: 150}
	return t
}

func (t *networkSampler) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	const decided, blunders, randomBuys, firstRandomBuys = 0.9, 0.15, 0.08, 0.25
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	if n := len(t.turns); n > 0 && math.Abs(t.turns[n-1].Searched) > decided {
		return legal[len(legal)-1] // nothing is left to learn, so it passes where it can
	}
	if sight.Turns == len(t.turns) {
		t.turns = append(t.turns, labelledTurn{Label: t.labeller.Label(&sight.Witness, r)})
		if t.player.BoardNoise = 0.04; r.Float64() < blunders {
			t.player.BoardNoise = 0.4
		}
	}
	a := t.player.Choose(ctx, sight, r)
	if a.Form == deck.Gain || a.Form == deck.Trash {
		t.turns[len(t.turns)-1].forgone += t.labeller.Forgone(sight, r)
	}
	if roll := r.Float64(); isBuying(a) && (roll < randomBuys || sight.Turns < 4 && roll < firstRandomBuys) {
		return dearerOfTwo(sight.Rules, slices.DeleteFunc(legal, func(b deck.Action) bool { return !isBuying(b) }), r)
	}
	return a
}

// dearerOfTwo draws two purchases at random, since there is less to learn of the cheap ones.
func dearerOfTwo(cards *deck.Rules, offers []deck.Action, r *rand.Rand) deck.Action {
	a, b := offers[r.IntN(len(offers))], offers[r.IntN(len(offers))]
	if a.Form == deck.End || b.Form == deck.Buy && cards.Faces[b.Gained].Cost > cards.Faces[a.Gained].Cost {
		return b
	}
	return a
}

// examples takes those of the game just played.
func (t *networkSampler) examples() []example {
	examples := make([]example, len(t.turns))
	for i, s := range t.turns {
		examples[i] = example{Features: s.Features, searched: s.Searched - s.forgone, last: i == len(t.turns)-1}
		if !examples[i].last {
			examples[i].foreseen = t.turns[i+1].Foreseen
		}
	}
	t.turns = t.turns[:0]
	return examples
}
