package network

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A Learner trains a network by stochastic gradient descent. Each row has its
// own pace, which slows as the row is used (AdaGrad), so rare inputs learn too.
type Learner struct {
	*Network
	// The sum of each row's squared gradients.
	firstUsed, secondUsed []float32
	outUsed               float32

	// The last guess.
	inputs []Input
	pass   pass

	steps []Input
}

// Random returns a network to start learning from: its hidden layers are random, and its output is 0.
func Random(inputs int, r *rand.Rand) *Network {
	n := New(inputs)
	fill := func(l layer, spread float64) {
		for i := range l.weights {
			l.weights[i] = float32(spread * r.NormFloat64())
		}
	}
	fill(n.first, 0.03)
	fill(n.second, 0.06)
	return n
}

// NewLearner trains a copy of a network.
func NewLearner(from *Network) *Learner {
	inputs, unused := len(from.first.weights)/wide, []float32{1}
	l := &Learner{Network: New(inputs), firstUsed: slices.Repeat(unused, inputs), secondUsed: slices.Repeat(unused, wide+1), outUsed: 30}
	copy(l.weights, from.weights)
	return l
}

// Guess returns the output for some inputs.
func (l *Learner) Guess(inputs []Input) float64 {
	var sums Sums
	l.Add(&sums, inputs)
	l.inputs, l.pass = inputs, pass{}
	return l.pass.forward(l.Network, &sums)
}

// Step moves the output for the inputs of the last guess in the direction of pull.
func (l *Learner) Step(pull, rate float32) {
	const ofSecond = 0.7 // the second layer's share of the rate
	var second [narrow]float32
	for unit, sum := range l.pass.second {
		if sum > 0 {
			second[unit] = pull * l.out[unit]
			l.outUsed += pull * pull * sum * sum
		}
	}
	var first Sums
	active := l.pass.units[:l.pass.active]
	for _, unit := range active[:len(active)-1] {
		first[unit.Row] = dot(l.second.row(unit.Row), second[:])
	}

	outStep := pull * rate / root(l.outUsed)
	for unit, sum := range l.pass.second {
		l.out[unit] += outStep * rectify(sum)
	}
	l.descend(l.second, l.secondUsed, active, second[:], rate*ofSecond)
	l.descend(l.first, l.firstUsed, l.inputs, first[:], rate)
}

// descend moves the rows of a layer's inputs along the gradient of its sums.
func (l *Learner) descend(layer layer, used []float32, inputs []Input, gradient []float32, rate float32) {
	size := dot(gradient, gradient)
	l.steps = append(l.steps[:0], inputs...)
	for i, in := range l.steps {
		used[in.Row] += size * in.Amount * in.Amount
		l.steps[i].Amount *= rate / root(used[in.Row])
	}
	layer.scatter(gradient, l.steps)
}

// Shrink takes a share off every hidden weight, so that only what the examples keep teaching stays.
func (l *Learner) Shrink(share float32) {
	for i := range len(l.weights) - len(l.out) {
		l.weights[i] *= 1 - share
	}
}

// dot needs a length that 4 divides.
func dot(x, y []float32) float32 {
	var a, b, c, d float32
	for ; len(x) >= 4 && len(y) >= 4; x, y = x[4:], y[4:] {
		a, b, c, d = a+float32(x[0]*y[0]), b+float32(x[1]*y[1]), c+float32(x[2]*y[2]), d+float32(x[3]*y[3])
	}
	return a + b + c + d
}

func root(x float32) float32 { return float32(math.Sqrt(float64(x))) }
