package puzzle

import (
	"math/rand/v2"
	"reflect"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

func eachPuzzle(t *testing.T, check func(*testing.T, rules.Base, Puzzle)) {
	t.Helper()
	for _, base := range Games {
		t.Run(string(base), func(t *testing.T) {
			puzzles, err := Load(base)
			ids := map[string]bool{}
			for _, p := range puzzles {
				ids[p.ID] = true
				check(t, base, p)
			}
			if err != nil || len(ids) < 100 || len(ids) != len(puzzles) {
				t.Errorf("%d puzzles with %d names: %v", len(puzzles), len(ids), err)
			}
		})
	}
}

func dealt(t *testing.T, set rules.Set) *game.Game {
	t.Helper()
	g, err := game.New(set)
	for r := rand.New(rand.NewPCG(1, 1)); err == nil && g.ToAct() == game.Chance; {
		err = g.Apply(g.Roll(r))
	}
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// This goes through package game, as the page does, and not through the prover.
func TestEverySolutionEndsInTheOnlyCheckmate(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, base rules.Base, p Puzzle) {
		g := dealt(t, p.Rules(base))
		solver, last := g.ToAct(), len(p.Solution)-1
		for _, action := range p.Solution[:last] {
			if err := g.Apply(action); err != nil {
				t.Fatalf("%s: %v", p.ID, err)
			}
		}
		var mates []string
		for _, action := range g.Legal() {
			if end := g.Clone(); end.Apply(action) == nil && end.Outcome() == (game.Outcome{Reason: game.Checkmate, Winner: solver}) {
				mates = append(mates, action)
			}
		}
		if !reflect.DeepEqual(mates, p.Solution[last:]) {
			t.Errorf("%s: the mates are %q, and the solution %q", p.ID, mates, p.Solution)
		}
	})
}

func prove(t *testing.T, base rules.Base, p Puzzle) (Puzzle, bool) {
	t.Helper()
	set := p.Rules(base)
	r, err := compile.New(set)
	if err != nil {
		t.Fatal(err)
	}
	if base.HasDeck() {
		return WithCards(r.Start, p.Hand)
	}
	return OnBoard(r.Start, r.Endings)
}

func TestEveryPuzzleIsSolvedAfreshAndHasOneSolution(t *testing.T) {
	eachPuzzle(t, func(t *testing.T, base rules.Base, p Puzzle) {
		if proved, ok := prove(t, base, p); !ok || !reflect.DeepEqual(proved, p) {
			t.Errorf("%+v proves as %+v, %v", p, proved, ok)
		}
	})
}

func TestOnlyAPositionWithOneMateIsAPuzzle(t *testing.T) {
	const oneRook, twoRooks = "6k1/5ppp/8/8/8/8/8/R5K1 w - - 0 1", "6k1/5ppp/8/8/8/8/8/RR4K1 w - - 0 1"
	for name, c := range map[string]struct {
		base rules.Base
		Puzzle
		sound bool
	}{
		"one mate":    {rules.BaseChess, Puzzle{FEN: oneRook}, true},
		"two mates":   {rules.BaseChess, Puzzle{FEN: twoRooks}, false},
		"no mate":     {rules.BaseChess, Puzzle{FEN: "6k1/5pp1/7p/8/8/8/8/R5K1 w - - 0 1"}, false},
		"one chain":   {rules.BaseDeck, Puzzle{FEN: oneRook, Hand: map[string]int{"rook": 1, "copper": 4}}, true},
		"two chains":  {rules.BaseDeck, Puzzle{FEN: twoRooks, Hand: map[string]int{"rook": 1, "copper": 4}}, false},
		"wrong cards": {rules.BaseDeck, Puzzle{FEN: oneRook, Hand: map[string]int{"queen": 1, "copper": 4}}, false},
	} {
		if _, ok := prove(t, c.base, c.Puzzle); ok != c.sound {
			t.Errorf("%s: a puzzle? %v", name, ok)
		}
	}
}
