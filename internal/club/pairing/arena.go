package pairing

import "slices"

// Arena pairs the players who are waiting, each with the nearest in score. Two who have just
// met wait for others, unless again is set. Anyone left over goes on waiting.
func Arena(waiting []Entrant, again bool) (pairs []Pair) {
	last := func(e *Entrant) int {
		if len(e.Opponents) == 0 {
			return Bye
		}
		return e.Opponents[len(e.Opponents)-1]
	}
	for players := ranked(waiting); len(players) > 1; {
		first, rest := &players[0], players[1:]
		i := slices.IndexFunc(rest, func(other Entrant) bool { return last(first) != other.ID && last(&other) != first.ID })
		if i < 0 && again {
			i = 0
		}
		if players = rest; i >= 0 {
			pairs = append(pairs, colour(first, &rest[i], len(pairs)))
			players = slices.Delete(rest, i, i+1)
		}
	}
	return pairs
}
