package novelty

import (
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/rules"
)

// Paper is how a card compares with those of the reference, by what is written on it. A game in which one card
// rules has no use for most others, and this tells a poor card from a decent one that shares their fate.
type Paper struct {
	// Twin is a card that costs and does the same, and Better one that does as much or more for no more coins.
	Twin, Better string
	// Poor is set if it does much less than is usual for its cost, and Dearest if it costs more than any of them.
	Poor, Dearest bool
}

// OnPaper compares a card.
func (t *Thing) OnPaper() Paper {
	// Money sets the usual rate: a card pays one coin, and one more for every three that it costs.
	const coinsPerCost, least, muchDearer = 1.0 / 3, 0.75, 2
	card := t.Rules.Deck.Cards[t.Name]
	p := Paper{Poor: t.forecast() < least*chain.CoinWorth*(1+coinsPerCost*float64(card.Cost)), Dearest: true}
	for _, name := range tally.CardsOf(t.Reference) {
		other := t.Rules.Deck.Cards[name]
		if name == t.Name || other.Pile == 0 || !sameCard(other, t.Reference.Deck.Cards[name]) {
			continue
		}
		p.Dearest = p.Dearest && card.Cost > other.Cost
		if sameCard(other, card) {
			p.Twin = name
		} else if tally.Outclasses(other, card) {
			p.Better, p.Poor = name, p.Poor || card.Cost >= other.Cost+muchDearer
		}
	}
	return p
}

// forecast returns what one play of the card is worth to the computer, before any search.
func (t *Thing) forecast() float64 {
	// The first card drawn only makes up for the place that this one took in the hand, and a turn can use few actions.
	const ownPlace, usefulActions, lossesPerTurn, ofOnce = 0.07, 2, 0.3, 0.3
	r := compile.Valid(t.Rules)
	policy, card := chain.NewPolicy(r.Deck, chain.Alive(&r.Start, board.White)|chain.Alive(&r.Start, board.Black)), r.Deck.CardNamed(t.Name)
	worth := func(way chain.Outline) float64 {
		way.Actions = min(way.Actions, usefulActions)
		value := way.Value() - ownPlace*float64(min(way.Draw, 1))
		for _, gift := range way.Gifts {
			value += gift.Times * giftWorth(r.Deck, gift.Step)
		}
		return value
	}
	face, best := &r.Deck.Faces[card], chain.CoinWorth*float64(r.Deck.Faces[card].Coins)
	for _, way := range policy.Ways(card) {
		if way.Then != nil && way.Then.Step.Verb == rules.VerbPromote {
			way.Worth += 2 * chain.CoinWorth
		}
		best = max(best, worth(way))
	}
	attacked := slices.ContainsFunc(r.Deck.Faces, func(f deck.Face) bool {
		return slices.ContainsFunc(f.All, func(s *deck.Step) bool { return s.Opponent })
	})
	if face.Blocks && attacked {
		best += chain.CoinWorth
	}
	return best + ofOnce*worth(policy.Outline(face.WhenGained)) + lossesPerTurn*worth(policy.Outline(face.WhenLosing))
}

// giftWorth is a rough worth of a step that changes a deck, to the owner of its card.
func giftWorth(r *deck.Rules, s *deck.Step) (worth float64) {
	const perCost, thinning = 0.035, 0.05
	switch {
	case s.Self:
	case s.Verb == rules.VerbGain && s.Card != deck.NoCard:
		worth = perCost * float64(r.Faces[s.Card].Cost)
		if worth == 0 {
			worth = -2 * thinning
		}
	case s.Verb == rules.VerbGain:
		worth = perCost * float64(s.Count)
	case s.Verb == rules.VerbUpgrade:
		worth = 2*thinning + perCost*float64(s.Count)
	default:
		worth = thinning * float64(min(s.Count, 2))
	}
	if s.Opponent {
		return -worth
	}
	return worth
}
