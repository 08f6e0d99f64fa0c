package coach

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/rulestest"
)

// reach plays actions, which commas part, from a FEN or the usual start. Shuffles are left to a fixed seed.
func reach(t *testing.T, set rules.Set, fen, actions string) *game.Game {
	t.Helper()
	if fen != "" {
		set.Chess.Start = fen
	}
	g, err := game.New(set)
	if err != nil {
		t.Fatal(err)
	}
	dice := rand.New(rand.NewPCG(1, 1))
	for text := range strings.SplitSeq(actions, ",") {
		roll(t, g, dice)
		if text == "" {
			continue
		}
		if err := g.Apply(resolve(t, g, text)); err != nil {
			t.Fatal(err)
		}
	}
	roll(t, g, dice)
	return g
}

func resolve(t *testing.T, g *game.Game, text string) string {
	t.Helper()
	action, err := g.Resolve(text)
	if err != nil {
		t.Fatal(err)
	}
	return action
}

func roll(t *testing.T, g *game.Game, dice *rand.Rand) {
	t.Helper()
	for g.ToAct() == game.Chance {
		if err := g.Apply(g.Roll(dice)); err != nil {
			t.Fatal(err)
		}
	}
}

// holding is Deck Chess in which each player's whole deck is these cards.
func holding(cards ...string) rules.Set {
	set := rules.Default(rules.BaseDeck)
	set.Deck.StartingDeck = map[string]int{}
	for _, card := range cards {
		set.Deck.StartingDeck[card]++
	}
	return set
}

func preset(name string) rules.Set {
	set, _ := rules.Preset(name)
	return set
}

var (
	chess    = rules.Default(rules.BaseChess)
	advanced = rules.Default(rules.BaseAdvanced)
	cards    = rules.Default(rules.BaseDeck)
)

