// Package stats is the lab's statistics: estimates with 95% intervals, and tests
// of differences. Its sums are whole numbers, so they come out the same in
// whatever order games are added.
package stats

import (
	"math"

	"gonum.org/v1/gonum/mathext"
)

// Risk is how often an interval misses, and how often a set of tests claims a
// difference where there is none.
const Risk = 0.05

// z is the normal quantile for Risk.
const z = 1.959964

// Estimate is a figure with its 95% interval, and the games that it rests on.
type Estimate struct {
	Value float64 `json:"value"`
	Low   float64 `json:"low"`
	High  float64 `json:"high"`
	Games int     `json:"games"`
}

// Part is what one trial adds to a figure: Count out of Of. A trial is a game,
// or a pair of games, and never a turn: the turns of a game are not independent.
// With Of at 0 the trial has nothing to say.
type Part struct{ Count, Of int }

// Ratio sums the parts of a figure. The zero Ratio is an empty one.
type Ratio struct {
	trials           int
	x, y, xx, xy, yy int64
}

// Add counts one trial.
func (r *Ratio) Add(p Part) {
	if p.Of == 0 {
		return
	}
	x, y := int64(p.Count), int64(p.Of)
	r.Merge(Ratio{1, x, y, x * x, x * y, y * y})
}

// Merge adds the trials of another ratio.
func (r *Ratio) Merge(o Ratio) {
	*r = Ratio{r.trials + o.trials, r.x + o.x, r.y + o.y, r.xx + o.xx, r.xy + o.xy, r.yy + o.yy}
}

// Opposite returns the rest of a share: the opponent's score.
func (r Ratio) Opposite() Ratio {
	return Ratio{r.trials, r.y - r.x, r.y, r.yy - 2*r.xy + r.xx, r.yy - r.xy, r.yy}
}

func (r Ratio) value() float64 { return float64(r.x) / float64(r.y) }

// scatter is the variance of the value, by the delta method.
func (r Ratio) scatter() float64 {
	v, y := r.value(), float64(r.y)
	return max(float64(r.xx)-2*v*float64(r.xy)+v*v*float64(r.yy), 0) / (y * y)
}

// Share estimates a figure from 0 to 1. distinct is the share of the trials that
// repeat no other, and only that many count as evidence. The interval is
// Wilson's, for as many tosses of a coin as would scatter as the trials did.
func (r Ratio) Share(distinct float64) Estimate {
	if r.trials == 0 {
		return Estimate{Value: 0.5, High: 1}
	}
	p := r.value()
	even := float64(r.y) * float64(r.y) / float64(r.yy) // as many trials of one size
	n := max(even*distinct, 1)
	// One more trial of the widest spread, so that a short run of draws proves little.
	variance := (r.scatter()*even*n + 0.25) / (n + 1)
	n *= max(p*(1-p)/variance, 1)
	low, high := Wilson(p, n)
	return rounded(p, low, high, r.trials)
}

// Wilson returns Wilson's 95% interval for a share p of n tosses of a coin.
func Wilson(p, n float64) (low, high float64) {
	if n == 0 {
		return 0, 1
	}
	centre, reach, scale := p+z*z/(2*n), z*math.Sqrt(p*(1-p)/n+z*z/(4*n*n)), 1+z*z/n
	low, high = (centre-reach)/scale, (centre+reach)/scale
	switch p { // exactly, where rounding would leave a hair
	case 0:
		low = 0
	case 1:
		high = 1
	}
	return low, high
}

// Mean estimates a figure that can't be negative, with Student's interval. One
// trial gives no interval, and both its ends are then the value.
func (r Ratio) Mean(distinct float64) Estimate {
	if r.trials == 0 {
		return Estimate{}
	}
	v, reach := r.value(), 0.0
	if n := float64(r.trials) * distinct; n > 1.5 {
		reach = student(n-1).Quantile(1-Risk/2) * math.Sqrt(r.scatter()*float64(r.trials)/(n-1))
	}
	return rounded(v, max(v-reach, 0), v+reach, r.trials)
}

// rounded drops the digits that mean nothing, and could differ between processors.
func rounded(value, low, high float64, games int) Estimate {
	return Estimate{round(value), round(low), round(high), games}
}

func round(x float64) float64 {
	if x = math.Round(x*1e6) / 1e6; x == 0 {
		return 0 // never the negative zero
	}
	return x
}

// student is Student's t distribution with so many degrees of freedom.
// Package distuv has it too, but would bring all of linear algebra into the browser's build.
type student float64

// Quantile is for a probability above one half.
func (freedom student) Quantile(p float64) float64 {
	x := mathext.InvRegIncBeta(float64(freedom)/2, 0.5, 2*(1-p))
	return math.Sqrt(float64(freedom) * (1 - x) / x)
}

// Survival is the probability of more than t, which is not negative.
func (freedom student) Survival(t float64) float64 {
	return mathext.RegIncBeta(float64(freedom)/2, 0.5, float64(freedom)/(t*t+float64(freedom))) / 2
}

// Counted returns the ratio of so many trials out of all.
func Counted(count, all int) Ratio {
	x, y := int64(count), int64(all)
	return Ratio{all, x, y, x, x, y}
}

// OneIf counts a condition: 1 if it holds, and 0 if not.
func OneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
