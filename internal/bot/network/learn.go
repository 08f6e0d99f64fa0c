package network

import (
	"math"
	"math/rand/v2"
)

// A Learner trains a network by stochastic gradient descent. Each row has its
// own pace, which slows as the row is used (AdaGrad), so rare inputs learn too.
type Learner struct {
	Network
	used    []float32 // the sum of each row's squared gradients
	outUsed float32
}

// NewLearner starts with random rows, and an output of 0.
func NewLearner(inputs int, r *rand.Rand) *Learner {
	const spread, caution = 0.02, 0.3
	l := &Learner{Network: Network{Rows: make([]Row, inputs)}, used: make([]float32, inputs), outUsed: 100 * caution}
	for i := range l.Rows {
		l.used[i] = caution
		for unit := range Width {
			l.Rows[i][unit] = float32(spread * r.NormFloat64())
		}
	}
	return l
}

// Step moves the output for some inputs, whose sums are given, in the direction of pull.
func (l *Learner) Step(inputs []Input, sums *Row, pull, rate float32) {
	var gradient Row
	var size, outSize float32
	for unit, sum := range sums {
		if sum > 0 {
			gradient[unit] = pull * l.Out[unit]
			size += gradient[unit] * gradient[unit]
			outSize += pull * pull * sum * sum
		}
	}
	l.outUsed += outSize
	outStep := pull * rate / root(l.outUsed)
	for unit, sum := range sums {
		l.Out[unit] += outStep * rectify(sum)
	}

	source := []Row{gradient}
	for _, in := range inputs {
		l.used[in.Row] += size * in.Amount * in.Amount
		add(&l.Rows[in.Row], source, []Input{{0, in.Amount * rate / root(l.used[in.Row])}})
	}
}

// Shrink takes a share off every row, so that only what the examples keep teaching stays.
func (l *Learner) Shrink(share float32) {
	for i := range l.Rows {
		for unit := range Width {
			l.Rows[i][unit] *= 1 - share
		}
	}
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
