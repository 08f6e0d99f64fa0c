package board

import (
	"strings"
	"testing"
)

var everything = Variant{Pieces: advancedPieces(), Advanced: true, Stacking: true}

func mustParse(t testing.TB, fen string, v Variant) Position {
	t.Helper()
	p, err := ParseFEN(fen, v)
	if err != nil {
		t.Fatalf("%s: %v", fen, err)
	}
	return p
}

func TestAFENThatNoGameCouldUseIsRefusedWithTheReason(t *testing.T) {
	for _, c := range []struct {
		fen    string
		v      Variant
		reason string
	}{
		{"", Variant{}, "empty"},
		{"8/8/8/8/8/8/8/8 w", Variant{}, "White has no king; Black has no king"},
		{"kk6/8/8/8/8/8/8/K7 w", Variant{}, "Black has 2 kings"},
		{"ke6/8/8/8/8/8/8/K7 w", everything, "Black has 2 kings"},
		{"k6P/8/8/8/8/8/8/K7 w", Variant{}, "a pawn stands on an end rank, at h8"},
		{"k7/8/8/8/8/8/8/K6V w", everything, "a veteran stands on an end rank, at h1"},
		{"k6C/8/8/8/8/8/8/K7 w", everything, "a champion stands on an end rank, at h8"},
		{"k7/8/8/8/8/8/8/K6(NP) w", everything, "a pawn stands on an end rank, at h1"},
		{"k6R/8/8/8/8/8/8/K7 w", Variant{}, "Black is in check, but White is to move"},
		{"k7/V7/8/8/8/8/8/K7 w", everything, "Black is in check"},
		{"kK6/8/8/8/8/8/8/8 b", Variant{}, "White is in check"},
		{"k7/8/8/8/8/8/K7 w", Variant{}, "has 7"},
		{"k8/8/8/8/8/8/8/K7 w", Variant{}, "rank 8 has 9 squares"},
		{"k7/8/8/8/8/8/8/K7R w", Variant{}, "rank 1 has 9 squares"},
		{"k7/8/8/8/8/8/8/K6♖ w", Variant{}, "'♖', which is no piece"},
		{"k7/8/8/8/8/8/8/K6T w", Variant{}, "needs Advanced Chess"},
		{"k7/8/8/8/8/8/8/K6(NR) w", Variant{}, "needs the stacking rule"},
		{"k7/8/8/8/8/8/8/K6(Nr) w", everything, "two colours"},
		{"k7/8/8/8/8/8/8/(KR)7 w", everything, "king in a stack"},
		{"k7/8/8/8/8/8/8/K6(NRB) w", everything, "not two pieces"},
		{"k7/8/8/8/8/8/8/K7 x", Variant{}, "side to move"},
		{"k7/8/8/8/8/8/8/K7 w Z", Variant{}, "castling field"},
		{"k7/8/8/8/8/8/8/K7 w - e9", Variant{}, "en passant field"},
		{"k7/8/8/8/8/8/8/K7 w - - -1 x", Variant{}, `the quiet count is "-1", not a number from 0 to 100000; the move number is "x"`},
		{"k7/8/8/8/8/8/8/K7 w - - 0 1 Q", everything, "seventh field"},
		{"k7/8/8/8/8/8/8/K7 w - - 0 1 +1", Variant{}, "two counts"},
		{"k7/8/8/8/8/8/8/K7 w - - 4+3 0 1", Variant{CountChecks: true, ChecksToWin: 3}, `checks is "4", not a number from 0 to 3`},
		{"k7/8/8/8/8/8/8/K7 w - - 0 1 Dd more", everything, "too many fields"},
		{strings.Repeat("k", 401), Variant{}, "at most 400"},
	} {
		if _, err := ParseFEN(c.fen, c.v); err == nil || !strings.Contains(err.Error(), c.reason) {
			t.Errorf("%s: got %v, want %q", c.fen, err, c.reason)
		}
	}
}

