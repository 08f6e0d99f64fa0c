package terminal

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// wordsOf returns a card in words.
func wordsOf(v *table.View, name string) *rulebook.Card {
	cards := rulebook.Cards(v.Rules)
	return &cards[slices.IndexFunc(cards, func(c rulebook.Card) bool { return c.Name == name })]
}

// choiceStatus says what a card waits for, and how to answer it.
func choiceStatus(v *table.View) string {
	const listed = 12
	choice := v.Cards.Choice
	card := wordsOf(v, choice.Card)
	parts := []string{message.New("terminal.choice", "Player", name(v.ToAct), "Card", card.Title, "Prompt", card.Asks(choice.Step, choice.Gaining), "Left", choice.Left).In()}
	for i, option := range card.Steps[choice.Step].Options {
		parts = append(parts, fmt.Sprintf("%d: %s", i+1, option))
	}
	var answers []string
	for _, o := range v.Options {
		if answers = append(answers, spell(o)); o.Kind == game.KindOption && o.SAN != "" {
			parts = append(parts, fmt.Sprintf("%d: %s.", o.Number, o.SAN))
		}
	}
	if len(answers) > listed {
		parts = append(parts, message.New("terminal.many-answers", "Example", answers[0], "MayStop", slices.Contains(v.Legal, string(game.KindDone))).In())
	} else if len(answers) > 0 {
		parts = append(parts, message.New("terminal.answers", "Answers", prose.Series(answers, "or")).In())
	}
	return strings.Join(parts, " ")
}

// noted tells what cards did by themselves, or returns "" for what is not worth telling.
func noted(n game.Note) string {
	who, cards := name(n.Seat), strings.Join(n.Cards, " ")
	switch n.Effect {
	case rules.VerbDraw:
		return message.New("terminal.draws", "Player", who, "Number", n.Count).In()
	case rules.VerbActions:
		return message.New("cards.actions", "Count", n.Count).In()
	case rules.VerbBuys:
		return message.New("cards.buys", "Count", n.Count).In()
	case rules.VerbCoins:
		return message.New("cards.coins", "Count", n.Count).In()
	case rules.VerbDiscount:
		return message.New("cards.discount", "Number", n.Count).In()
	case rules.VerbGain:
		return message.New("terminal.gains", "Player", who, "Cards", cards).In()
	case rules.VerbTrash:
		return message.New("terminal.trashes", "Player", who, "Cards", cards).In()
	case rules.VerbLook:
		return message.New("terminal.looks", "Player", who).In()
	case rules.VerbNextTurn:
		return message.New("terminal.stays", "Card", n.Card).In()
	case deck.Resumed:
		return message.New("terminal.resumes", "Player", who, "Card", n.Card).In()
	case deck.Stopped:
		return message.New("terminal.limit").In()
	}
	if cards == "" {
		return ""
	}
	return message.New("terminal.shows", "Player", who, "Cards", cards, "Blocks", n.Effect == deck.Blocked).In()
}

// effectLines tell of the cards that stay in play, a discount, and what a look has shown.
func effectLines(v *table.View, mine *game.Private) (lines []string) {
	for _, seat := range [...]game.Seat{game.White, game.Black} {
		if kept := holding(v, seat).Kept; len(kept) > 0 {
			lines = append(lines, message.New("terminal.kept", "Player", name(seat), "Cards", strings.Join(listed(tally(kept)), ", ")).In())
		}
	}
	if n := v.Cards.Discount; n > 0 {
		lines = append(lines, prose.Capital(message.New("cards.discount", "Number", n).In())+".")
	}
	if len(mine.Seen) > 0 {
		lines = append(lines, message.New("terminal.seen", "Cards", strings.Join(listed(tally(mine.Seen)), ", ")).In())
	}
	return lines
}
