package pgn

import (
	"strconv"
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/opening"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	startWord = "start "
	ranksWord = opening.Word + " "
)

func (c *cursor) inSetup() bool { return c.startDue || c.ranksDue > 0 }

// implied returns the step of the setup that a game skips by going on with text,
// in its usual form, or "" if it skips none.
func (c *cursor) implied(text string) string {
	switch {
	case c.startDue && !strings.HasPrefix(text, startWord):
		return startWord + strconv.Itoa(board.StandardStart)
	case !c.startDue && c.ranksDue > 0 && !strings.HasPrefix(text, ranksWord):
		return opening.Action(0)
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
	step := c.chooseRanks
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
		return "", c.refuse(chess.ErrIllegal, text, message.New("pgn.start-number"))
	}
	c.board, c.startDue = board.Start(number, *c.board.Variant()), false
	return startWord + strconv.Itoa(number), nil
}

func (c *cursor) chooseRanks(text string) (string, error) {
	side, most := board.Colour(2-c.ranksDue), c.rules.SetupRanks
	pawns, ok := opening.Pawns(text, side, most)
	if !ok {
		return "", c.refuse(chess.ErrIllegal, text, message.New("pgn.ranks", "Side", side, "Most", most, "Rank", c.board.Type(c.rules.Variant.Pieces.Opening)))
	}
	c.board.GiveOpeningRank(side, pawns)
	c.ranksDue--
	return opening.Action(pawns), nil
}
