package terminal

import (
	"cmp"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/opening"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/prose"
)

const pageWidth = 79

func name(seat game.Seat) string { return prose.Capital(string(seat)) }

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
	table.Timeout: "on time", game.NoPieces: "as a side has no pieces left", game.Race: "in the race",
	game.KingCaptured: "by the capture of a king", game.Extinction: "by extinction", game.Promoted: "by promotion", game.Explosion: "by explosion",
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
	case v.Phase.ChoosesRanks():
		most := opening.Most(v.Rules)
		return fmt.Sprintf("%s chooses up to %s: type their files, as in %s, or none.", text, openingRanks(v), "cdef"[max(0, 4-most)/2:][:min(most, 4)])
	case v.Phase == game.PhaseDuck:
		text += " moves the duck: type an empty square."
	case v.Phase == game.PhaseChoice:
		return choiceStatus(v)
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
	if v.Moves > 1 {
		text += fmt.Sprintf(" Move %d of %d.", v.Move, v.Moves)
	}
	if v.Can.Claim {
		text += " Type draw to claim one."
	}
	return text
}

// playerLine names a seat, with its clock, checks and the sizes of its piles.
func playerLine(v *table.View, seat game.Seat) string {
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
	if v.Rules.Chess.Drops && (!v.InFog || seat == v.Seat) {
		side := map[game.Seat]board.Colour{game.White: board.White, game.Black: board.Black}[seat]
		parts = append(parts, "pocket "+cmp.Or(boardOf(v).PocketLetters(side), "empty"))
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

// openingRanks counts the pawns that a player may give a rank before the first move.
func openingRanks(v *table.View) string {
	pieces := piecesOf(v)
	return prose.Count(opening.Most(v.Rules), pieces.Type(pieces.Opening).String())
}
