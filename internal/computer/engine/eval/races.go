package eval

import "github.com/houserook/houserook/internal/core/board"

// noWay stands for a way that is barred, or too long to matter.
const noWay = 8

// stepsTo counts a king's steps to a goal, over some squares only.
func stepsTo(goal board.Bitboard, king board.Square, first, open board.Bitboard) int {
	reached := board.KingAttacks(king) & first
	for steps := 1; steps < noWay; steps++ {
		if reached&goal != 0 {
			return steps
		}
		wide := reached | beside(reached)
		next := (wide | wide<<8 | wide>>8) & open
		if next == reached {
			break
		}
		reached = next
	}
	return noWay
}

// A run is how far a king is from its goal: as the crow flies, and by squares that are safe now.
type run struct{ direct, safe int }

func (e *Evaluator) runOf(us, them *army) run {
	if us.king == board.NoSquare {
		return run{noWay, noWay}
	}
	if us.goal.Has(us.king) {
		return run{}
	}
	open := us.squares &^ them.attacks &^ us.pawns
	return run{stepsTo(us.goal, us.king, us.squares, us.squares), stepsTo(us.goal, us.king, open&^us.all, open)}
}

// runTerms values a king's progress to the hill, or in a race.
func (e *Evaluator) runTerms(us, them *army, moving int) Score {
	w, ours, theirs := us.w, e.runs[us.colour&1], e.runs[them.colour&1]
	ways := board.KingAttacks(us.king) & us.squares &^ us.all &^ them.attacks
	if us.traits&race != 0 {
		ways &= ahead(board.White, board.RankSquares(board.White, us.king.Rank()))
	}
	sum := e.one(&w.RunDirect[ours.direct]) + e.one(&w.RunSafe[moving][ours.safe]) +
		e.one(capped(w.RunWays[:], ways.Count())) + e.each(&w.GoalHeld, us.goal&us.attacks&^them.attacks)

	// The moves that the other side has before ours arrives. In a race Black has a last one, to draw level.
	answers := ours.safe - moving
	if us.traits&race != 0 && us.colour == board.White {
		answers++
	}
	if ours.safe < noWay && theirs.direct > answers {
		sum += e.one(&w.RunAhead[ours.safe])
	}
	if ours.safe < noWay && theirs.safe > answers {
		sum += e.one(&w.RunFreer[ours.safe])
	}
	if ours.direct < theirs.direct {
		sum += e.one(capped(w.RunLead[moving][:], theirs.direct-ours.direct))
	}
	return sum
}

// pawnRaceTerms values a side's foremost passed pawn and its moves to spare, where promoting wins.
func (e *Evaluator) pawnRaceTerms(us, them *army, passed board.Bitboard, moving int) Score {
	w, ours, theirs := us.w, e.stepsToPromote(us, passed), e.stepsToPromote(them, passed)
	sum := e.one(&w.PawnRun[ours]) + e.one(capped(w.SafePushes[:], e.safePushes(us, them).Count()))
	if ours < noWay && ours-moving < theirs {
		sum += e.one(&w.PawnAhead[min((them.all&^them.pawns).Count(), 2)][ours])
	}
	return sum
}

func (e *Evaluator) stepsToPromote(us *army, passed board.Bitboard) int {
	steps := noWay
	for s := range (passed & us.pawns).Squares() {
		steps = min(steps, us.lastRow-e.p.RowOf(us.colour, s))
	}
	return steps
}
