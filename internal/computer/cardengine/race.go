package cardengine

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Pricing one card at a time misses two things, and loses games by them. A card that stays good in
// numbers is wanted by both players until its pile runs out, while one that is good once can wait.
// And a deck that is about to fill with such cards is clogged by others that help it now.
const (
	raceWeight  = 0.6 // of the later copies' worth to the two players
	laterWeight = 0.6 // of what a card would add to that fuller deck, in place of today's
	mostCopies  = 4   // that are looked ahead to
	usualPile   = 10  // a larger one is that much less likely to run out
	worthRacing = 0.05
)

// lookAhead returns what to add to each card's price for those two things.
func (a *appraiser) lookAhead(theirFirst *prices) (later prices) {
	supply := &a.table.Supply
	ours, theirs := a.laterCopies(a.us, &a.onBoard.worth), a.laterCopies(a.us.Other(), theirFirst)
	staple := deck.NoCard // the card that the deck will fill with
	for _, card := range a.table.Rules.ByCost {
		if supply[card] == 0 {
			continue
		}
		later[card] = raceWeight * (ours[card] + theirs[card]) * min(1, usualPile/float64(supply[card]))
		if supply[card] > 1 && ours[card] > worthRacing && a.usuallyAffords(card) && (staple == deck.NoCard || ours[card] > ours[staple]) {
			staple = card
		}
	}
	if staple == deck.NoCard {
		return later
	}
	fuller := a.holding.withMany(staple, min(mostCopies, supply[staple]/2))
	present := a.boardOutlook(a.us, fuller)
	for _, card := range a.table.Rules.ByCost {
		if supply[card] > 0 && card != staple && a.onBoard.worth[card] > 0 {
			later[card] += laterWeight * (a.boardOutlook(a.us, fuller.with(card)) - present - a.onBoard.worth[card])
		}
	}
	return later
}

// laterCopies returns what each copy of a card after the next is worth to a player who gets half of its pile.
func (a *appraiser) laterCopies(c board.Colour, first *prices) (worth prices) {
	h := holdingOf(a.table, c)
	for _, card := range a.table.Rules.ByCost {
		if n := max(2, min(mostCopies, (a.table.Supply[card]+1)/2)); first[card] > worthRacing {
			worth[card] = max(0, a.boardOutlook(c, h.withMany(card, n))-a.boardOutlook(c, h.with(card))) / float64(n-1)
		}
	}
	return worth
}

func (a *appraiser) usuallyAffords(card deck.Card) bool {
	chance := 0.0
	for _, purse := range a.decks.profileOf(a.holding).Purses {
		if int(purse.Coins) >= a.table.Cost(card) {
			chance += purse.Chance
		}
	}
	return chance >= 0.5
}
