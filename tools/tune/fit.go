package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/engine"
)

// A fit moves weights until the evaluation predicts how games went.
type fit struct {
	// anchor and smooth are what a weight's change costs, alone and against its
	// neighbour's. They keep the terms that few games show from following chance.
	anchor, smooth float64
	epochs         int
}

const (
	batchSize = 512
	firstStep = 1.2
)

// loss is the mean squared error of the predictions.
func loss(m model, examples []example) float64 {
	var sum float64
	for i := range examples {
		value, _ := m.value(&examples[i])
		miss := engine.Chances(value) - examples[i].outlook
		sum += miss * miss
	}
	return sum / float64(len(examples))
}

// run descends from the table's weights by Adam, with a step that shrinks to nothing.
func (f *fit) run(t *weightTable, examples []example) model {
	start := t.model()
	m, adam := slices.Clone(start), newAdam(len(start))
	random := rand.New(rand.NewPCG(1, 1))
	random.Shuffle(len(examples), func(i, j int) { examples[i], examples[j] = examples[j], examples[i] })
	for epoch := range f.epochs {
		for batch := range slices.Chunk(examples, batchSize) {
			slopes := f.slopes(m, batch)
			f.restrain(slopes, m, start, t, len(examples))
			adam.step(m, slopes, firstStep*(1-float64(epoch)/float64(f.epochs)))
		}
	}
	return m
}

// slopes returns the gradient of the batch's mean loss.
func (f *fit) slopes(m model, batch []example) model {
	slopes := make(model, len(m))
	for i := range batch {
		e := &batch[i]
		value, dangerSlopes := m.value(e)
		expected := engine.Chances(value)
		slope := 2 * (expected - e.outlook) * expected * (1 - expected) / engine.Spread / float64(len(batch))
		slopes.spread(e.terms, e.shares.times(slope))
		slopes.spread(e.danger[0], dangerSlopes[0].times(slope))
		slopes.spread(e.danger[1], dangerSlopes[1].times(slope))
	}
	return slopes
}

// restrain adds the slopes of the anchor and of smoothness, which count for less among more examples.
func (f *fit) restrain(slopes, m, start model, t *weightTable, examples int) {
	for phase := range 2 {
		change := func(i int) float64 { return (m[i][phase] - start[i][phase]) / float64(examples) }
		for i := range m {
			slopes[i][phase] += f.anchor * t.holds[i] * change(i)
		}
		for _, n := range t.neighbours {
			pull := f.smooth * t.holds[n[0]] * (change(n[0]) - change(n[1]))
			slopes[n[0]][phase] += pull
			slopes[n[1]][phase] -= pull
		}
	}
}

// adam is Kingma and Ba's optimiser: running means of each slope and of its square.
type adam struct {
	mean, square model
	steps        float64
}

func newAdam(size int) *adam { return &adam{mean: make(model, size), square: make(model, size)} }

func (a *adam) step(m, slopes model, size float64) {
	const meanDecay, squareDecay, tiny = 0.9, 0.999, 1e-12
	a.steps++
	size *= math.Sqrt(1-math.Pow(squareDecay, a.steps)) / (1 - math.Pow(meanDecay, a.steps))
	for i := range m {
		for phase, slope := range slopes[i] {
			a.mean[i][phase] += (1 - meanDecay) * (slope - a.mean[i][phase])
			a.square[i][phase] += (1 - squareDecay) * (slope*slope - a.square[i][phase])
			m[i][phase] -= size * a.mean[i][phase] / (math.Sqrt(a.square[i][phase]) + tiny)
		}
	}
}
