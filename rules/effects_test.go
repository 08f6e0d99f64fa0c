package rules_test

import (
	"errors"
	"strings"
	"testing"

	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

const pressGang = `
base = "deck"

[deck]
starting_deck = { copper = 3, press-gang = 2 }

[deck.cards.press-gang]
cost = 4
effects = [{ coins = 2 }, { choose = [[{ discard_to = 3, who = "opponent" }], [{ next_turn = [{ move = "NB", as = "K" }] }]] }]
title = "Press Gang"
`

func TestEffectsAreReadAsPeopleWriteThem(t *testing.T) {
	set, err := rules.Parse([]byte(`
		base = "deck"
		deck.starting_deck = { copper = 3, Press_Gang = 2 }
		[deck.cards."Press Gang"]
		cost = 4
		title = "Press Gang"
		[[deck.cards."Press Gang".effects]]
		Coins = "2"
		[[deck.cards."Press Gang".effects]]
		who = "you"
		choose = [
			[{ who = "Opponent", discard-to = 3 }],
			[{ next_turn = [{ as = " K ", move = "b, n" }] }],
		]`))
	expect.OK(t, err)
	expect.Equal(t, "\n"+set.TOML(), pressGang)
}

// Links made with the first release that had effects must open for ever.
func TestALinkWithEffectsKeepsOpening(t *testing.T) {
	set, err := rules.ParseLink("1qijgnytfwyvcqsrnf3le2t6mjnt7vd6emftgbynsbiahcfo4cpz5f6mytfmbrgiztbmbqrmytgmbswmyhamzqziyfxzawcxs6njpgsuydfmrqrkbykwiyrt6jyjizbw6qaaaaah775plel5n")
	expect.OK(t, err)
	expect.Equal(t, "\n"+set.TOML(), pressGang)
}

func TestABadEffectIsRefusedWithItsPlace(t *testing.T) {
	many := func(n int) string { return "effects = [" + strings.Repeat("{draw=1},", n) + "]" }
	crowd := many(40)
	for _, name := range "abcdefg" {
		crowd += "\n[deck.cards." + string(name) + "]\n" + many(40)
	}
	for keys, want := range map[string]string{
		"effects = 3":                                 "line 3: deck.cards.press-gang.effects: 3 is not a list of effects",
		"effects = ['draw']":                          "effect 1: \"draw\" is not an effect",
		"effects = [{draw=1}, {drwa=1}]":              "effect 2: unknown key \"drwa\" (did you mean \"draw\"?)",
		"effects = [{draw=1, coins=1}]":               "coins and draw are two effects",
		"effects = [{who='opponent'}]":                "it doesn't say what to do",
		"effects = [{draw=0}]":                        "0 is not allowed for draw: use a whole number from 1 to 20",
		"effects = [{move='NN'}]":                     "the letters of pieces, once each",
		"effects = [{move='Z'}]":                      "line 2: deck.cards.press-gang: \"Z\" is not allowed for move",
		"effects = [{move='N', as='?'}]":              "effect 1: ",
		"effects = [{move='N', only='quite'}]":        "(did you mean \"quiet\"?)",
		"effects = [{draw=1, to='hand'}]":             "draw can't have to",
		"effects = [{promote=false}]":                 "false is not allowed for promote",
		"effects = [{gain='sliver'}]":                 "(did you mean \"silver\"?)",
		"effects = [{sacrifice='P', who='opponent'}]": "the opponent can't be made to do sacrifice",
		"effects = [{trash='self', exactly=true}]":    "picks no card",
		"effects = [{choose=[[{draw=1}]]}]":           "choose takes 2 to 8 lists",
		"on_loss = [{gain=3}]":                        "this gain needs a choice",
		"on_gain = [{next_turn=[{draw=1}]}]":          "on_gain can't have next_turn",
		many(41):                                      "the most allowed is 40",
		crowd:                                         "the most allowed is 300",

		"effects = [{who='opponent', choose=[[], [{draw=1}, {coins=1}]]}]":  "effect 1: option 2: effect 2: the opponent can't be made to do coins",
		"effects = [{next_turn=[{choose=[[], [{next_turn=[{draw=1}]}]]}]}]": "lists nest 3 deep at most",
	} {
		_, err := rules.Parse([]byte("base = 'deck'\n[deck.cards.press-gang]\n" + keys))
		if _, listed := errors.AsType[rules.Problems](err); !listed || !strings.Contains(err.Error(), want) {
			t.Errorf("%.70s: got %v, want %q", keys, err, want)
		}
	}
}

func TestEffectsFollowAPieceToItsNewLetter(t *testing.T) {
	set, err := rules.Parse([]byte(pressGang))
	expect.OK(t, err)
	relettered, err := set.With("pieces.knight.letter", "S")
	expect.OK(t, err)
	if !strings.Contains(relettered.TOML(), `move = "BS"`) || "\n"+set.TOML() != pressGang {
		t.Errorf("it gave\n%s\nand left\n%s", relettered.TOML(), set.TOML())
	}
}

func TestAnAddedCardBringsThoseThatItNames(t *testing.T) {
	set, err := rules.Default(rules.BaseDeck).WithCards(rules.Gallery(), "saboteur")
	expect.OK(t, err)
	expect.Equal(t, set.Deck.AddedCards(), []string{"rubble", "saboteur"})
	expect.Equal(t, set.Deck.MarketCards(), []string{"saboteur"})
	if _, err := rules.Default(rules.BaseChess).WithCards(set); err == nil || !strings.Contains(err.Error(), "doesn't use this table") {
		t.Errorf("chess took cards: %v", err)
	}
}

func TestEveryShippedCardIsInAPreset(t *testing.T) {
	set := rules.Default(rules.BaseAdvancedDeck)
	for _, name := range []string{"deck-workshop", "deck-intrigue", "deck-campaign"} {
		preset, _ := rules.Preset(name)
		set, _ = set.WithCards(preset)
	}
	expect.Equal(t, set, rules.Gallery())
}
