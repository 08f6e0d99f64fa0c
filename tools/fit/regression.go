package main

import (
	"math"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
)

// The weights that are fitted, numbered row by row.
const (
	columns = len(judge.Weights{}[0])
	weights = judge.FittedTerms * columns
)

func weight(w *judge.Weights, i int) *float64 { return &w[i/columns][i%columns] }

// A vector lists the terms whose amount is not zero.
type vector []amount

type amount struct {
	weight int
	size   float64
}

func vectorOf(trace *judge.Weights) (v vector) {
	for i := range len(trace) * columns {
		if size := *weight(trace, i); math.Abs(size) > 1e-9 {
			v = append(v, amount{i, size})
		}
	}
	return v
}

func (v vector) times(w *judge.Weights) (sum float64) {
	for _, a := range v {
		sum += a.size * *weight(w, a.weight)
	}
	return sum
}

// A regression holds the normal equations of a least-squares fit.
type regression struct {
	curvature [weights][weights]float64
	pull      [weights]float64
}

// add counts a prediction that fell short by miss, and that rises by slope times each term.
func (r *regression) add(terms vector, slope, miss float64) {
	for len(terms) > 0 && terms[len(terms)-1].weight >= weights {
		terms = terms[:len(terms)-1]
	}
	for _, a := range terms {
		r.pull[a.weight] += slope * miss * a.size
		for _, b := range terms {
			r.curvature[a.weight][b.weight] += slope * slope * a.size * b.size
		}
	}
}

// solve moves the weights to the best fit, by coordinate descent. inertia holds
// them near their old values. None may fall below zero: every term is a good
// thing, and a search would make much of one that luck showed the other way round.
func (r *regression) solve(w, old *judge.Weights, inertia float64) {
	const sweeps = 1000
	for i := range weights {
		r.curvature[i][i] += inertia
		r.pull[i] += inertia * (*weight(old, i) - *weight(w, i))
	}
	for range sweeps {
		for i := range weights {
			step := max(-*weight(w, i), r.pull[i]/r.curvature[i][i])
			*weight(w, i) += step
			for j := range weights {
				r.pull[j] -= step * r.curvature[i][j]
			}
		}
	}
}
