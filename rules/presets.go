package rules

import (
	"cmp"
	"maps"
	"slices"
	"strings"
)

// Default returns the game with no house rules. The tables that it doesn't use
// are zero.
func Default(base Base) Set {
	var s Set
	for _, k := range setKeys {
		if k.AppliesTo(base) {
			store(k.inSet(&s), k.Default)
		}
	}
	s.Base = base
	if base.HasDeck() {
		s.Deck.Cards = maps.Clone(standardCards)
	}
	return s
}

type preset struct {
	name   string
	title  string
	base   Base
	change func(*Set)
}

var presets = slices.Concat(ownPresets, variantPresets)

var ownPresets = []preset{
	{"chess", "", BaseChess, nil},
	{"advanced", "", BaseAdvanced, nil},
	{"deck", "", BaseDeck, nil},
	{"advanced-deck", "", BaseAdvancedDeck, nil},
	{"chess960", "Chess960", BaseChess, func(s *Set) { s.Chess.Start = StartChess960 }},
	{"three-check", "Three-check", BaseChess, func(s *Set) { s.Chess.ChecksToWin = 3 }},
	{"king-of-the-hill", "King of the Hill", BaseChess, func(s *Set) { s.Chess.Hill = true }},
	{"advanced-declared", "Declared Advanced Chess", BaseAdvanced, func(s *Set) { s.Advanced.Declare = true }},
	{"amazon", "Amazon Chess", BaseChess, func(s *Set) {
		s.Pieces = map[string]Piece{"amazon": {Letter: "Z", Moves: "QN", Picture: "amazon"}}
		s.Chess.Start, s.Chess.PromoteTo = "rnbzkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBZKBNR w KQkq - 0 1", "RBNZ"
	}},
	{"knightmate", "Knightmate", BaseChess, func(s *Set) {
		s.Pieces = map[string]Piece{
			"king":     {Letter: "K", Moves: "N", Title: "Royal knight", Picture: "royal-knight"},
			"commoner": {Letter: "M", Moves: "K", Picture: "commoner"},
		}
		s.Chess.Start, s.Chess.PromoteTo = "rmbqkbmr/pppppppp/8/8/8/8/PPPPPPPP/RMBQKBMR w KQkq - 0 1", "QRBM"
	}},
	{"advanced-heroes", "Advanced Chess with Heroes", BaseAdvanced, func(s *Set) {
		s.Notes = "The second tier of ranks is Houserook's own, and no part of the original Advanced Chess."
		rank := func(letter, from, adds, earned string, row int, prey string) Rank {
			return Rank{Letter: letter, From: from, Adds: adds, Earned: earned, Row: row, Prey: prey}
		}
		s.Ranks = map[string]Rank{
			"hero":       rank("H", "champion", "sW", "row", 6, "any"),
			"marshal":    rank("M", "lancer", "F", "check", farRow, "any"),
			"inquisitor": rank("I", "archbishop", "cN", "capture", farRow, "officers"),
			"fortress":   rank("F", "bastion", "cpR", "capture", farRow, "any"),
			"guardian":   rank("G", "paladin", "mN", "capture", farRow, "QR"),
			"overlord":   rank("O", "emperor", "mN", "row", 4, "any"),
		}
	}},
	{"deck-suits", "Deck Chess with Suits", BaseDeck, func(s *Set) { s.Deck.Suits = true }},
	{"deck-stacking", "Deck Chess with Stacking", BaseDeck, func(s *Set) { s.Deck.Stacking = true }},
	{"deck-measured", "Measured Deck Chess", BaseDeck, func(s *Set) {
		s.Deck.MovesPerTurn = 2
		knight := s.Deck.Cards["knight"]
		knight.Draw = 0
		s.Deck.Cards["knight"] = knight
	}},
	{"deck-balanced", "Balanced Deck Chess", BaseDeck, func(s *Set) {
		knight := s.Deck.Cards["knight"]
		knight.Actions = 0
		s.Deck.Cards["knight"] = knight
	}},
	{"deck-workshop", "Deck Chess: Workshop", BaseDeck, func(s *Set) {
		withCards(workshopCards)(s)
		s.Deck.StartingDeck = map[string]int{"copper": 9, "pawn": 4, "king": 1, "rook": 1} // these decks grow fastest, so they start slowest
	}},
	{"deck-intrigue", "Deck Chess: Intrigue", BaseDeck, withCards(intrigueCards)},
	{"deck-campaign", "Deck Chess: Campaign", BaseAdvancedDeck, withCards(campaignCards)},
	{"deck-market", "Deck Chess: Random Market", BaseDeck, func(s *Set) {
		withCards(slices.DeleteFunc(sortedKeys(shippedCards), func(name string) bool { return name == "honours" }))(s) // it needs ranks
		s.Deck.Market = 10
	}},
}

// Presets returns the names that [Preset] knows, the four bases first.
func Presets() []string {
	names := make([]string, len(presets))
	for i, p := range presets {
		names[i] = p.name
	}
	return names
}

// Preset returns the ready-made rule set of that name or title. Letter case
// doesn't matter, nor do hyphens, underscores and spaces.
func Preset(name string) (Set, bool) {
	for _, p := range presets {
		if squash(name) != squash(p.name) && squash(name) != squash(cmp.Or(p.title, p.base.Title())) {
			continue
		}
		s := Default(p.base)
		s.Name = p.title
		if p.change != nil {
			p.change(&s)
		}
		return s, true
	}
	return Set{}, false
}

func squash(name string) string { return strings.ReplaceAll(fold(name), "_", "") }
