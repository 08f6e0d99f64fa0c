package pgn_test

import (
	"flag"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

var randomGames = flag.Int("games", 150, "how many random games to export and import")

func write(tb testing.TB, games ...*pgn.Game) string {
	tb.Helper()
	var text strings.Builder
	w := pgn.NewWriter(&text)
	for _, g := range games {
		if err := w.Write(g); err != nil {
			tb.Fatal(err)
		}
	}
	return text.String()
}

func playRandomly(t *testing.T, set rules.Set, r *rand.Rand, actions int) *game.Game {
	t.Helper()
	g, err := game.New(set)
	for err == nil && g.ToAct() != game.Nobody && (g.Len() < actions || g.ToAct() == game.Chance) {
		err = g.Apply(rulestest.Action(g, r))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestRandomGamesUnderRandomRulesComeBackWhole(t *testing.T) {
	for seed := range *randomGames {
		r := rand.New(rand.NewPCG(uint64(seed), 0))
		set := rulestest.Random(r)
		if seed%4 == 0 {
			set, _ = rules.Preset(rules.Presets()[r.IntN(len(rules.Presets()))])
		}
		set.Clock = []string{"", "5+3", "0+2", "0.333+0", "3d"}[r.IntN(5)]
		played := playRandomly(t, set, r, []int{0, 1, 40, 600, 600}[r.IntN(5)])
		text := write(t, pgn.FromGame(played))
		got := readOne(t, text)
		if diff := cmp.Diff(pgn.FromGame(played), got, cmp.FilterPath(isTags, cmp.Ignore())); diff != "" {
			t.Fatalf("seed %d:\n%s\n%s", seed, text, diff)
		}
		if again := write(t, got); again != text {
			t.Fatalf("seed %d: written again, it differs:\n%s", seed, cmp.Diff(text, again))
		}

		seen, err := pgn.FromView(played.WithoutFog().View(game.Black))
		if err != nil {
			t.Fatal(err)
		}
		for _, g := range []*pgn.Game{got, readOne(t, write(t, seen))} {
			if fen, err := g.FEN(played.Len()); fen != played.FEN() && fen != played.Board() {
				t.Fatalf("seed %d: it ends in %s (%v), want %s", seed, fen, err, played.Board())
			}
		}
	}
}

func isTags(path cmp.Path) bool { return path.String() == "Tags" }

func TestASeatsExportShowsNothingHidden(t *testing.T) {
	set := rules.Default(rules.BaseDeck)
	set.Deck.HandSize = 3
	export := func(seat game.Seat, white, black string) string {
		g, err := game.Replay(set, []string{"shuffle " + white, "shuffle " + black, "pawn e2e4"})
		if err != nil {
			t.Fatal(err)
		}
		seen, _ := pgn.FromView(g.View(seat))
		return write(t, seen)
	}
	text := export(game.White, "pawn copper copper copper pawn", "copper copper copper pawn pawn")
	if other := export(game.White, "pawn copper copper pawn copper", "pawn pawn copper copper copper"); other != text {
		t.Errorf("hidden cards change the export:\n%s", cmp.Diff(text, other))
	}
	if want := "\n<shuffle> <shuffle>\n1. <pawn e4> *\n"; !strings.Contains(text, want) {
		t.Errorf("got\n%s", text)
	}
	if text := export(game.Nobody, "pawn copper copper copper pawn", "pawn pawn copper copper copper"); strings.Contains(text, "copper") {
		t.Errorf("a spectator gets\n%s", text)
	}
}

// The files of testdata were exported by a release. Every later one must read them; add files, and change none.
func TestExportedGamesKeepOpening(t *testing.T) {
	names, _ := filepath.Glob("testdata/*.pgn")
	if len(names) < len(rules.Presets()) {
		t.Fatalf("only %d files", len(names))
	}
	for _, name := range names {
		data, err := os.ReadFile(name)
		if err != nil {
			t.Fatal(err)
		}
		g := readOne(t, string(data))
		if fen, err := g.FEN(len(g.Moves)); fen != g.Tag("CurrentPosition") {
			t.Errorf("%s ends in %s (%v)", name, fen, err)
		}
		if want, ok := rules.Preset(strings.TrimSuffix(filepath.Base(name), ".pgn")); ok && !cmp.Equal(want, g.Rules) {
			t.Errorf("%s has other rules:\n%s", name, cmp.Diff(want, g.Rules))
		}
		if !slices.Contains(g.Record(), "shuffle") {
			if played, err := game.Replay(g.Rules, g.Record()); err != nil || played.Outcome().Result() != g.Result {
				t.Errorf("%s does not replay to %s: %v", name, g.Result, err)
			}
		}
		want := strings.Split(string(data), "\n")
		slices.Sort(want[7:slices.Index(want, "")]) // that release left the tags after the first seven unsorted
		if diff := cmp.Diff(strings.Join(want, "\n"), write(t, g)); diff != "" {
			t.Errorf("%s is now written differently:\n%s", name, diff)
		}
	}
}

func TestTheExportForm(t *testing.T) {
	got := write(t, readOne(t, `[ECO "C20"] [white "A \"B\" C:\"]
		[fen "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 7"]
		{A start.} e5! e2-e4 {The pawn goes as far as a pawn can go, and [%clk 0:00:01] there it stays.}
		(d4 ed (e4 ;a } b
		Z0)) Qh4 a3 {So} (h3) {and} Qxf2 0-1`))
	want := `[Event "?"]
[Site "?"]
[Date "????.??.??"]
[Round "?"]
[White "A \"B\" C:\\"]
[Black "?"]
[Result "0-1"]
[ECO "C20"]
[FEN "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR b KQkq - 0 7"]
[SetUp "1"]

{A start.} 7... e5 $1 8. e4 {The pawn goes as far as a pawn can go,
and [%clk 0:00:01] there it stays.} (8. d4 exd4 (8... e4 ; a } b
9. --)) 8... Qh4 9. a3 {So} (9. h3) {and} 9... Qxf2+ 0-1

`
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestUsersTextStaysText(t *testing.T) {
	g := &pgn.Game{Comment: "} 1. d4 {\n[Event \"x\"]", Moves: []pgn.Move{{Action: "e4", Comment: "\n\n[Event \"y\"] ;"}}}
	g.SetTag("White", "a\"]\n[Black \"b")
	got := readOne(t, write(t, g))
	if got.Tag("White") != `a"] [Black "b` || got.Tag("Black") != "?" || !slices.Equal(got.Record(), []string{"e2e4"}) {
		t.Errorf("got %+v", got)
	}
}

func TestRulesOverruleStaleTags(t *testing.T) {
	g := readOne(t, `[Variant "Three-check"] [TimeControl "60+0"] [Result "1-0"] e4`)
	g.Rules, g.Result = rules.Default(rules.BaseChess), "0-1"
	if got := readOne(t, write(t, g)); !cmp.Equal(got.Rules, g.Rules) || got.Result != "0-1" || got.Tag("HouseRules") != "" {
		t.Errorf("got %+v", got)
	}
}

func TestAFaultyGameIsNotWritten(t *testing.T) {
	for want, g := range map[string]pgn.Game{
		`illegal move "1. e2e5"`: {Moves: []pgn.Move{{Action: "e2e5"}}},
		"no name for a tag":      {Tags: []pgn.Tag{{Name: "two words"}}},
		"the result is":          {Result: "won"},
		"a glyph is":             {Moves: []pgn.Move{{Action: "e4", Glyphs: []int{-1}}}},
		"base":                   {Rules: rules.Set{Base: "draughts"}},
	} {
		var text strings.Builder
		if err := pgn.NewWriter(&text).Write(&g); err == nil || !strings.Contains(err.Error(), want) || text.Len() > 0 {
			t.Errorf("got %v and %q, want %q", err, &text, want)
		}
	}
}
