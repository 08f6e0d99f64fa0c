package engine

// Score is the worth of a position to the side to move: hundredths of a pawn,
// or a forced end of the game.
type Score int

const (
	maxPly = 120

	draw     Score = 0
	won      Score = 32_000 // less one for each ply until the win
	proven         = won - 2*maxPly
	infinity       = won + 1
	noScore        = -infinity - 1
)

func winIn(ply int) Score  { return won - Score(ply) }
func lossIn(ply int) Score { return -winIn(ply) }

func (s Score) decisive() bool { return s >= proven || s <= -proven }

// Mate returns the number of moves until a forced win, by mate or by a house
// rule. It is negative for a loss, and 0 if neither is forced.
func (s Score) Mate() int {
	switch {
	case s >= proven:
		return int(won-s+1) / 2
	case s <= -proven:
		return -int(won+s+1) / 2
	default:
		return 0
	}
}

// earlier returns the score with a forced end so many plies nearer. The table
// counts from the position that it stores, and the search from the root.
func (s Score) earlier(plies int) Score {
	switch {
	case s >= proven:
		return s + Score(plies)
	case s <= -proven && s != noScore:
		return s - Score(plies)
	default:
		return s
	}
}

func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
