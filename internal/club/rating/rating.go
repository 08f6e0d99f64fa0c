// Package rating is Glicko-2, as Mark Glickman's "Example of the Glicko-2 system" describes it.
package rating

import "math"

// Rating is a player's strength, how unsure that is, and how erratic they are.
type Rating struct {
	Value      float64 `json:"value"`
	Deviation  float64 `json:"deviation"`
	Volatility float64 `json:"volatility"`
}

// New is the rating of a player who has yet to play.
var New = Rating{1500, 350, 0.06}

const (
	scale = 173.7178 // between ratings and the system's own units
	tau   = 0.5      // how fast volatility may change
	// provisionalAbove is the deviation above which a rating says little.
	provisionalAbove = 110
)

// Game is a result against an opponent: 1, 0.5 or 0.
type Game struct {
	Opponent Rating
	Score    float64
}

// Provisional reports whether the rating is still unsure.
func (r Rating) Provisional() bool { return r.Deviation > provisionalAbove }

// Idle returns the rating after so many periods with no game.
func (r Rating) Idle(periods float64) Rating {
	r.Deviation = min(math.Sqrt(r.Deviation*r.Deviation+periods*r.Volatility*r.Volatility*scale*scale), New.Deviation)
	return r
}

// After returns the rating after a period with one or more games.
func (r Rating) After(games ...Game) Rating {
	var information, surprise float64
	for _, g := range games {
		doubt := g.Opponent.Deviation / scale
		weight := 1 / math.Sqrt(1+3*doubt*doubt/(math.Pi*math.Pi))
		expected := 1 / (1 + math.Exp(-weight*(r.Value-g.Opponent.Value)/scale))
		information += weight * weight * expected * (1 - expected)
		surprise += weight * (g.Score - expected)
	}
	variance := r.Deviation * r.Deviation / (scale * scale)
	volatility := newVolatility(r.Volatility, variance+1/information, surprise/information)
	variance = 1 / (1/(variance+volatility*volatility) + information)
	return Rating{r.Value + scale*variance*surprise, scale * math.Sqrt(variance), volatility}
}

// newVolatility finds, by bisection, the root of the system's equation in the logarithm of the volatility squared.
func newVolatility(old, variance, gain float64) float64 {
	start := math.Log(old * old)
	low, high := start-20, start+20
	for high-low > 1e-9 {
		x := (low + high) / 2
		spread := variance + math.Exp(x)
		if math.Exp(x)*(gain*gain-spread)/(2*spread*spread) > (x-start)/(tau*tau) {
			low = x
		} else {
			high = x
		}
	}
	return math.Exp(low / 2)
}
