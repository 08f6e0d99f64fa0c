package rules

import (
	"iter"
	"maps"
	"slices"
)

// Effect is one thing that a card does, in the shape that a rule file gives it: a [Verb]
// with its value, and any modifiers. A value is an int, a string or true; that of
// next_turn is a []Effect, and that of choose a [][]Effect. [EffectKeys] says what is allowed.
//
//	rules.Effect{"discard_to": 3, "who": "opponent"}
type Effect map[string]any

// Verb is the key of an [Effect] that says what it does.
type Verb string

// The verbs.
const (
	VerbDraw      Verb = "draw"
	VerbActions   Verb = "actions"
	VerbBuys      Verb = "buys"
	VerbCoins     Verb = "coins"
	VerbDiscount  Verb = "discount"
	VerbMove      Verb = "move"
	VerbGain      Verb = "gain"
	VerbTrash     Verb = "trash"
	VerbDiscard   Verb = "discard"
	VerbDiscardTo Verb = "discard_to"
	VerbUpgrade   Verb = "upgrade"
	VerbPromote   Verb = "promote"
	VerbRevive    Verb = "revive"
	VerbShield    Verb = "shield"
	VerbFreeze    Verb = "freeze"
	VerbSwap      Verb = "swap"
	VerbSacrifice Verb = "sacrifice"
	VerbRank      Verb = "rank"
	VerbLook      Verb = "look"
	VerbAgain     Verb = "again"
	VerbChoose    Verb = "choose"
	VerbNextTurn  Verb = "next_turn"
)

// The limits on effects. A card's own list is the first of those that nest.
const (
	MaxNesting     = 3
	MaxOptions     = 8   // lists to choose from
	MaxCardEffects = 40  // on one card, those in nested lists included
	MaxEffects     = 300 // in a rule set
)

// A turn ends by itself once so many cards have been played or set off, or so many effects carried out.
const (
	MaxTurnCards   = 200
	MaxTurnEffects = 5000
)

// EffectKey is the declaration of a verb or a modifier.
type EffectKey struct {
	Name string `json:"name"`
	Help string `json:"help"`
	// It takes a number from Min to Max, unless Max is 0; or one of Words; or what Takes says.
	Min   int      `json:"min"`
	Max   int      `json:"max"`
	Words []string `json:"words,omitempty"`
	Takes string   `json:"takes,omitempty" enum:"pieces,card,moves,switch,list,lists"`
	// Default is what a modifier means when it is left out, and for a verb a value to start from.
	Default any `json:"default"`
	// Modifiers lists those that a verb can have. It is empty for a modifier.
	Modifiers []string `json:"modifiers,omitempty"`
}

// What an [EffectKey] takes.
const (
	takesPieces = "pieces" // their letters
	takesCard   = "card"
	takesMoves  = "moves" // in Betza's notation
	takesSwitch = "switch"
	takesList   = "list"
	takesLists  = "lists"
)

const anyPiece = "any"

// EffectKeys returns the declaration of every verb, and of every modifier. They are shared: leave them as they are.
func EffectKeys() (verbs, modifiers []EffectKey) { return verbKeys, modifierKeys }

func modified(by ...string) []string { return append(by, "per", "if") }

func amount(verb Verb, start, most int, help string, by ...string) EffectKey {
	return EffectKey{Name: string(verb), Help: help, Min: min(start, 1), Max: most, Default: start, Modifiers: modified(by...)}
}

func onPieces(verb Verb, start, help string, by ...string) EffectKey {
	return EffectKey{Name: string(verb), Help: help, Words: []string{anyPiece}, Takes: takesPieces, Default: start, Modifiers: modified(by...)}
}

var verbKeys = []EffectKey{
	amount(VerbDraw, 1, 20, "Draw so many cards.", "who"),
	amount(VerbActions, 1, 20, "So many more actions."),
	amount(VerbBuys, 1, 20, "So many more buys."),
	amount(VerbCoins, 1, 99, "So many more coins."),
	amount(VerbDiscount, 1, 99, "Cards cost so much less this turn, down to 0."),
	onPieces(VerbMove, anyPiece, "One move by such a piece. It may be left out, except under must_move.", "only", "piece", "as"),
	{Name: string(VerbGain), Help: "Gain a card of up to that cost, or that card.", Max: 99, Takes: takesCard, Default: 4, Modifiers: modified("to", "who")},
	{
		Name: string(VerbTrash), Help: "Trash up to so many cards of your hand, or this card.",
		Min: 1, Max: 99, Words: []string{"self"}, Default: 1, Modifiers: modified("exactly", "card", "who"),
	},
	amount(VerbDiscard, 1, 99, "Discard up to so many cards of your hand.", "exactly", "card", "who"),
	{Name: string(VerbDiscardTo), Help: "Discard until the hand has so many cards.", Max: 20, Default: 3, Modifiers: modified("who")},
	{Name: string(VerbUpgrade), Help: "Trash a card of your hand for one that costs so much more.", Max: 99, Default: 1, Modifiers: modified("to", "card", "who")},
	{Name: string(VerbPromote), Help: "Promote a pawn where it stands, as the king card does.", Takes: takesSwitch, Default: true, Modifiers: modified()},
	onPieces(VerbRevive, "P", "A lost piece of such a kind returns to a square where chess starts with one."),
	onPieces(VerbShield, anyPiece, "Such a piece of yours, never the king, can't be captured until your next turn."),
	onPieces(VerbFreeze, anyPiece, "Such an enemy piece can't move in its next turn, except to answer a check."),
	onPieces(VerbSwap, anyPiece, "Two such pieces of yours change places."),
	onPieces(VerbSacrifice, "P", "Such a piece of yours, never the king, leaves the board."),
	onPieces(VerbRank, anyPiece, "Such a piece of yours takes its next rank, in a game with ranks."),
	{Name: string(VerbLook), Help: "See the other player's hand.", Words: []string{"hand"}, Default: "hand", Modifiers: modified("who")},
	amount(VerbAgain, 2, 10, "You may play another card of your hand so many times, for no action."),
	{Name: string(VerbChoose), Help: "One of these lists of effects.", Takes: takesLists, Modifiers: modified("who")},
	{Name: string(VerbNextTurn), Help: "This card stays in play, and the list is carried out as your next turn starts.", Takes: takesList, Modifiers: modified()},
}