func TestAFENKeepsOnlyWhatTheBoardBearsOut(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		v         Variant
		want      string // after the board
	}{
		{"missing fields", "4k3/8/8/8/8/8/8/4K3", Variant{}, "w - - 0 1"},
		{"move number zero", "4k3/8/8/8/8/8/8/4K3  b  - -  3 0\r\n", Variant{}, "b - - 3 1"},
		{"no rooks", "4k3/8/8/8/8/8/8/4K3 w KQkq", Variant{}, "w - - 0 1"},
		{"a moved king", "r3k2r/8/8/8/8/8/8/R4K1R w KQkq", Variant{}, "w kq - 0 1"},
		{"a moved rook", "r3k2r/8/8/8/8/8/8/R3K1R1 w KQkq", Variant{}, "w Qkq - 0 1"},
		{"an Emperor", "r3k3/8/8/8/8/8/8/4E2T w Kq", everything, "w q - 0 1 Dd"},
		{"a Bastion", "4k3/8/8/8/8/8/8/4K2T w K", everything, "w K - 0 1 Dd"},
		{"a stacked rook", "4k3/8/8/8/8/8/8/4K2(RN) w K", everything, "w - - 0 1 Dd"},
		{"no castling", "r3k2r/8/8/8/8/8/8/R3K2R w KQkq", Variant{NoCastling: true}, "w - - 0 1"},
		{"Chess960 by its mirror", "1r1k2r1/8/8/8/8/8/8/1R1K2R1 w KQkq", Variant{}, "w KQkq - 0 1"},
		{"Chess960 by files", "4k3/8/8/8/8/8/8/RR1K2R1 w GB", Variant{}, "w KB - 0 1"},
		{"Chess960 by its rule", "4k3/8/8/8/8/8/8/3K2R1 w K", Variant{Chess960: true}, "w K - 0 1"},
		{"en passant", "4k3/8/8/3pP3/8/8/8/4K3 w - d6", Variant{}, "w - d6 0 1"},
		{"no pawn to take", "4k3/8/8/4P3/8/8/8/4K3 w - d6", Variant{}, "w - - 0 1"},
		{"no pawn to take with", "4k3/8/8/3p4/8/8/8/4K3 w - d6", Variant{}, "w - - 0 1"},
		{"the wrong rank", "4k3/8/8/8/3pP3/8/8/4K3 w - e3", Variant{}, "w - - 0 1"},
		{"a pinned taker", "4k3/8/8/K2pP2r/8/8/8/8 w - d6", Variant{}, "w - - 0 1"},
		{"a piece where the pawn started", "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6", Variant{}, "w - - 0 1"},
		{"a step off a stack", "4k3/3n4/8/3pP3/8/8/8/4K3 w - d6", everything, "w - d6 0 1 Dd"},
		{"a Champion", "4k3/8/8/3cP3/8/8/8/4K3 w - d6", everything, "w - - 0 1 Dd"},
		{"checks", "4k3/8/8/8/8/8/8/4K3 w - - 0 1 d +2+1", Variant{Pieces: advancedPieces(), Advanced: true, CountChecks: true}, "w - - 0 1 d +2+1"},
		{"checks still to give", "4k3/8/8/8/8/8/8/4K3 w - - 2+3 5 9", Variant{CountChecks: true, ChecksToWin: 3}, "w - - 5 9 +1+0"},
		{"of five", "4k3/8/8/8/8/8/8/4K3 w - - 5+1", Variant{CountChecks: true, ChecksToWin: 5}, "w - - 0 1 +0+4"},
		{"checks that don't count", "4k3/8/8/8/8/8/8/4K3 w - - 2+3 5 9", Variant{}, "w - - 5 9"},
		{"no checks yet", "4k3/8/8/8/8/8/8/4K3 w", Variant{CountChecks: true}, "w - - 0 1 +0+0"},
	} {
		p := mustParse(t, c.fen, c.v)
		if want := strings.Fields(c.fen)[0] + " " + c.want; p.FEN() != want {
			t.Errorf("%s: got %s, want %s", c.name, p.FEN(), want)
		}
	}
}

func TestChess960StartsHaveTheirUsualNumbers(t *testing.T) {
	seen := map[string]bool{}
	for number := range Starts {
		p := Start(number, Variant{Chess960: true})
		seen[p.Board()] = true
		rooks, bishops, king := p.Pieces(White, Rook), p.Pieces(White, Bishop), p.King(White)
		if oneColour(bishops) || king < rooks.First() || king > rooks.Last() {
			t.Errorf("start %d is %s", number, p.Board())
		}
		if want, ok := map[int]string{0: "bbqnnrkr", 1: "bqnbnrkr", 518: "rnbqkbnr", 534: "rnbkqbnr", 959: "rkrnnqbb"}[number]; ok && p.Board()[:8] != want {
			t.Errorf("start %d is %s, want %s", number, p.Board()[:8], want)
		}
	}
	if len(seen) != Starts {
		t.Errorf("%d different starts", len(seen))
	}
}

func FuzzParseFEN(f *testing.F) {
	f.Add("r3k2r/8/8/3pP3/8/8/8/R3K2R w KQkq d6 0 1 Dd +1+0")
	f.Add("1r1k2r1/8/2c5/8/8/(NV)7/8/1R1K2R1 b GBgb - 5 9 -")
	f.Fuzz(func(t *testing.T, fen string) {
		p, err := ParseFEN(fen, everything)
		if err != nil {
			return
		}
		if again := mustParse(t, p.FEN(), *p.Variant()); again != p {
			t.Errorf("%s reads back as %s", p.FEN(), again.FEN())
		}
		p.Perft(2)
	})
}

func TestAnEPDLineLosesOnlyItsOperations(t *testing.T) {
	const start = "4k3/8/8/8/8/8/8/4K3 w - -"
	for rest, kept := range map[string]string{` bm Kd2; id "x";`: "", " ;D1 5": "", " 3 9 c0 late;": " 3 9", " 0 1 d +1+0": " 0 1 d +1+0", " 2+3 0 1 dm 2;": " 2+3 0 1"} {
		if got := WithoutOperations(start + rest); got != start+kept {
			t.Errorf("%q becomes %q", start+rest, got)
		}
	}
}

func TestAStartFENKeepsItsChess960RightsUnderAnyRules(t *testing.T) {
	p, _ := ParseFEN("1r3kr1/6p1/8/8/8/8/8/1R2R1K1 b kq - 0 12", Variant{Chess960: true})
	if again, err := ParseFEN(p.StartFEN(), Variant{}); err != nil || again != p {
		t.Errorf("%s reads back as %s (%v)", p.StartFEN(), again.FEN(), err)
	}
}
