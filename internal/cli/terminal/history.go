package terminal

import (
	"cmp"
	"fmt"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// told returns an event as the list of moves has it, or "" for a shuffle that set nothing off.
func told(e game.Event) string {
	text := spell(e.Option)
	switch {
	case e.Kind == game.KindShuffle:
		text = ""
	case e.Kind == game.KindMarket:
		text = strings.Join(e.Market, " ")
	case e.Answers != nil && e.Kind != game.KindMove && e.Kind != game.KindDone && e.Answers.Effect != rules.VerbChoose:
		verb, _, _ := strings.Cut(string(e.Answers.Effect), "_")
		if e.Gained != "" {
			verb = string(rules.VerbGain)
		}
		text = verb + " " + cmp.Or(e.Picked, e.SAN, e.To)
	}
	if e.OutOfTurn {
		text = name(e.By) + ": " + text
	}
	if !e.Kind.ChoosesRanks() {
		for _, earned := range e.Earned {
			text += fmt.Sprintf(" (%s %s)", prose.Capital(earned.Rank), earned.Square)
		}
	}
	for _, note := range e.Notes {
		if words := noted(note); words != "" {
			text += " (" + words + ")"
		}
	}
	return strings.TrimSpace(text)
}

// heading numbers an event as "12." or "12...", or names who chose in the setup.
func heading(e game.Event) string {
	switch {
	case e.Kind == game.KindMarket:
		return message.New("terminal.market").In()
	case e.Kind == game.KindShuffle:
		return "  "
	case e.By == game.Chance:
		return "Chess960:"
	case e.Turn == 0:
		return name(e.By) + ":"
	case e.TurnOf() == game.White:
		return fmt.Sprintf("%d.", e.Turn)
	default:
		return fmt.Sprintf("%d...", e.Turn)
	}
}

// history lists the game in lines of at most width: a pair of moves each, or a turn where that may have several actions.
func history(v *table.View, width int) []string {
	const narrowest = 16
	var lines, actions []string
	var turn game.Event
	byTurn := v.Cards != nil || boardOf(v).Extras().LongTurns()
	flush := func() {
		if len(actions) > 0 {
			lines = append(lines, strings.Split(lipgloss.Wrap(wrapList(heading(turn), actions, width), max(narrowest, width), ""), "\n")...)
		}
		actions = nil
	}
	for _, e := range v.Log {
		if told(e) == "" {
			continue
		}
		if e.Kind != game.KindShuffle && (e.Turn != turn.Turn || e.TurnOf() != turn.TurnOf() && (byTurn || e.Turn == 0)) {
			flush()
			turn = e
		}
		if !byTurn && len(actions) > 0 {
			actions[0] = fmt.Sprintf("%-7s %s", actions[0], told(e))
		} else {
			actions = append(actions, told(e))
		}
	}
	flush()
	return lines
}
