package network

import (
	"math"
	"math/rand/v2"
	"reflect"
	"testing"
)

func output(n *Network, inputs ...Input) float64 {
	var sums Row
	n.Add(&sums, inputs)
	return n.Output(&sums)
}

func TestAUnitBelowZeroAddsNothing(t *testing.T) {
	n := &Network{Rows: []Row{{0: 1, 31: -2}, {0: 0.5, 31: 1}}, Out: Row{0: 3, 31: 5}}
	for want, inputs := range map[float64][]Input{0: nil, 6: {{0, 2}}, 6.5: {{1, 1}}, 19: {{0, 1}, {1, 4}}} {
		if got := output(n, inputs...); got != want {
			t.Errorf("%v gave %v, want %v", inputs, got, want)
		}
	}
}

func TestTheAssemblyGivesTheSameBitsAsTheGo(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 0))
	rows := NewLearner(50, r).Rows
	for length := range 100 {
		inputs := make([]Input, length)
		for i := range inputs {
			inputs[i] = Input{r.Uint32N(51), float32(r.NormFloat64())} // the last has no row
		}
		got, want := rows[0], rows[0]
		if add(&got, rows, inputs) != addInGo(&want, rows, inputs) || got != want {
			t.Fatalf("%v gave %v, want %v", inputs, got, want)
		}
	}
}

func TestItSurvivesEncoding(t *testing.T) {
	n := &Network{Rows: []Row{{0: 1, 31: -2}, {5: 3 * grain}}, Out: Row{7: -0.25}}
	if got := Decode(n.Encode(), len(n.Rows)); !reflect.DeepEqual(got, n) {
		t.Errorf("got %v, want %v", got, n)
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
	l := NewLearner(3, rand.New(rand.NewPCG(1, 0)))
	for step := range 20_000 {
		c, sums := eitherButNotBoth[step%4], Row{}
		l.Add(&sums, c.inputs)
		l.Step(c.inputs, &sums, float32(c.want-l.Output(&sums)), 1)
	}
	for _, c := range eitherButNotBoth {
		if got := output(&l.Network, c.inputs...); math.Abs(got-c.want) > 0.05 {
			t.Errorf("%v gave %v, want %v", c.inputs, got, c.want)
		}
	}
}
