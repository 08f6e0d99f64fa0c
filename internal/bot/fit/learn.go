package main

import (
	"math"

	"github.com/houserook/houserook/internal/bot/judge"
)

const (
	// foresight is how much of a board's target comes from beyond the next board.
	foresight = 0.7
	// inertia holds each weight near its old value, as so many boards would.
	inertia = 8
	rounds  = 8
)

// learn fits both tables by least squares, in Gauss-Newton rounds.
func learn(lessons []lesson, play, plan *judge.Weights) {
	oldPlay, oldPlan := *play, *plan
	for range rounds {
		setTargets(lessons, flatten(play))
		improve(lessons, flatten(play), flatten(&oldPlay), func(s *sample) []amount { return s.play })
		improve(lessons, flatten(plan), flatten(&oldPlan), func(s *sample) []amount { return s.plan })
	}
}

func score(amounts []amount, weights []*float64) float64 {
	sum := 0.0
	for _, a := range amounts {
		sum += float64(a.size) * *weights[a.weight]
	}
	return sum
}

func setTargets(lessons []lesson, play []*float64) {
	for _, l := range lessons {
		target := l.result
		for i := len(l.boards) - 1; i >= 0; i-- {
			l.boards[i].target = target
			target = -(foresight*target + (1-foresight)*judge.Expect(score(l.boards[i].play, play)))
		}
	}
}

// improve takes one step. No weight may change its sign: the search would make
// much of a term that the games happen to show the wrong way round.
func improve(lessons []lesson, weights, old []*float64, terms func(*sample) []amount) {
	n := len(weights)
	curvature, pull := make([]float64, n*n), make([]float64, n)
	for _, l := range lessons {
		for i := range l.boards {
			amounts := terms(&l.boards[i])
			x := score(amounts, weights)
			slope, miss := judge.Slope(x), l.boards[i].target-judge.Expect(x)
			for _, a := range amounts {
				pull[a.weight] += slope * miss * float64(a.size)
				row := curvature[int(a.weight)*n:]
				for _, b := range amounts {
					row[b.weight] += slope * slope * float64(a.size*b.size)
				}
			}
		}
	}
	for i := range n {
		curvature[i*n+i] += inertia
		pull[i] += inertia * (*old[i] - *weights[i])
	}

	const sweeps = 500
	for range sweeps {
		for i, w := range weights {
			sign := math.Copysign(1, *old[i])
			step := sign*max(0, sign*(*w+pull[i]/curvature[i*n+i])) - *w
			*w += step
			for j := range n {
				pull[j] -= step * curvature[i*n+j]
			}
		}
	}
}

// resultError returns how far, squared, the boards' scores are from their games' results.
func resultError(lessons []lesson, play *judge.Weights) float64 {
	weights, sum, boards := flatten(play), 0.0, 0
	for _, l := range lessons {
		result := l.result
		for i := len(l.boards) - 1; i >= 0; i-- {
			miss := result - judge.Expect(score(l.boards[i].play, weights))
			sum, boards, result = sum+miss*miss, boards+1, -result
		}
	}
	return sum / float64(boards)
}
