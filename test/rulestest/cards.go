package rulestest

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/rules"
)

// randomNames are the cards that random effects speak of, and are put on. Some are also words of actions.
var randomNames = []string{"press-gang", "done", "pick", "market", "läufer-zwei", "knight"}

// Effects returns a list of random effects for a card's key, by the declarations. They name only the cards given.
func Effects(r *rand.Rand, key string, cards []string) []rules.Effect {
	for {
		list := randomList(r, cards, 1)
		probe := rules.Default(rules.BaseDeck)
		for _, name := range cards {
			probe.Deck.Cards[name] = rules.Card{}
		}
		if set, err := probe.With("deck.cards.probe."+key, list); err == nil {
			value, _ := set.Get("deck.cards.probe." + key)
			return value.([]rules.Effect)
		}
	}
}

func randomList(r *rand.Rand, cards []string, depth int) (list []rules.Effect) {
	verbs, modifiers := rules.EffectKeys()
	for range 1 + r.IntN(4-depth) {
		verb := pick(r, verbs)
		if depth == rules.MaxNesting && verb.Default == nil {
			verb = verbs[0]
		}
		e := rules.Effect{verb.Name: effectValue(r, verb, cards, depth)}
		for _, k := range modifiers {
			odds := 3
			if k.Name == "if" || k.Name == "per" {
				odds = 8
			}
			if slices.Contains(verb.Modifiers, k.Name) && r.IntN(odds) == 0 {
				e[k.Name] = effectValue(r, k, cards, depth)
			}
		}
		list = append(list, e)
	}
	return list
}

func effectValue(r *rand.Rand, k rules.EffectKey, cards []string, depth int) any {
	switch {
	case k.Max > 0 && (r.IntN(3) > 0 || k.Takes == "" && k.Words == nil):
		return k.Min + r.IntN(4)
	case k.Words != nil && (k.Takes == "" || r.IntN(2) == 0):
		return pick(r, k.Words)
	}
	switch k.Takes {
	case "pieces":
		return pick(r, []string{"P", "N", "K", "NB", "PRQ"})
	case "card":
		return pick(r, cards)
	case "moves":
		return Moves(r)
	case "list":
		return randomList(r, cards, depth+1)
	case "lists":
		return [][]rules.Effect{randomList(r, cards, depth+1), randomList(r, cards, depth+1)}
	default:
		return true
	}
}

// WithEffects adds cards with random effects to a set with a deck, and puts some of each in the starting deck.
func WithEffects(r *rand.Rand, set rules.Set) rules.Set {
	start, names := map[string]int{"copper": 2, "pawn": 1}, append(slices.Clone(randomNames), "copper", "silver")
	for _, name := range randomNames {
		set = tried(set, "deck.cards."+name, map[string]any{"cost": r.IntN(5), "blocks": r.IntN(6) == 0, "coins": r.IntN(3) / 2})
	}
	for _, name := range randomNames {
		start[name] = r.IntN(3)
		effects := Effects(r, "effects", names)
		if r.IntN(2) == 0 {
			effects = append(effects, rules.Effect{"actions": 1})
		}
		set = tried(set, "deck.cards."+name+".effects", effects)
		for _, key := range []string{"on_gain", "on_loss"} {
			if r.IntN(4) == 0 {
				set = tried(set, "deck.cards."+name+"."+key, Effects(r, key, names))
			}
		}
	}
	return tried(tried(set, "deck.starting_deck", start), "deck.market", r.IntN(3))
}
