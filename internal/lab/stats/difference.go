package stats

import (
	"cmp"
	"math"
	"slices"
)

// Pairs sums one figure under two conditions, seed by seed, so that luck which
// a seed brings to both is not taken for a difference.
type Pairs struct {
	first, second  Ratio
	xx, xy, yx, yy int64 // the first's count and base, times the second's
	unpaired       bool
}

// Add counts the two trials of one seed.
func (p *Pairs) Add(first, second Part) {
	p.first.Add(first)
	p.second.Add(second)
	if first.Of == 0 || second.Of == 0 {
		return
	}
	p.xx += int64(first.Count) * int64(second.Count)
	p.xy += int64(first.Count) * int64(second.Of)
	p.yx += int64(first.Of) * int64(second.Count)
	p.yy += int64(first.Of) * int64(second.Of)
}

// Unpaired sets two figures side by side that share no seeds.
func Unpaired(first, second Ratio) Pairs { return Pairs{first: first, second: second, unpaired: true} }

// Difference is the second figure less the first.
type Difference struct {
	Estimate
	// P is how often chance alone gives a gap so wide, for this one figure.
	P float64 `json:"p"`
	// BeyondChance is set by [Judge].
	BeyondChance bool `json:"beyond_chance"`
}

// Difference tests the gap between the two. distinct is as in [Ratio.Share].
func (p Pairs) Difference(isShare bool, distinct float64) Difference {
	a, b := p.first, p.second
	trials := min(a.trials, b.trials)
	if trials == 0 {
		return Difference{P: 1}
	}
	va, vb := a.value(), b.value()
	gap, n := vb-va, float64(trials)*distinct
	if n < 1.5 {
		return Difference{Estimate: rounded(gap, gap, gap, trials), P: 1}
	}
	shared := (float64(p.xx) - vb*float64(p.xy) - va*float64(p.yx) + va*vb*float64(p.yy)) / (float64(a.y) * float64(b.y))
	variance := max(a.scatter()+b.scatter()-2*shared, 0)
	if na, nb := float64(a.trials), float64(b.trials); p.unpaired {
		// A small sample that happens to lack the rare cases must not pass for a steady one.
		variance = max(variance, (na*na*a.scatter()+nb*nb*b.scatter())/(na*nb))
	}
	variance *= float64(trials) / (n - 1)
	// What is rare scatters little in a sample that lacks it: allow for half a
	// trial's worth that went the other way. A mean gets a count of one half.
	unseen := 0.5 / n
	if !isShare {
		unseen *= float64(a.trials) / float64(a.y)
	}
	spread := math.Sqrt(variance + unseen*unseen)
	reach := student(n-1).Quantile(1-Risk/2) * spread
	return Difference{Estimate: rounded(gap, gap-reach, gap+reach, trials), P: round(2 * student(n-1).Survival(math.Abs(gap)/spread))}
}

// Judge marks the differences that are beyond chance, by Holm's method: however
// many are tested, the chance of marking any by mistake is at most [Risk].
func Judge(differences []*Difference) {
	byP := slices.SortedStableFunc(slices.Values(differences), func(a, b *Difference) int { return cmp.Compare(a.P, b.P) })
	for i, d := range byP {
		if d.P > Risk/float64(len(byP)-i) {
			return
		}
		d.BeyondChance = true
	}
}
