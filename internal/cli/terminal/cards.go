package terminal

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

func holding(v *table.View, seat game.Seat) *game.Holding {
	if seat == game.Black {
		return &v.Cards.Black
	}
	return &v.Cards.White
}

// private returns the viewer's own cards, or nil if there are none to show.
func private(v *table.View) *game.Private {
	if v.Cards == nil || !v.Seat.IsPlayer() || v.Phase.ChoosesRanks() {
		return nil
	}
	return holding(v, v.Seat).Private
}

func tally(cards []string) map[string]int {
	counts := map[string]int{}
	for _, card := range cards {
		counts[card]++
	}
	return counts
}

// listed gives "3 copper", "pawn" and so on, by name.
func listed(counts map[string]int) []string {
	items := slices.Sorted(maps.Keys(counts))
	for i, card := range items {
		if counts[card] > 1 {
			items[i] = fmt.Sprintf("%d %s", counts[card], card)
		}
	}
	if len(items) == 0 {
		return []string{"nothing"}
	}
	return items
}

var suitPowers = map[byte]string{'s': "capture", 'c': "move again", 'd': "defend", 'h': "heal or shield"}

// turnLines say what the player to act has left, and what the viewer holds in suits.
func turnLines(v *table.View) []string {
	var lines []string
	mine := private(v)
	if mine != nil && len(mine.Suits) > 0 {
		var cards []string
		for _, card := range mine.Suits {
			cards = append(cards, fmt.Sprintf("%s (%s)", card, suitPowers[card[1]]))
		}
		lines = append(lines, "Suits: "+strings.Join(cards, ", "))
	}
	if mine != nil {
		lines = append(lines, effectLines(v, mine)...)
	}
	if mine != nil && v.Seat == v.ToAct && v.Seat == v.Cards.TurnOf {
		line := fmt.Sprintf("Left: %s, %s, %s.", prose.Count(v.Cards.Actions, "action"), prose.Count(v.Cards.Buys, "buy"), prose.Count(mine.Purse, "coin"))
		if played := holding(v, v.Seat).Played; len(played) > 0 {
			line += " Played: " + strings.Join(listed(tally(played)), ", ") + "."
		}
		lines = append(lines, line)
	}
	return lines
}

// costOf returns what a card costs in this turn.
func costOf(v *table.View, card string) int {
	return max(0, v.Rules.Deck.Cards[card].Cost-v.Cards.Discount)
}

// onSale leaves out the piles that the rules never stock.
func onSale(v *table.View) []game.Pile {
	return slices.DeleteFunc(slices.Clone(v.Cards.Supply), func(p game.Pile) bool { return v.Rules.Deck.Cards[p.Card].Pile == 0 })
}

// cardsPage says what every card does, and all that the viewer may know of the two decks.
func cardsPage(book rulebook.Book, v *table.View) string {
	var lines []string
	for _, section := range book.Sections {
		for _, entry := range section.Entries {
			if slices.ContainsFunc(v.Cards.Supply, func(p game.Pile) bool { return p.Card == entry.Card }) {
				lines = append(lines, strings.ReplaceAll(lipgloss.Wrap(entry.Card+": "+entry.Text, pageWidth-2, ""), "\n", "\n  "))
			}
		}
	}
	lines = append(lines, "")
	for _, seat := range [...]game.Seat{game.White, game.Black} {
		lines = append(lines, wrapList(name(seat)+" owns:", listed(holding(v, seat).Owned), pageWidth))
	}
	if mine := private(v); mine != nil {
		lines = append(lines,
			wrapList("Your draw pile, in some order:", listed(tally(mine.Draw)), pageWidth),
			wrapList("Your discards:", listed(tally(mine.Discard)), pageWidth))
	}
	if v.Rules.Deck.Suits && v.Cards.SuitDrawSize > 0 {
		lines = append(lines, wrapList("Used suit cards:", listed(tally(v.Cards.SuitsUsed)), pageWidth))
	}
	return strings.Join(append(lines, wrapList("Trash:", listed(tally(v.Cards.Trash)), pageWidth)), "\n") + "\n"
}

// A card is drawn this wide and tall, inside its border.
const cardWidth, cardHeight = 14, 2

