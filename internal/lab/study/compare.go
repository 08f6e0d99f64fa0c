package study

import (
	"cmp"
	"context"
	"slices"

	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/tally"
)

// sideBySide is what a comparison and a sweep share: one trial, with an arm for each rule set.
type sideBySide struct {
	*Study
	self *trial
}

func (s *sideBySide) run(ctx context.Context) error { return s.play(ctx, s.self) }
func (s *sideBySide) progress() float64             { return float64(s.played) / float64(gamesIn(s.self)) }

// A comparison also measures what the second rule set adds or changes, and what only the first has.
type comparison struct {
	sideBySide
	worths *inquiries
}

func newComparison(s *Study) (*comparison, error) {
	spec := &s.spec
	if spec.Other == nil {
		return nil, Refuse("a comparison needs a second rule set")
	}
	otherSeed := *cmp.Or(spec.OtherSeed, &spec.Seed)
	if err := cmp.Or(spec.Other.Validate(), within("the second seed", otherSeed, 0, MaxSeed)); err != nil {
		return nil, err
	}
	a, b := namesOf(spec.Rules, *spec.Other)
	var things []novelty.Thing
	if !spec.Brief && spec.Games >= fewestForSide {
		things = novelty.Between(spec.Rules, *spec.Other)
		for _, thing := range novelty.Between(*spec.Other, spec.Rules) {
			if !thing.Changed && !slices.ContainsFunc(things, func(known novelty.Thing) bool { return known.Key() == thing.Key() }) {
				things = append(things, thing)
			}
		}
	}
	return &comparison{sideBySide{s, selfPlay(selfplay.MainTrial, spec.Games,
		mirror(a, spec.Rules, spec.Level, stream(spec.Seed, selfplay.MainTrial)),
		mirror(b, *spec.Other, spec.Level, stream(otherSeed, selfplay.MainTrial)),
	)}, s.newInquiries(things)}, nil
}

func (c *comparison) run(ctx context.Context) error {
	if err := c.sideBySide.run(ctx); err != nil {
		return err
	}
	return c.worths.run(ctx, c.spec.worthWork())
}

func (c *comparison) progress() float64 {
	if len(c.worths.all) == 0 {
		return c.sideBySide.progress()
	}
	return (min(c.sideBySide.progress(), 1) + c.worths.share) / 2
}

func (c *comparison) write(r *report.Report) {
	if !tally.AddSides(r, c.self.tallies...) {
		return
	}
	first, second := c.self.tallies[0], c.self.tallies[1]
	gaps := tally.GapsBetween(first, second)
	tally.FindGaps(r, gaps)
	c.worths.find(r)
	tally.FindCaveats(r, first, second)
	tally.AddDifferences(r, gaps)
	r.AddChart(tally.GapChart("differences", "Side by side", gaps, tally.Detail), report.Mean)
	c.worths.chart(r)
	for _, key := range []string{tally.WhiteScore, tally.Draws, tally.Length, tally.Comebacks} {
		r.AddChart(tally.ChartAcross(key, report.Bars, "Rules", c.self.tallies), first.Sums[key].Unit)
	}
	tally.AddSamples(r, 3, first, second)
	r.Method += " " + tally.HolmsMethod
}
