package main

import (
	"fmt"
	"go/format"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
)

// learnPlay fits the scores of boards to their outcomes, in Gauss-Newton rounds.
func learnPlay(played []sampledGame) {
	const rounds, foresight, inertia = 6, 0.7, 30
	old := judge.Play
	for range rounds {
		fit := new(regression)
		for _, l := range played {
			for i, outcome := range l.outcomes(foresight) {
				score := l.turns[i].board.times(&judge.Play)
				fit.add(l.turns[i].board, judge.Slope(score), outcome-judge.Expect(score))
			}
		}
		fit.solve(&judge.Play, &old, inertia)
	}
}

// learnPlan fits the worth of the cards bought at random to how much better than expected their games went.
func learnPlan(played []sampledGame) {
	const foresight, inertia = 0.93, 4
	fit, old := new(regression), judge.Plan
	for _, l := range played {
		outcomes := l.outcomes(foresight)
		for i := 1; i < len(l.turns); i++ {
			// The judge thinks it knows a card's worth, so "expected" is its word from before the buy.
			if bought := l.turns[i-1]; bought.randomBuy != nil {
				score := bought.board.times(&judge.Play)
				slope, surprise := judge.Slope(score), -outcomes[i]-judge.Expect(score)
				fit.add(bought.randomBuy, slope, surprise-slope*bought.randomBuy.times(&old))
			}
		}
	}
	fit.solve(&judge.Plan, &old, inertia)
}

// outcomes returns what came of each turn's board, for its player. foresight is
// the share of that which comes from beyond the next board.
func (l *sampledGame) outcomes(foresight float64) []float64 {
	outcomes, outcome := make([]float64, len(l.turns)), l.result
	for i := len(l.turns) - 1; i >= 0; i-- {
		outcomes[i] = outcome
		outcome = -(foresight*outcome + (1-foresight)*judge.Expect(l.turns[i].board.times(&judge.Play)))
	}
	return outcomes
}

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

var tableRow = regexp.MustCompile(`\{[-0-9., ]+\}`)

// rewrite puts new numbers in the source of the two tables, whose rows are in the order of the terms.
func rewrite(source []byte, play, plan *judge.Weights) ([]byte, error) {
	rows := slices.Concat(play[:], plan[:judge.MaterialTerms])
	return format.Source(tableRow.ReplaceAllFunc(source, func(old []byte) []byte {
		numbers := strings.Split(string(old), ",")
		for i := range numbers {
			numbers[i] = fmt.Sprintf("%.3f", rows[0][i])
		}
		rows = rows[1:]
		return []byte("{" + strings.Join(numbers, ", ") + "}")
	}))
}
