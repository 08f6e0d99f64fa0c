package terminal

import (
	"fmt"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/prose"
)

// told returns an event as the list of moves has it, or "" for a shuffle.
func told(e game.Event) string {
	if e.Kind == game.KindShuffle {
		return ""
	}
	text := spell(e.Option)
	if !e.Kind.ChoosesRanks() {
		for _, earned := range e.Earned {
			text += fmt.Sprintf(" (%s %s)", prose.Capital(earned.Rank), earned.Square)
		}
	}
	return text
}

// heading numbers an event as "12." or "12...", or names who chose in the setup.
func heading(e game.Event) string {
	switch {
	case e.By == game.Chance:
		return "Chess960:"
	case e.Turn == 0:
		return name(e.By) + ":"
	case e.By == game.White:
		return fmt.Sprintf("%d.", e.Turn)
	default:
		return fmt.Sprintf("%d...", e.Turn)
	}
}

// history lists the game in lines of at most width: a pair of moves each, or a turn where that may have several actions.
func history(v *table.View, width int) []string {
	var lines, actions []string
	var turn game.Event
	byTurn := v.Cards != nil || boardOf(v).Extras().LongTurns()
	flush := func() {
		if len(actions) > 0 {
			lines = append(lines, strings.Split(wrapList(heading(turn), actions, width), "\n")...)
		}
		actions = nil
	}
	for _, e := range v.Log {
		if told(e) == "" {
			continue
		}
		if e.Turn != turn.Turn || e.By != turn.By && (byTurn || e.Turn == 0) {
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
