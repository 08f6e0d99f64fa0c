package match

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/lab/elo"
)

// Adjudication ends a game early when both players agree how it stands. Scores
// are in hundredths of a pawn, and the zero Adjudication never steps in.
type Adjudication struct {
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

// An adjudicator follows the scores of one game.
type adjudicator struct {
	Adjudication
	winning [2]int // for how many plies each colour has been
	level   int
}

func (j *adjudicator) judge(a answer, mover board.Colour, plies int) (result elo.Result, over bool) {
	streak := func(length *int, holds bool) int {
		if *length++; !holds || !a.scored {
			*length = 0
		}
		return *length
	}
	ahead := streak(&j.winning[mover], j.Win > 0 && a.score >= j.Win)
	behind := streak(&j.winning[mover.Other()], j.Win > 0 && a.score <= -j.Win)
	level := streak(&j.level, j.Draw > 0 && max(a.score, -a.score) <= j.Draw)
	switch {
	case ahead >= winPlies:
		return winFor(mover), true
	case behind >= winPlies:
		return winFor(mover.Other()), true
	default:
		return elo.Draw, level >= drawPlies && plies >= earliestDraw
	}
}
