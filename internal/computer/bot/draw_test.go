package bot

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func TestADrawOfferIsAnsweredByASearch(t *testing.T) {
	const (
		pawnRace = "8/8/8/1k6/p7/8/7P/7K w - - 0 45"
		mating   = "6k1/5pp1/7p/8/8/5p1q/PP3P1P/QNB3K1 w - - 0 20"
		noQueen  = "rnb1kbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1"
		bareKing = "4k3/p7/8/8/8/8/PPPPPPPP/RNBQKBNR w KQ - 0 1"
	)
	for _, c := range []struct {
		base, start, actions string
		white, black         bool
	}{
		{"chess", "standard", "", false, false},
		{"chess", pawnRace, "h2h3,a4a3", true, false},
		{"chess", mating, "", true, false},
		{"chess", mating, "a2a3", true, false},
		{"chess", "8/8/3k4/3p4/3P4/3K4/8/8 w - - 0 45", "", true, true},
		{"advanced", "standard", "", false, false}, // the Veterans are yet to be chosen
		{"advanced", noQueen, "", false, true},
		{"deck", "standard", "", false, false},
		{"deck", bareKing, "pawn e2e4", false, true},
		{"deck", bareKing, "pawn e2e4,end", false, true},
	} {
		set, err := rules.Default(rules.Base(c.base)).With("chess.start", c.start)
		if err != nil {
			t.Fatal(err)
		}
		g, actions := newGame(t, set), strings.FieldsFunc(c.actions, func(r rune) bool { return r == ',' })
		r := rand.New(rand.NewPCG(1, 2))
		playOn(t, g, r, 0, nil)
		for _, action := range actions {
			playOn(t, g, r, g.Len()+1, func() string { return action })
		}
		white, black := AcceptsDraw(t.Context(), g.View(game.White)), AcceptsDraw(t.Context(), g.View(game.Black))
		if white != c.white || black != c.black {
			t.Errorf("%+v: White accepts: %t, Black: %t", c, white, black)
		}
	}
}

func TestAnOpponentsHandIsGuessedFromTheirOwnCardsAtAnyPointOfATurn(t *testing.T) {
	for seed := range uint64(60) {
		r := rand.New(rand.NewPCG(seed, 0))
		g := newGame(t, rulestest.Random(r))
		playOn(t, g, r, 20+int(seed), func() string { return g.Legal()[r.IntN(len(g.Legal()))] })
		view := g.View(g.ToAct().Opponent())
		if view.Cards == nil || g.Outcome().Over() {
			continue
		}
		own, err := Follow(&view)
		if err != nil {
			t.Fatal(err)
		}
		guess, truth := guessOpponent(&view, own.Cards, r), g.Secrets(g.ToAct())
		got := [...]int{guess.Hand.Size(), guess.Draw.Size(), guess.Discard.Size(), len(guess.Suits.Cards())}
		if want := [...]int{len(truth.Hand), len(truth.Draw), len(truth.Discard), len(truth.Suits)}; got != want {
			t.Errorf("seed %d: guessed piles of %v, want %v", seed, got, want)
		}
	}
}
