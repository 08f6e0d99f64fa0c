package cardengine

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// prices holds a worth for each kind of card.
type prices [len(deck.Pile{})]float64

// An appraiser finds what a card is worth to the player to act. It deals hands
// from the deck with and without the card, and asks the judge how the forces
// then stand, so it needs to know no card by name.
type appraiser struct {
	decks   *decks
	table   *deck.Table
	us      board.Colour
	holding holding
	forces  judge.Forces
	onBoard buyPlanner // prices each card by what it does on the board alone
	valuer  valuer     // at those prices, for both players
	theirs  prices     // the same, for the opponent
}

func newAppraiser(d *decks, t *deck.Table) *appraiser {
	us := t.Board.Turn()
	if t.Turn.Discount > 0 {
		t = new(*t)
		t.Turn.Discount = 0
	}
	a := &appraiser{decks: d, table: t, us: us, holding: holdingOf(t, us)}
	var usual [2]*chain.Odds
	for c := range board.Colour(2) {
		usual[c] = &d.profileOf(holdingOf(t, c)).Odds
	}
	a.forces = judge.ForcesOf(&t.Board, usual)
	a.onBoard = buyPlanner{table: t, worth: a.boardPrices(us)}

	a.theirs = a.boardPrices(us.Other())
	if a.valuer = (valuer{table: t, policy: d.policyOf(a.holding), us: us}); t.Rules.HasEffects() {
		a.priceRoughly(us, a.onBoard.worth)
		a.priceRoughly(us.Other(), a.theirs)
	}
	return a
}

func (a *appraiser) boardPrices(c board.Colour) (worth prices) {
	h := holdingOf(a.table, c)
	present := a.boardOutlook(c, h)
	for _, card := range a.table.Rules.ByCost {
		if a.table.Supply[card] > 0 {
			worth[card] = a.boardOutlook(c, h.with(card)) - present
		}
	}
	return worth
}

func (a *appraiser) boardOutlook(c board.Colour, h holding) float64 {
	profile, forces := a.decks.profileOf(h), a.forces
	forces.Decks[c] = &profile.Odds
	return forces.Outlook(c, judge.Economy{Gifts: turnsToCome * profile.Worth}, nil)
}

// prices returns what each card on sale is worth, and what trashing each one of a hand would be, if that or a choice may come.
func (a *appraiser) prices(hand *deck.Pile, pending bool) (gaining, trashing prices) {
	const luck = 0.015 // a card that does nothing can seem this good in the hands dealt
	r, present, mayTrash := a.table.Rules, a.outlook(a.holding, nil), pending
	later := a.lookAhead(&a.theirs)
	for _, card := range r.ByCost {
		mayTrash = mayTrash || hand[card] > 0 && (r.Faces[card].Upgrade > 0 || len(r.Faces[card].Effects) > 0)
		if a.table.Supply[card] > 0 {
			gaining[card] = a.outlook(a.holding.with(card), nil) - present - luck + later[card]
			gaining[card] = a.whenGained(card, gaining[card])
		}
	}
	for _, card := range r.ByCost {
		if mayTrash && hand[card] > 0 {
			trashing[card] = a.outlook(a.holding.without(card), nil) - present
		}
	}
	return gaining, trashing
}

// traces returns the terms of the outlook with each card on sale, and under [deck.NoCard] with none.
func (a *appraiser) traces() map[deck.Card]*judge.Weights {
	traces := map[deck.Card]*judge.Weights{deck.NoCard: {}}
	a.outlook(a.holding, traces[deck.NoCard])
	for _, card := range a.table.Rules.ByCost {
		if a.table.Supply[card] > 0 {
			traces[card] = new(judge.Weights)
			a.outlook(a.holding.with(card), traces[card])
		}
	}
	return traces
}

func (a *appraiser) outlook(h holding, trace *judge.Weights) float64 {
	profile, forces := a.decks.profileOf(h), a.forces
	forces.Decks[a.us] = &profile.Odds
	economy := judge.Economy{Gifts: a.gifts(&h.cards) + turnsToCome*profile.Worth + a.effects(&h.cards)}
	for _, purse := range profile.Purses {
		economy.Income += purse.Chance * a.onBoard.spend(int(purse.Coins), int(purse.Buys)).worth
	}
	return forces.Outlook(a.us, economy, trace)
}

// gifts returns the worth of what a usual hand can gain or upgrade to.
func (a *appraiser) gifts(cards *deck.Pile) float64 {
	r, size := a.table.Rules, float64(cards.Size())
	var held, worth float64
	for card := range r.Faces {
		if face := &r.Faces[card]; cards[card] > 0 && face.Gain+face.Upgrade > 0 {
			chance := min(1-held, float64(cards[card])*float64(r.HandSize)/size)
			held, worth = held+chance, worth+chance*a.gift(face)
		}
	}
	return worth
}

// gift returns the worth of the card that a card gains, or makes of the player's cheapest.
func (a *appraiser) gift(face *deck.Face) float64 {
	r, limit := a.table.Rules, face.Gain
	cheapest := slices.IndexFunc(r.ByCost, func(card deck.Card) bool { return a.holding.cards[card] > 0 })
	if face.Upgrade > 0 && cheapest >= 0 {
		limit = max(limit, r.Faces[r.ByCost[cheapest]].Cost+face.Upgrade)
	}
	return a.onBoard.spend(limit, 1).worth
}

func (p *prices) noise(most float64, cards int, r *rand.Rand) {
	const usual = 24 // always as many, so that adding a card to the rules leaves the rest of a seed's luck as it is
	for card := range max(usual, cards) {
		p[card] += most * (2*r.Float64() - 1)
	}
}
