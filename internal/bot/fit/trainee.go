package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/bot/network"
	"github.com/houserook/houserook/internal/bot/turn"
	"github.com/houserook/houserook/internal/deck"
)

// A trainee plays both sides with a network, and surveys each turn. Its own play
// only has to lead to lifelike boards, so it is hasty, and has slips and whims.
type trainee struct {
	player   turn.Player
	surveyor turn.Surveyor
	surveys  []turn.Survey
}

func newTrainee(n *network.Network) *trainee {
	t, current := new(trainee), func() *network.Network { return n }
	t.player.Level = turn.Level{Hands: 60, Whim: 0.15, Network: current}
	t.player.Turns[0], t.player.Turns[1] = turn.Effort{Deals: 3, Width: 2, Hunt: 30}, turn.Effort{Deals: 12}
	t.surveyor.Level = turn.Level{Hands: 120, Network: current}
	t.surveyor.Turns[0] = turn.Effort{Deals: 32, Width: 10, Hunt: 400}
	return t
}

func (t *trainee) Choose(sight *deck.Sight, r *rand.Rand) deck.Action {
	const decided, slips, lots, firstLots = 0.93, 0.2, 0.1, 0.3
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	if n := len(t.surveys); n > 0 && math.Abs(t.surveys[n-1].Searched) > decided {
		return legal[len(legal)-1] // nothing is left to learn, so it passes where it can
	}
	if sight.Turns == len(t.surveys) {
		t.surveys = append(t.surveys, t.surveyor.Survey(&sight.Witness, r))
		if t.player.Blur = 0.05; r.Float64() < slips {
			t.player.Blur = 0.4
		}
	}
	a := t.player.Choose(sight, r)
	if lot := r.Float64(); a.Form == deck.Buy && (lot < lots || sight.Turns < 2 && lot < firstLots) {
		legal = slices.DeleteFunc(legal, func(b deck.Action) bool {
			return b != a && (b.Form != deck.Buy || !sight.Rules.Faces[b.Gained].Playable)
		})
		return legal[r.IntN(len(legal))]
	}
	return a
}

// examples takes those of the game just played. A target is what the search
// expected, plus a share of how wrong the judge proved about the board that was
// left. So neither the luck of a hand nor a slip in playing it counts.
func (t *trainee) examples() (examples []example) {
	const foresight = 0.7
	surprise := 0.0
	for _, s := range slices.Backward(t.surveys) {
		target := s.Searched - surprise
		surprise = foresight*target + (1-foresight)*s.Judged - s.Foreseen
		if s.Say > 0 {
			examples = append(examples, example{s.Study, target})
		}
	}
	t.surveys = t.surveys[:0]
	return examples
}
