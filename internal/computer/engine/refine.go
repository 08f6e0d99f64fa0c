package engine

import (
	"context"
	"fmt"
	"math"
	"math/rand/v2"
	"time"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/core/board"
)

const (
	// RefinedLevel is the first level that thinks for long enough to be worth a fit of its own.
	RefinedLevel = 7
	// shortFit is the nodes of such a fit, about two seconds' worth. It is not begun with less than timeToFit left.
	shortFit  = 1_000_000
	timeToFit = 8 * time.Second
)

// refinements holds the fits that have been made, by all that they depend on.
var refinements, _ = lru.New[string, *eval.Refinement](64)

// Refined returns the refinement for the games from a start, after a short fit unless one has been made or shipped.
// It returns nil, which leaves the estimates as they are, if there is no need of one or ctx leaves no time for it.
func Refined(ctx context.Context, start *board.Position, endings board.Endings) *eval.Refinement {
	if _, shipped := eval.ShippedRefinement(start, endings); shipped {
		return nil
	}
	v := *start.Variant()
	v.Pieces, v.Extras = nil, nil
	key := fmt.Sprint(v, *start.Extras(), endings, start.FEN(), start.PieceSet().Declared())
	if known, ok := refinements.Get(key); ok {
		return known
	}
	if left, limited := scheduler.Left(ctx); limited && left < timeToFit {
		return nil
	}
	refinement := Refine(ctx, start, endings, shortFit)
	if refinement != nil {
		refinements.Add(key, refinement)
	}
	return refinement
}

// Refine fits the value and the squares of each piece to seeded games of self-play, of about
// so many nodes in all. It returns nil if ctx ends first.
func Refine(ctx context.Context, start *board.Position, endings board.Endings, nodes int64) *eval.Refinement {
	const rounds, effort, mostGames = 2, 40, 100_000
	refinement := new(eval.Refinement)
	judge := eval.ForGame(start, endings, refinement)
	play := SelfPlay{
		Start:  Request{Position: *start, Endings: endings, Limits: Limits{Effort: effort, Nodes: 8 * effort}},
		Engine: New(Options{TableBytes: 1 << 14}), Random: rand.New(rand.NewPCG(1, 1)),
	}
	var cases []refiningCase
	for round, games := int64(1), 0; round <= rounds; round++ {
		for play.Start.Refinement = refinement; play.Nodes < nodes*round/rounds && games < mostGames && !play.Start.Ending().Over(); games++ {
			for _, s := range play.Game(ctx) {
				cases = append(cases, newRefiningCase(judge, &s))
			}
			if ctx.Err() != nil {
				return nil
			}
		}
		refinement = fitRefinement(cases, start.PieceSet())
	}
	return refinement
}

// A refiningCase is a sample reduced to what a refinement can change.
type refiningCase struct {
	lead, outlook float64
	counts        [board.RoleLimit][eval.Aspects]int16
}

func newRefiningCase(judge *eval.Evaluator, s *Sample) refiningCase {
	c := refiningCase{lead: float64(judge.Evaluate(&s.Position) * (1 - 2*int(s.Position.Turn()))), outlook: s.Outlook}
	for role, aspects := range judge.Aspects(&s.Position) {
		for aspect, n := range aspects {
			c.counts[role][aspect] = int16(n)
		}
	}
	return c
}

// fitRefinement is a logistic regression, by Newton's steps on one number at a time. Each is drawn
// towards nothing, and the more firmly the less its estimate is in doubt.
func fitRefinement(cases []refiningCase, set *board.PieceSet) *eval.Refinement {
	const sweeps, casesPerFact = 6, 8 // the positions of one game say much the same
	var fitted [board.RoleLimit][eval.Aspects]float64
	leads, scale := make([]float64, len(cases)), 1.0
	for i := range cases {
		leads[i] = cases[i].lead
	}
	for range sweeps {
		scale = fitScale(cases, leads, scale)
		for t := range set.All() {
			for aspect, doubt := range eval.Doubts(t) {
				number := &fitted[t.Role][aspect]
				curve := casesPerFact / (doubt * doubt)
				slope := curve * *number
				for i := range cases {
					if n := scale * float64(cases[i].counts[t.Role][aspect]) / Spread; n != 0 {
						chances := Chances(scale * leads[i])
						slope, curve = slope+n*(chances-cases[i].outlook), curve+n*n*max(chances*(1-chances), 0.05)
					}
				}
				*number -= slope / curve
				for i := range cases {
					leads[i] -= slope / curve * float64(cases[i].counts[t.Role][aspect])
				}
			}
		}
	}
	var refinement eval.Refinement
	for role := range fitted {
		for aspect, number := range fitted[role] {
			refinement[role][aspect] = int(math.Round(number))
		}
	}
	return &refinement
}

// fitScale returns how much of a lead such short searches turn into results. Without it, their blunders would make every piece look cheap.
func fitScale(cases []refiningCase, leads []float64, scale float64) float64 {
	const steps, least, most = 4, 0.1, 2
	for range steps {
		slope, curve := 0.0, 1.0
		for i := range cases {
			n, chances := leads[i]/Spread, Chances(scale*leads[i])
			slope, curve = slope+n*(chances-cases[i].outlook), curve+n*n*chances*(1-chances)
		}
		scale = min(max(scale-slope/curve, scale/2, least), most)
	}
	return scale
}
