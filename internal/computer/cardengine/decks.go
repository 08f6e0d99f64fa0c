package cardengine

import (
	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// decks remembers what decks do under one rule set. Each answer follows from
// its question alone, so remembering changes no choice.
type decks struct {
	rules    *deck.Rules
	hands    int
	policy   map[board.Roles]*chain.Policy
	profiles map[holding]*chain.Profile
}

// A holding is a deck, and the kinds of piece that it has to move.
type holding struct {
	cards deck.Pile
	alive board.Roles
}

func holdingOf(t *deck.Table, c board.Colour) holding {
	return holding{t.Owned[c], chain.Alive(&t.Board, c)}
}

func (h holding) with(card deck.Card) holding { return h.withMany(card, 1) }

func (h holding) withMany(card deck.Card, n uint16) holding {
	h.cards[card] += n
	return h
}

func (h holding) without(card deck.Card) holding {
	h.cards[card]--
	return h
}

// use forgets what was learnt under other rules.
func (d *decks) use(r *deck.Rules, hands int) {
	if d.rules != r || d.hands != hands {
		*d = decks{r, hands, map[board.Roles]*chain.Policy{}, map[holding]*chain.Profile{}}
	}
}

func (d *decks) policyOf(h holding) *chain.Policy {
	if d.policy[h.alive] == nil {
		d.policy[h.alive] = chain.NewPolicy(d.rules, h.alive)
	}
	return d.policy[h.alive]
}

// deckOf takes the next hand for a usual one.
func (d *decks) deckOf(h holding) judge.Deck {
	usual := d.profileOf(h)
	return judge.Deck{Owned: h.cards, Usual: usual, Next: &usual.Odds}
}

// cardsOn returns the cards of a table, with no regard to where they lie.
func (d *decks) cardsOn(t *deck.Table) judge.Cards {
	decks := [2]judge.Deck{d.deckOf(holdingOf(t, board.White)), d.deckOf(holdingOf(t, board.Black))}
	return judge.Cards{Rules: t.Rules, Supply: t.Supply, Decks: decks}
}

func (d *decks) profileOf(h holding) *chain.Profile {
	const room = 20_000
	p := d.profiles[h]
	if p == nil {
		if len(d.profiles) >= room {
			clear(d.profiles)
		}
		p = chain.ProfileOf(d.policyOf(h), &h.cards, d.hands)
		d.profiles[h] = p
	}
	return p
}

// addDormant tells a judge of the cards that would move again if a lost piece came back.
func (d *decks) addDormant(cards *judge.Cards, c board.Colour, h holding) {
	policy := d.policyOf(h)
	for card := range d.rules.Faces {
		for family := board.Knight; family < board.King; family++ {
			if h.cards[card] > 0 && policy.Free(deck.Card(card)) && d.rules.Faces[card].Kinds.Has(family) {
				cards.Dormant[c] = cards.Dormant[c].With(family)
			}
		}
	}
	if h.alive |= cards.Dormant[c]; cards.Dormant[c] != 0 {
		cards.Woken[c] = d.deckOf(h)
	}
}
