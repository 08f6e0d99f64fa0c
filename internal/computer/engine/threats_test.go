package engine

import (
	"context"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func underRules(t *testing.T, text, fen string) Request {
	t.Helper()
	set, err := rules.Parse([]byte(text))
	expect.OK(t, err)
	r := compile.Valid(set)
	request := Request{Position: r.Start, Endings: r.Endings}
	if fen != "" {
		request.Position, err = board.ParseFEN(fen, r.Variant)
		expect.OK(t, err)
	}
	return request
}

func TestOnePlyFindsAThreatThatNothingAnswers(t *testing.T) {
	for _, c := range []struct{ rules, fen, want string }{
		{"extinction", "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w", ""},
		{"king-of-the-hill", "7k/q7/8/8/8/8/4K3/8 w", ""},
		{"king-of-the-hill", "7k/8/8/8/8/8/4K3/8 w", "e2d3 e2e3 e2f3"},
		{"pawn-game", "8/7p/2P5/8/8/8/8/8 w", "c6c7"},
		{"racing-kings", "8/8/7K/8/8/8/8/k5r1 w", "h6h7"},
	} {
		r := underRules(t, c.rules, c.fen)
		r.Depth = 1
		found := New(Options{TableBytes: 1 << 16}).Search(t.Context(), r)
		move, wins := r.Position.Coordinates(found.Move()), found.Lines[0].Score.Mate() > 0
		if wins != (c.want != "") || wins && !strings.Contains(c.want, move) {
			t.Errorf("%s, %s: played %s for %d", c.rules, c.fen, move, found.Lines[0].Score)
		}
	}
}

// A threat that the search takes on trust must be a real one.
func TestAWinAtOnceIsFoundJustWhereThereIsOne(t *testing.T) {
	for _, text := range []string{
		"extinction", "capture-the-king", "king-of-the-hill", "racing-kings", "atomic", "pawn-game", "three-check",
		"[chess]\ngoal = 'extinction'\nexplosions = true", "[chess]\ngoal = 'promote'\nmust_capture = true",
		"[chess]\nhill = true\nmay_check = false", "[chess]\ngoal = 'extinction'\ndrops = true",
	} {
		start, claims := underRules(t, text, ""), 0
		e := New(Options{TableBytes: 1 << 10})
		e.prepare(&start.Position, game{variant: *start.Position.Variant(), endings: start.Endings})
		thread := e.threads[0]
		for seed := range uint64(30) {
			for r := start; !r.Ending().Over() && len(r.History) < 200; {
				f, moves := &frame{Position: r.Position}, r.Position.Moves(nil)
				wins := slices.ContainsFunc(moves, func(m board.Move) bool {
					next := r.Position
					next.Play(m)
					ending := r.Endings.AfterChange(&next)
					return ending.Decisive && ending.Winner == r.Position.Turn()
				})
				if claimed := thread.winsAtOnce(f, false); claimed && !wins {
					t.Fatalf("%q: %s has no win at once", text, r.Position.FEN())
				} else if claimed {
					claims++
				}
				r.Play(moves[scramble(seed<<20+uint64(len(r.History)))%uint64(len(moves))])
			}
		}
		if claims == 0 {
			t.Errorf("%q: no win was ever seen", text)
		}
	}
}

// The boulder goes almost anywhere but never captures, which is worth far less than its reach suggests.
const boulders = `
[pieces.boulder]
letter = "O"
moves = "mQmN"
[chess]
start = "o1o1k2r/pppppppp/8/8/8/8/PPPPPPPP/RN2K2O w - - 0 1"`

func TestAShortFitIsSeededAndCorrectsAnEstimate(t *testing.T) {
	r := underRules(t, boulders, "")
	fitted := Refine(t.Context(), &r.Position, r.Endings, 150_000)
	expect.Equal(t, Refine(t.Context(), &r.Position, r.Endings, 150_000), fitted)
	if value := fitted[r.Position.PieceSet().RoleNamed("boulder")][0]; value > -30 {
		t.Errorf("the boulder's value changed by %d", value)
	}
}

func TestNoFitIsBegunWithoutTheNeedOrTheTime(t *testing.T) {
	var none *eval.Refinement
	preset, own := underRules(t, "amazon", ""), underRules(t, boulders, "")
	expect.Equal(t, Refined(t.Context(), &preset.Position, preset.Endings), none)

	hurried, cancel := context.WithTimeout(t.Context(), timeToFit-time.Second)
	defer cancel()
	expect.Equal(t, Refined(hurried, &own.Position, own.Endings), none)
	expect.OK(t, hurried.Err())
}
