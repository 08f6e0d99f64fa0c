package pairing

import "slices"

// What a pair costs, from the gravest down. Each is far above what all the lesser ones of a few pairs can add up to.
const (
	worthOfAPair    = 1 << 50
	urgentClashCost = 1 << 40
	scoreGapCost    = 1 << 22 // times the square of the gap in half points
	clashCost       = 1 << 12 // times the wish that is given up
	seedingCost     = 1       // for each place by which a pair differs from the top half meeting the bottom half
)

// nearby is how many places from their ideal opponents, and from their neighbours, players are first offered others.
const nearby = 12

// Swiss pairs a round by the matching of greatest weight. Nobody meets an opponent twice or has a second
// bye; within that it keeps colours balanced and scores close. The bye goes as low as it can. It reports
// false if no such pairing exists. The pairs are in order of board.
func Swiss(entrants []Entrant) ([]Pair, bool) {
	s := newSwiss(entrants)
	mates, sound := s.match(nearby)
	if !sound {
		mates, _ = s.match(len(entrants))
	}
	if slices.Contains(mates, nobody) {
		return nil, false
	}
	var pairs, bye []Pair
	for i, j := range mates[:len(s.players)] {
		if j == len(s.players) {
			bye = []Pair{{s.players[i].ID, Bye}}
		} else if i < j {
			pairs = append(pairs, colour(&s.players[i], &s.players[j], len(pairs)))
		}
	}
	return append(pairs, bye...), true
}

type swiss struct {
	players []Entrant
	wishes  []int
	half    []int // for each player, half the size of their score group
}

func newSwiss(entrants []Entrant) *swiss {
	s, groups := &swiss{players: ranked(entrants)}, map[int]int{}
	for _, p := range s.players {
		groups[p.HalfPoints]++
	}
	for _, p := range s.players {
		s.wishes, s.half = append(s.wishes, p.wish()), append(s.half, groups[p.HalfPoints]/2)
	}
	return s
}

// match offers each player those within so many places. It also reports whether
// everyone is paired with no urgent clash, so that looking further would gain little.
func (s *swiss) match(within int) (mates []int, sound bool) {
	var edges []edge
	n := len(s.players)
	for i := range s.players {
		a := &s.players[i]
		for j := i + 1; j < n; j++ {
			astray := max(j-i-s.half[i], i+s.half[i]-j)
			if min(astray, j-i) <= within && !slices.Contains(a.Opponents, s.players[j].ID) {
				edges = append(edges, edge{i, j, worthOfAPair - s.cost(i, j) - seedingCost*int64(astray)})
			}
		}
		if n%2 == 1 && !slices.Contains(a.Opponents, Bye) {
			above := int64(a.HalfPoints - s.players[n-1].HalfPoints + 1)
			edges = append(edges, edge{i, n, worthOfAPair - 4*scoreGapCost*above*above - seedingCost*int64(2*(n-i))})
		}
	}
	mates = match(n+n%2, edges)
	for i, j := range mates[:n] {
		if j == nobody || j < n && clash(s.wishes[i], s.wishes[j]) >= urgent {
			return mates, false
		}
	}
	return mates, !slices.Contains(mates, nobody)
}

func (s *swiss) cost(i, j int) int64 {
	gap, givenUp := int64(s.players[i].HalfPoints-s.players[j].HalfPoints), clash(s.wishes[i], s.wishes[j])
	if givenUp >= urgent {
		return urgentClashCost + scoreGapCost*gap*gap
	}
	return scoreGapCost*gap*gap + clashCost*int64(givenUp)
}
