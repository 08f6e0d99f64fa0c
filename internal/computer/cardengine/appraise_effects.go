package cardengine

import (
	"math"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// turnsToCome turns the worth of what a deck does in one turn into that of owning such a deck.
const turnsToCome = 3

// priceRoughly tells the valuer what gaining and trashing are worth to a player, from what the cards do on the board and their coins.
func (a *appraiser) priceRoughly(c board.Colour, onBoard prices) {
	const coinWorth = 0.04
	h := holdingOf(a.table, c)
	present := a.boardOutlook(c, h)
	for card := range a.table.Rules.Faces {
		coins := coinWorth * float64(a.table.Rules.Faces[card].Coins)
		if a.valuer.gaining[c][card] = onBoard[card] + coins; h.cards[card] > 0 {
			a.valuer.trashing[c][card] = a.boardOutlook(c, h.without(deck.Card(card))) - present - coins
		}
	}
}

// whenGained corrects a card's price for what happens only once: as it is gained, or as it trashes itself.
func (a *appraiser) whenGained(card deck.Card, price float64) float64 {
	face, v := &a.table.Rules.Faces[card], &a.valuer
	if v.policy.Ways(card)[0].Once {
		price /= turnsToCome
	}
	if len(face.WhenGained) > 0 {
		price += v.of(new(v.policy.Outline(face.WhenGained)), a.us)
	}
	return price
}

// effects returns the worth of what a deck's cards do that dealing hands doesn't show: they change the decks, block, and answer losses.
func (a *appraiser) effects(cards *deck.Pile) (worth float64) {
	const lossesPerTurn = 0.3
	r, v := a.table.Rules, &a.valuer
	blockers := 0
	for i := range r.Faces {
		face, n := &r.Faces[i], int(cards[i])
		if n == 0 || !face.HasEffects() {
			continue
		}
		if len(face.Effects) > 0 {
			worth += a.chanceToHold(n, cards) * a.bestGifts(deck.Card(i), cards)
		}
		if len(face.WhenLosing) > 0 {
			worth += turnsToCome * lossesPerTurn * a.chanceToHold(n, cards) * v.of(new(v.policy.Outline(face.WhenLosing)), a.us)
		}
		if face.Blocks {
			blockers += n
		}
	}
	if blockers > 0 {
		worth += a.chanceToHold(blockers, cards) * a.attacks()
	}
	return worth
}

// bestGifts returns the worth of what a card does to the decks. One that uses up the action is played less often.
func (a *appraiser) bestGifts(card deck.Card, cards *deck.Pile) float64 {
	best := math.Inf(-1)
	for _, way := range a.valuer.policy.Ways(card) {
		worth := a.valuer.gifts(way.Gifts, a.us, cards)
		if way.Actions == 0 && way.Then == nil {
			worth *= 0.7
		}
		best = max(best, worth)
	}
	return best
}

// attacks returns the harm that the opponent's deck does by what a card could block.
func (a *appraiser) attacks() (harm float64) {
	them := a.us.Other()
	cards := &a.table.Owned[them]
	for card := range a.table.Rules.Faces {
		way := &a.valuer.policy.Ways(deck.Card(card))[0]
		each := turnsToCome * way.Attack
		for _, gift := range way.Gifts {
			if gift.Step.Opponent {
				each += a.valuer.gifts([]chain.Gift{gift}, them, cards)
			}
		}
		harm += a.chanceToHold(int(cards[card]), cards) * max(0, each)
	}
	return harm
}

// chanceToHold returns the chance that a hand has one of so many cards of a deck.
func (a *appraiser) chanceToHold(n int, cards *deck.Pile) float64 {
	return 1 - math.Pow(max(0, 1-float64(a.table.Rules.HandSize)/float64(max(1, cards.Size()))), float64(n))
}
