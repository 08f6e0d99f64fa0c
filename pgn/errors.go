package pgn

import (
	"errors"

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
	errTooLarge    = message.Wrap(ErrLimit, "pgn.too-large", "Most", maxGameSize>>20)
	errTooDeep     = message.Wrap(ErrLimit, "pgn.too-deep", "Most", maxDepth)
	errTooManyTags = message.Wrap(ErrLimit, "pgn.too-many-tags", "Most", maxTags)
	errStartVaries = message.New("pgn.start-varies")
)

// Error is a fault in one game of a file. The games after it can still be read.
type Error struct {
	Game int // counting from 1
	Line int // of the file, counting from 1
	Err  error
}

func (e *Error) Error() string { return e.In() }

// In is Error in the first of some languages that Houserook speaks, each a tag such as "de".
func (e *Error) In(languages ...string) string {
	return message.New("pgn.fault", "Game", e.Game, "Line", e.Line, "Cause", e.Err).In(languages...)
}

// Unwrap returns the cause.
func (e *Error) Unwrap() error { return e.Err }
