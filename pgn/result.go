package pgn

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// finalEndings names the endings that leave no move, so that no other result can follow.
var finalEndings = map[board.Reason]*message.Message{
	board.Checkmate:    message.New("pgn.by-checkmate"),
	board.Stalemate:    message.New("pgn.by-stalemate"),
	board.EnoughChecks: message.New("pgn.by-checks"),
	board.KingOnHill:   message.New("pgn.by-hill"),
	board.NoPieces:     message.New("pgn.by-no-pieces"),
	board.Race:         message.New("pgn.by-race"),
	board.KingCaptured: message.New("pgn.by-king"),
	board.Extinction:   message.New("pgn.by-extinction"),
	board.Promoted:     message.New("pgn.by-promotion"),
	board.Explosion:    message.New("pgn.by-explosion"),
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
	return message.New("pgn.wrong-result", "Result", result, "Ending", name, "Due", due)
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
