package terminal

import (
	"fmt"
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/table"
)

const pageWidth = 79

func capital(text string) string {
	first, size := utf8.DecodeRuneInString(text)
	return string(unicode.ToUpper(first)) + text[size:]
}

func name(seat game.Seat) string { return capital(string(seat)) }

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", n, noun)
}

// wrapList joins items with commas after a heading, and breaks lines only between them.
func wrapList(heading string, items []string, width int) string {
	var lines []string
	line := heading
	for i, item := range items {
		if i < len(items)-1 {
			item += ","
		}
		switch {
		case line == "":
			line = item
		case utf8.RuneCountInString(line+item) >= width:
			lines, line = append(lines, line), "  "+item
		default:
			line += " " + item
		}
	}
	return strings.Join(append(lines, line), "\n")
}

var endings = map[game.Reason]string{
	game.Checkmate: "by checkmate", game.Checks: "by giving enough checks", game.Hill: "by reaching the hill",
	game.InsufficientMaterial: "by insufficient material", game.Stalemate: "by stalemate",
	game.QuietLimit: "by too many moves with no capture or pawn move", game.Repetition: "by repetition",
	game.TurnLimit: "by the turn limit", table.Resignation: "by resignation", table.Agreement: "by agreement",
	table.Timeout: "on time",
}

// status says whose turn it is and what they can do, or why the game ended.
func status(v *table.View) string {
	if v.Status == table.Over {
		outcome := map[string]string{"1-0": "White wins", "0-1": "Black wins", "1/2-1/2": "Drawn"}[v.Result]
		return fmt.Sprintf("%s %s. %s", outcome, endings[v.Reason], v.Result)
	}
	text := name(v.ToAct)
	switch {
	case v.Players.Of(v.ToAct).Level > 0:
		return text + " is thinking."
	case v.Phase == game.PhaseVeterans:
		most := v.Rules.Advanced.OpeningVeterans
		return fmt.Sprintf("%s chooses up to %s: type their files, as in %s, or none.", text, counted(most, "Veteran"), "cdef"[max(0, 4-most)/2:][:min(most, 4)])
	case v.Phase == game.PhaseAnswer:
		text += " is in check, and must answer it first."
	case v.Phase == game.PhaseBuys:
		text += " may buy again, or end the turn."
	case v.Cards != nil && v.Cards.Actions == 0:
		text += " has no action left: buy a card, or end the turn."
	case v.Cards != nil && v.Cards.Frozen:
		text += " may move no more: play other actions, buy a card, or end the turn."
	case v.Cards != nil:
		text += " to play: move with a card, buy one, or end the turn."
	case v.Check != "":
		text += " to move, in check."
	default:
		text += " to move."
	}
	if v.Can.Claim {
		text += " Type draw to claim one."
	}
	return text
}

// player names a seat, with its clock, checks and the sizes of its piles.
func player(v *table.View, seat game.Seat) string {
	parts := []string{name(seat)}
	if level := v.Players.Of(seat).Level; level > 0 {
		parts[0] += fmt.Sprintf(" (computer, level %d)", level)
	}
	if v.Clocks != nil {
		parts = append(parts, clockFace(timeLeft(v.Clocks, seat)))
	}
	if v.Checks != nil {
		parts = append(parts, fmt.Sprintf("checks %d of %d", v.Checks[seat], v.Rules.Chess.ChecksToWin))
	}
	if v.Cards != nil {
		h := holding(v, seat)
		piles := fmt.Sprintf("hand %d, draw %d, discards %d", h.HandSize, h.DrawSize, h.DiscardSize)
		if v.Rules.Deck.Suits {
			piles += fmt.Sprintf(", suits %d", h.SuitsSize)
		}
		parts = append(parts, piles)
	}
	return strings.Join(parts, "   ")
}

func clockFace(left time.Duration) string {
	seconds := int((left + time.Second - 1) / time.Second)
	if seconds >= 3600 {
		return fmt.Sprintf("%d:%02d:%02d", seconds/3600, seconds/60%60, seconds%60)
	}
	return fmt.Sprintf("%d:%02d", seconds/60, seconds%60)
}

// told returns an event as the list of moves has it, or "" for a shuffle.
func told(e game.Event) string {
	if e.Kind == game.KindShuffle {
		return ""
	}
	text := spell(e.Option)
	if e.Kind != game.KindVeterans {
		for _, earned := range e.Earned {
			text += fmt.Sprintf(" (%s %s)", capital(earned.Rank), earned.Square)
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

// history lists the game in lines of at most width: a pair of moves each, or with cards a turn.
func history(v *table.View, width int) []string {
	var lines, actions []string
	var turn game.Event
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
		if e.Turn != turn.Turn || e.By != turn.By && (v.Cards != nil || e.Turn == 0) {
			flush()
			turn = e
		}
		if v.Cards == nil && len(actions) > 0 {
			actions[0] = fmt.Sprintf("%-7s %s", actions[0], told(e))
		} else {
			actions = append(actions, told(e))
		}
	}
	flush()
	return lines
}