var modifierKeys = []EffectKey{
	{Name: "only", Help: "The move must capture, or must not.", Words: []string{"capture", "quiet"}},
	{Name: "piece", Help: "The piece must be the last that you moved this turn, or another.", Words: []string{"same", "other"}},
	{Name: "as", Help: "The piece moves by this text in Betza's notation instead.", Takes: takesMoves},
	{Name: "to", Help: "Where the gained card goes: top is the top of the draw pile.", Words: []string{"discard", "hand", "top"}, Default: "discard"},
	{Name: "exactly", Help: "That many cards, or with too few, none.", Takes: takesSwitch, Default: false},
	{Name: "card", Help: "Only cards of this name can be picked.", Takes: takesCard},
	{Name: "who", Help: "Who does it, and makes its choices.", Words: []string{"you", "opponent"}, Default: "you"},
	{Name: "per", Help: "Once for each card or piece that the effect before it handled.", Words: []string{"previous"}},
	{
		Name: "if", Words: []string{"previous", "captured", "checked", "behind"},
		Help: "Only if the effect before it was done; you have captured, or given check, this turn; or you have fewer pieces.",
	},
}

func effectKeyNamed(keys []EffectKey, name string) *EffectKey {
	if i := slices.IndexFunc(keys, func(k EffectKey) bool { return k.Name == name }); i >= 0 {
		return &keys[i]
	}
	return nil
}

// Verb returns what the effect does, or "" if it doesn't say.
func (e Effect) Verb() Verb {
	for _, k := range verbKeys {
		if _, has := e[k.Name]; has {
			return Verb(k.Name)
		}
	}
	return ""
}

// Lists returns the lists that the effect holds: those of choose, or that of next_turn.
func (e Effect) Lists() [][]Effect {
	if list, ok := e[string(VerbNextTurn)].([]Effect); ok {
		return [][]Effect{list}
	}
	lists, _ := e[string(VerbChoose)].([][]Effect)
	return lists
}

// AllEffects yields each effect of the card, those in nested lists too.
func (c Card) AllEffects() iter.Seq[Effect] {
	return func(yield func(Effect) bool) { walk([][]Effect{c.Effects, c.OnGain, c.OnLoss}, yield) }
}

func walk(lists [][]Effect, yield func(Effect) bool) bool {
	for _, list := range lists {
		for _, e := range list {
			if !yield(e) || !walk(e.Lists(), yield) {
				return false
			}
		}
	}
	return true
}

// cardsNamed lists the other cards that the card's effects speak of.
func (c Card) cardsNamed() (names []string) {
	for e := range c.AllEffects() {
		for _, key := range [...]string{string(VerbGain), "card"} {
			if name, ok := e[key].(string); ok {
				names = append(names, name)
			}
		}
	}
	return names
}

// pieceLetters returns the key of an effect that names pieces by their letters, and those letters.
func (e Effect) pieceLetters() (key, letters string, ok bool) {
	k := effectKeyNamed(verbKeys, string(e.Verb()))
	if k == nil || k.Takes != takesPieces {
		return "", "", false
	}
	letters, ok = e[k.Name].(string)
	return k.Name, letters, ok && letters != anyPiece
}

func cloneEffects(list []Effect) []Effect {
	list = slices.Clone(list)
	for i := range list {
		list[i] = maps.Clone(list[i])
		for key, value := range list[i] {
			switch v := value.(type) {
			case []Effect:
				list[i][key] = cloneEffects(v)
			case [][]Effect:
				lists := make([][]Effect, len(v))
				for n := range v {
					lists[n] = cloneEffects(v[n])
				}
				list[i][key] = lists
			}
		}
	}
	return list
}

// keys lists an effect's keys in the order in which they are written: the verb first.
func (e Effect) keys() (keys []string) {
	for _, k := range slices.Concat(verbKeys, modifierKeys) {
		if _, has := e[k.Name]; has {
			keys = append(keys, k.Name)
		}
	}
	return keys
}
