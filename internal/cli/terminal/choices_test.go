package terminal

import (
	"testing"

	tea "charm.land/bubbletea/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestChoicesAreTypedAndTold(t *testing.T) {
	set, err := rules.Parse([]byte(`base = "deck"
		deck.starting_deck = { press-gang = 1, copper = 4 }
		deck.cards.press-gang.effects = [
			{ choose = [[{ coins = 2 }], [{ move = "R", as = "N" }]] }, { freeze = "N" }, { discard_to = 4, who = "opponent" }, { look = "hand" },
		]`))
	expect.OK(t, err)
	wantAll(t, script(t, open(t, set, game.Nobody), "press-gang", "end", "2", "Rb3", "g8", "copper"),
		"White, for Press Gang: Choose one. 1: +2 coins. 2: Move a rook as a knight. Type option 1 or option 2.",
		"The press-gang card waits for a choice, such as option 1 or option 2.",
		"1. Ra1b3\n", "1. freeze g8\n", "Frozen: g8",
		"Black, for Press Gang: Discard down to 4 cards. (1 to go.) Type pick copper or pick press-gang.",
		"1. Black: discard copper (White looks at the other hand)", "You have seen in the other hand: 3 copper, press-gang.", "failure: refused 1 line")
}

func TestAMarketAndALongQuestionFitASmallScreen(t *testing.T) {
	set := preset("deck-market")
	set.Deck.StartingDeck = map[string]int{"smelter": 1, "copper": 4}
	m := newScreen(t.Context(), open(t, set, game.White))
	m.Update(tea.WindowSizeMsg{Width: 80, Height: 24})
	wantAll(t, press(m, "smelter\n"), "smelter (+1", "rubble", "Gold card", "Type option 1 or option 2.")
}
