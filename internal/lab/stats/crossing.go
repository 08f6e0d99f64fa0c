package stats

import "math"

// Sure returns an estimate with its interval widened from 95% to 99%. A study that looks again
// and again, and stops when it likes what it sees, must ask that much more of the figure.
func (e Estimate) Sure() Estimate {
	const wider = 2.575829 / z
	e.Low, e.High = e.Value-wider*(e.Value-e.Low), e.Value+wider*(e.High-e.Value)
	return e
}

// A Point is a score that was measured at some handicap.
type Point struct {
	Handicap float64
	Score    Estimate
}

// Crossing estimates the handicap at which the score is a half. It fits a line to the scores' log odds, and its
// interval is Fieller's, cut off at reach beyond the points. It reports false unless the score falls as the handicap grows.
func Crossing(points []Point, reach float64) (Estimate, bool) {
	var w, wx, wy, wxx, wxy float64
	least, most, games := math.Inf(1), math.Inf(-1), 0
	for _, point := range points {
		if e, x := point.Score, point.Handicap; e.Games > 0 {
			p := min(max(e.Value, (e.High-e.Low)/4), 1-(e.High-e.Low)/4) // a clean sweep has no odds
			spread := (e.High - e.Low) / (2 * z * p * (1 - p))
			weight, y := 1/(spread*spread), math.Log(p/(1-p))
			w, wx, wy, wxx, wxy = w+weight, wx+weight*x, wy+weight*y, wxx+weight*x*x, wxy+weight*x*y
			least, most, games = min(least, x), max(most, x), games+e.Games
		}
	}
	if least >= most {
		return Estimate{}, false
	}
	middle, height := wx/w, wy/w
	scatter := wxx - wx*middle
	slope := (wxy - wx*height) / scatter
	if slope >= 0 {
		return Estimate{}, false
	}
	within := func(x float64) float64 { return min(max(x, least-reach), most+reach) }
	value := within(middle - height/slope)
	edge := func(step float64) float64 {
		x := value
		for d := x - middle; x == within(x) && math.Abs(height+slope*d) <= z*math.Sqrt(1/w+d*d/scatter); d = x - middle {
			x += step
		}
		return within(x)
	}
	const fineness = 0.02
	return rounded(value, edge(-fineness), edge(fineness), games), true
}
