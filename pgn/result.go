package pgn

import (
	"fmt"

	"github.com/houserook/houserook/internal/core/board"
)

// finalEndings names the endings that leave no move, so that no other result can follow.
var finalEndings = map[board.Reason]string{
	board.Checkmate: "checkmate", board.Stalemate: "stalemate", board.EnoughChecks: "the last check", board.KingOnHill: "a king on the hill",
	board.NoPieces: "a side with no pieces", board.Race: "the finish of the race", board.KingCaptured: "the capture of a king",
	board.Extinction: "extinction", board.Promoted: "a promotion", board.Explosion: "an exploded king",
}

// checkResult compares a game's result with the position that it ends in. "*" claims nothing.
func (c *cursor) checkResult(result string) error {
	ending := c.ending()
	name, final := finalEndings[ending.Reason]
	due := "1/2-1/2"
	if ending.Decisive {
		due = [...]string{board.White: "1-0", board.Black: "0-1"}[ending.Winner]
	}
	if !final || result == due || result == "*" {
		return nil
	}
	return fmt.Errorf("the result is %s, but the game ends in %s, which makes it %s", result, name, due)
}

// ending knows nothing of repetition.
func (c *cursor) ending() board.Ending {
	switch {
	case c.inSetup():
		return board.Ending{}
	case c.cards != nil:
		return c.cards.Ending
	}
	endings := &c.rules.Endings
	return endings.Judge(&c.board, 1)
}
