package bot

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

func TestItBeatsRandomPlayUnderEveryPresetOfTheBoard(t *testing.T) {
	for _, name := range rules.Presets()[slices.Index(rules.Presets(), "atomic"):] {
		set, _ := rules.Preset(name)
		if set.Base.HasDeck() {
			continue
		}
		for _, seat := range []game.Seat{game.White, game.Black} {
			g, r := newGame(t, set), rand.New(rand.NewPCG(1, 0))
			playOn(t, g, r, 400, func() string {
				if g.ToAct() == seat {
					return choose(t, g, 5)
				}
				return rulestest.Action(g, r)
			})
			if g.Outcome().Winner != seat {
				t.Errorf("%s: as %s it gets %+v after %q", name, seat, g.Outcome(), g.Record())
			}
		}
	}
}

func TestItBeatsRandomPlayWithCardsUnderEachGoal(t *testing.T) {
	for _, name := range []string{"atomic", "crazyhouse", "racing-kings", "pawn-game", "extinction", "los-alamos", "duck"} {
		set, _ := rules.Preset(name)
		set, err := set.With("base", "deck")
		if err != nil {
			t.Fatal(err)
		}
		g, r := newGame(t, set), rand.New(rand.NewPCG(1, 0))
		playOn(t, g, r, 2000, func() string {
			if g.ToAct() == game.Black {
				return choose(t, g, 3)
			}
			return rulestest.Action(g, r)
		})
		if g.Outcome().Winner != game.Black {
			t.Errorf("%s: it gets %+v after %d actions", name, g.Outcome(), g.Len())
		}
	}
}

func TestItSeesWhatEachRuleMakesPossible(t *testing.T) {
	for _, c := range []struct{ name, preset, fen, want string }{
		{"a blast beside the king", "atomic", "3qk3/3pp3/8/8/8/8/q7/3R3K w", "d1d7"},
		{"a mating drop", "crazyhouse", "6rk/6pp/8/8/8/8/8/K7[N] w", "N@f7"},
		{"giving the last piece away", "antichess", "7r/8/8/8/8/8/8/R7 w", "a1a8 a1h1"},
		{"the last of a kind", "extinction", "kqq4n/8/8/8/8/8/8/K1R4R w", "h1h8"},
		{"a breakthrough", "pawn-game", "8/ppp5/8/PPP5/7p/8/8/8 w", "b5b6"},
		{"a king in sight", "fog-of-war", "k6q/8/8/8/8/8/8/R3K3 w", "a1a8"},
	} {
		set, _ := rules.Preset(c.preset)
		set.Chess.Start = c.fen
		if got := choose(t, newGame(t, set), 6); !slices.Contains(strings.Fields(c.want), got) {
			t.Errorf("%s: it plays %s, not %s", c.name, got, c.want)
		}
	}
}

func TestItPlansAWholeTurn(t *testing.T) {
	for _, c := range []struct {
		keys    string
		actions int
		want    string
	}{
		{"turns = [2]\nstart = '6k1/5ppp/8/8/8/8/P7/R6K w'", 2, "1-0"},
		{"goal = 'capture-king'\nduck = true\nstart = 'k3r3/8/8/8/8/8/3P1P2/3RKR2 w'", 4, "*"},
	} {
		set, err := rules.Parse([]byte("[chess]\n" + c.keys))
		if err != nil {
			t.Fatal(err)
		}
		g := newGame(t, set)
		playOn(t, g, nil, c.actions, func() string { return choose(t, g, 6) })
		if got := g.Outcome().Result(); got != c.want {
			t.Errorf("%q gives %s", g.Record(), got)
		}
	}
}
