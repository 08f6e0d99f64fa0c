package rules_test

import (
	"encoding/json"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/rules"
)

func TestPresetsAreValidAndChangeWhatTheySay(t *testing.T) {
	want := map[string]string{
		"chess960": "name chess.start", "three-check": "name chess.checks_to_win", "king-of-the-hill": "name chess.hill",
		"advanced-declared": "name advanced.declare", "deck-suits": "name deck.suits", "deck-stacking": "name deck.stacking",
		"deck-measured": "name deck.moves_per_turn deck.cards.knight.draw", "deck-balanced": "name deck.cards.knight.actions",
		"amazon": "name chess.start chess.promote_to pieces.amazon.letter pieces.amazon.moves pieces.amazon.picture",
		"knightmate": "name chess.start chess.promote_to pieces.commoner.letter pieces.commoner.moves pieces.commoner.picture " +
			"pieces.king.moves pieces.king.title pieces.king.picture",
		"advanced-heroes": "name notes",

		"atomic": "name chess.explosions", "crazyhouse": "name chess.drops", "horde": "name chess.start",
		"antichess":    "name chess.castling chess.promote_to chess.stalemate chess.goal chess.must_capture",
		"racing-kings": "name chess.start chess.goal chess.may_check", "pawn-game": "name chess.start chess.stalemate chess.goal",
		"capture-the-king": "name chess.goal", "extinction": "name chess.promote_to chess.goal", "torpedo": "name chess.double_step",
		"los-alamos": "name chess.start chess.promote_to chess.double_step", "gardner": "name chess.start chess.double_step",
		"marseillais": "name chess.turns", "progressive": "name chess.progressive",
		"fog-of-war": "name chess.goal chess.fog", "duck": "name chess.stalemate chess.goal chess.duck",
		"deck-workshop": "name deck.starting_deck deck.cards.knight.actions", "deck-intrigue": "name deck.starting_deck deck.cards.knight.actions",
		"deck-campaign": "name deck.starting_deck deck.cards.knight.actions", "deck-market": "name deck.starting_deck deck.market deck.cards.knight.actions",
	}
	for _, name := range rules.Presets() {
		set, ok := rules.Preset(strings.ToUpper(name))
		changes := slices.DeleteFunc(set.Changes(), func(path string) bool {
			added := slices.ContainsFunc(set.Deck.AddedCards(), func(card string) bool { return strings.HasPrefix(path, "deck.cards."+card+".") })
			return added || name == "advanced-heroes" && strings.HasPrefix(path, "ranks.")
		})
		if got := strings.Join(changes, " "); !ok || set.Validate() != nil || got != want[name] {
			t.Errorf("%s changes %q, with error %v", name, got, set.Validate())
		}
	}
}

func TestAPresetAnswersToItsTitle(t *testing.T) {
	for title, name := range map[string]string{"Deck Chess": "deck", "advanced chess": "advanced", "Deck Chess with Suits": "deck-suits"} {
		want, _ := rules.Preset(name)
		if got, err := rules.Parse([]byte(title)); err != nil || !cmp.Equal(got, want) {
			t.Errorf("%s gives %+v, %v", title, got, err)
		}
	}
}

func TestEveryFieldIsDeclaredOnce(t *testing.T) {
	set := rules.Default(rules.BaseAdvancedDeck)
	set.Pieces, set.Ranks = map[string]rules.Piece{"knight": {}}, map[string]rules.Rank{"knight": {}}
	some := []rules.Effect{{"draw": 1}}
	set.Deck.Cards["knight"] = rules.Card{Effects: some, OnGain: some, OnLoss: some, Blocks: true, Title: "a", Flavour: "b", Picture: "c"}
	data, _ := json.Marshal(set)
	var whole map[string]any
	if err := json.Unmarshal(data, &whole); err != nil {
		t.Fatal(err)
	}
	var fields, declared []string
	var walk func(path string, value any)
	walk = func(path string, value any) {
		switch table, nests := value.(map[string]any); {
		case path == ".deck.cards" || path == ".pieces" || path == ".ranks":
			walk(path+".*", table["knight"])
		case nests && path != ".deck.starting_deck":
			for name, value := range table {
				walk(path+"."+name, value)
			}
		default:
			fields = append(fields, path[1:])
		}
	}
	walk("", whole)
	for _, k := range rules.Keys() {
		declared = append(declared, k.Path)
		if k.Label == "" || !strings.HasSuffix(k.Help, ".") {
			t.Errorf("%s needs a label and a sentence of help", k.Path)
		}
	}
	slices.Sort(fields)
	slices.Sort(declared)
	if diff := cmp.Diff(fields, declared); diff != "" {
		t.Error(diff)
	}
}

func TestValidateRefusesWhatAGameWouldMisread(t *testing.T) {
	for says, spoil := range map[string]func(*rules.Set){
		"base:":                  func(s *rules.Set) { *s = rules.Set{} },
		`must be written "win"`:  func(s *rules.Set) { s.Chess.Stalemate = "Win" },
		`must be written "Q"`:    func(s *rules.Set) { s.Chess.PromoteTo = "q" },
		`written "chess960"`:     func(s *rules.Set) { s.Chess.Start = "Chess960" },
		`written ["veteran"]`:    func(s *rules.Set) { s.Advanced.Ranks = []string{"veteran", "veteran"} },
		"gold card is missing":   func(s *rules.Set) { delete(s.Deck.Cards, "gold") },
		"deck.cards.gold.pile":   func(s *rules.Set) { s.Deck.Cards["gold"] = rules.Card{Pile: -1} },
		`there is no card "Gold`: func(s *rules.Set) { s.Deck.StartingDeck["Gold"] = 1 },
	} {
		s := friday()
		spoil(&s)
		if err := s.Validate(); err == nil || !strings.Contains(err.Error(), says) {
			t.Errorf("want %q, got %v", says, err)
		}
	}
}

func TestWithLeavesTheOriginalAloneAndANewBaseKeepsSharedTables(t *testing.T) {
	original := friday()
	if _, err := original.With("deck.cards.gold.cost", 1); err != nil || !cmp.Equal(original, friday()) {
		t.Errorf("the original changed, or %v", err)
	}
	plain, err := original.With("base", rules.BaseDeck)
	if _, has := plain.Get("advanced.declare"); err != nil || has || !cmp.Equal(plain.Deck, original.Deck) {
		t.Errorf("got %+v, %v", plain, err)
	}
}

func TestClocks(t *testing.T) {
	for text, want := range map[string]rules.Clock{
		"": {}, "None": {},
		"5+3":   {Initial: 5 * time.Minute, Increment: 3 * time.Second},
		"0.5+0": {Initial: 30 * time.Second},
		"0+2":   {Initial: 2 * time.Second, Increment: 2 * time.Second},
		"3d":    {PerMove: 72 * time.Hour},
		"1 DAY": {PerMove: 24 * time.Hour},
	} {
		if got, err := rules.ParseClock(text); err != nil || got != want {
			t.Errorf("%q: got %+v, %v", text, got, err)
		}
	}
	for _, text := range []string{"5", "0+0", "-1+3", "601+0", "5+601", "0d", "31d", "5+3d", "1e2+0"} {
		if _, err := rules.ParseClock(text); err == nil {
			t.Errorf("%q was accepted", text)
		}
	}
}
