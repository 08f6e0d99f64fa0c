package pgn_test

import (
	"bytes"
	"errors"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/pgn"
)

func TestAFaultCostsOneGameAndNamesItsCause(t *testing.T) {
	const deal = "[Variant \"Deck Chess\"]\n<shuffle copper copper copper pawn pawn> <shuffle copper copper copper pawn pawn>\n"
	for _, c := range []struct {
		text, want string
		kind       error
	}{
		{"1. e4 e5\n2. Ke3 Nc6 {1-0} (2... a6 *) 3. d4", `line 6: illegal move "2. Ke3": no king of White's has that move`, chess.ErrIllegal},
		{"1. Nf3 a6 2. d4 a5 3. Nd2", `line 5: ambiguous move "3. Nd2": it could be N`, chess.ErrAmbiguous},
		{"1. e4 e5 (1... Sf6) 2. d4", `line 5: "1... Sf6" is not a move: a move is written like`, chess.ErrUnreadable},
		{"1. e4 f6 2. Qh5+ --", "a side that is in check can't pass", chess.ErrIllegal},
		{"[Variant \"Bughouse\"]\n[Round \"1\"]\n1. e4", `line 5: the Variant tag: unknown variant "Bughouse"`, nil},
		{"[FEN \"8/8/8/8/8/8/8/K7 w\"]\n1. e4", "line 5: the FEN tag: Black has no king", nil},
		{"[HouseRules \"1aaaaaaaaaaaa\"]\n1. e4", "line 5: the HouseRules tag: ", nil},
		{"[\"no name\"]\n[Round \"1\"]\n1. e4", `line 5: "[\"no name\"]" is not a tag`, nil},
		{"1. e4 {never\nclosed e5", "line 5: a comment that opens here is never closed", nil},
		{"1. e4 (1. d4\nd5 e5", `line 6: illegal move "2. e5"`, chess.ErrIllegal},
		{"1. e4 (1. d4\nd5", "line 5: a variation that opens here is never closed", nil},
		{"1. e4 ) e5", "this ) closes no variation", nil},
		{"(1. d4) 1. e4", "a variation must follow a move", nil},
		{"1. e4 [1. d4 d5] e5", "line 5: square brackets stand among the moves", nil},
		{"1. e4 $x", `"$x" is not a glyph`, nil},
		{"[Variant \"KotH\"] [FEN \"k7/8/8/8/8/4K3/8/8 w\"] Ke4 Kb8", "the game is over", chess.ErrIllegal},
		{"[Variant \"Advanced Chess\"] <veterans abcde>", "White chooses up to 4 Veterans", chess.ErrIllegal},
		{deal + "1. <knight Nf3>", `line 7: illegal move "1. knight Nf3": you hold no knight card`, chess.ErrIllegal},
		{deal + "1. e4", "a move names its card", chess.ErrIllegal},
		{"[Variant \"Deck Chess\"] <shuffle gold>", "exactly the cards", chess.ErrIllegal},
		{"[Variant \"Deck Chess\"] <shuffle> <king promote e1n>", "the king card can't do that", chess.ErrIllegal},
		{"1. e4 " + strings.Repeat("(1. d4 ", 201) + strings.Repeat(")", 201), "at most 200 deep", pgn.ErrLimit},
		{"1. e4 {" + strings.Repeat("long ", 4<<20/5) + "}", "at most 4 MiB", pgn.ErrLimit},
		{strings.Repeat("[A \"b\"]\n", 2000), "at most 1000 tags", pgn.ErrLimit},
	} {
		r := pgn.NewReader(strings.NewReader("[Event \"1\"]\n1. a3 *\n\n[Event \"2\"]\n" + c.text + " 1-0\n\n[Event \"3\"]\n1. h3 *"))
		_, before := r.Read()
		g, err := r.Read()
		fault, ok := errors.AsType[*pgn.Error](err)
		if before != nil || !ok || fault.Game != 2 || g.Tag("Event") != "2" || !strings.Contains(err.Error(), c.want) || c.kind != nil && !errors.Is(err, c.kind) {
			t.Errorf("%.80q gives %v, want %s", c.text, err, c.want)
		}
		if g, err := r.Read(); err != nil || g.Tag("Event") != "3" || g.Moves[0].Action != "h2h3" {
			t.Errorf("after %.80q comes %v, %v", c.text, g, err)
		}
	}
}

func TestOtherKindsOfFileAreNamed(t *testing.T) {
	for text, want := range map[string]string{"PK\x03\x04…": "zip", "\x1f\x8b\x08": "gzip", "\x00\x00\x00\x01": "not a text file", "%PDF-1.4": "PDF", "1\x00.\x00e\x004\x00": "save it as UTF-8"} {
		if g, err := pgn.NewReader(strings.NewReader(text)).Read(); g != nil || err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

// endless repeats a text for ever.
type endless struct {
	text string
	at   int
}

func (e *endless) Read(p []byte) (int, error) {
	n := copy(p, e.text[e.at:])
	e.at = (e.at + n) % len(e.text)
	return n, nil
}

func TestAnEndlessGameIsRefused(t *testing.T) {
	for start, rest := range map[string]string{"1. e4 ": "$1 ", "1. e4 {": "words ", "1. e4 ;": "words", `[A "b"] `: `[A "b"] `} {
		_, err := pgn.NewReader(io.MultiReader(strings.NewReader(start), &endless{text: strings.Repeat(rest, 1000)})).Read()
		if !errors.Is(err, pgn.ErrLimit) {
			t.Errorf("%q and then %q for ever gives %v", start, rest, err)
		}
	}
}

func TestTheReaderKeepsNothingOfEarlierGames(t *testing.T) {
	r := pgn.NewReader(&endless{text: twoGames})
	heldAfter := func(games int) int64 {
		for range games {
			if _, err := r.Read(); err != nil {
				t.Fatal(err)
			}
		}
		var stats runtime.MemStats
		runtime.GC()
		runtime.ReadMemStats(&stats)
		return int64(stats.HeapAlloc)
	}
	if early, late := heldAfter(5000), heldAfter(50_000); late-early > 100_000 {
		t.Errorf("the heap grew from %d to %d bytes", early, late)
	}
	runtime.KeepAlive(r)
}

// FuzzRead checks that nothing crashes, and that whatever is read can be written and read again unchanged.
func FuzzRead(f *testing.F) {
	f.Add(twoGames)
	f.Add("1. e4!? {a} ({b} 1. d4 $1 -- (1... f5)) {c} 1... e5 ;d}\n2. ♘f3 ½-½")
	f.Add(`[Variant "Chess960"] [FEN "rk5r/8/8/8/8/8/8/2RK2R1 w KQ - 0 1"] O-O`)
	names, _ := filepath.Glob("testdata/*.pgn")
	for _, name := range names {
		data, _ := os.ReadFile(name)
		f.Add(string(data[:min(len(data), 900)]))
	}
	f.Fuzz(func(t *testing.T, text string) {
		for g, err := range pgn.NewReader(strings.NewReader(text)).All() {
			if err != nil {
				continue
			}
			var first bytes.Buffer
			if err := pgn.NewWriter(&first).Write(g); errors.Is(err, pgn.ErrLimit) {
				continue
			} else if err != nil {
				t.Fatal(err)
			}
			again := readOne(t, first.String())
			if second := write(t, again); second != first.String() || strings.Join(again.Record(), ",") != strings.Join(g.Record(), ",") {
				t.Fatalf("it is written as\n%s\nand then as\n%s", &first, second)
			}
		}
	})
}
