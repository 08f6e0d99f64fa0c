package pairing

import (
	"flag"
	"math/bits"
	"math/rand/v2"
	"slices"
	"testing"
)

var tournaments = flag.Int("tournaments", 60, "how many random tournaments to pair")

// heaviest finds the weight of the best matching by trying them all.
func heaviest(n int, edges []edge) int64 {
	best := make([]int64, 1<<n)
	for set := 1; set < len(best); set++ {
		first := bits.TrailingZeros(uint(set))
		best[set] = best[set&^(1<<first)]
		for _, e := range edges {
			if both := 1<<e.a | 1<<e.b; e.a == first && set&both == both {
				best[set] = max(best[set], e.weight+best[set&^both])
			}
		}
	}
	return best[len(best)-1]
}

func TestAMatchingIsAsHeavyAsAnyThereIs(t *testing.T) {
	for seed := range uint64(3000) {
		r := rand.New(rand.NewPCG(seed, 0))
		n, density, spread := 2+r.IntN(10), r.Float64(), []int64{2, 6, 1000}[seed%3]
		var edges []edge
		for a := range n {
			for b := a + 1; b < n; b++ {
				if r.Float64() < density {
					edges = append(edges, edge{a, b, 1 + int64(seed%2)*1000 + r.Int64N(spread)})
				}
			}
		}
		mates, weight, paired := match(n, edges), int64(0), 0
		for _, e := range edges {
			if mates[e.a] == e.b && mates[e.b] == e.a {
				weight, paired = weight+e.weight, paired+2
			}
		}
		if want := heaviest(n, edges); weight != want || paired != len(slices.DeleteFunc(mates, func(m int) bool { return m == nobody })) {
			t.Fatalf("seed %d: got %d, want %d, of %v", seed, weight, want, edges)
		}
	}
}

func entrants(n int) []Entrant {
	all := make([]Entrant, n)
	for i := range all {
		all[i].ID = i + 1
	}
	return all
}

// playRound gives each pair a random result.
func playRound(all []Entrant, pairs []Pair, r *rand.Rand) {
	for _, p := range pairs {
		white := &all[p.White-1]
		if white.Opponents = append(white.Opponents, p.Black); p.Black == Bye {
			white.HalfPoints += 2
			continue
		}
		black, result := &all[p.Black-1], []int{0, 0, 1, 2, 2}[r.IntN(5)]
		black.Opponents = append(black.Opponents, p.White)
		white.Whites, black.Whites = append(white.Whites, true), append(black.Whites, false)
		white.HalfPoints, black.HalfPoints = white.HalfPoints+result, black.HalfPoints+2-result
	}
}

func lean(whites []bool) (lean int) {
	for _, white := range whites {
		if lean--; white {
			lean += 2
		}
	}
	return max(lean, -lean)
}

func TestSwissPairingsKeepTheirRules(t *testing.T) {
	var games, near int
	for seed := range uint64(*tournaments) {
		r := rand.New(rand.NewPCG(seed, 0))
		all := entrants(3 + r.IntN([]int{10, 40, 198}[seed%3]))
		for round := range min(len(all)/2, 9) { // so many can always be paired
			present := slices.DeleteFunc(slices.Clone(all), func(Entrant) bool { return len(all) > 30 && r.IntN(20) == 0 })
			pairs, ok := Swiss(present)
			var seated []int
			for _, p := range pairs {
				if seated = append(seated, p.White, p.Black); slices.Contains(all[p.White-1].Opponents, p.Black) {
					t.Fatalf("seed %d, round %d: %v is a repeat, or a second bye", seed, round, p)
				}
				if p.Black != Bye && len(all) > 30 {
					gap := all[p.White-1].HalfPoints - all[p.Black-1].HalfPoints
					if games++; max(gap, -gap) <= 1 {
						near++
					}
				}
			}
			slices.Sort(seated)
			if !ok || len(slices.Compact(seated)) != len(present)+len(present)%2 {
				t.Fatalf("seed %d, round %d: %d players get %v", seed, round, len(present), pairs)
			}
			playRound(all, pairs, r)
		}
		for _, e := range all {
			thrice := false
			for i := 2; i < len(e.Whites); i++ {
				thrice = thrice || lean(e.Whites[i-2:i+1]) == 3
			}
			if len(all) > 12 && (thrice || lean(e.Whites) > 2) {
				t.Fatalf("seed %d: of %d players, one has the colours %v", seed, len(all), e.Whites)
			}
		}
	}
	t.Logf("%d of %d games in the larger tournaments were within half a point", near, games)
	if near*100 < games*97 {
		t.Error("scores are not close")
	}
}

func TestASwissOpensWithTheTopHalfAgainstTheBottomAndEndsWhenAllHaveMet(t *testing.T) {
	if pairs, _ := Swiss(entrants(7)); !slices.Equal(pairs, []Pair{{1, 4}, {5, 2}, {3, 6}, {7, Bye}}) {
		t.Errorf("got %v", pairs)
	}
	if pairs, ok := Swiss([]Entrant{{ID: 1, Opponents: []int{2}}, {ID: 2, Opponents: []int{1}}}); ok {
		t.Errorf("got %v", pairs)
	}
}

func TestInARoundRobinAllMeetOnceWithEvenColours(t *testing.T) {
	for n := 2; n <= 31; n++ {
		all, seats := entrants(n), make([]int, n+n%2)
		for i := range all {
			seats[i] = all[i].ID
		}
		for round := range len(seats) - 1 {
			playRound(all, RoundRobin(seats, round), rand.New(rand.NewPCG(1, 1)))
		}
		for _, e := range all {
			met := slices.Compact(slices.Sorted(slices.Values(e.Opponents)))
			if len(met) != len(seats)-1 || slices.Contains(met, e.ID) || lean(e.Whites) > 1 {
				t.Fatalf("of %d, player %d meets %v with %v", n, e.ID, e.Opponents, e.Whites)
			}
		}
	}
}

func TestAnArenaPairsNeighboursWhoHaveNotJustMet(t *testing.T) {
	waiting := []Entrant{{ID: 1, HalfPoints: 4, Opponents: []int{2}}, {ID: 2, HalfPoints: 4, Opponents: []int{1}}, {ID: 3}, {ID: 4, HalfPoints: 2}}
	for _, c := range []struct {
		waiting []Entrant
		again   bool
		want    []Pair
	}{{waiting, false, []Pair{{1, 4}, {3, 2}}}, {waiting[:2], false, nil}, {waiting[:2], true, []Pair{{1, 2}}}} {
		if got := Arena(c.waiting, c.again); !slices.Equal(got, c.want) {
			t.Errorf("got %v, want %v", got, c.want)
		}
	}
}

// BenchmarkSwiss pairs the ninth round of 500 players.
func BenchmarkSwiss(b *testing.B) {
	all, r := entrants(500), rand.New(rand.NewPCG(1, 1))
	for range 8 {
		pairs, _ := Swiss(all)
		playRound(all, pairs, r)
	}
	for b.Loop() {
		Swiss(all)
	}
}
