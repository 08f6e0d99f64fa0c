package chain

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// A hand keeps no rules of its own, so where a card leaves nothing to choose, it must come to what the rules give.
func TestAnOutlineAgreesWithTheRules(t *testing.T) {
	for _, pays := range []bool{true, false} {
		set, err := rules.Default(rules.BaseDeck).With("deck.cards.x", map[string]any{
			"coins": 1, "draw": 1, "effects": []rules.Effect{{"draw": 2}, {"coins": 1, "per": "previous"}, {"buys": 2}, {"actions": 3, "if": "previous"}},
		})
		expect.OK(t, err)
		set.Deck.PlayedCardsPay = pays
		for name := range set.Deck.Cards {
			set.Deck.StartingDeck[name] = 2
		}
		r := compile.Valid(set)
		policy := NewPolicy(r.Deck, Alive(&r.Start, r.Start.Turn()))
		for seed := range uint64(30) {
			s := deck.New(r.Deck, r.Start)
			s.ShuffleWith(rand.New(rand.NewPCG(seed, 0)))
			for _, a := range s.Legal(nil) {
				if a.Form != deck.Alone {
					continue
				}
				hand, after := Deal(r.Deck, &s.Turn, &s.Players[0].Hand, s.Players[0].Draw), s
				hand.playAlone(policy, &policy.Ways(a.Card)[0])
				after.Apply(a)
				expect.Equal(t, []any{hand.Cards, int(hand.Actions), int(hand.Buys), int(hand.Purse)},
					[]any{after.Players[0].Hand, after.Turn.Actions, after.Turn.Buys, after.Purse()})
			}
		}
	}
}
