package engine

import (
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
)

func TestAKingAttackNeedsHeavyPiecesAndTwoAttackers(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		want      bool
	}{
		{"the start", startFEN, false},
		{"a queen alone", "6k1/5ppp/8/7Q/8/8/8/4K3 w", false},
		{"a queen and a knight", "6k1/5ppp/8/6N1/8/3Q4/8/4K3 w", true},
		{"a bishop behind the queen", "6k1/5ppp/8/8/8/3Q4/2B5/4K3 w", true},
		{"doubled rooks", "6k1/5ppp/8/8/8/7R/7R/4K3 w", true},
		{"minor pieces alone", "6k1/5ppp/8/6N1/8/3B4/8/4K3 w", false},
	} {
		if p := chess(t, c.fen).Position; attacksKing(&p, board.White) != c.want || attacksKing(&p, board.Black) {
			t.Errorf("%s: want %v for White, and false for Black", c.name, c.want)
		}
	}
}

func TestDroppingLateMovesKeepsDirectAndDiscoveredChecks(t *testing.T) {
	for _, c := range []struct {
		fen  string
		want []string
	}{
		{"7k/8/8/3p4/4P3/8/1P6/BN2K3 w", []string{"b2b3", "b2b4"}},
		{"7k/8/8/3p4/4P3/R7/8/4K3 w", []string{"a3a8", "a3h3"}},
	} {
		var th thread
		th.begin(&job{Request: chess(t, c.fen)}, nil)
		f := th.frame(0)
		list := th.listAll(f, board.NoMove)
		list.next(&th, f) // the capture
		list.keepForcing(&th, f)
		var got []string
		for m := list.next(&th, f); m != board.NoMove; m = list.next(&th, f) {
			got = append(got, f.Coordinates(m))
		}
		if slices.Sort(got); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v", c.fen, got)
		}
	}
}

func TestAReturnToTheRootScoresAsADraw(t *testing.T) {
	var th thread
	th.endings, th.table = board.StandardEndings, newTable(0)
	th.begin(&job{Request: chess(t, startFEN), ctx: t.Context()}, nil)
	f := th.frame(0)
	for i, text := range []string{"g1f3", "g8f6", "f3g1", "f6g8"} {
		m, _ := f.FindMove(text)
		if f = th.play(f, m); th.repeats(f) != (i == 3) {
			t.Errorf("after %s: got %v", text, th.repeats(f))
		}
	}
}
