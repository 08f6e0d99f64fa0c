package bot_test

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestItKnowsWhatInventedPiecesDoAndAreWorth(t *testing.T) {
	const pieces = `
		pieces.amazon = { letter = "Z", moves = "QN" }
		pieces.cannon = { letter = "O", moves = "mRcpR" }
		pieces.ferz = { letter = "F", moves = "F" }
		pieces.nightrider = { letter = "Y", moves = "NN" }
	`
	const cards = `base = "deck"
		deck.cards.rider = { cost = 3, moves = "YZ", actions = 1 }
		deck.starting_deck = { rider = 2, copper = 3 }
	`
	for name, c := range map[string]struct{ more, start, want string }{
		"an amazon before a queen":       {"", "7k/6pp/2z1q3/8/3N4/8/6PP/6RK w", "d4c6"},
		"a bishop before a ferz":         {"", "7k/6pp/2f1b3/8/3N4/8/6PP/7K w", "d4e6"},
		"a cannon's capture over a pawn": {"", "7k/2q3pp/8/8/2P5/8/6PP/2O4K w", "c1c7"},
		"a nightrider's long capture":    {"", "3q3k/6pp/8/8/8/8/Y5PP/7K w", "a2d8"},
		"the same by its card":           {cards, "3q3k/6pp/8/8/8/8/Y5PP/7K w", "rider a2d8"},
		"a mate by two of its cards":     {cards, "6rk/6pp/8/8/8/8/8/KZ6 w", "#"},
	} {
		set, err := rules.Parse([]byte(c.more + pieces + "chess.start = '" + c.start + "'"))
		expect.OK(t, err)
		g, err := game.New(set)
		expect.OK(t, err)
		var played []string
		for dice := rand.New(rand.NewPCG(1, 1)); g.ToAct() == game.Chance || g.ToAct() == game.White; {
			action := ""
			if g.ToAct() == game.Chance {
				action = g.Roll(dice)
			} else {
				action, err = bot.Choose(t.Context(), g.View(game.White), 6, 1)
				expect.OK(t, err)
				played = append(played, action)
			}
			expect.OK(t, g.Apply(action))
		}
		if g.Outcome().Result() == "1-0" {
			played = append(played, "#")
		}
		if got := strings.Join(played, ", "); !strings.Contains(got, c.want) {
			t.Errorf("%s: it plays %s", name, got)
		}
	}
}
