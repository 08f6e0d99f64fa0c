package eval

import (
	"slices"
	"strings"
	"testing"
	"unicode"

	"github.com/houserook/houserook/internal/core/board"
)

func value(t *testing.T, fen string, v board.Variant, endings board.Endings) int {
	t.Helper()
	p, err := board.ParseFEN(fen, v)
	if err != nil {
		t.Fatal(err)
	}
	return ForGame(&p, endings, nil).Evaluate(&p)
}

// exchanged returns the FEN with the colours exchanged and the board turned over.
func exchanged(fen string) string {
	swap := func(text string) string {
		return strings.Map(func(r rune) rune {
			if unicode.IsUpper(r) {
				return unicode.ToLower(r)
			}
			return unicode.ToUpper(r)
		}, text)
	}
	fields := strings.Fields(fen)
	rows := strings.Split(swap(fields[0]), "/")
	slices.Reverse(rows)
	fields[0], fields[1], fields[2], fields[3] = strings.Join(rows, "/"), map[string]string{"w": "b", "b": "w"}[fields[1]], swap(fields[2]), "-"
	if len(fields) > 6 {
		fields[6] = map[string]string{"Dd": "Dd", "D": "d", "d": "D", "-": "-"}[fields[6]]
	}
	return strings.Join(fields, " ")
}

func TestNeitherColourIsFavoured(t *testing.T) {
	for _, v := range []board.Variant{{}, board.AdvancedChess()} {
		e := usual(v)
		for _, p := range wander(v, 20, 250) {
			other, err := board.ParseFEN(exchanged(p.FEN()), v)
			if err != nil {
				t.Fatal(err)
			}
			if a, b := e.Evaluate(&p), e.Evaluate(&other); a != b {
				t.Fatalf("%s is worth %d, and with the colours exchanged %d", p.FEN(), a, b)
			}
		}
	}
}

func TestTheCacheChangesNoValue(t *testing.T) {
	used := usual(board.AdvancedChess())
	for _, p := range wander(board.AdvancedChess(), 3, 100) {
		if got, want := used.Evaluate(&p), usual(board.AdvancedChess()).Evaluate(&p); got != want {
			t.Fatalf("%s: got %d, want %d", p.FEN(), got, want)
		}
	}
}

func TestAScoreKeepsBothSigns(t *testing.T) {
	if s := (S(-3, 5) - S(4, 7)) * 2; s.Middle() != -14 || s.End() != -4 {
		t.Errorf("got %d and %d", s.Middle(), s.End())
	}
}

func TestDrawnEndingsAreWorthLittle(t *testing.T) {
	for name, fen := range map[string]string{
		"two knights":       "8/8/8/4k3/8/8/8/KNN5 w",
		"rook and bishop":   "8/8/2b5/4k3/8/8/8/KR6 w",
		"the wrong bishop":  "k7/8/8/P7/8/8/8/K1B5 w",
		"a rook's pawn":     "k7/8/8/P7/8/8/8/K7 w",
		"a knight and pawn": "8/8/2p5/4k3/8/8/8/KN6 w",
	} {
		if got := value(t, fen, board.Variant{}, board.StandardEndings); max(got, -got) > 60 {
			t.Errorf("%s: worth %d", name, got)
		}
	}
}

func TestEveryRankOfAPieceThatFightsIsWorthHaving(t *testing.T) {
	const fen = "r1b1k1n1/pppp4/8/8/8/2X5/PP1PPP2/R1B1K1N1 w"
	for plain, ranked := range map[string]string{"P": "V", "V": "C", "N": "L", "B": "A", "R": "T"} {
		worth := func(letter string) int {
			return value(t, strings.Replace(fen, "X", letter, 1), board.AdvancedChess(), board.StandardEndings)
		}
		if worth(ranked) <= worth(plain) {
			t.Errorf("%s is worth %d, and %s %d", ranked, worth(ranked), plain, worth(plain))
		}
	}
}

func TestACrowdedBoardStaysWithinBounds(t *testing.T) {
	if got := value(t, "k7/pp6/8/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/QQQQQQQQ/KQQQQQQQ w", board.Variant{}, board.StandardEndings); got != Most {
		t.Errorf("got %d", got)
	}
}
