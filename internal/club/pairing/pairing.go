// Package pairing decides who plays whom, and with which colour: in a Swiss, a round robin or an arena.
// The same entrants always give the same pairs.
package pairing

import (
	"cmp"
	"slices"
)

// Bye stands for Black in the pair of a player who has no opponent.
const Bye = 0

// Entrant is a player who is to be paired.
type Entrant struct {
	ID         int // above 0; of two with the same score, the lower ranks higher
	HalfPoints int
	Opponents  []int  // so far, in order, with a [Bye] for each bye
	Whites     []bool // for each game that was played, whether they had White
}

// Pair is a game to be played.
type Pair struct{ White, Black int }

func ranked(entrants []Entrant) []Entrant {
	return slices.SortedFunc(slices.Values(entrants), func(a, b Entrant) int { return cmp.Or(b.HalfPoints-a.HalfPoints, a.ID-b.ID) })
}

// urgent is the wish of a player who would otherwise have a colour three times running, or three times more than the other.
const urgent = 8

// wish is how much a player is due White: below 0 for Black.
func (e *Entrant) wish() (wish int) {
	sign := func(white bool) int {
		if white {
			return -1
		}
		return 1
	}
	for _, white := range e.Whites {
		wish += 2 * sign(white)
	}
	n := len(e.Whites)
	switch {
	case n == 0:
		return 0
	case wish >= 4 || wish <= -4:
		return wish * urgent / 2
	case n > 1 && e.Whites[n-1] == e.Whites[n-2]:
		return urgent * sign(e.Whites[n-1])
	case wish == 0:
		return sign(e.Whites[n-1])
	default:
		return wish
	}
}

// clash is the wish that one of two players must give up, if they meet.
func clash(a, b int) int {
	if a*b <= 0 {
		return 0
	}
	return min(max(a, -a), max(b, -b))
}

// colour gives White to the one who is more due it. Where that says nothing, the colours alternate down the boards.
func colour(higher, lower *Entrant, board int) Pair {
	a, b := higher.wish(), lower.wish()
	if a > b || a == b && (a > 0 || a == 0 && board%2 == 0) {
		return Pair{higher.ID, lower.ID}
	}
	return Pair{lower.ID, higher.ID}
}
