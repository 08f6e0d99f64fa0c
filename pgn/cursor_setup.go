package pgn

import (
	"fmt"
	"strconv"
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
)

const (
	startWord    = "start "
	veteransWord = "veterans "
)

func (c *cursor) inSetup() bool { return c.startDue || c.veteransDue > 0 }

// implied returns the step of the setup that a game skips by going on with text,
// in its usual form, or "" if it skips none.
func (c *cursor) implied(text string) string {
	switch {
	case c.startDue && !strings.HasPrefix(text, startWord):
		return startWord + strconv.Itoa(board.StandardStart)
	case !c.startDue && c.veteransDue > 0 && !strings.HasPrefix(text, veteransWord):
		return veteransWord + "-"
	default:
		return ""
	}
}

// skipSetup plays the steps that text implies, and returns them.
func (c *cursor) skipSetup(text string) []Move {
	var steps []Move
	for step := c.implied(text); step != ""; step = c.implied(text) {
		c.replay(step)
		steps = append(steps, Move{Action: step})
	}
	return steps
}

func (c *cursor) playSetup(text string) (string, error) {
	step := c.chooseVeterans
	if c.startDue {
		step = c.drawStart
	}
	action, err := step(text)
	if err == nil {
		c.dealIfDue()
	}
	return action, err
}

func (c *cursor) drawStart(text string) (string, error) {
	number, err := strconv.Atoi(strings.TrimPrefix(text, startWord))
	if err != nil || number < 0 || number >= board.Starts {
		return "", c.refuse(chess.ErrIllegal, text, "a Chess960 start is numbered from 0 to 959")
	}
	c.board, c.startDue = board.Start(number, *c.board.Variant()), false
	return startWord + strconv.Itoa(number), nil
}

func (c *cursor) chooseVeterans(text string) (string, error) {
	side, most := board.Colour(2-c.veteransDue), c.rules.SetupRanks
	named := strings.TrimPrefix(text, veteransWord)
	var pawns board.Bitboard
	for i, file := range "abcdefgh" {
		if strings.ContainsRune(named, file) {
			pawns |= board.At(i, 1).For(side).Bit()
		}
	}
	if named != "-" && len(named) != pawns.Count() || pawns.Count() > most {
		return "", c.refuse(chess.ErrIllegal, text, fmt.Sprintf("%v chooses up to %d Veterans, by their files", side, most))
	}
	c.board.GiveOpeningRank(side, pawns)
	c.veteransDue--
	return compile.VeteransAction(pawns), nil
}
