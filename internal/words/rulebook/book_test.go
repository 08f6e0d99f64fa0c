package rulebook_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

func parse(t *testing.T, text string) rules.Set {
	t.Helper()
	set, err := rules.Parse([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return set
}

// otherValues returns values for a key that include some that aren't its default.
func otherValues(k rules.Key) []any {
	if strings.HasPrefix(k.Path, "pieces.") || strings.HasPrefix(k.Path, "ranks.") && k.Kind == rules.KindText {
		return []any{"H", "rook", "QR"}
	}
	switch k.Kind {
	case rules.KindSwitch:
		return []any{true, false}
	case rules.KindNumber:
		return []any{0, k.Min, k.Max}
	case rules.KindEffects:
		return []any{[]rules.Effect{{"draw": 1}}}
	case rules.KindCounts:
		return []any{map[string]int{"gold": 1}}
	case rules.KindList:
		return []any{[]string{}, []string{k.Choices[0].Value}}
	case rules.KindNumbers:
		return []any{[]int{2}, []int{1, 2}, []int{3, 2, 1}}
	case rules.KindSquares:
		return []any{[]string{"d4", "e5"}}
	case rules.KindText:
		return []any{"1+0", "2d", "chess960", "4k3/8/8/8/8/8/8/R3K3 b"}
	}
	var values []any
	for _, c := range k.Choices {
		values = append(values, c.Value)
	}
	return values
}

// pathOf names a card, piece or rank for a key to change.
func pathOf(k rules.Key) string {
	name := "knight"
	if strings.HasPrefix(k.Path, "ranks.") {
		name = map[bool]string{true: "champion", false: "lancer"}[k.Path == "ranks.*.prey"]
	}
	return strings.Replace(k.Path, "*", name, 1)
}

// prerequisites gives the key and the value without which a rule is refused.
var prerequisites = map[string][2]string{
	"chess.fog": {"chess.goal", "capture-king"}, "chess.duck": {"chess.goal", "capture-king"}, "clock_black": {"clock", "5+0"},
}

func TestEveryRuleIsListedAsAChangeAndMarkedInTheBook(t *testing.T) {
	for _, name := range rules.Presets()[:4] {
		for _, k := range rules.Keys() {
			base, _ := rules.Preset(name)
			if first, needed := prerequisites[k.Path]; needed {
				base, _ = base.With(first[0], first[1])
			}
			if !k.AppliesTo(base.Base) || k.Path == "chess.fog" && base.Base.HasDeck() || slices.Contains([]string{"name", "notes", "base"}, k.Path) {
				continue
			}
			tried := 0
			for _, value := range otherValues(k) {
				set, err := base.With(pathOf(k), value)
				if err != nil || len(set.Changes()) == len(base.Changes()) {
					continue
				}
				tried++
				book := rulebook.Write(set)
				book.Changes = slices.DeleteFunc(book.Changes, func(c rulebook.Change) bool { return c.Key == prerequisites[k.Path][0] })
				if len(book.Changes) != 1 || len(book.Changes[0].Text) < 15 || !strings.HasSuffix(book.Changes[0].Text, ".") {
					t.Errorf("%s, %s = %v: the changes are %q", name, k.Path, value, book.Changes)
				}
				idle := k.Path == "chess.repetition" && base.Base.HasDeck()
				if !idle && cmp.Equal(book.Sections, rulebook.Write(base).Sections) {
					t.Errorf("%s, %s = %v: the whole game reads as before", name, k.Path, value)
				}
			}
			if tried == 0 {
				t.Errorf("%s was never changed", k.Path)
			}
		}
	}
}

func TestChangesInWords(t *testing.T) {
	const deck = "base = 'deck'\n"
	for text, want := range map[string]string{
		"clock = '0.5+1'":                "Each player has 30 seconds, plus 1 second a move.",
		deck + "clock = '3d'":            "Each turn must be made within 3 days.",
		"chess.repetition = 12":          "The same position for the 12th time is a draw.",
		deck + "deck.cards.gold.pile=0":  "The gold card is not on sale.",
		deck + "deck.cards.spy.draw = 2": "A new card, Spy. +2 cards. Costs 0; a pile of 10.",

		deck + "deck.cards.bishop = { cost = 5, gain = 0 }":                        "The bishop card costs 5 instead of 4 and can no longer gain a card that costs up to 3.",
		"chess.start = 'rnbqkbnr/ppppp1pp/8/8/8/8/PPPPPPPP/RNB1KBNR b KQkq - 0 1'": "White starts without the queen. Black starts without the f7 pawn. Black begins.",
	} {
		if got := rulebook.Changes(parse(t, text)); len(got) != 1 || got[0].Text != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestTitles(t *testing.T) {
	for text, want := range map[string]string{
		"advanced-deck": "Advanced Deck Chess", "three-check": "Three-check", "clock = '5+3'": "Chess", "chess.hill = true": "Chess with house rules",
	} {
		if got := rulebook.Title(parse(t, text)); got != want {
			t.Errorf("%s: got %q", text, got)
		}
	}
}

func TestDiagramsFollowTheRules(t *testing.T) {
	for lines, want := range map[string][]string{"orthogonal": {"c4", "e2", "e6", "g4"}, "all": {"c2", "c4", "c6", "e2", "e6", "g2", "g4", "g6"}} {
		book := rulebook.Write(parse(t, "base = 'advanced'\nadvanced.lancer_lines = '"+lines+"'"))
		var got []string
		for _, section := range book.Sections {
			for _, entry := range section.Entries {
				if entry.Term == "Lancer" {
					got = entry.Diagram.Captures
				}
			}
		}
		if slices.Sort(got); !slices.Equal(got, want) || !strings.Contains(book.Text(), "Patrick Buckendorf") {
			t.Errorf("%s: the Lancer captures on %v, or the credit is missing", lines, got)
		}
	}
}

func TestWarnings(t *testing.T) {
	for _, name := range rules.Presets() {
		set, _ := rules.Preset(name)
		if got := rulebook.Warnings(set); len(got) > 0 {
			t.Errorf("%s: %v", name, got)
		}
	}
	const deck, advanced = "base = 'deck'\n", "base = 'advanced'\n"
	for _, c := range []struct {
		text, says string
		serious    bool
	}{
		{"chess.start = '3R2k1/5ppp/8/8/8/8/8/6K1 b'", "is checkmated", true},
		{"chess.start = '7k/5Q2/8/8/8/8/8/K7 b'", "is stalemated", true},
		{deck + "chess.start = 'k7/8/8/8/8/8/8/K7 w'", "enough material", true},
		{"chess = { hill = true, start = 'k7/8/8/8/4K3/8/8/8 b' }", "on the hill", true},
		{deck + "deck = { hand_size = 1, starting_deck = { copper = 5 } }", "No card can ever move a piece", true},
		{"chess.start = '1r3kr1/ppp2ppp/8/8/8/8/PPP2PPP/1R2R1K1 b kq'", "name the rooks' files", false},
		{deck + "deck.cards.queen.pile = 0", "moves a queen", false},
		{deck + "deck.cards.gold.cost = 99\ndeck.cards.rook.draw = 0\ndeck.cards.knight.draw = 0", "afford the gold card", false},
		{deck + "[deck.cards.blank]", "does nothing", false},
		{deck + "deck.cards.knight.gain = 3", "a copy of itself", false},
		{deck + "chess.repetition = 2", "no draw by repetition", false},
		{advanced + "advanced.ranks = ['champion']", "never a Veteran", false},
		{advanced + "chess.castling = false", "Emperor", false},
		{"chess = { repetition = 0, quiet_limit = 0 }", "for ever", false},
	} {
		got := rulebook.Warnings(parse(t, c.text))
		if len(got) == 0 || !strings.Contains(got[0].Text, c.says) || got[0].Serious != c.serious {
			t.Errorf("%s: got %v", c.text, got)
		}
	}
}
