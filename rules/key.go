package rules

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/prose"
)

// Kind says what sort of value a key takes.
type Kind string

// The kinds of key, each with the Go type of its values.
const (
	KindSwitch  Kind = "switch"  // bool
	KindNumber  Kind = "number"  // int, from Min to Max
	KindChoice  Kind = "choice"  // string, one of Choices
	KindText    Kind = "text"    // string of at most Max characters
	KindLetters Kind = "letters" // string of at least Min of the letters in Choices
	KindList    Kind = "list"    // []string, any of Choices
	KindCounts  Kind = "counts"  // map[string]int of cards, from Min to Max in all
)

// Key is the declaration of one house rule.
type Key struct {
	// Path is the key as a file writes it, with its table: "deck.hand_size".
	// In a card's keys a star stands for the card's name: "deck.cards.*.cost".
	Path  string `json:"path"`
	Label string `json:"label"`
	Help  string `json:"help"`
	Kind  Kind   `json:"kind"`
	// Default is the value in a game with no house rules; for a card's key, in a new card.
	Default any `json:"default"`
	Min     int `json:"min"`
	Max     int `json:"max"`
	// Zero, if set, is what 0 means. It is then allowed whatever Min is.
	Zero    string   `json:"zero,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// Common marks the rules that people change most.
	Common bool `json:"common"`

	inSet  func(*Set) any // points at the key's field, unless inCard does
	inCard func(*Card) any
	// form and tidy belong to texts with a grammar: form puts it in words, and
	// tidy returns the usual spelling of a text or says what is wrong with it.
	form string
	tidy func(string) (string, error)
}

// Choice is a value that a key offers, with its name in words.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Keys returns the declaration of every house rule, in the order of a rule file.
func Keys() []Key {
	all := slices.Concat(setKeys, cardKeys)
	for i := range all {
		all[i].Choices = slices.Clone(all[i].Choices)
		all[i].Default = cloneValue(all[i].Default)
	}
	return all
}

// AppliesTo reports whether games of that base use the key.
func (k Key) AppliesTo(base Base) bool { return base.uses(k.table()) }

// allowed says in words which values the key takes.
func (k Key) allowed() string {
	switch k.Kind {
	case KindSwitch:
		return "true or false"
	case KindNumber:
		span := fmt.Sprintf("a whole number from %d to %d", k.Min, k.Max)
		if k.Zero != "" {
			span += ", or 0 for " + k.Zero
		}
		return span
	case KindChoice:
		return prose.Series(k.values(), "or")
	case KindLetters:
		letters := strings.Join(k.values(), "")
		if k.Min > 0 {
			return "one or more of the letters " + letters
		}
		return "any of the letters " + letters
	case KindList:
		return "a list of any of " + prose.Series(k.values(), "and")
	case KindCounts:
		return fmt.Sprintf("a table of cards and their counts, from %d to %d cards in all", k.Min, k.Max)
	}
	if k.form != "" {
		return k.form
	}
	return fmt.Sprintf("text of up to %d characters", k.Max)
}

// table is the first table in the key's path, or "" for a key at the top of a file.
func (k Key) table() string { return k.Path[:max(0, strings.IndexByte(k.Path, '.'))] }

// name is the last part of the key's path.
func (k Key) name() string { return k.Path[strings.LastIndexByte(k.Path, '.')+1:] }

func (k Key) values() []string {
	values := make([]string, len(k.Choices))
	for i, c := range k.Choices {
		values[i] = c.Value
	}
	return values
}

func (b Base) uses(table string) bool {
	switch table {
	case "advanced":
		return b.HasRanks()
	case "deck":
		return b.HasDeck()
	}
	return true
}

func findKey(keys []Key, path string) (Key, bool) {
	i := slices.IndexFunc(keys, func(k Key) bool { return k.Path == path })
	if i < 0 {
		return Key{}, false
	}
	return keys[i], true
}

const cardsPath = "deck.cards"

// cardPath is the path of a card's key for the card of that name.
func cardPath(card string, k Key) string { return cardsPath + "." + card + "." + k.name() }

// Get returns the value at a path such as "chess.hill" or
// "deck.cards.knight.cost". It reports false if s has no such key.
func (s Set) Get(path string) (any, bool) {
	if k, ok := findKey(setKeys, path); ok && k.AppliesTo(s.Base) {
		return load(k.inSet(&s)), true
	}
	if rest, ok := strings.CutPrefix(path, cardsPath+"."); ok && s.Base.HasDeck() {
		name, field, _ := strings.Cut(rest, ".")
		card, known := s.Deck.Cards[name]
		if k, ok := findKey(cardKeys, cardsPath+".*."+field); ok && known {
			return load(k.inCard(&card)), true
		}
	}
	return nil, false
}

// With returns a copy of s that has the value at that path, read as a file's
// would be: "5" does for 5, and a key of an unknown card adds that card. A new
// base keeps the tables that both bases use. The error is of type [Problems].
func (s Set) With(path string, value any) (Set, error) {
	parts := strings.Split(path, ".")
	for _, part := range slices.Backward(parts[1:]) {
		value = map[string]any{part: value}
	}
	return document{root: map[string]any{parts[0]: value}}.over(s)
}
