package rules_test

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"reflect"
	"strings"
	"testing"
	"unicode/utf16"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// friday is what testdata/friday.toml and friday.json say, spelled out.
func friday() rules.Set {
	s := rules.Default(rules.BaseAdvancedDeck)
	s.Name, s.Notes, s.Clock = "Friday café rules", "Touch, move.\nThe loser makes the tea.", "10+5"
	s.Chess.Castling, s.Chess.PromoteTo, s.Chess.Stalemate = false, "RN", "win"
	s.Advanced.Ranks, s.Advanced.LancerLines = []string{"veteran", "champion", "lancer"}, "all"
	s.Deck.StartingDeck = map[string]int{"copper": 4, "pawn": 2, "cavalry": 1}
	s.Deck.HandSize, s.Deck.Remodel = 6, "up-to"
	s.Deck.Cards["knight"] = rules.Card{Cost: 3, Pile: 10, Moves: "N", Actions: 1}
	s.Deck.Cards["cavalry"] = rules.Card{Cost: 4, Pile: 10, Moves: "NB", Actions: 2}
	return s
}

func sample(t testing.TB, name string) string {
	t.Helper()
	data, err := os.ReadFile("testdata/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func inUTF16(order binary.AppendByteOrder, text string) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

func TestAFileAsPeopleSaveItMeansTheSame(t *testing.T) {
	for _, name := range []string{"friday.toml", "friday.json"} {
		clean := sample(t, name)
		changed := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(clean) }
		for how, text := range map[string]string{
			"clean":               clean,
			"byte order mark":     "\ufeff" + clean,
			"CRLF":                changed("\n", "\r\n"),
			"CR":                  changed("\n", "\r"),
			"UTF-16 LE":           inUTF16(binary.LittleEndian, "\ufeff"+changed("\n", "\r\n")),
			"UTF-16 BE":           inUTF16(binary.BigEndian, "\ufeff"+clean),
			"from a chat":         "```text\n" + clean + "```\n",
			"capitals":            changed("deck", "DECK", "knight", "Knight", "cavalry", "CAVALRY", "win", "Win", "= false", "= False", "RN", "nr"),
			"one table, two ways": changed("[deck]", "[Deck]"),
			"the game's name":     changed(`"advanced-deck"`, `"Advanced Deck Chess"`),
			"hidden controls":     changed("Friday", "\u202eFri\u200bday", "Touch", "\u2066Touch\u2069"),
			"hyphens":             changed("_", "-", "up-to", "up_to", "advanced-deck", "advanced_deck"),
			"numbers in quote":    changed("= 6", `= "6"`, "= 4", `= " 4 "`, ": 6", `: "6"`, "= false", `= "no"`, ": true", `: "TRUE"`),
			"whole decimals":      changed("= 6", "= 6.0", ": 6", ": 6.0"),
			"word processor":      changed(`= "win"`, "=\u00a0“win”", "10+5", "10 + 5"),
			"as a link":           "\ufeff " + friday().Link("https://example.org") + ".\r\n",
		} {
			got, err := rules.Parse([]byte(text))
			if diff := cmp.Diff(friday(), got); err != nil || diff != "" {
				t.Errorf("%s, %s: %v\n%s", name, how, err, diff)
			}
		}
	}
}

// Stored games hold this form, so friday.json is never edited: a new key must read as its default.
func TestTheStoredFormKeepsOpening(t *testing.T) {
	var got rules.Set
	if err := json.Unmarshal([]byte(sample(t, "friday.json")), &got); err != nil {
		t.Fatal(err)
	}
	if diff := cmp.Diff(friday(), got); diff != "" {
		t.Error(diff)
	}
}

func TestJSONLeavesOutTablesThatTheBaseIgnores(t *testing.T) {
	s := friday()
	s.Base = rules.BaseChess
	data, _ := json.Marshal(s)
	var got rules.Set
	if err := json.Unmarshal(data, &got); err != nil || got.Deck.HandSize != 0 || !reflect.DeepEqual(got.Chess, s.Chess) {
		t.Errorf("%s reads as %+v, %v", data, got, err)
	}
}

func manyCards(n int, keys string) string {
	var b strings.Builder
	for i := range n {
		fmt.Fprintf(&b, "[deck.cards.card%c]\n%s\n", 'a'+i, keys)
	}
	return b.String()
}

func TestARefusalNamesTheLineTheKeyAndWhatIsAllowed(t *testing.T) {
	const deck = "base = 'deck'\n[deck]\n"
	for _, c := range []struct {
		text string
		line int
		key  string
		says string
	}{
		{deck + "handsize = 4", 3, "deck.handsize", `did you mean "hand_size"?`},
		{"\nhill = true", 2, "hill", "goes under [chess]"},
		{"[chess]\nbase = 'deck'", 2, "chess.base", "goes at the top"},
		{"[chesss]", 1, "chesss", `did you mean "chess"`},
		{"base = 'dekc'", 1, "base", `(did you mean "deck"?): use chess, advanced, deck or advanced-deck`},
		{"name = ''\n[deck]\nsuits = true", 2, "deck", `base "chess" doesn't use this table`},
		{deck + "actions = 0", 3, "deck.actions", "from 1 to 20"},
		{deck + "turn_limit = '1.000'", 3, "deck.turn_limit", "a whole number"},
		{deck + "hand_size = 4.5", 3, "deck.hand_size", "a whole number"},
		{deck + "hand_size = 99999999999", 3, "deck.hand_size", "from 1 to 20"},
		{deck + "hand_size = 4\nHand-Size = 3", 4, "deck.hand_size", "given twice"},
		{deck + "starting_deck = { coper = 1 }", 3, "deck.starting_deck", `did you mean "copper"?`},
		{deck + "hand_size = 4\n[Deck]\nhand_size = 3", 5, "deck.hand_size", "given twice"},
		{deck + "[deck.cards.knight]\nmoves = 'NN'", 4, "deck.cards.knight.moves", "has N twice"},
		{deck + "[deck.cards.moat]\nreaction = true", 4, "deck.cards.moat.reaction", "unknown key: the keys here"},
		{deck + "starting_deck = {}", 3, "deck.starting_deck", "from 1 to 100 cards"},
		{deck + "cards = { rook = { cots = 1 } }", 3, "deck.cards.rook.cots", `did you mean "cost"?`},
		{deck + "[deck.cards.end]", 3, "deck.cards.end", "start other actions"},
		{deck + "[deck.cards.r2d2]", 3, "deck.cards.r2d2", "letters from a to z"},
		{deck + manyCards(23, ""), 3, "deck.cards", "the most allowed is 32"},
		{deck + "[deck.cards.loop]\npile = 99\ngain = 1\ndraw = 1\nactions = 1", 3, "deck.cards.loop", "all but endless"},
		{deck + "[deck.cards.a]\npile = 15\ngain = 1\ndraw = 2\n[deck.cards.b]\npile = 15\ngain = 1\nactions = 2", 3, "deck.cards.a", "with a and b"},
		{deck + "remodel = 'up-to'\n" + manyCards(8, "upgrade = 9"), 4, "deck.cards.carda", "ways to trash"},
		{"[chess]\nrepetition = 1", 2, "chess.repetition", "from 2 to 20, or 0 for never"},
		{"[chess]\npromote_to = ''", 2, "chess.promote_to", "one or more of the letters QRBN"},
		{"[chess]\nstart = '4k3/8/8/8/8/8/8/8'", 2, "chess.start", "White has no piece"},
		{"[chess]\nstart = '4k3/8/8/8/8/8/8/L3K3'", 2, "chess.start", "needs Advanced Chess"},
		{"base = 'advanced'\nadvanced.ranks = ['lanser']", 2, "advanced.ranks", `did you mean "lancer"?`},
		{"clock = '0+0'", 1, "clock", `as in "5+3"`},
		{"name = '" + strings.Repeat("é", 61) + "'", 1, "name", "up to 60 characters"},
		{`name = "\u001b[2J"`, 1, "name", "control characters"},
		{"\nbase = deck", 2, "", `did you mean base = "deck"?`},
		{"[chess]\nhill = true\nhill = false", 3, "", "already defined"},
		{"\nname = 'open", 2, "", "not valid TOML"},
		{"\nname =", 2, "", "not valid TOML"},
		{"a = [" + strings.Repeat("{b = 1},", 4001) + "]", 0, "", "too many keys"},
		{"{\n\"chess\": {\n\"hil\": true}}", 3, "chess.hil", `did you mean "hill"?`},
		{"{\"name\": \"a\",\n\"name\": \"b\"}", 2, "", "given twice"},
		{"{\"base\": \"deck\",\n}", 2, "", "no comma after the last item"},
		{"// Friday\n{}", 1, "", "JSON has no comments"},
		{"{\n\"base\": ", 2, "", "ends too soon"},
		{`{"a":` + strings.Repeat("[", 9999), 1, "", "nests more than"},
		{"three-chek", 0, "", `did you mean "three-check"?`},
		{" \n", 0, "", "no rules here"},
		{"PK\x03\x04\x00\x00", 1, "", "not a text file"},
		{"base = 'deck'\nname = 'Caf\xe9'", 2, "", "save it as UTF-8"},
		{"\ufeff{\"name\": \"Caf\xe9\"}", 1, "", "save it as UTF-8"},
		{inUTF16(binary.LittleEndian, "base = 'deck'"), 1, "", "save it as UTF-8"},
		{strings.Repeat("#", rules.MaxFileSize+1), 0, "", "128 KiB"},
	} {
		_, err := rules.Parse([]byte(c.text))
		var problems rules.Problems
		if !errors.As(err, &problems) || len(problems) != 1 {
			t.Errorf("%.80q: want one problem, got %v", c.text, err)
		} else if p := problems[0]; p.Line != c.line || p.Key != c.key || !strings.Contains(p.Message, c.says) {
			t.Errorf("%.80q: want line %d, key %q and %q, got %+v", c.text, c.line, c.key, c.says, p)
		}
	}
}

func TestEveryProblemIsListedInTheOrderOfTheFile(t *testing.T) {
	_, err := rules.Parse([]byte("[chess]\nstalemate = 1\ncastling = 2"))
	want := "line 2: chess.stalemate: 1 is not allowed: use draw, win or loss\nline 3: chess.castling: 2 is not allowed: use true or false"
	if err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

func TestACardMayBeNamedInAnyAlphabet(t *testing.T) {
	set, err := rules.Parse([]byte("base = 'deck'\n[deck]\nstarting_deck = { Läufer = 2, 馬 = 1 }\n[deck.cards.Läufer]\nmoves = 'B'\n[deck.cards.'馬']\nmoves = 'N'"))
	if err != nil || set.Deck.Cards["läufer"].Moves != "B" {
		t.Fatalf("got %v, %v", set.Deck.Cards, err)
	}
	for _, text := range []string{set.TOML(), set.Code()} {
		if again, err := rules.Parse([]byte(text)); err != nil || !cmp.Equal(set, again) {
			t.Errorf("%s\nreads back as %+v, %v", text, again, err)
		}
	}
	if !strings.Contains(set.TOML(), `[deck.cards."läufer"]`) {
		t.Errorf("other programs can't read\n%s", set.TOML())
	}
	if _, err := game.Replay(set, []string{"shuffle läufer 馬 läufer", "shuffle läufer 馬 läufer", "馬 g1f3", "buy läufer"}); err != nil {
		t.Error(err)
	}
}

func TestABoardAloneHasCastlingUnlessItWasStoredWithout(t *testing.T) {
	const odds, chess960 = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/1NBQKBNR", "nrbkqbrn/pppppppp/8/8/8/8/PPPPPPPP/NRBKQBRN"
	rights := func(set rules.Set, err error) string {
		t.Helper()
		g, bad := game.New(set)
		if err != nil || bad != nil {
			t.Fatal(err, bad)
		}
		return strings.Fields(g.FEN())[2]
	}
	for start, want := range map[string]string{odds: "Kkq", odds + " b": "Kkq", odds + " w +1+0": "Kkq", odds + " w -": "-", chess960: "KQkq", "3k4/8/8/8/8/8/8/R2K4": "-"} {
		typed, stored := `{"chess": {"start": "`+start+`"}}`, rules.Default(rules.BaseChess)
		if file, request := rights(rules.Parse([]byte(typed))), rights(rules.ParseJSON([]byte(typed))); file != want || request != want {
			t.Errorf("%s has the rights %s in a file and %s in a request, want %s", start, file, request, want)
		}
		err := json.Unmarshal([]byte(typed), &stored)
		if got := rights(stored, err); got != "-" {
			t.Errorf("%s was stored with no rights, and now has %s", start, got)
		}
		stored.Chess.Start = start
		whole, _ := json.Marshal(stored)
		for _, text := range []string{stored.TOML(), string(whole), stored.Code()} {
			if got := rights(rules.Parse([]byte(text))); got != "-" {
				t.Errorf("%s gains the rights %s as %s", start, got, text)
			}
		}
	}
	if got := rights(rules.ParseLink("1qbri4jscu4qvijzaaaap77zvb2p6e")); got != "-" { // the first release's link for odds
		t.Errorf("an old link gains the rights %s", got)
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{sample(f, "friday.toml"), sample(f, "friday.json"), friday().Link("http://x"), "deck", "a.b = { c = [True] }"} {
		f.Add([]byte(seed))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		set, err := rules.Parse(data)
		if err != nil {
			if problems := (rules.Problems{}); !errors.As(err, &problems) || strings.ContainsRune(err.Error(), '\x1b') {
				t.Fatalf("got the error %#v", err)
			}
			return
		}
		for _, text := range []string{set.TOML(), set.Code()} {
			if again, err := rules.Parse([]byte(text)); err != nil || !cmp.Equal(set, again) {
				t.Fatalf("%s\nreads back as %+v, %v", text, again, err)
			}
		}
	})
}
