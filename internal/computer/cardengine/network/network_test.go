package network

import (
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"
)

func output(n *Network, inputs ...Input) float64 {
	var sums Sums
	n.Add(&sums, inputs)
	return n.Output(&sums)
}

// small has two inputs, and two units in use in each hidden layer.
func small() *Network {
	n := New(2)
	n.first.row(0)[0], n.first.row(0)[wide-1] = 1, -2
	n.first.row(1)[0], n.first.row(1)[wide-1] = 0.5, 1
	n.second.row(0)[0], n.second.row(wide - 1)[narrow-1] = 1, 1
	n.second.row(wide)[narrow-1] = -0.25
	n.out[0], n.out[narrow-1] = 3, 4
	return n
}

func TestAUnitBelowZeroAddsNothing(t *testing.T) {
	for want, inputs := range map[float64][]Input{0: nil, 6: {{0, 2}}, 4.5: {{1, 1}}, 16: {{0, 1}, {1, 4}}} {
		if got := output(small(), inputs...); got != want {
			t.Errorf("%v gave %v, want %v", inputs, got, want)
		}
	}
}

func TestTheAssemblyGivesTheSameBitsAsTheGo(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	weights := Random(50, r).first.weights
	for length := range 100 {
		inputs := make([]Input, length)
		for i := range inputs {
			inputs[i] = Input{r.Uint32N(51), float32(r.NormFloat64())} // the last has no row
		}
		part := weights[length%(wide/lanes)*lanes:]
		got, want := [lanes]float32(part), [lanes]float32(part)
		if gather(&got, part, wide, inputs) != gatherInGo(&want, part, wide, inputs) || got != want {
			t.Fatalf("gathering %v gave %v, want %v", inputs, got, want)
		}
		fast, plain := slices.Clone(part), slices.Clone(part)
		if scatter(&got, fast, wide, inputs) != scatterInGo(&got, plain, wide, inputs) || !slices.Equal(fast, plain) {
			t.Fatalf("scattering to %v differs", inputs)
		}
	}
}

func TestItSurvivesEncoding(t *testing.T) {
	if got := Decode(small().Encode(), 2); !reflect.DeepEqual(got, small()) {
		t.Errorf("got %v, want %v", got, small())
	}
}

func TestItLearnsWhatNoWeightedSumCan(t *testing.T) {
	const always = 2
	eitherButNotBoth := []struct {
		inputs []Input
		want   float64
	}{
		{[]Input{{always, 1}}, 0},
		{[]Input{{always, 1}, {0, 1}}, 1},
		{[]Input{{always, 1}, {1, 1}}, 1},
		{[]Input{{always, 1}, {0, 1}, {1, 1}}, 0},
	}
	l := NewLearner(Random(3, rand.New(rand.NewPCG(1, 0))))
	for step := range 20_000 {
		c := eitherButNotBoth[step%4]
		l.Step(float32(c.want-l.Guess(c.inputs)), 1)
	}
	for _, c := range eitherButNotBoth {
		if got := output(l.Network, c.inputs...); math.Abs(got-c.want) > 0.05 {
			t.Errorf("%v gave %v, want %v", c.inputs, got, c.want)
		}
	}
}
