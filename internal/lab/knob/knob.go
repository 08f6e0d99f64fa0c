// Package knob lists the keys of a rule set that the lab can vary, with the values to try.
package knob

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/spelling"
	"github.com/houserook/houserook/rules"
)

// A Knob is a key of one rule set that the lab can turn. Beside the declared keys
// there is one for each rank, advanced.ranks.NAME, for each card of the starting deck,
// deck.starting_deck.NAME, and for each effect of a card, such as deck.cards.NAME.effect_2_draw.
type Knob struct {
	Path   string   `json:"path"`
	Label  string   `json:"label"`
	Group  string   `json:"group"`
	Value  string   `json:"value" doc:"As the rule set has it."`
	Values []string `json:"values" doc:"What a sweep tries unless told otherwise."`

	Card    string `json:"-"` // whose key it is, if any
	Numeric bool   `json:"-"`
	Zero    string `json:"-"` // what 0 means, if it is not just a number
	ofPiece bool
	Turn    func(set rules.Set, value string) (rules.Set, error) `json:"-"`
}

// Word gives a value of the knob as a person would say it.
func (k *Knob) Word(value string) string {
	return cmp.Or(map[string]string{"true": "on", "false": "off", "0": k.Zero, "": "none"}[value], value)
}

// Reach is how many steps from its value a number is tried.
const Reach = 2

// All lists the keys of a rule set that bear on play, labelled in a language, or in English.
func All(set rules.Set, languages ...string) []Knob {
	l := labeller{languages}
	var knobs []Knob
	var cardKeys []rules.Key
	for _, key := range rules.Keys() {
		table, _, inTable := strings.Cut(key.Path, ".")
		switch {
		case !inTable || !key.AppliesTo(set.Base):
		case strings.Contains(key.Path, "*"):
			if table == "deck" && key.Kind != rules.KindEffects {
				cardKeys = append(cardKeys, key)
			}
		case key.Kind == rules.KindSquares: // there is no next value to try
		case key.Kind == rules.KindList:
			knobs = append(knobs, listKnobs(set, key, l)...)
		case key.Kind == rules.KindCounts:
			knobs = append(knobs, countKnobs(set, key, l)...)
		case key.Kind == rules.KindSwitch && !mayFlip(set, key):
		default:
			knobs = append(knobs, plainKnob(set, key, key.Path, l.declared(key.Label), l.table(table)))
		}
	}
	for _, card := range tally.CardsOf(set) {
		title := l.card(set, card)
		group := l.Say("knob.card", "Owner", title)
		for _, key := range cardKeys {
			k := plainKnob(set, key, strings.Replace(key.Path, "*", card, 1), l.key(title, key), group)
			k.Card = card
			knobs = append(knobs, k)
		}
		knobs = append(knobs, effectKnobs(set, card, l)...)
	}
	return append(knobs, pieceKnobs(set, l)...)
}

// mayFlip reports whether a switch's other value can go with the rest of a rule set.
func mayFlip(set rules.Set, key rules.Key) bool {
	on, _ := set.Get(key.Path)
	_, err := set.With(key.Path, on == false)
	return err == nil
}

func plainKnob(set rules.Set, key rules.Key, path, label, group string) Knob {
	value, _ := set.Get(path)
	k := Knob{Path: path, Label: label, Group: group, Value: fmt.Sprint(value)}
	k.Turn = func(set rules.Set, value string) (rules.Set, error) { return set.With(path, value) }
	switch key.Kind {
	case rules.KindNumber:
		k.Numeric, k.Zero, k.Values = true, key.Zero, numbersAround(value.(int), key)
	case rules.KindNumbers:
		k.Value = strings.Trim(k.Value, "[]")
		k.Values = slices.Compact(slices.Sorted(slices.Values([]string{k.Value, "1", "1 2", "2"})))
	case rules.KindSwitch:
		k.Values = []string{"false", "true"}
	case rules.KindChoice:
		for _, c := range key.Choices {
			k.Values = append(k.Values, c.Value)
		}
	case rules.KindLetters:
		k.Values = []string{k.Value}
		for _, c := range key.Choices {
			toggled := strings.ReplaceAll(k.Value, c.Value, "")
			if toggled == k.Value {
				toggled += c.Value
			}
			if toggled != "" {
				k.Values = append(k.Values, toggled)
			}
		}
	default: // the start position
		k.Values = slices.Compact([]string{rules.StartStandard, k.Value, rules.StartChess960})
	}
	return k
}