func TestARefusalNamesItsCause(t *testing.T) {
	for _, c := range []struct {
		set                      rules.Set
		fen, actions, move, want string
	}{
		{chess, "", "", "e2e5", "A pawn moves one square"},
		{chess, "", "", "e2d3", "only to capture"},
		{chess, "", "", "a1a4", "The pawn on a2 is in the way"},
		{chess, "", "", "g1g3", "in an L"},
		{chess, "", "", "g1e2", "Your own pawn is on e2"},
		{chess, "", "", "e7e5", "your opponent's"},
		{chess, "", "", "e1g1", "the bishop on f1 is in the way"},
		{chess, "", "e4,e5", "e4e5", "blocks your pawn"},
		{chess, "", "e4,e5", "e4e3", "never moves backwards"},
		{chess, "", "e4,d5,e5,a6", "e5d6", "only straight after"},
		{chess, "4kr2/8/8/8/8/8/8/4K2R w K - 0 1", "", "e1g1", "Your king would cross an attacked square: the rook on f8 attacks f1"},
		{chess, "4k1r1/8/8/8/8/8/8/4K2R w K - 0 1", "", "e1h1", "would land in check"},
		{chess, "k3r3/8/8/8/8/8/8/4K2R w K - 0 1", "", "e1g1", "while your king is in check"},
		{chess, "k7/8/8/8/8/8/8/4K2R w - - 0 1", "", "e1g1", "never moved"},
		{chess, "k3r3/8/8/8/8/8/4N3/4K3 w - - 0 1", "", "e2c3", "Your knight is pinned"},
		{chess, "k3r3/8/8/8/8/8/P7/4K3 w - - 0 1", "", "a2a3", "in check from the rook on e8"},
		{chess, "k3r3/8/8/8/8/8/4r3/4K3 w - - 0 1", "", "e1e2", "protected by the rook on e8"},
		{chess, "7k/8/8/K2pP2r/8/8/8/8 w - d6 0 1", "", "a5b4", ""},
		{advanced, "k7/p7/8/8/3L4/8/8/4K3 w - - 0 1", "", "d4d6", "only to capture"},
		{advanced, "k7/8/8/8/8/4p3/8/4E3 w - - 0 1", "", "e1e3", "must end on an empty square"},
		{advanced, "k2r4/8/8/8/8/8/8/3DK3 w - - 0 1", "", "d1e1", "After the swap"},
		{preset("atomic"), "k7/8/8/8/8/8/4p3/4K3 w", "", "e1e2", "A king never captures"},
		{preset("atomic"), "7k/8/8/8/8/8/R2p4/2K5 w", "", "a2d2", "your own king with it"},
		{preset("antichess"), "", "e4,d5", "g1f3", "You can capture, so you must"},
		{preset("racing-kings"), "", "", "e2c3", "No move may attack the enemy king"},
		{preset("los-alamos"), "", "", "a2a4", "never steps two squares"},
		{preset("duck"), "", "e4", "d2d4", "Now put the duck"},
		{preset("duck"), "", "e4,e6", "e7e5", "The duck on e6 is in the way"},
		{preset("duck"), "", "e4,e6", "e7e6", "Nothing can land on the duck on e6"},
		{preset("fog-of-war"), "", "e4,e5", "e4e5", "Something in the fog"},
		{cards, "", "pawn a2a4", "a1a3", "You hold no rook card"},
		{cards, "", "", "e2e5", "A pawn moves one square"},
		{holding("rook", "pawn"), "", "rook", "e2e4", "You have no action left"},
		{holding("pawn", "pawn"), "4k3/8/3P4/8/8/8/P7/4K3 w - - 0 1", "pawn d6d7", "a2a3", "You have given check"},
		{holding("bishop"), "k3r3/8/8/8/8/8/8/4KB2 w - - 0 1", "", "e1d1", "your bishop card can answer the check"},
	} {
		g := reach(t, c.set, c.fen, c.actions)
		got, err := Explain(g.View(g.ToAct()), Attempt{From: c.move[:2], To: c.move[2:]})
		if err != nil || !strings.Contains(got.Text, c.want) || c.want == "" && got.Text != "" {
			t.Errorf("%s after %q in %q: got %q, %v; want %q", c.move, c.actions, c.fen, got.Text, err, c.want)
		}
	}
}

func TestEveryRefusedMoveHasAReasonAndNoLegalOneHas(t *testing.T) {
	var sets []rules.Set
	for i, preset := range rules.Presets() {
		set, _ := rules.Preset(preset)
		sets = append(sets, set)
		if !set.Base.HasDeck() {
			sets = append(sets, rulestest.WithInventions(rand.New(rand.NewPCG(uint64(i), 3)), set))
		}
	}
	for i, set := range sets {
		g, dice := reach(t, set, "", ""), rand.New(rand.NewPCG(uint64(i), 2))
		for ; g.Len() < 120 && g.ToAct().IsPlayer(); roll(t, g, dice) {
			view := g.View(g.ToAct())
			if len(view.Options) == 0 {
				t.Fatal("no legal action")
			}
			option := view.Options[dice.IntN(len(view.Options))]
			if option.From != "" && dice.IntN(5) == 0 {
				tryEverySquare(t, view, option.From)
			}
			if err := g.Apply(option.Action); err != nil {
				t.Fatal(err)
			}
		}
	}
}

func tryEverySquare(t *testing.T, view game.View, from string) {
	t.Helper()
	for to := range board.Everywhere.Squares() {
		attempt, legal := Attempt{From: from, To: to.String()}, false
		for _, o := range view.Options {
			legal = legal || attempt.means(o)
		}
		got, err := Explain(view, attempt)
		if err != nil || legal != (got.Text == "") || strings.HasPrefix(got.Text, "These rules don't allow") {
			t.Errorf("%s%v on %s: legal is %v, but the coach says %q, %v", from, to, view.Board, legal, got.Text, err)
		}
	}
}
