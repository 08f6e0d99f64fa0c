package knob

import (
	"fmt"
	"slices"
	"strconv"

	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// WithoutEffect returns a list without the effect at a place, or those after it that depend on it.
func WithoutEffect(list []rules.Effect, place int) []rules.Effect {
	end := place + 1
	for end < len(list) && (list[end]["per"] != nil || list[end]["if"] == "previous") {
		end++
	}
	return slices.Concat(list[:place], list[end:])
}

// An effectList finds one list of effects on a card, and a way to replace it. It finds none on a card that has lost it.
type effectList func(card *rules.Card) (list []rules.Effect, replace func([]rules.Effect))

// effectKnobs has a knob for each effect of a card: its number, or else whether it is there at all.
func effectKnobs(set rules.Set, card string, l labeller) (knobs []Knob) {
	var walk func(path string, find effectList)
	walk = func(path string, find effectList) {
		list, _ := find(new(set.Deck.Cards[card]))
		for i, e := range list {
			place := fmt.Sprintf("%s_%d", path, i+1)
			k, title := effectKnob(card, place, find, i, e), l.card(set, card)
			k.Label, k.Group = l.effect(title, place, string(e.Verb())), l.Say("knob.card", "Owner", title)
			knobs = append(knobs, k)
			for n := range e.Lists() {
				walk(fmt.Sprintf("%s_%d", place, n+1), inner(find, i, n))
			}
		}
	}
	field := func(of func(*rules.Card) *[]rules.Effect) effectList {
		return func(c *rules.Card) ([]rules.Effect, func([]rules.Effect)) {
			return *of(c), func(list []rules.Effect) { *of(c) = list }
		}
	}
	walk("effect", field(func(c *rules.Card) *[]rules.Effect { return &c.Effects }))
	walk("on_gain", field(func(c *rules.Card) *[]rules.Effect { return &c.OnGain }))
	walk("on_loss", field(func(c *rules.Card) *[]rules.Effect { return &c.OnLoss }))
	return knobs
}

// inner finds list n of the effect at a place in another list.
func inner(outer effectList, place, n int) effectList {
	return func(c *rules.Card) ([]rules.Effect, func([]rules.Effect)) {
		list, _ := outer(c)
		if place >= len(list) || n >= len(list[place].Lists()) {
			return nil, nil
		}
		e := list[place]
		if e.Verb() == rules.VerbChoose {
			return e.Lists()[n], func(list []rules.Effect) { e.Lists()[n] = list }
		}
		return e.Lists()[n], func(list []rules.Effect) { e[string(rules.VerbNextTurn)] = list }
	}
}

func effectKnob(card, place string, find effectList, i int, e rules.Effect) Knob {
	verb := string(e.Verb())
	k := Knob{
		Path: "deck.cards." + card + "." + place + "_" + verb, Card: card,
		Value: "true", Values: []string{"false", "true"},
	}
	absent := "false"
	if n, isNumber := e[verb].(int); isNumber {
		verbs, _ := rules.EffectKeys()
		key := verbs[slices.IndexFunc(verbs, func(key rules.EffectKey) bool { return key.Name == verb })]
		if k.Value, k.Numeric, absent = strconv.Itoa(n), true, ""; key.Min > 0 {
			k.Zero, absent = "left out", "0"
		}
		k.Values = numbersAround(n, rules.Key{Min: key.Min, Max: key.Max, Zero: k.Zero})
	}
	k.Turn = func(set rules.Set, value string) (rules.Set, error) {
		set = set.Clone()
		changed := set.Deck.Cards[card]
		list, replace := find(&changed)
		n, err := strconv.Atoi(value)
		switch {
		case i >= len(list) || list[i].Verb() != e.Verb():
			return set, fmt.Errorf("the %s card no longer has that effect", card)
		case value == absent && absent != "":
			replace(WithoutEffect(list, i))
		case k.Numeric && err == nil:
			list[i][verb] = n
		case value != k.Value:
			return set, fmt.Errorf("%.40q is not allowed: use %s", value, prose.Series(k.Values, "or"))
		}
		set.Deck.Cards[card] = changed
		return set, set.Validate()
	}
	return k
}
