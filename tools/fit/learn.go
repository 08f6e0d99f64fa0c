package main

import (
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
