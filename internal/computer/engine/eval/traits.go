package eval

import (
	"iter"

	"github.com/houserook/houserook/internal/core/board"
)

// Traits is a set of the things about a game that change how its positions are judged.
// They are read off the compiled rules, so a mixture of rules has the traits of all its parts.
type Traits uint32

// The traits. All but the last two hold for both sides or neither.
const (
	drops Traits = 1 << iota
	countedChecks
	hill
	explosions
	forcedCaptures // towards a goal that is not to lose everything
	race
	captureKing
	captureAll
	loseAll
	extinction
	promotion
	onlyPawns
	smallBoard
	tinyBoard
	farDoubleSteps
	longTurns
	growingTurns
	duck
	kingless // where the other side has a king to be mated
	againstKingless
)

// traitNames are those of their files of weights, in the order of the bits.
var traitNames = [...]string{
	"drops", "counted-checks", "hill", "explosions", "forced-captures", "race", "capture-king", "capture-all", "lose-all",
	"extinction", "promotion", "only-pawns", "small-board", "tiny-board", "far-double-steps", "long-turns", "growing-turns",
	"duck", "kingless", "against-kingless",
}

// The most squares of a small board, and of a tiny one, which is small too.
const smallSquares, tinySquares = 42, 30

var goalTraits = [...]Traits{
	board.RaceKings: race, board.CaptureKing: captureKing, board.CaptureAll: captureAll,
	board.LoseAll: loseAll, board.CaptureKind: extinction, board.PromotePawn: promotion,
}

// TraitsOf returns those of one side, in the games that are played under a position's rules.
func TraitsOf(p *board.Position, endings board.Endings, c board.Colour) Traits {
	x, squares := p.Extras(), p.Shape().Squares().Count()
	lacksKing := func(c board.Colour) bool {
		return p.Variant().Extras != nil && x.Goal == board.MateKing && p.Began(c, board.King) == 0
	}
	return goalTraits[x.Goal] |
		drops.when(x.Drops) |
		countedChecks.when(endings.ChecksToWin > 0) |
		hill.when(endings.Hill) |
		explosions.when(x.Explosions) |
		forcedCaptures.when(x.MustCapture && x.Goal != board.LoseAll) |
		onlyPawns.when(x.KindsBegun(board.White)|x.KindsBegun(board.Black) == board.Roles(0).With(board.Pawn)) |
		smallBoard.when(squares <= smallSquares) |
		tinyBoard.when(squares <= tinySquares) |
		farDoubleSteps.when(p.DoubleStepSquares(c) == board.Everywhere) |
		longTurns.when(x.Turns.Progressive || x.Turns.Longest() > 1) |
		growingTurns.when(x.Turns.Progressive) |
		duck.when(x.Duck) |
		kingless.when(lacksKing(c) && !lacksKing(c.Other())) |
		againstKingless.when(!lacksKing(c) && lacksKing(c.Other()))
}

func (t Traits) when(holds bool) Traits {
	if holds {
		return t
	}
	return 0
}

// Names yields the name of each trait in the set.
func (t Traits) Names() iter.Seq[string] {
	return func(yield func(string) bool) {
		for bit, name := range traitNames {
			if t>>bit&1 != 0 && !yield(name) {
				return
			}
		}
	}
}
