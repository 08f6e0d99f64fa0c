package pgn_test

import (
	"errors"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"time"

	"github.com/google/go-cmp/cmp"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/houserook/houserook/pgn"
)

func readAll(tb testing.TB, text string) []*pgn.Game {
	tb.Helper()
	var games []*pgn.Game
	for g, err := range pgn.NewReader(strings.NewReader(text)).All() {
		if err != nil {
			tb.Fatalf("%v in\n%.3000s", err, text)
		}
		games = append(games, g)
	}
	return games
}

func readOne(tb testing.TB, text string) *pgn.Game {
	tb.Helper()
	games := readAll(tb, text)
	if len(games) != 1 {
		tb.Fatalf("got %d games in\n%.3000s", len(games), text)
	}
	return games[0]
}

const twoGames = `[Event "Coupe de l’été"]
[White "Müller, José"]
[Result "1-0"]

1. e4 {très
fort} e5 2. Nf3 ; to the end of the line
Nc6 1-0

[Event "Second"]

1. d4 d5 *
`

func TestAFileReadsTheSameHoweverItWasSaved(t *testing.T) {
	encode := func(e encoding.Encoding) string {
		text, _ := e.NewEncoder().String(twoGames)
		return text
	}
	replace := func(pairs ...string) string { return strings.NewReplacer(pairs...).Replace(twoGames) }
	want := readAll(t, twoGames)
	if got := want[0].Tag("White") + " " + want[0].Moves[0].Comment; got != "Müller, José très fort" {
		t.Fatalf("got %q", got)
	}
	for name, text := range map[string]string{
		"UTF-8 with a mark":       encode(unicode.UTF8BOM),
		"Windows-1252":            encode(charmap.Windows1252),
		"UTF-16LE":                encode(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16BE":                encode(unicode.UTF16(unicode.BigEndian, unicode.UseBOM)),
		"two files joined":        replace("[Event", "\ufeff[Event"),
		"CRLF":                    replace("\n", "\r\n"),
		"CR":                      replace("\n", "\r"),
		"CR CR LF":                replace("\n", "\r\r\n"),
		"double spacing":          replace("\n", "\n\n"),
		"no blank lines":          replace("\n\n", "\n"),
		"indented":                replace("\n", " \n\t  "),
		"tags on the moves' line": replace("]\n\n", "] ", "]\n", "]"),
		"no-break spaces":         replace(". ", ".\u00a0", ` "`, "\u00a0\""),
		"curly quotes":            replace(` "`, " “", `"]`, "”]"),
		"no closing brackets":     replace(`"]`, `"`),
		"Ctrl-Z at the end":       twoGames + "\x1a",
		"an escaped line":         replace("Nc6", "%Nf6 {\nNc6"),
		"prose around the games":  "Dear all,\n[see below]\n1. Open section (top boards)\ne4 is best by test.\n\n" + replace("1-0\n\n", "1-0\n-----\nRound 2 :)\n") + "Regards",
	} {
		var got []*pgn.Game
		for g, err := range pgn.NewReader(iotest.OneByteReader(strings.NewReader(text))).All() {
			if got = append(got, g); err != nil {
				t.Errorf("%s: %v", name, err)
			}
		}
		if diff := cmp.Diff(want, got); diff != "" {
			t.Errorf("%s:\n%s", name, diff)
		}
	}
}

func TestMovesAreReadAsPeopleWriteThem(t *testing.T) {
	const want = "e2e4 g8f6 e4e5 d7d5 e5d6 c7d6 g1f3 b8c6 f1b5 c8d7 e1g1 1/2-1/2"
	for _, text := range []string{
		"1. e4 Nf6 2. e5 d5 3. exd6 cxd6 4. Nf3 Nc6 5. Bb5 Bd7 6. O-O 1/2-1/2",
		"1.e4 1...Nf6 2.e5 2. ... d5 3.exd6 e.p. 3…cd6 4 Nf3 Nc6 5.Bb5 Bd7 6.0-0 ½-½",
		"e2-e4 Ng8-f6 e4-e5 d7-d5 e5xd6ep c7:d6 Ngf3 N8c6 Bf1b5 Bc8d7 Ke1-g1 1/2",
		"1. e4, ♞f6, 2. e5 d5 3. e×d6e.p. cd 4. ♘f3 ♘c6 5. ♗b5+ ♗d7 6. O–O ½–½",
		"e2e4 g8f6 e4e5 d7d5 e5d6 c7d6 g1f3 b8c6 f1b5 c8d7 e1g1 1/2-1/2",
		"[Result \"1/2-1/2\"]\n1.\ne4 Nf6 2. e5 d5\n\n\n3. exd6 cxd6 4. Nf3 Nc6 5. Bb5 + Bd7 6.\n\nO-O",
	} {
		g := readOne(t, text)
		if got := strings.Join(append(g.Record(), g.Result), " "); got != want {
			t.Errorf("%s\nis read as %s", text, got)
		}
	}
}

func TestAnnotationsGoToTheirMoves(t *testing.T) {
	g := readOne(t, `{Opening} [Event "?"] {words.} 1. e4!? $14 {One.} {Two.} ({Or} 1. d4± d5 (1... -- 2. c4) (1... f5?!=)) ({an aside})
		{But} 1... e5 +- 2. {Now} Nf3+!! \$1 N ( ) * {The end.}`)
	want := []pgn.Move{
		{Action: "e2e4", Glyphs: []int{5, 14}, Comment: "One. Two.", Variations: [][]pgn.Move{{
			{Action: "d2d4", Before: "Or", Glyphs: []int{16}},
			{Action: "d7d5", Variations: [][]pgn.Move{
				{{Action: pgn.NullMove}, {Action: "c2c4"}},
				{{Action: "f7f5", Glyphs: []int{6, 10}}},
			}},
		}}},
		{Action: "e7e5", Before: "an aside But", Glyphs: []int{18}},
		{Action: "g1f3", Before: "Now", Glyphs: []int{3, 1, 146}, Comment: "The end."},
	}
	if diff := cmp.Diff(want, g.Moves); diff != "" || g.Comment != "Opening words." {
		t.Errorf("the game's comment is %q\n%s", g.Comment, diff)
	}
}

func TestGamesAreToldApart(t *testing.T) {
	for text, want := range map[string]string{
		"1. e4 e5 1-0 1. d4 0-1 c4*":                         "e2e4 e7e5 1-0|d2d4 0-1|c2c4 *",
		"1. e4 e5\n1. d4 d5\n\n1.c4":                         "e2e4 e7e5 *|d2d4 d7d5 *|c2c4 *",
		"[White \"a\"]\n1. e4\n[White \"b\"]\n1. d4":         "e2e4 *|d2d4 *",
		"[White \"a\"]\n\n[White \"b\"]\n1. d4":              "*|d2d4 *",
		"[Result \"0-1\"]\n1. e4 (1. d4 1-0) e5 1-0":         "e2e4 e7e5 0-1",
		"[Result \"0-0\"]\n0-0\n[Result \"+/-\"]\n+/-":       "*|*",
		"1. e4 {as in\n[Event \"x\"]\n1. d4 1-0} e5 *":       "e2e4 e7e5 *",
		"[Annotator \"a\"]\n[Annotator \"b\"]\n[Round 3] e4": "e2e4 *",
		"<pre>\ne4 ! e5 *\n</pre> 1 < 2\nd4 -- *":            "e2e4 e7e5 *|d2d4 -- *",
		"no games here": "",
	} {
		var games []string
		for _, g := range readAll(t, text) {
			games = append(games, strings.Join(append(g.Record(), g.Result), " "))
		}
		if got := strings.Join(games, "|"); got != want {
			t.Errorf("%q is read as %q, want %q", text, got, want)
		}
	}
}

func TestTagValuesAreForgiven(t *testing.T) {
	for text, want := range map[string]string{
		`"a \"b\" \\ c"`: `a "b" \ c`, `"John "The King""`: `John "The King"`, `"Cup \"`: `Cup \`,
		`"a ] b [c]"`: "a ] b [c]", `"a\"] b"`: `a"] b`, `"C:\games" `: `C:\games`, `"unclosed`: "unclosed", `bare`: "bare",
	} {
		if got := readOne(t, "[Event "+text+"]\n*").Tag("event"); got != want {
			t.Errorf("%s is read as %s, want %s", text, got, want)
		}
	}
}

func TestTagsGiveTheRulesAndTheStart(t *testing.T) {
	for text, want := range map[string]string{
		"1. Nf3 Nf6 2. Ng1 Ng8 3. Nf3 Nf6 4. Ng1 Ng8 5. Nf3 Nf6 6. Ng1 Ng8 7. e4":   "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 7",
		`[Fen "4k3/P7/8/8/8/8/8/4K3 w"] a8(Q)+ Kd7 Z0`:                              "Q7/3k4/8/8/8/8/8/4K3 b - - 2 2",
		`[Variant "Fischer Random"] [FEN "rk5r/8/8/8/8/8/8/2RK2R1 w KQ - 0 1"] O-O`: "rk5r/8/8/8/8/8/8/2R2RK1 b - - 1 1",
		`[Variant "Chess960"] e4`:                                                             "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR b KQkq - 0 1",
		`[Variant "3-check"] e4 f6 Qh5+`:                                                      "rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2 +1+0",
		`[Variant "Advanced Chess"] e4 a6 e5`:                                                 "rnbqkbnr/1ppppppp/p7/4V3/8/8/PPPP1PPP/RNBQKBNR b KQkq - 0 2 Dd",
		`[Variant "Advanced Chess"] <veterans ed> <veterans a> 1. Ve4`:                        "rnbqkbnr/vppppppp/8/8/4V3/8/PPPV1PPP/RNBQKBNR b KQkq - 0 1 Dd",
		`[Variant "Deck Chess"] <shuffle> <shuffle> 1. <pawn e4> <pawn d2d4> <end> <pawn e5>`: "rnbqkbnr/pppp1ppp/8/4p3/3PP3/8/PPP2PPP/RNBQKBNR",
	} {
		g := readOne(t, text)
		if got, err := g.FEN(len(g.Moves)); got != want {
			t.Errorf("%s\nends in %s (%v), want %s", text, got, err, want)
		}
	}
}

func TestClocksAreReadAndSet(t *testing.T) {
	g := readOne(t, "[TimeControl \"180+2\"] 1. e4 {[%eval 0.2] [%clk\n1:02:03.5] ok} e5 *")
	if g.Rules.Clock != "3+2" {
		t.Errorf("the clock is %q", g.Rules.Clock)
	}
	if g.Moves[0].SetClock(59 * time.Second); g.Moves[0].Comment != "[%clk 0:00:59] [%eval 0.2] ok" {
		t.Errorf("got %q", g.Moves[0].Comment)
	}
}

func TestALineMayBeOfAnyLength(t *testing.T) {
	comment := strings.Repeat("é long ", 30_000) + "comment"
	games := readAll(t, strings.Repeat(`[Event "a b"] [Site "c d"] 1. e4 e5 2. Nf3 1-0 `, 5000)+"1. d4 {"+comment+"} d5 ;"+comment)
	if last := games[len(games)-1]; len(games) != 5001 || last.Moves[0].Comment != comment || last.Moves[1].Comment != comment {
		t.Errorf("got %d games, or the comments changed", len(games))
	}
}

func TestAFailedReadIsFinal(t *testing.T) {
	broken := errors.New("broken disk")
	r := pgn.NewReader(io.MultiReader(strings.NewReader("1. e4 *\n1. d4 d5\n2. N"), iotest.ErrReader(broken)))
	if _, err := r.Read(); err != nil {
		t.Fatal(err)
	}
	for range 2 {
		if g, err := r.Read(); g != nil || !errors.Is(err, broken) {
			t.Errorf("got %v, %v", g, err)
		}
	}
}
