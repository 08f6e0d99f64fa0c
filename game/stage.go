package game

import (
	"math/rand/v2"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

// A stage is a stretch of a game with its own kind of action. A game goes
// through those that its rules call for: the Chess960 draw, the choice of
// Veterans, then play with or without cards.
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

func firstStage(set *rules.Set, start board.Position) stage {
	if set.Chess.Start == rules.StartChess960 {
		return startDraw{setup{set, start}}
	}
	return afterStartDraw(set, start)
}

func afterStartDraw(set *rules.Set, start board.Position) stage {
	if most := compile.OpeningVeterans(*set); most > 0 {
		return veteranChoice{setup{set, start}, board.White, most}
	}
	return afterVeterans(set, start)
}

func afterVeterans(set *rules.Set, start board.Position) stage {
	if set.Base.HasDeck() {
		return newCardPlay(set, start)
	}
	return newBoardPlay(set, start)
}
