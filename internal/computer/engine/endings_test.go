package engine

import (
	"testing"

	"github.com/houserook/houserook/internal/core/board"
)

var (
	advancedEndings = board.Endings{Repetition: 3, QuietLimit: 50, Material: board.AnyPiece}
	hillEndings     = board.Endings{Hill: true, Material: board.BareKing}
)

func TestWinsByHouseRulesAreFound(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		variant   board.Variant
		endings   board.Endings
		in        int
	}{
		{"the third check", "1q2k3/8/8/8/8/8/8/R5K1 w - - 0 1 +2+0", board.Variant{CountChecks: true}, board.Endings{ChecksToWin: 3}, 1},
		{"a walk to the hill", "7k/p7/8/8/8/8/8/K7 w", board.Variant{}, hillEndings, 3},
		{"an Emperor's stride to the hill", "7k/q7/8/8/8/8/4E3/8 w", board.AdvancedChess(), hillEndings, 1},
		{"a stalemate that wins", "7k/5K2/8/6P1/8/8/8/8 w", board.Variant{}, board.Endings{StalemateScore: 1, Material: board.AnyPiece}, 1},
		{"a check that makes a Bastion, which guards b7", "k7/p7/8/8/8/8/8/K1R5 w", board.AdvancedChess(), advancedEndings, 1},
	} {
		if move, score := best(t, request(t, c.fen, c.variant, c.endings), 8); score.Mate() != c.in {
			t.Errorf("%s: got %s with score %d, not a win in %d", c.name, move, score, c.in)
		}
	}
}

func TestAStalemateThatLosesIsAvoided(t *testing.T) {
	r := request(t, "7k/5K2/8/6P1/8/8/8/8 w", board.Variant{}, board.Endings{StalemateScore: -1, Material: board.AnyPiece})
	m, _ := r.Position.FindMove("g5g6")
	r.Moves = []board.Move{m}
	if _, score := best(t, r, 3); score.Mate() != -1 {
		t.Errorf("g6 scores %d, not a loss at once", score)
	}
}

func TestFoolsMateIsNoMateWhileAPaladinCanBeMade(t *testing.T) {
	const fen = "rnbqkbnr/pppp1ppp/8/4p3/6P1/5P2/PPPPP2P/RNBQKBNR b KQkq - 0 2 "
	for unchecked, want := range map[string]int{"Dd": 0, "d": 1} {
		if _, score := best(t, request(t, fen+unchecked, board.AdvancedChess(), advancedEndings), 4); score.Mate() != want {
			t.Errorf("with %s unchecked, the score is %d", unchecked, score)
		}
	}
}

func TestARankIsDeclinedIfItWouldStalemate(t *testing.T) {
	v := board.AdvancedChess()
	v.Declare = true
	r := request(t, "k7/8/1K6/8/8/7B/7P/8 w", v, advancedEndings)
	taken, _ := r.Position.FindMove("h3c8") // an Archbishop there guards b8
	declined, _ := r.Position.FindMove("h3c8:decline")
	r.Moves = []board.Move{taken, declined}
	if move, score := best(t, r, 4); move != "h3c8:decline" || score <= draw {
		t.Errorf("got %s with score %d", move, score)
	}
}

func TestALostGameIsSavedByRepetitionOnlyWhenTheRulesSaySo(t *testing.T) {
	for _, c := range []struct {
		endings board.Endings
		saved   bool
	}{
		{board.Endings{Repetition: 3}, true},
		{board.Endings{Repetition: 3, ClaimDraws: true}, true},
		{board.Endings{Repetition: 5}, false},
		{board.Endings{}, false},
	} {
		r := request(t, "1q5k/8/8/8/8/8/8/6NK b", board.Variant{}, c.endings)
		play(t, &r, "h8g8 g1f3 g8h8 f3g1 h8g8 g1f3 g8h8")
		if move, score := best(t, r, 5); (move == "f3g1" && score == draw) != c.saved {
			t.Errorf("%+v: got %s with score %d", c.endings, move, score)
		}
	}
}

func TestTheQuietLimitDrawsUnlessTheLastMoveMates(t *testing.T) {
	if _, score := best(t, chess(t, "7k/8/8/8/8/8/8/KQ6 w - - 99 80"), 4); score != draw {
		t.Errorf("without a mate the score is %d", score)
	}
	if _, score := best(t, chess(t, "7k/8/6K1/8/8/8/8/1Q6 w - - 99 80"), 4); score.Mate() != 1 {
		t.Errorf("with a mate the score is %d", score)
	}
}

func TestTheElementaryEndingsAreWon(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		nodes     int64
	}{
		{"queen", "8/8/8/4k3/8/8/8/KQ6 w", 2000},
		{"rook", "8/8/8/4k3/8/8/8/KR6 w", 4000},
		{"two bishops", "8/8/8/4k3/8/8/8/KBB5 w", 10_000},
		{"bishop and knight", "8/8/8/4k3/8/8/8/KBN5 w", 30_000},
		{"pawn", "4k3/8/8/8/8/8/4P3/4K3 w", 20_000},
	} {
		r, e := chess(t, c.fen), small()
		r.Nodes = c.nodes
		for !r.Ending().Over() {
			r.Play(e.Search(t.Context(), r).Move())
		}
		if ending := r.Ending(); ending.Reason != board.Checkmate {
			t.Errorf("%s: the game ended for reason %d at %s", c.name, ending.Reason, r.Position.FEN())
		}
	}
}