// numbersAround steps by one, or by a fifth of a large number. A 0 that means "off" is always offered.
func numbersAround(n int, key rules.Key) (values []string) {
	step, last := max(n/5, 1), Reach
	if n == 0 {
		last++
	}
	if key.Zero != "" && key.Min > 0 {
		values = append(values, "0")
	}
	for i := -Reach; i <= last; i++ {
		if v := n + i*step; v >= key.Min && v <= key.Max {
			values = append(values, strconv.Itoa(v))
		}
	}
	return values
}

func listKnobs(set rules.Set, key rules.Key, l labeller) (knobs []Knob) {
	listed := func(set rules.Set) []string {
		list, _ := set.Get(key.Path)
		return list.([]string)
	}
	for _, c := range key.Choices {
		knobs = append(knobs, Knob{
			Path: key.Path + "." + c.Value, Label: l.Say("knob.earned", "Owner", l.declared(c.Label)), Group: l.declared(key.Label),
			Value: strconv.FormatBool(slices.Contains(listed(set), c.Value)), Values: []string{"false", "true"},
			Turn: func(set rules.Set, value string) (rules.Set, error) {
				list := slices.DeleteFunc(listed(set), func(item string) bool { return item == c.Value })
				on, err := strconv.ParseBool(value)
				if err != nil {
					return set, fmt.Errorf("%.40q is not allowed: use true or false", value)
				}
				if on {
					list = append(list, c.Value)
				}
				return set.With(key.Path, list)
			},
		})
	}
	return knobs
}

func countKnobs(set rules.Set, key rules.Key, l labeller) (knobs []Knob) {
	for _, card := range tally.CardsOf(set) {
		n := set.Deck.StartingDeck[card]
		knobs = append(knobs, Knob{
			Path: key.Path + "." + card, Label: l.Say("knob.starting", "Owner", l.card(set, card)), Group: l.declared(key.Label),
			Value: strconv.Itoa(n), Values: numbersAround(n, rules.Key{Max: key.Max}), Numeric: true,
			Turn: func(set rules.Set, value string) (rules.Set, error) {
				counts := map[string]any{}
				for name, n := range set.Deck.StartingDeck {
					counts[name] = n
				}
				counts[card] = value
				return set.With(key.Path, counts)
			},
		})
	}
	return knobs
}

// Named finds the knobs of a path, in which a star stands for any one part. Its first parts may be left off.
func Named(set rules.Set, path string) ([]Knob, error) {
	all, wanted := All(set), strings.Split(strings.ReplaceAll(strings.ToLower(strings.TrimSpace(path)), "-", "_"), ".")
	var found []Knob
	var paths []string
	for _, k := range all {
		parts := strings.Split(k.Path, ".")
		parts = parts[max(len(parts)-len(wanted), 0):]
		paths = append(paths, strings.Join(parts, "."))
		if slices.EqualFunc(parts, wanted, func(part, want string) bool { return want == strings.ReplaceAll(part, "-", "_") || want == "*" }) {
			found = append(found, k)
		}
	}
	// A short path such as knight.moves means the card's, where there is a card.
	if others := slices.DeleteFunc(slices.Clone(found), func(k Knob) bool { return k.ofPiece }); len(others) > 0 {
		found = others
	}
	if len(found) == 0 {
		return nil, fmt.Errorf("these rules have no key %.60q that the lab can change%s; `houserook lab keys RULES` lists them", path, spelling.Hint(path, paths).In())
	}
	return found, nil
}
