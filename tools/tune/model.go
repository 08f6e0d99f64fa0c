package main

import (
	"math"
	"slices"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
)

// A pair is a weight, or a slope, in the middlegame and in the endgame.
type pair [2]float64

// A use says that a position counts a weight so many times.
type use struct{ cell, times int16 }

// An example is a sample reduced to the weights that it uses.
type example struct {
	terms   []use    // White's, less Black's
	danger  [2][]use // to each king
	shares  pair     // how much of the middlegame and endgame sums the value takes
	fixed   float64  // the part of the value that no weight gives
	outlook float64
}

func (t *weightTable) example(trace *eval.Trace, s engine.Sample) example {
	for cell, times := range trace.Terms[1] {
		trace.Terms[0][cell] -= times
	}
	middle := float64(trace.Phase) / eval.FullPhase
	shares := pair{middle, (1 - middle) * float64(trace.Scale) / eval.FullScale}
	return example{
		terms:   t.uses(trace.Terms[0]),
		danger:  [2][]use{t.uses(trace.Danger[0]), t.uses(trace.Danger[1])},
		shares:  shares,
		fixed:   float64(trace.Tables) + shares[0]*float64(trace.Fixed.Middle()) + shares[1]*float64(trace.Fixed.End()),
		outlook: s.Outlook,
	}
}

func (t *weightTable) uses(counts eval.Counts) []use {
	uses := make([]use, 0, len(counts))
	for cell, times := range counts {
		if times != 0 {
			uses = append(uses, use{int16(t.numbers[cell]), int16(times)})
		}
	}
	slices.SortFunc(uses, func(a, b use) int { return int(a.cell - b.cell) }) // so that sums round alike in every run
	return uses
}

// A model is the evaluation in real numbers, where it has slopes.
type model []pair

func (t *weightTable) model() model {
	m := make(model, len(t.cells))
	for i, cell := range t.cells {
		m[i] = pair{float64(cell.Middle()), float64(cell.End())}
	}
	return m
}

func (t *weightTable) adopt(m model) {
	for i, cell := range t.cells {
		*cell = eval.S(int(math.Round(m[i][0])), int(math.Round(m[i][1])))
	}
}

func (m model) sum(uses []use) pair {
	var middle, end float64
	for _, u := range uses {
		middle += m[u.cell][0] * float64(u.times)
		end += m[u.cell][1] * float64(u.times)
	}
	return pair{middle, end}
}

func (m model) spread(uses []use, by pair) {
	for _, u := range uses {
		m[u.cell][0] += by[0] * float64(u.times)
		m[u.cell][1] += by[1] * float64(u.times)
	}
}

// value returns the evaluation for White, and its slope against the danger to each king.
func (m model) value(e *example) (value float64, dangerSlopes [2]pair) {
	sum := m.sum(e.terms)
	for side, sign := range [2]float64{-1, 1} {
		danger := m.sum(e.danger[side])
		if danger[0] > 0 {
			sum[0] += sign * danger[0] * danger[0] / eval.MiddleDangerDivisor
			dangerSlopes[side][0] = sign * 2 * danger[0] / eval.MiddleDangerDivisor * e.shares[0]
		}
		if danger[1] > 0 {
			sum[1] += sign * danger[1] / eval.EndDangerDivisor
			dangerSlopes[side][1] = sign / eval.EndDangerDivisor * e.shares[1]
		}
	}
	return e.fixed + sum[0]*e.shares[0] + sum[1]*e.shares[1], dangerSlopes
}

func (p pair) times(n float64) pair { return pair{p[0] * n, p[1] * n} }
