package cardengine

import (
	"cmp"
	"math"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// networkShare is the say that the network has in a price. It and the appraisal err in different places.
const networkShare = 0.5

// reprice moves the prices a share of the way to what each card adds to the network's
// score of the board. The network has learnt from whole games what an appraisal of one
// deck can't see: what a card goes on to buy or gain, who wins the race for a pile,
// and which pieces will have work to do. The buyer has so many cards left to draw.
func (p *Engine) reprice(s *buyPhase, us board.Colour, toDraw int, share float64) {
	t, sign := *s.table, 1.0
	if t.Board.Turn() == us && !t.Board.InCheck() {
		t.NextTurn()
	}
	if t.Board.Turn() != us {
		sign = -1
	}
	j, now, ours := &p.graphs[0].judge, p.decks.cardsOn(&t), holdingOf(&t, us)
	j.Network, j.RookTable = cmp.Or(p.network(), judge.Trained()), false
	score := func(cards *judge.Cards) float64 {
		j.Reset(cards)
		return sign * j.Score(&t.Board)
	}
	present := score(&now)
	// It has seen little of decided games, so there the appraisal stands.
	trust := share * j.Influence() * min(1, 8*(decided-math.Abs(judge.Expect(present))))
	if trust <= 0 {
		return
	}

	// The part of the next hand that a change of the deck can reach, since it comes after a shuffle.
	const byDrawing = 0.15
	soon := min(1, byDrawing+max(0, 1-float64(toDraw)/float64(t.Rules.HandSize)))
	move := func(price *float64, cards judge.Cards, h holding) {
		cards.Decks[us] = p.decks.deckOf(h)
		cards.Decks[us].Next = now.Decks[us].Next.Towards(cards.Decks[us].Next, soon)
		*price += trust * (score(&cards) - present - *price)
	}
	appraised := s.worth
	for _, card := range t.Rules.ByCost {
		if t.Rules.Faces[card].HasEffects() { // it has never seen one
			continue
		}
		if after := now; t.Supply[card] > 0 {
			after.Supply[card]--
			move(&s.worth[card], after, ours.with(card))
		}
		if s.trashing[card] != 0 {
			move(&s.trashing[card], now, ours.without(card))
		}
	}
	s.raiseUnderrated(&appraised)
}

// raiseUnderrated mends the prices of the cards that the network can't see whole.
// Each is worth its appraisal at least, and more than any card that it outdoes.
func (s *buyPhase) raiseUnderrated(appraised *prices) {
	const edge = 0.01
	faces, byNetwork := s.table.Rules.Faces, s.worth
	for card := range faces {
		if s.table.Supply[card] == 0 || !judge.Underrates(&faces[card]) {
			continue
		}
		s.worth[card] = max(s.worth[card], appraised[card])
		for other := range faces {
			if byNetwork[other] > 0 && other != card && !faces[other].HasEffects() && doesAllOf(&faces[card], &faces[other]) {
				s.worth[card] = max(s.worth[card], byNetwork[other]+edge)
			}
		}
	}
}

// doesAllOf reports whether a card can stand in for another. An upgrade may be to an exact price, so it has to match.
func doesAllOf(a, b *deck.Face) bool {
	return b.Kinds&^a.Kinds == 0 && (a.Promote || !b.Promote) && (b.Upgrade == 0 || a.Upgrade == b.Upgrade) &&
		a.Draw >= b.Draw && a.Actions >= b.Actions && a.Coins >= b.Coins && a.Buys >= b.Buys && a.Gain >= b.Gain
}
