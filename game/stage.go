package game

import (
	"math/rand/v2"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
)

// A stage is a stretch of a game with its own kind of action. A game goes
// through those that its rules call for: the Chess960 draw, the choice of
// opening ranks, then play with or without cards.
type stage interface {
	position() *board.Position
	ending() board.Ending
	turn() int
	toAct() Seat
	phase() Phase
	// legal and options list the same actions, in any order.
	legal() []string
	options() []Option
	// apply fills in event, and returns the stage that the game is then in. On
	// an error it changes nothing.
	apply(action string, event *Event) (stage, error)
	clone() stage
}

// A roller is a stage in which chance acts.
type roller interface{ roll(r *rand.Rand) string }

// A claimer is a stage in which a draw can be claimed.
type claimer interface{ claimable() board.Reason }

func firstStage(r *compile.Rules) stage {
	if r.DrawsStart {
		return startDraw{setup{r, r.Start}}
	}
	return afterStartDraw(r, r.Start)
}

func afterStartDraw(r *compile.Rules, start board.Position) stage {
	if r.SetupRanks > 0 {
		return rankChoice{setup{r, start}, board.White}
	}
	return afterSetup(r, start)
}

func afterSetup(r *compile.Rules, start board.Position) stage {
	if r.Deck != nil {
		return newCardPlay(r, start)
	}
	return newBoardPlay(r, start)
}
