package cardengine

import "github.com/houserook/houserook/internal/core/deck"

// Want is one line of a fixed plan for buying: a card, and the most of it to
// own, those of the starting deck included.
type Want struct {
	Card string
	Most int
}

// keenness is how much more than any other a card is worth that the player is keen on.
const keenness = 0.05

// followPlan prices the cards so that the first one still wanted is worth more than all the later ones.
func followPlan(t *deck.Table, plan []Want) (gaining, trashing prices) {
	const first, decay, unwanted = 0.4, 0.5, -0.05
	owned, worth := &t.Owned[t.Board.Turn()], first
	for card := range t.Rules.Faces {
		gaining[card], trashing[card] = unwanted, unwanted
	}
	for _, want := range plan {
		card := t.Rules.CardNamed(want.Card)
		if card == deck.NoCard {
			continue
		}
		trashing[card] = -first
		if int(owned[card]) < want.Most && t.Supply[card] > 0 && gaining[card] == unwanted {
			gaining[card], worth = worth, worth*decay
		}
	}
	return gaining, trashing
}
