package main

import (
	"math"
	"math/rand/v2"
	"slices"
)

// A fit moves weights until the evaluation predicts how games went. The
// prediction for a value v is the logistic function of v/spread.
type fit struct {
	spread float64
	// trust is the part of the target that is the game's result; the rest is the search's score.
	trust float64
	// anchor and smooth are what a weight's change costs, alone and against its
	// neighbour's. They keep the terms that few games show from following chance.
	anchor, smooth float64
	epochs         int
}

const (
	batchSize = 8192
	firstStep = 0.8
)

func (f *fit) expected(value float64) float64 { return 1 / (1 + math.Exp(-value/f.spread)) }

func (f *fit) target(e *example) float64 {
	return f.trust*e.result + (1-f.trust)*f.expected(e.score)
}

// loss is the mean squared error of the predictions.
func (f *fit) loss(m model, examples []example) float64 {
	var sum float64
	for i := range examples {
		value, _ := m.value(&examples[i])
		miss := f.expected(value) - f.target(&examples[i])
		sum += miss * miss
	}
	return sum / float64(len(examples))
}

// bestSpread finds the spread at which the search's scores best predict the
// results, so that fitting keeps the size of the evaluation's unit.
func bestSpread(examples []example) float64 {
	best, least := 0.0, math.Inf(1)
	for f := (fit{spread: 60}); f.spread < 400; f.spread *= 1.03 {
		var sum float64
		for i := range examples {
			miss := f.expected(examples[i].score) - examples[i].result
			sum += miss * miss
		}
		if sum < least {
			best, least = f.spread, sum
		}
	}
	return best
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
			f.restrain(slopes, m, start, t.neighbours, len(examples))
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
		expected := f.expected(value)
		slope := 2 * (expected - f.target(e)) * expected * (1 - expected) / f.spread / float64(len(batch))
		slopes.spread(e.terms, e.shares.times(slope))
		slopes.spread(e.danger[0], dangerSlopes[0].times(slope))
		slopes.spread(e.danger[1], dangerSlopes[1].times(slope))
	}
	return slopes
}

// restrain adds the slopes of the anchor and of smoothness, which count for less among more examples.
func (f *fit) restrain(slopes, m, start model, neighbours [][2]int, examples int) {
	for phase := range 2 {
		change := func(i int) float64 { return (m[i][phase] - start[i][phase]) / float64(examples) }
		for i := range m {
			slopes[i][phase] += f.anchor * change(i)
		}
		for _, n := range neighbours {
			pull := f.smooth * (change(n[0]) - change(n[1]))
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
