package cardengine_test

import (
	"context"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/tools/sparring"
)

// withCard gives a set a card named x, written as an inline table's keys.
func withCard(t *testing.T, set rules.Set, keys string) rules.Set {
	t.Helper()
	from, err := rules.Parse([]byte("base = 'deck'\ndeck.cards.x = {" + keys + "}"))
	expect.OK(t, err)
	set.Deck.Cards["x"] = from.Deck.Cards["x"]
	return set
}

func TestItMatesByEffects(t *testing.T) {
	for _, c := range []struct {
		fen, effects string
		others       cards
	}{
		{"6k1/5ppp/1R6/1P6/8/8/8/4K3 w - - 0 1", "{move='any', as='N'}", nil},
		{"6rk/6pp/8/8/8/5N2/8/4K3 w - - 0 1", "{again=2}", cards{"knight": 1}},
		{"R2N2k1/5ppp/8/8/8/8/8/4K3 w - - 0 1", "{sacrifice='N'}", nil},
		{"1B4k1/5ppp/8/8/8/8/R7/4K3 w - - 0 1", "{swap='any'}", nil},
		{"6k1/5ppp/8/8/8/8/R7/4K3 w - - 0 1", "{choose=[[{coins=9}], [{gain='rook', to='hand'}, {actions=1}]]}", nil},
	} {
		set := withCard(t, study(c.fen, cards{"x": 1}, 1), "effects = ["+c.effects+"]")
		for name, n := range c.others {
			set.Deck.StartingDeck[name] = n
		}
		set.Deck.Cards["knight"] = rules.Card{Cost: 3, Pile: 10, Moves: "N"}
		for _, player := range []*cardengine.Engine{level(3), level(5), hastyTop()} {
			if end, actions := play(t, set, player, sparring.Random{}, 1); !whiteWon(&end) {
				t.Errorf("with %s it played %q", c.effects, actions)
			}
		}
	}
}

func TestUnderAttackItKeepsTheCardThatMates(t *testing.T) {
	set := withCard(t, study("4k3/r7/8/8/8/8/5PPP/6K1 w - - 0 1", cards{"x": 1, "rook": 1, "gold": 2}, 1), "effects = [{discard_to=1, who='opponent'}]")
	end := arenaFor(t, set).Play([2]arena.Player{attacker{}, level(cardengine.Quick)}, 1, nil)
	if !end.Ending.Decisive || end.Ending.Winner != board.Black {
		t.Errorf("it ended on %s", end.Board.Board())
	}
}

// An attacker plays its x card, and ends the turn.
type attacker struct{}

func (attacker) Choose(_ context.Context, sight *deck.Sight, _ *rand.Rand) deck.Action {
	a, _ := sight.Read([]string{"x", "end"}[sight.Turn.Cards])
	return a
}

func TestItBuysAGoodCardWithEffectsAndLeavesABadOne(t *testing.T) {
	for keys, good := range map[string]bool{
		"cost = 3, effects = [{draw=2}, {actions=2}, {move='any'}]":                        true,
		"cost = 3, effects = [{draw=2}, {actions=1}, {discard_to=1, who='opponent'}]":      true,
		"cost = 3, effects = [{draw=1}, {actions=1}, {next_turn=[{draw=4}, {actions=2}]}]": true,
		"cost = 3, effects = [{sacrifice='Q'}, {coins=1}]":                                 false,
		"cost = 3, effects = [{draw=3, who='opponent'}, {actions=1}]":                      false,
	} {
		set := withCard(t, rules.Default(rules.BaseDeck), keys)
		for _, player := range []*cardengine.Engine{level(cardengine.Quick), hastyTop()} {
			if taken := purchases(t, set, player); good && taken["x"] < 10 || !good && taken["x"] > 0 {
				t.Errorf("with %s it took %v", keys, taken)
			}
		}
	}
}

func TestItTrashesUselessCardsAndKeepsTheRest(t *testing.T) {
	set := withCard(t, study(rules.StartStandard, cards{"x": 1, "remodel": 3, "knight": 1}, 1), "effects = [{trash=4}, {actions=1}]")
	set.Deck.Cards["remodel"], set.Deck.HandSize, set.Deck.StartingDeck["knight"] = rules.Card{}, 6, 5
	trashed := 0
	for seed := range uint64(6) {
		_, actions := play(t, set, level(cardengine.Quick), sparring.Random{}, seed)
		if trashed += strings.Count(strings.Join(actions, ","), "pick remodel"); slices.Contains(actions, "pick knight") {
			t.Errorf("it played %q", actions)
		}
	}
	if trashed < 6 {
		t.Errorf("it trashed only %d", trashed)
	}
}

func TestALoopOfCardsEnds(t *testing.T) {
	set := withCard(t, study(rules.StartStandard, cards{"x": 5}, 1), "pile = 200, effects = [{gain='x', to='hand'}, {coins=1}, {again=3}]")
	if end, actions := play(t, set, level(5), level(1), 1); !end.Ending.Over() || len(actions) > 2*rules.MaxTurnCards {
		t.Errorf("it took %d actions", len(actions))
	}
}
