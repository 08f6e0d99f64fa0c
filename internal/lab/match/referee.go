package match

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/elo"
)

// A Referee ends a game early when both players agree how it stands. Scores
// are in hundredths of a pawn, and the zero Referee never steps in.
type Referee struct {
	// Win is the score that both must give one side for winPlies moves in a row.
	Win int
	// Draw is the score that neither may pass for drawPlies, in a game of earliestDraw or more.
	Draw int
}

const (
	winPlies     = 6
	drawPlies    = 12
	earliestDraw = 60
)

// A watch is a referee following one game.
type watch struct {
	Referee
	winning [2]int // for how many plies each colour has been
	level   int
}

func (w *watch) judge(a answer, mover board.Colour, plies int) (result elo.Result, over bool) {
	streak := func(length *int, holds bool) int {
		if *length++; !holds || !a.scored {
			*length = 0
		}
		return *length
	}
	ahead := streak(&w.winning[mover], w.Win > 0 && a.score >= w.Win)
	behind := streak(&w.winning[mover.Other()], w.Win > 0 && a.score <= -w.Win)
	level := streak(&w.level, w.Draw > 0 && max(a.score, -a.score) <= w.Draw)
	switch {
	case ahead >= winPlies:
		return winFor(mover), true
	case behind >= winPlies:
		return winFor(mover.Other()), true
	default:
		return elo.Draw, level >= drawPlies && plies >= earliestDraw
	}
}
