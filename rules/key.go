package rules

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// Kind says what sort of value a key takes.
type Kind string

// The kinds of key, each with the Go type of its values.
const (
	KindSwitch  Kind = "switch"  // bool
	KindNumber  Kind = "number"  // int, from Min to Max
	KindChoice  Kind = "choice"  // string, one of Choices
	KindText    Kind = "text"    // string of at most Max characters
	KindLetters Kind = "letters" // string of at least Min of the letters in Choices, or of added pieces
	KindList    Kind = "list"    // []string, any of Choices
	KindNumbers Kind = "numbers" // []int, one to [MaxNumbers] of them, each from Min to Max
	KindSquares Kind = "squares" // []string, up to Max names such as "e4"
	KindCounts  Kind = "counts"  // map[string]int of cards, from Min to Max in all
	KindEffects Kind = "effects" // []Effect
)

// MaxNumbers is the longest list of [KindNumbers].
const MaxNumbers = 20

// Key is the declaration of one house rule.
type Key struct {
	// Path is the key as a file writes it, with its table: "deck.hand_size".
	// A star stands for the name of a piece, a rank or a card: "deck.cards.*.cost".
	Path  string `json:"path"`
	Label string `json:"label"`
	Help  string `json:"help"`
	Kind  Kind   `json:"kind"`
	// Default is the value in a game with no house rules; for a key with a star, in a new piece, rank or card.
	Default any `json:"default"`
	Min     int `json:"min"`
	Max     int `json:"max"`
	// Zero, if set, is what 0 means. It is then allowed whatever Min is.
	Zero    string   `json:"zero,omitempty"`
	Choices []Choice `json:"choices,omitempty"`
	// Group sorts the rules of the board for an editor: winning, board, captures, turns, pawns, castling or draws.
	Group string `json:"group,omitempty"`
	// Common marks the rules that people change most.
	Common bool `json:"common"`

	inSet   func(*Set) any // points at the key's field, unless inEntry does
	inEntry func(any) any
	// form and tidy belong to texts with a grammar: form puts it in words, and
	// tidy returns the usual spelling of a text or says what is wrong with it.
	form *message.Message
	tidy func(string) (string, error)
}

// Choice is a value that a key offers, with its name in words.
type Choice struct {
	Value string `json:"value"`
	Label string `json:"label"`
}

// Keys returns the declaration of every house rule, in the order of a rule file.
func Keys() []Key {
	all := allKeys()
	for i := range all {
		all[i].Choices = slices.Clone(all[i].Choices)
		all[i].Default = cloneValue(all[i].Default)
	}
	return all
}

func allKeys() []Key { return slices.Concat(setKeys, pieceKeys, rankKeys, cardKeys) }

// AppliesTo reports whether games of that base use the key.
func (k Key) AppliesTo(base Base) bool { return base.uses(k.table()) }

// allowed says in words which values the key takes.
func (k Key) allowed() message.Phrase {
	switch k.Kind {
	case KindSwitch:
		return message.New("effects.takes-switch")
	case KindNumber:
		return message.New("values.number", "Least", k.Min, "Most", k.Max, "Zero", message.Label(k.Zero))
	case KindChoice:
		return message.Or(k.values()...)
	case KindLetters:
		return message.New("values.letters", "Needed", k.Min > 0, "Letters", strings.Join(k.values(), ""))
	case KindList:
		return message.New("values.list", "Values", message.And(k.values()...))
	case KindNumbers:
		return message.New("values.numbers", "Longest", MaxNumbers, "Least", k.Min, "Most", k.Max)
	case KindSquares:
		return message.New("values.squares", "Most", k.Max)
	case KindEffects:
		return message.New("effects.takes-list")
	case KindCounts:
		return message.New("values.counts", "Least", k.Min, "Most", k.Max)
	}
	if k.form != nil {
		return k.form
	}
	return message.New("values.text", "Most", k.Max)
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
	case "advanced", "ranks":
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

// Get returns the value at a path such as "chess.hill", "pieces.knight.moves" or
// "deck.cards.knight.cost". It reports false if s has no such key.
func (s Set) Get(path string) (any, bool) {
	if k, ok := findKey(setKeys, path); ok && k.AppliesTo(s.Base) {
		return load(k.inSet(&s)), true
	}
	for _, c := range collectionsOf(s.Base) {
		if rest, ok := strings.CutPrefix(path, c.path+"."); ok {
			name, field, _ := strings.Cut(rest, ".")
			entry, known := c.entry(&s, name)
			if k, ok := c.key(field); ok && known {
				return load(k.inEntry(entry)), true
			}
		}
	}
	return nil, false
}

// With returns a copy of s that has the value at that path, read as a file's
// would be: "5" does for 5, and a key of an unknown card adds that card. To add a piece or a rank,
// give its whole table, as a map, at a path such as "pieces.amazon". A new base
// keeps the tables that both bases use. The error is of type [Problems].
func (s Set) With(path string, value any) (Set, error) {
	parts := strings.Split(path, ".")
	for _, part := range slices.Backward(parts[1:]) {
		value = map[string]any{part: value}
	}
	return document{root: map[string]any{parts[0]: value}}.over(s)
}
