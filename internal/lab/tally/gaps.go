package tally

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/text/prose"
)

// A Gap is how one arm differs from another, in one measure.
type Gap struct {
	*measure
	stats.Difference
	From, To *Tally
}

// GapFrom tests a measure against the first arm of t's own trial.
func (t *Tally) GapFrom(first *Tally, key string) *Gap {
	return t.gap(first, key, t.Sums[key].againstFirst)
}

// GapFromStranger tests a measure against an arm of another trial.
func (t *Tally) GapFromStranger(other *Tally, key string) *Gap {
	return t.gap(other, key, stats.Unpaired(other.Sums[key].ratio, t.Sums[key].ratio))
}

func (t *Tally) gap(from *Tally, key string, pairs stats.Pairs) *Gap {
	m := t.Sums[key].measure
	return &Gap{m, pairs.Difference(m.Unit == report.Share, min(t.distinct.Share(), from.distinct.Share())), from, t}
}

// Judge tests gaps as one family, and returns those that are beyond chance.
func Judge(gaps []*Gap) (found []*Gap) {
	differences := make([]*stats.Difference, len(gaps))
	for i, g := range gaps {
		differences[i] = &g.Difference
	}
	stats.Judge(differences)
	for _, g := range gaps {
		if g.BeyondChance {
			found = append(found, g)
		}
	}
	return found
}

// AddDifferences lists gaps in the report.
func AddDifferences(r *report.Report, gaps []*Gap) {
	for _, g := range gaps {
		r.Differences = append(r.Differences, report.Difference{Figure: g.Key, Side: g.To.Name, Difference: g.Difference})
	}
}

// HolmsMethod tells the reader of a report how gaps are tested.
const HolmsMethod = "Differences are tested together, by Holm's method: where there is none, " +
	"the chance that any is called beyond chance is at most 5%."

// GapsBetween tests what two arms of one trial have in common.
func GapsBetween(first, second *Tally) (gaps []*Gap) {
	for _, m := range first.Measures {
		if m.Class >= Detail && second.Sums[m.Key] != nil {
			gaps = append(gaps, second.GapFrom(first, m.Key))
		}
	}
	return gaps
}

// gapWords say what it means that a figure is lower, and higher.
var gapWords = map[string][2]string{
	WhiteScore:  {"White scores less", "White scores more"},
	Draws:       {"Fewer games are drawn", "More games are drawn"},
	cutOff:      {"Fewer games are cut off", "More games are cut off"},
	Length:      {"Games are shorter", "Games are longer"},
	leadChanges: {"The lead changes less often", "The lead changes more often"},
	Comebacks:   {"Comebacks are rarer", "Comebacks are more common"},
	settled:     {"Games are settled earlier", "Games stay open longer"},
	choices:     {"A turn has fewer choices", "A turn has more choices"},
	moves:       {"A turn has fewer moves", "A turn has more moves"},
	idle:        {"Fewer turns move no piece", "More turns move no piece"},
	escapes:     {"Fewer turns are lost to check", "More turns are lost to check"},
}

// Words says what the gap means, such as "Games are shorter".
func (g *Gap) Words() string {
	words := gapWords[g.Key][stats.OneIf(g.Value > 0)]
	if g.Key != WhiteScore {
		return words
	}
	was, is := math.Abs(g.From.Figure(g.Key).Value-0.5), math.Abs(g.To.Figure(g.Key).Value-0.5)
	switch {
	case is < was-FairMargin:
		return words + " and the game is fairer"
	case is > was+FairMargin:
		return words + " and the game is less fair"
	default:
		return words
	}
}

// FindGaps gives the first few headline gaps a finding each, and the rest one between them.
func FindGaps(r *report.Report, gaps []*Gap) {
	const spelledOut = 5
	found := Judge(gaps)
	if len(found) == 0 {
		r.AddFinding("no-difference", report.Note, "No difference is beyond chance.",
			"%s were tested, on %s each. A small difference could still hide in the intervals.", prose.Count(len(gaps), "figure"), prose.Count(r.Games, "game"))
		return
	}
	var rest []string
	for i, g := range found {
		if g.Class == Headline && i < spelledOut {
			r.AddFinding("differs."+g.Key, report.Note, fmt.Sprintf("%s in %s.", g.Words(), g.To.Name),
				"%s: %v, against %v.", g.Label, g.To.Cell(g.Key), g.From.Cell(g.Key))
		} else {
			rest = append(rest, fmt.Sprintf("%s: %s to %s.", g.Label, g.From.Cell(g.Key).Text, g.To.Cell(g.Key).Text))
		}
	}
	FindOthers(r, rest)
	if g := gaps[0]; !g.BeyondChance && g.Games > 0 {
		r.AddFinding("fairness-alike", report.Note, "Fairness is not shown to differ.", "%s: %v in %s, against %v.", g.Label, g.To.Cell(g.Key), g.To.Name, g.From.Cell(g.Key))
	}
}

// FindOthers adds one finding for the lesser figures that differ.
func FindOthers(r *report.Report, figures []string) {
	const shown = 4
	if more := len(figures) - shown; more > 0 {
		figures = append(figures[:shown], fmt.Sprintf("The charts mark %d more.", more))
	}
	text := "Other figures differ beyond chance too."
	if len(r.Findings) == 0 {
		text = "Only the details differ beyond chance."
	}
	if len(figures) > 0 {
		r.AddFinding("other-differences", report.Note, text, "%s", strings.Join(figures, " "))
	}
}

// GapChart sets two arms side by side. It has the gaps of at least that class, and any that is beyond chance.
func GapChart(id, title string, gaps []*Gap, least class) report.Chart {
	from, to := gaps[0].From, gaps[0].To
	c := report.Chart{
		ID: id, Title: title, Form: report.Table, Heading: "Figure", Columns: []string{from.Name, to.Name, "Difference"},
		Note: "Each interval stands alone, so one can miss zero by luck. The mark allows for how many figures were tested.",
	}
	for _, g := range gaps {
		row := report.Row{Label: g.Label, Cells: []report.Cell{from.Cell(g.Key), to.Cell(g.Key), g.Unit.GapCell(g.Estimate)}}
		if g.BeyondChance {
			row.Mark = "beyond chance"
		}
		if g.BeyondChance || g.Class >= least && slices.ContainsFunc(row.Cells[:2], IsSome) {
			c.Rows = append(c.Rows, row)
		}
	}
	return c
}

// IsSome reports whether a cell has a figure above zero.
func IsSome(c report.Cell) bool { return c.Games > 0 && c.Value > 0 }

// ChartAcross shows one measure in each arm.
func ChartAcross(key string, form report.Form, heading string, tallies []*Tally) report.Chart {
	label := tallies[0].Sums[key].Label
	c := report.Chart{ID: key, Title: label, Form: form, Heading: heading, Columns: []string{label}, Even: 0.5 * float64(stats.OneIf(key == WhiteScore))}
	for _, t := range tallies {
		c.Rows = append(c.Rows, t.Row(t.Name, key))
	}
	return c
}
