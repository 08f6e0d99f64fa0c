package pairing

// RoundRobin returns the pairs of a round, counted from 0, among an even number of seats. A seat may hold
// [Bye]. In one round fewer than there are seats, each meets every other once, with colours as even as can be.
func RoundRobin(seats []int, round int) (pairs []Pair) {
	// The last seat stays put, and the others stand in a ring that is folded at another place each round.
	ring := len(seats) - 1
	fold := round * len(seats) / 2
	for board := range len(seats) / 2 {
		pair := Pair{seats[(fold+board)%ring], seats[(fold+ring-board)%ring]}
		if board == 0 {
			if pair.Black = seats[ring]; round%2 == 1 {
				pair = Pair{pair.Black, pair.White}
			}
		}
		if pair.White == Bye {
			pair = Pair{pair.Black, Bye}
		}
		pairs = append(pairs, pair)
	}
	return pairs
}
