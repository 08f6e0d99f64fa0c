package pgn

import (
	"errors"
	"fmt"

	"github.com/houserook/houserook/internal/text/message"
)

// Two causes of an [Error], to test for with [errors.Is]. A faulty move is one of
// package chess's ErrUnreadable, ErrIllegal and ErrAmbiguous.
var (
	ErrLimit = errors.New("over a limit")
	// ErrSideLine marks a fault in a variation. The game is whole, but that the rest of that variation is a comment.
	ErrSideLine error = message.New("pgn.side-line")
)

var (
	errTooLarge    = fmt.Errorf("%w: a game has at most %d MiB of text", ErrLimit, maxGameSize>>20)
	errTooDeep     = fmt.Errorf("%w: variations nest at most %d deep", ErrLimit, maxDepth)
	errTooManyTags = fmt.Errorf("%w: a game has at most %d tags", ErrLimit, maxTags)
	errStartVaries = errors.New("a variation must follow a move")
)

// Error is a fault in one game of a file. The games after it can still be read.
type Error struct {
	Game int // counting from 1
	Line int // of the file, counting from 1
	Err  error
}

func (e *Error) Error() string { return fmt.Sprintf("game %d, line %d: %v", e.Game, e.Line, e.Err) }

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
