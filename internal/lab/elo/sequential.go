package elo

import "math"

// A Test is a sequential probability ratio test: it says when a match has shown
// which of two leads in Elo the first player is nearer to.
type Test struct {
	Low, High float64
	// Risk is the chance of each wrong verdict, when the true lead is the other one.
	Risk float64
}

// A Verdict is what a [Test] has found so far.
type Verdict int

// The verdicts.
const (
	Undecided Verdict = iota
	AcceptLow
	AcceptHigh
)

// Ratio returns the logarithm of how much likelier the tally is under High than
// under Low, by the normal approximation.
func (test Test) Ratio(t Tally) float64 {
	trials, variance := t.spread()
	low, high := Expected(test.Low), Expected(test.High)
	return trials * (high - low) * (2*t.Score() - low - high) / (2 * variance)
}

// Bound returns the size that [Test.Ratio] must reach for a verdict.
func (test Test) Bound() float64 { return math.Log((1 - test.Risk) / test.Risk) }

// Verdict judges the tally so far.
func (test Test) Verdict(t Tally) Verdict {
	switch ratio := test.Ratio(t); {
	case ratio >= test.Bound():
		return AcceptHigh
	case ratio <= -test.Bound():
		return AcceptLow
	default:
		return Undecided
	}
}
