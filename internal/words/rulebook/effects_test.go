package rulebook_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/rulestest"
)

func faceOf(t *testing.T, keys string) rulebook.Card {
	cards := rulebook.Cards(parse(t, "base = 'advanced-deck'\n[deck.cards.press-gang]\n"+keys))
	return cards[slices.IndexFunc(cards, func(c rulebook.Card) bool { return c.Title == "Press Gang" })]
}

func TestRulesTextIsWrittenFromTheEffects(t *testing.T) {
	for effects, want := range map[string]string{
		"{draw=2},{actions=1},{buys=2},{coins=1},{discount=1}":              "Draw 2 cards. +1 action. +2 buys. +1 coin. Cards cost 1 less this turn.",
		"{discard_to=3,who='opponent'},{coins=1,per='previous'}":            "Your opponent discards down to 3 cards. For each of those cards, +1 coin.",
		"{move='NB',only='capture',piece='other'}":                          "Capture with a knight or bishop other than the one that you moved last.",
		"{move='any',as='N',only='quiet',if='behind'}":                      "If you have fewer pieces, move a piece as a knight without capturing.",
		"{gain=4,to='top'},{gain='gold',to='hand',who='opponent'}":          "Gain a card that costs up to 4 onto your draw pile. Your opponent gains one Gold card into their hand.",
		"{trash=2,exactly=true,card='copper'},{trash='self',if='previous'}": "Trash 2 Copper cards from your hand. If you did, trash this card.",
		"{discard=1},{discard=99},{trash=2,who='opponent'}":                 "You may discard a card. Discard any number of cards. Your opponent may trash up to 2 cards from their hand.",
		"{upgrade=2},{again=3}":                                             "Trash a card from your hand and gain one that costs exactly 2 more. You may play another card from your hand 3 times, for no action.",
		"{swap='any'},{sacrifice='P'},{rank='N'}":                           "Two of your pieces change places. Give up a pawn of yours. A knight of yours takes its next rank.",
		"{choose=[[{draw=1},{next_turn=[{buys=1}]}],[]]}":                   "Choose one: draw a card, then (this card stays in play, and as your next turn starts: +1 buy); or nothing.",
	} {
		expect.Equal(t, strings.Join(faceOf(t, "effects = ["+effects+"]").Lines, " "), want)
	}
}

func TestAPromptSpeaksToWhoeverChooses(t *testing.T) {
	expect.Equal(t, faceOf(t, "effects = [{who='opponent', choose=[[{discard_to=3}], [{gain='copper'}]]}]").Steps, []rulebook.Step{
		{Prompt: "Choose one.", Options: []string{"Discard down to 3 cards.", "Gain one Copper card."}}, {Prompt: "Discard down to 3 cards."}, {},
	})
}

func TestRandomCardsHaveWholeSentences(t *testing.T) {
	for seed := range uint64(20) {
		for _, card := range rulebook.Cards(rulestest.WithEffects(rand.New(rand.NewPCG(seed, 0)), rules.Default(rules.BaseDeck))) {
			if text := strings.Join(card.Lines, " "); !strings.HasSuffix(text, ".") || strings.ContainsAny(text, "{<") || strings.Contains(text, "  ") {
				t.Errorf("%s reads %q", card.Name, text)
			}
		}
	}
}

func TestEffectsThatCanNeverHappenAreWarnedOf(t *testing.T) {
	var texts []string
	for _, w := range rulebook.Warnings(parse(t, "base = 'deck'\ndeck.cards.x.effects = [{rank='any', if='previous'}]")) {
		texts = append(texts, w.Text)
	}
	expect.Equal(t, texts, []string{
		"The x card gives a rank, but this game has none: use a base with ranks.",
		"An effect of the x card depends on the one before it, and there is none, so it never happens.",
	})
}
