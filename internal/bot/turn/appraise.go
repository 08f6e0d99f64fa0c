package turn

import (
	"math/rand/v2"

	"github.com/houserook/houserook/internal/bot/judge"
	"github.com/houserook/houserook/internal/deck"
)

// How a deck's income counts beside what it does on the board.
const (
	horizon   = 1.5 // the turns of buying that are looked ahead to
	spareTime = 0.5 // the share of turns that can spare an action for a gain or an upgrade
)

// prices holds a worth for each kind of card.
type prices [len(deck.Pile{})]float64

// An appraiser finds what a card is worth to a player. It deals hands from the
// deck with and without the card, and asks the judge how the forces then stand.
// So it needs to know no card by name.
type appraiser struct {
	decks   *decks
	table   *deck.Table
	holding holding
	forces  judge.Forces
	// onBoard prices each card by what it does on the board alone.
	onBoard till
	present float64
}

func newAppraiser(d *decks, t *deck.Table) *appraiser {
	us := t.Board.Turn()
	a := &appraiser{decks: d, table: t, holding: holdingOf(t, us), onBoard: till{table: t}}
	a.forces.Armies = judge.ArmiesOf(&t.Board)
	a.forces.Decks[us.Other()] = &d.profileOf(holdingOf(t, us.Other())).Odds

	strength := a.strength(a.holding)
	for _, card := range t.Rules.ByCost {
		if t.Supply[card] > 0 {
			a.onBoard.worth[card] = a.strength(a.holding.with(card)) - strength
		}
	}
	a.present = a.value(a.holding)
	return a
}

func (h holding) with(card deck.Card) holding {
	h.cards[card]++
	return h
}

func (h holding) without(card deck.Card) holding {
	h.cards[card]--
	return h
}

// gain returns what having the holding would add to the player's score.
func (a *appraiser) gain(h holding) float64 { return a.value(h) - a.present }

func (a *appraiser) value(h holding) float64 { return a.strength(h) + horizon*a.income(h) }

func (a *appraiser) strength(h holding) float64 {
	us := a.table.Board.Turn()
	a.forces.Decks[us] = &a.decks.profileOf(h).Odds
	return a.forces.Score(us, nil)
}

// income returns the worth of the cards that a usual turn brings in.
func (a *appraiser) income(h holding) float64 {
	income := 0.0
	for _, taking := range a.decks.profileOf(h).Takings {
		income += taking.Chance * a.onBoard.spend(int(taking.Purse), int(taking.Buys)).worth
	}
	r, size := a.table.Rules, float64(h.cards.Size())
	var inHand, free float64
	for card := range r.Faces {
		if face := &r.Faces[card]; h.cards[card] > 0 && face.Gain+face.Upgrade > 0 {
			chance := min(1-inHand, float64(h.cards[card])*float64(r.HandSize)/size)
			inHand, free = inHand+chance, free+chance*a.freeCard(face)
		}
	}
	return income + spareTime*free
}

// freeCard returns the worth of what a card gains, or makes of the cheapest card by an upgrade.
func (a *appraiser) freeCard(face *deck.Face) float64 {
	r, best := a.table.Rules, 0.0
	if face.Gain > 0 {
		best = a.onBoard.spend(face.Gain, 1).worth
	}
	for _, trashed := range r.ByCost {
		if face.Upgrade > 0 && a.holding.cards[trashed] > 0 {
			return max(best, a.onBoard.spend(r.Faces[trashed].Cost+face.Upgrade, 1).worth)
		}
	}
	return best
}

// appraise returns what each card on sale is worth to the player to act, and
// what trashing each one in the hand would be.
func appraise(d *decks, sight *deck.Sight) (gaining, trashing prices) {
	a, mayTrash := newAppraiser(d, &sight.Table), false
	for _, card := range sight.Rules.ByCost {
		mayTrash = mayTrash || sight.Hand[card] > 0 && sight.Rules.Faces[card].Upgrade > 0
		if sight.Supply[card] > 0 {
			gaining[card] = a.gain(a.holding.with(card))
		}
	}
	for _, card := range sight.Rules.ByCost {
		if mayTrash && sight.Hand[card] > 0 {
			trashing[card] = a.gain(a.holding.without(card))
		}
	}
	return gaining, trashing
}

func (p *prices) blur(most float64, r *rand.Rand) {
	for card := range p {
		p[card] += most * (2*r.Float64() - 1)
	}
}
