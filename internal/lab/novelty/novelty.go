// Package novelty finds the cards, pieces and ranks that a rule set adds or changes, and
// sets up games in which one side has such a thing and the other does not.
package novelty

import (
	"reflect"
	"slices"

	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// Kind is the sort of a [Thing].
type Kind string

// The kinds.
const (
	Card  Kind = "card"
	Piece Kind = "piece"
	Rank  Kind = "rank"
)

// A Thing is a card, a piece or a rank that Rules have, and that Reference lacks or has otherwise.
type Thing struct {
	Kind Kind
	Name string
	// Changed is set if the reference has another version of it.
	Changed          bool
	Rules, Reference rules.Set
}

// A Contest is a pair of games for each seed. White has the thing in the first, and Black in the second.
// The players' levels are left for the caller to set.
type Contest struct {
	Setups [2]selfplay.Setup
	// Used is the name under which a game notes that the thing was bought or earned, if it can be.
	Used string
}

// Key names the thing as a report's figures do, such as "cards.dragon".
func (t *Thing) Key() string { return string(t.Kind) + "s." + t.Name }

// Title is its name at the start of a sentence or a row.
func (t *Thing) Title() string { return prose.Capital(t.Name) }

// Contest returns the games with the thing against without it, or against its old version.
// It reports false if the rules can't give it to one side alone.
func (t *Thing) Contest() (Contest, bool) {
	switch {
	case t.Kind == Card:
		return t.AtCost(t.Rules.Deck.Cards[t.Name].Cost, 0)
	case t.Kind == Piece && !t.Changed:
		return t.againstUsual()
	default:
		return t.shadowed(0)
	}
}

// Find lists what a valid rule set adds or changes. A set that is a preset with a few more things is
// set against that preset, and any other against its base game.
func Find(set rules.Set) []Thing {
	things := Between(rules.Default(set.Base), set)
	for _, name := range rules.Presets() {
		if preset, _ := rules.Preset(name); preset.Base == set.Base {
			if own := Between(preset, set); len(own) == 0 {
				return Between(rules.Default(set.Base), set)
			} else if len(own) < len(things) {
				things = own
			}
		}
	}
	return things
}

// Between lists what a rule set adds to a reference, or changes in it. A reference of another base stands for the set's own base game.
func Between(reference, set rules.Set) (things []Thing) {
	if reference.Base != set.Base {
		reference = rules.Default(set.Base)
	}
	add := func(kind Kind, name string, known, same bool) {
		if !known || !same {
			things = append(things, Thing{kind, name, known, set, reference})
		}
	}
	for _, name := range tally.CardsOf(set) {
		if old, known := reference.Deck.Cards[name]; isOwn(set, name) {
			add(Card, name, known, sameCard(old, set.Deck.Cards[name]))
		}
	}
	for _, name := range set.PieceNames() {
		now, _ := set.Piece(name)
		old, known := reference.Piece(name)
		add(Piece, name, known, old.Moves == now.Moves)
	}
	for _, name := range tally.RanksOf(set) {
		now, _ := set.Rank(name)
		old, _ := reference.Rank(name)
		old.Letter, old.Title, old.Picture = now.Letter, now.Title, now.Picture
		add(Rank, name, slices.Contains(tally.RanksOf(reference), name), old == now)
	}
	return things
}

// isOwn reports whether a player can have a card by choice or from the start. One that is there to be
// given to the opponent is measured with the card that gives it.
func isOwn(set rules.Set, name string) bool {
	for _, card := range set.Deck.Cards {
		for e := range card.AllEffects() {
			if e[string(rules.VerbGain)] == name && e["who"] != nil && !set.Deck.Cards[name].IsAction() {
				return false
			}
		}
	}
	return set.Deck.Cards[name].Pile+set.Deck.StartingDeck[name] > 0
}

// sameCard reports whether two cards cost and do the same.
func sameCard(a, b rules.Card) bool {
	a.Pile, a.Title, a.Flavour, a.Picture = b.Pile, b.Title, b.Flavour, b.Picture
	return reflect.DeepEqual(a, b)
}
