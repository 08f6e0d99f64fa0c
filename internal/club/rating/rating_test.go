package rating

import (
	"math"
	"testing"
)

func TestGlickmansWorkedExample(t *testing.T) {
	got := Rating{1500, 200, 0.06}.After(Game{Rating{1400, 30, 0.06}, 1}, Game{Rating{1550, 100, 0.06}, 0}, Game{Rating{1700, 300, 0.06}, 0})
	// The paper rounds as it goes, and so ends a hundredth higher.
	if math.Abs(got.Value-1464.06) > 0.011 || math.Abs(got.Deviation-151.52) > 0.005 || math.Abs(got.Volatility-0.05999) > 0.00001 {
		t.Errorf("got %+v", got)
	}
}

func TestARatingGrowsUnsureWhileIdleButNoMoreThanANewOne(t *testing.T) {
	settled := Rating{1800, 50, 0.06}
	if got := settled.Idle(1); got.Value != 1800 || math.Abs(got.Deviation-51.07) > 0.01 || settled.Idle(1e6).Deviation != New.Deviation {
		t.Errorf("got %+v", got)
	}
}
