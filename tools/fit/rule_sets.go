package main

import (
	"maps"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/rules"
)

// ruleSets lists the rule sets of the games, in turn. Other cards than the
// standard ones teach what more moves of any kind are worth.
func ruleSets() []rules.Set {
	var sets []rules.Set
	for _, name := range []string{"deck", "deck-measured", "deck", "advanced-deck", "deck", "deck-stacking", "deck", "deck-suits", "deck"} {
		set, _ := rules.Preset(name)
		sets = append(sets, set)
	}
	for _, name := range []string{"bishop", "rook", "queen"} {
		set := rules.Default(rules.BaseDeck)
		knight, other := set.Deck.Cards["knight"], set.Deck.Cards[name]
		knight.Draw, knight.Actions, other.Draw, other.Actions = 0, 0, 1, 1
		set.Deck.Cards["knight"], set.Deck.Cards[name] = knight, other
		sets = append(sets, set)
	}
	return sets
}

// pickRules picks the rules for some of the network's games: mostly the plain ones,
// then those of [ruleSets], and now and then cards that no one has seen.
func pickRules(r *rand.Rand) rules.Set {
	switch roll, sets := r.IntN(8), ruleSets(); {
	case roll < 4:
		return rules.Default(rules.BaseDeck)
	case roll < 7:
		return sets[r.IntN(len(sets))]
	default:
		return invented(r)
	}
}

// invented returns Deck Chess with some of its action cards changed, and one more.
func invented(r *rand.Rand) rules.Set {
	for {
		set := rules.Default(rules.BaseDeck)
		cards := set.Deck.Cards
		cards["novelty"] = rules.Card{Cost: 4, Moves: []string{"", "N", "Q", "B", "R", "PK", "BR", "NQ"}[r.IntN(8)]}
		for _, name := range slices.Sorted(maps.Keys(cards)) {
			if card := cards[name]; name == "novelty" || card.IsAction() && r.IntN(4) == 0 {
				card.Cost, card.Pile = card.Cost-1+r.IntN(3), 6+r.IntN(8)
				card.Draw, card.Actions, card.Coins = r.IntN(5)/2, r.IntN(5)/2, r.IntN(4)/2
				cards[name] = card
			}
		}
		if set.Validate() == nil {
			return set
		}
	}
}
