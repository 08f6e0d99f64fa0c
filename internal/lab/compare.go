package lab

import (
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/prose"
)

// sideBySide is what a comparison and a sweep share: one trial, with an arm for each rule set.
type sideBySide struct {
	*Study
	self *trial
}

func (s *sideBySide) run(ctx context.Context) error { return s.play(ctx, s.self) }
func (s *sideBySide) progress() float64             { return float64(s.played) / float64(gamesIn(s.self)) }

type comparison struct{ sideBySide }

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
	return &comparison{sideBySide{s, selfPlay(SelfPlay, spec.Games,
		mirror(a, spec.Rules, spec.Level, stream(spec.Seed, SelfPlay)),
		mirror(b, *spec.Other, spec.Level, stream(otherSeed, SelfPlay)),
	)}}, nil
}

func (c *comparison) write(r *Report) {
	if !r.addSides(c.self.tallies...) {
		return
	}
	first, second := c.self.tallies[0], c.self.tallies[1]
	gaps := gapsBetween(first, second)
	findGaps(r, gaps)
	findCaveats(r, first, second)
	r.addDifferences(gaps)
	r.addChart(gapChart("differences", "Side by side", gaps, detail), mean)
	for _, key := range []string{whiteScore, draws, length, comebacks} {
		r.addChart(chartAcross(key, Bars, "Rules", c.self.tallies), first.sums[key].unit)
	}
	r.addSamples(3, first, second)
	r.Method += " " + holmsMethod
}

const holmsMethod = "Differences are tested together, by Holm's method: where there is none, " +
	"the chance that any is called beyond chance is at most 5%."

// gapsBetween tests what two arms of one trial have in common.
func gapsBetween(first, second *tally) (gaps []*gap) {
	for _, m := range first.measures {
		if m.class >= detail && second.sums[m.key] != nil {
			gaps = append(gaps, second.gapFrom(first, m.key))
		}
	}
	return gaps
}

// gapWords say what it means that a figure is lower, and higher.
var gapWords = map[string][2]string{
	whiteScore:  {"White scores less", "White scores more"},
	draws:       {"Fewer games are drawn", "More games are drawn"},
	cutOff:      {"Fewer games are cut off", "More games are cut off"},
	length:      {"Games are shorter", "Games are longer"},
	leadChanges: {"The lead changes less often", "The lead changes more often"},
	comebacks:   {"Comebacks are rarer", "Comebacks are more common"},
	settled:     {"Games are settled earlier", "Games stay open longer"},
	choices:     {"A turn has fewer choices", "A turn has more choices"},
	moves:       {"A turn has fewer moves", "A turn has more moves"},
	idle:        {"Fewer turns move no piece", "More turns move no piece"},
	escapes:     {"Fewer turns are lost to check", "More turns are lost to check"},
}

func (g *gap) words() string {
	words := gapWords[g.key][one(g.Value > 0)]
	if g.key != whiteScore {
		return words
	}
	was, is := math.Abs(g.from.figure(g.key).Value-0.5), math.Abs(g.to.figure(g.key).Value-0.5)
	switch {
	case is < was-fairMargin:
		return words + " and the game is fairer"
	case is > was+fairMargin:
		return words + " and the game is less fair"
	default:
		return words
	}
}

// findGaps gives the first few headline gaps a finding each, and the rest one between them.
func findGaps(r *Report, gaps []*gap) {
	const spelledOut = 5
	found := judge(gaps)
	if len(found) == 0 {
		r.find("no-difference", Note, "No difference is beyond chance.",
			"%s were tested, on %s each. A small difference could still hide in the intervals.", prose.Count(len(gaps), "figure"), prose.Count(r.Games, "game"))
		return
	}
	var rest []string
	for i, g := range found {
		if g.class == headline && i < spelledOut {
			r.find("differs."+g.key, Note, fmt.Sprintf("%s in %s.", g.words(), g.to.name),
				"%s: %v, against %v.", g.label, g.to.cell(g.key), g.from.cell(g.key))
		} else {
			rest = append(rest, fmt.Sprintf("%s: %s to %s.", g.label, g.from.cell(g.key).Text, g.to.cell(g.key).Text))
		}
	}
	findOthers(r, rest)
	if g := gaps[0]; !g.BeyondChance && g.Games > 0 {
		r.find("fairness-alike", Note, "Fairness is not shown to differ.", "%s: %v in %s, against %v.", g.label, g.to.cell(g.key), g.to.name, g.from.cell(g.key))
	}
}

func findOthers(r *Report, figures []string) {
	const shown = 4
	if more := len(figures) - shown; more > 0 {
		figures = append(figures[:shown], fmt.Sprintf("The charts mark %d more.", more))
	}
	text := "Other figures differ beyond chance too."
	if len(r.Findings) == 0 {
		text = "Only the details differ beyond chance."
	}
	if len(figures) > 0 {
		r.find("other-differences", Note, text, "%s", strings.Join(figures, " "))
	}
}

// gapChart sets two arms side by side. It has the gaps of at least that class, and any that is beyond chance.
func gapChart(id, title string, gaps []*gap, least class) Chart {
	from, to := gaps[0].from, gaps[0].to
	c := Chart{
		ID: id, Title: title, Form: Table, Heading: "Figure", Columns: []string{from.name, to.name, "Difference"},
		Note: "Each interval stands alone, so one can miss zero by luck. The mark allows for how many figures were tested.",
	}
	for _, g := range gaps {
		row := Row{Label: g.label, Cells: []Cell{from.cell(g.key), to.cell(g.key), g.unit.gapCell(g.Estimate)}}
		if g.BeyondChance {
			row.Mark = "beyond chance"
		}
		if g.BeyondChance || g.class >= least && slices.ContainsFunc(row.Cells[:2], isSome) {
			c.Rows = append(c.Rows, row)
		}
	}
	return c
}

func isSome(c Cell) bool { return c.Games > 0 && c.Value > 0 }

// chartAcross shows one measure in each arm.
func chartAcross(key string, form Form, heading string, tallies []*tally) Chart {
	label := tallies[0].sums[key].label
	c := Chart{ID: key, Title: label, Form: form, Heading: heading, Columns: []string{label}, Even: 0.5 * float64(one(key == whiteScore))}
	for _, t := range tallies {
		c.Rows = append(c.Rows, t.row(t.name, key))
	}
	return c
}