// face words a card in two short lines: its forms, then its bonuses.
func face(pieces *board.PieceSet, c rules.Card) (forms, bonuses string) {
	var parts []string
	add := func(has bool, format string, args ...any) {
		if has {
			parts = append(parts, fmt.Sprintf(format, args...))
		}
	}
	add(c.Moves != "", "move")
	add(c.Gain > 0, "gain ≤%d", c.Gain)
	add(c.Promote, "promote")
	add(c.Upgrade > 0, "trash, +%d", c.Upgrade)
	if len(parts) > 0 && c.Moves != "" {
		parts[0] += " " + strings.Map(func(letter rune) rune { return figurine(pieces, byte(letter)) }, c.Moves)
	}
	forms, parts = strings.Join(parts, "\n"), nil
	add(c.Draw > 0, "+%s", prose.Count(c.Draw, "card"))
	add(c.Actions > 0, "+%d act", c.Actions)
	add(c.Buys > 0, "+%s", prose.Count(c.Buys, "buy"))
	add(c.Coins > 0, "%s", prose.Count(c.Coins, "coin"))
	return forms, strings.Join(parts, " ")
}

// drawHand fans out the viewer's cards, or lists them where there is no room.
func drawHand(v *table.View, width, height int) string {
	mine := private(v)
	if mine == nil {
		return ""
	}
	counts := tally(mine.Hand)
	if len(counts) == 0 || len(counts)*(cardWidth+2) > width || height < cardHeight+2 {
		return wrapList("Hand:", listed(counts), width)
	}
	var cards []string
	for _, card := range slices.Sorted(maps.Keys(counts)) {
		rule, title := v.Rules.Deck.Cards[card], card
		if counts[card] > 1 {
			title = fmt.Sprintf("%s ×%d", card, counts[card])
		}
		border := faint
		if slices.ContainsFunc(v.Options, func(o game.Option) bool { return o.Card == card || o.Picked == card && o.Gained == "" }) {
			border = playable
		} else if !rule.IsAction() {
			border = money
		}
		forms, bonuses := face(piecesOf(v), rule)
		if rule.HasEffects() {
			forms, bonuses = strings.Join(wordsOf(v, card).Lines, " "), ""
		}
		cards = append(cards, drawCard(title, forms+"\n"+bonuses, border))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, cards...)
}

// drawCard sets the title into the top border.
func drawCard(title, words string, border lipgloss.Style) string {
	text := strings.Split(lipgloss.Wrap(strings.TrimSpace(words), cardWidth, ""), "\n")
	if len(text) > cardHeight { // the command cards has it all
		text[cardHeight-1] = clip(text[cardHeight-1], cardWidth-1) + "…"
	}
	title = clip(title, cardWidth)
	lines := []string{border.Render("╭") + bold.Render(title) + border.Render(strings.Repeat("─", cardWidth-lipgloss.Width(title))+"╮")}
	for _, line := range append(text, "")[:cardHeight] {
		lines = append(lines, border.Render("│")+lipgloss.PlaceHorizontal(cardWidth, lipgloss.Center, line)+border.Render("│"))
	}
	return strings.Join(append(lines, border.Render("╰"+strings.Repeat("─", cardWidth)+"╯")), "\n")
}

func clip(text string, width int) string { return lipgloss.NewStyle().MaxWidth(width).Render(text) }

// drawSupply lists the piles in columns of at most height, with those that can be bought now lit.
func drawSupply(v *table.View, height int) string {
	var columns []string
	all, rows, heading := onSale(v), max(1, height-1), []string{faint.Render("cost      left  ")}
	if len(all) > 2*rows { // the heading gives way, to leave room for the moves
		rows, heading = height, nil
	}
	for piles := range slices.Chunk(all, rows) {
		lines := slices.Clone(heading)
		for _, pile := range piles {
			style := faint
			if slices.ContainsFunc(v.Options, func(o game.Option) bool { return o.Gained == pile.Card && o.Card == "" }) {
				style = money
			}
			lines = append(lines, style.Render(fmt.Sprintf("%2d %-8.8s%3d  ", costOf(v, pile.Card), pile.Card, pile.Count)))
		}
		columns = append(columns, strings.Join(lines, "\n"))
	}
	return lipgloss.JoinHorizontal(lipgloss.Top, columns...)
}
