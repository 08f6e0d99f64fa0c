package coach

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

func advise(t *testing.T, g *game.Game, text string) Advice {
	t.Helper()
	advice, err := Advise(t.Context(), g.View(g.ToAct()), resolve(t, g, text))
	if err != nil {
		t.Fatal(err)
	}
	return advice
}

func TestABlunderIsWarnedOfAndASoundMoveIsNot(t *testing.T) {
	const exposed = "4k3/8/2p5/3Q4/8/8/8/4K3 w - - 0 1"
	for _, c := range []struct {
		set                      rules.Set
		fen, actions, move, want string
	}{
		{chess, "", "", "e4", ""},
		{chess, "", "", "a3", ""},
		{chess, "", "e4,e5,Nf3,Nc6,Bb5,a6", "Bxc6", ""},
		{chess, "", "f3,e5", "g4", "win at once, by moving the queen on d8 to h4"},
		{chess, "", "e4,Nf6", "Qh5", "The knight on f6 could then take your queen on h5"},
		{chess, "", "f3,e5,g4", "a6", "You can win the game"},
		{chess, "7k/8/8/6Q1/8/8/8/K7 w - - 0 1", "", "Qg6", "stalemate"},
		{advanced, "4k3/pp6/8/3v4/8/8/PP6/3QK3 w - - 0 1", "", "Qd4", "The Veteran on d5 could then take your queen"},
		{cards, "", "", "e4", ""},
		{holding("queen", "pawn"), exposed, "", "end", "take your queen on d5. They are all but sure"},
		{holding("queen", "pawn"), exposed, "", "Qxc6+", ""},
		{holding("queen", "copper"), exposed, "", "end", ""}, // nobody owns a pawn card
		{holding("pawn", "copper"), exposed, "", "end", ""},  // nothing can be done
		{holding("queen", "pawn", "pawn"), "4k3/2p5/8/8/8/8/8/3QK3 w - - 0 1", "", "Qd4", "with 2 moves in one turn"},
		{holding("rook"), "6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1", "", "end", "You can give checkmate"},
	} {
		got := ""
		if warning := advise(t, reach(t, c.set, c.fen, c.actions), c.move).Warning; warning != nil {
			got = warning.Text
		}
		if !strings.Contains(got, c.want) || c.want == "" && got != "" {
			t.Errorf("%s after %q in %q: got %q, want %q", c.move, c.actions, c.fen, got, c.want)
		}
	}
}

func TestEachHabitIsNoticedKeptAndBroken(t *testing.T) {
	const italian = "e4,e5,Nf3,Nc6,Bc4,Bc5"
	const openFile = "6k1/ppp2ppp/2n5/r7/8/2N5/PPP2PPP/R5K1 w - - 0 1"
	for _, c := range []struct {
		fen, actions, move string
		habit              Habit
		kept               bool
	}{
		{"", "", "e4", Centre, true},
		{"", "", "h4", Centre, false},
		{"", italian + ",Nc3,Nf6,d3,d6", "Bg5", Develop, true},
		{"", "Nf3,d5", "Ne5", Develop, false},
		{"", italian, "O-O", Castle, true},
		{"", italian, "Kf1", Castle, false},
		{"", italian + ",Nc3,Nf6,d3,d6,h3,h6,a3,a6,Be3,Ba7", "Qd2", Castle, false},
		{"", "e4,e5", "Nf3", Knights, true},
		{"", "e4,e5", "Bc4", Knights, false},
		{"", italian, "Nc3", Queen, true},
		{"", "e4,e5", "Qh5", Queen, false},
		{"", "e4,e5,Nf3,Nc6,Bb5,a6", "Ba4", Reply, true},
		{openFile, "", "Rd1", Rooks, true},
		{openFile, "", "h3", Rooks, false},
	} {
		g := reach(t, chess, c.fen, c.actions)
		s, err := follow(new(g.View(g.ToAct())))
		if err != nil {
			t.Fatal(err)
		}
		m, _ := s.Board.FindMove(resolve(t, g, c.move))
		notes := s.habits(m)
		if !slices.ContainsFunc(notes, func(n HabitNote) bool { return n.Habit == c.habit && n.Kept == c.kept }) {
			t.Errorf("%s after %q: got %v, want %s kept: %v", c.move, c.actions, notes, c.habit, c.kept)
		}
	}
}

func TestAdviceNamesAHabitAndABlunderBreaksTheOneOfAskingForTheReply(t *testing.T) {
	for move, want := range map[string]HabitNote{"Nc3": {Habit: Knights, Kept: true}, "Qh5": {Habit: Reply}} {
		notes := advise(t, reach(t, chess, "", "e4,Nf6"), move).Habits
		if !slices.ContainsFunc(notes, func(n HabitNote) bool { return n.Habit == want.Habit && n.Kept == want.Kept }) {
			t.Errorf("%s: got %v, want %v", move, notes, want)
		}
	}
}

func TestAHabitIsNotBrokenForWantOfACard(t *testing.T) {
	g := reach(t, holding("pawn", "bishop"), "", "e4")
	if notes := advise(t, g, "Bc4").Habits; len(notes) > 0 {
		t.Errorf("with no knight card, got %v", notes)
	}
}

func TestAnyLegalActionCanBeJudged(t *testing.T) {
	for i, preset := range rules.Presets() {
		set, _ := rules.Preset(preset)
		g, dice := reach(t, set, "", ""), rand.New(rand.NewPCG(uint64(i), 3))
		if _, err := Advise(t.Context(), g.View(g.ToAct()), "e2e9"); !errors.Is(err, game.ErrIllegal) {
			t.Errorf("%s: an illegal action gave %v", preset, err)
		}
		for ; g.Len() < 100 && g.ToAct().IsPlayer(); roll(t, g, dice) {
			legal := g.Legal()
			action := legal[dice.IntN(len(legal))]
			if dice.IntN(50) == 0 {
				if warning := advise(t, g, action).Warning; warning != nil && strings.Contains(warning.Text, " .") {
					t.Errorf("%s: a word is missing from %q", preset, warning.Text)
				}
			}
			if err := g.Apply(action); err != nil {
				t.Fatal(err)
			}
		}
	}
}
