// Package tally adds up the games of self-play, and turns the sums into a report's
// figures, findings and charts. It also tests how two sets of games differ.
package tally

import (
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// A Tally sums the games of one arm. Its size does not depend on how many there are.
type Tally struct {
	Name     string
	rules    rules.Set
	Level    int
	Measures []measure
	Sums     map[string]*sum
	distinct stats.Distinct
	lengths  [selfplay.MaxTurns + 1]int // games, by their turns each
	settled  [10]int                    // won games, by the tenth in which they were settled
	samples  samples
}

type sum struct {
	*measure
	ratio stats.Ratio
	// againstFirst pairs it with the trial's first arm.
	againstFirst stats.Pairs
}

// New returns an empty tally, for an arm that is set beside some other rule sets.
func New(arm selfplay.Arm, others ...rules.Set) *Tally {
	t := &Tally{Name: arm.Name, rules: arm.Setup.Rules, Level: arm.Setup.White.Level, Sums: map[string]*sum{}}
	t.Measures = measuresOf(t.rules, others)
	for i := range t.Measures {
		t.Sums[t.Measures[i].Key] = &sum{measure: &t.Measures[i]}
	}
	return t
}

// Add counts the game at a place among the seeds. first is the first arm's game there.
func (t *Tally) Add(place int, g, first *selfplay.Game) {
	for _, s := range t.Sums {
		part := s.of(g)
		s.ratio.Add(part)
		if g != first {
			s.againstFirst.Add(s.of(first), part)
		}
	}
	t.distinct.Add(g.Fingerprint)
	t.lengths[(g.Turns+1)/2]++
	if g.Settled > 0 {
		t.settled[(10*g.Settled-1)/g.Turns]++
	}
	t.samples.offer(place, g)
}

// Games returns how many have been added.
func (t *Tally) Games() int { return t.distinct.Added() }

// Figure returns the estimate of a measure; one that these rules lack has no games.
func (t *Tally) Figure(key string) stats.Estimate {
	switch s := t.Sums[key]; {
	case s == nil:
		return stats.Estimate{}
	case s.Unit == report.Share:
		return s.ratio.Share(t.distinct.Share())
	default:
		return s.ratio.Mean(t.distinct.Share())
	}
}

// Cell returns a figure with its words.
func (t *Tally) Cell(key string) report.Cell {
	if t.Sums[key] == nil {
		return report.Mean.Cell(stats.Estimate{})
	}
	return t.Sums[key].Unit.Cell(t.Figure(key))
}

// Row returns a line of a tally's figures.
func (t *Tally) Row(label string, keys ...string) report.Row {
	row := report.Row{Label: label}
	for _, key := range keys {
		row.Cells = append(row.Cells, t.Cell(key))
	}
	return row
}

// Rows returns a line for each measure that the tally has, under its own label.
func (t *Tally) Rows(keys ...string) (rows []report.Row) {
	for _, key := range keys {
		if s := t.Sums[key]; s != nil {
			rows = append(rows, t.Row(s.Label, key))
		}
	}
	return rows
}

// AddSides adds a side to the report for each tally, and reports whether they have any games yet.
func AddSides(r *report.Report, tallies ...*Tally) bool {
	for _, t := range tallies {
		side := report.Side{
			Name: t.Name, Rules: t.rules, Code: t.rules.Code(), Changes: rulebook.Changes(t.rules),
			Games: t.Games(), DistinctGames: t.distinct.Count(), Figures: map[string]stats.Estimate{},
		}
		for key := range t.Sums {
			if e := t.Figure(key); e.Games > 0 {
				side.Figures[key] = e
			}
		}
		r.Sides = append(r.Sides, side)
	}
	first := r.Sides[0].Figures
	r.Games, r.WhiteScore = r.Sides[0].Games, tallies[0].Figure(WhiteScore)
	r.DrawShare, r.CutOffShare = first[Draws].Value, first[cutOff].Value
	return r.Games > 0
}
