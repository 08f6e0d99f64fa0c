package study

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// What balance weighs. A change must mend more than it costs, so the smallest that works wins.
const (
	keyCost    = 0.02  // for each key that is changed
	stepCost   = 0.005 // for each step after the first
	unfairness = 2     // White's score has half the range of the other faults
)

// A change is a knob at another value.
type change struct {
	knob  *knob.Knob
	value string
}

// steps says how far the change goes: its distance along the knob's usual values.
func (c change) steps() int {
	if !c.knob.Numeric {
		return 1
	}
	from, _ := strconv.Atoi(c.knob.Value)
	to, _ := strconv.Atoi(c.value)
	return max(max(to-from, from-to)/max(from/5, 1), 1)
}

// weakens reports whether the change makes its card dearer, or less able.
func (c change) weakens() bool {
	from, _ := strconv.Atoi(c.knob.Value)
	to, _ := strconv.Atoi(c.value)
	switch {
	case strings.HasSuffix(c.knob.Path, ".cost"):
		return to > from
	case c.knob.Numeric:
		return to < from
	default:
		return c.value == "false" || c.value != "true" && len(c.value) < len(c.knob.Value)
	}
}

// A candidate is the rules with some changes, and what is known of it.
type candidate struct {
	changes []change
	set     rules.Set
	looks   int
	self    *trial
	league  *league  // of the few plans that are suspected; nil without cards
	scales  []*trial // with and without each new piece or rank
}

func nameOf(changes []change) string {
	var parts []string
	for _, c := range changes {
		parts = append(parts, c.knob.Path+" = "+c.value)
	}
	return cmp.Or(strings.Join(parts, ", "), "No change")
}

// inWords gives changes by the labels that the editor has for their keys.
func inWords(changes []change) string {
	var parts []string
	for _, c := range changes {
		parts = append(parts, "“"+c.knob.Label+"” from "+c.knob.Word(c.knob.Value)+" to "+c.knob.Word(c.value))
	}
	return cmp.Or(prose.Series(parts, "and"), "No change")
}

// with returns the changes with one more, in place of any to the same knob.
func with(changes []change, c change) []change {
	changes = slices.DeleteFunc(slices.Clone(changes), func(old change) bool { return old.knob == c.knob })
	if c.value != c.knob.Value {
		changes = append(changes, c)
	}
	slices.SortFunc(changes, func(a, b change) int { return cmp.Compare(a.knob.Path, b.knob.Path) })
	return changes
}

// The ways to read an uncertain figure: about one standard error better than it looks, or worse.
const (
	hopeful = -0.5
	wary    = 0.5
)

// faults are what a candidate is judged on. Most changes do little, so each figure
// is drawn towards that of all candidates, as if by so many more games: a few
// lucky ones then make no favourite.
var faults = [...]struct {
	of     func(*candidate) stats.Estimate
	excess func(value float64) float64
	weight float64
	doubt  float64 // games
}{
	{func(c *candidate) stats.Estimate { return c.self.tallies[0].Figure(tally.WhiteScore) }, unfairBy, unfairness, 100},
	{func(c *candidate) stats.Estimate { return c.self.tallies[0].Figure(tally.Undecided) }, dullBy, 1, 10},
	{(*candidate).dominance, dominatedBy, 1, 10},
	{func(c *candidate) stats.Estimate { return mostLopsided(c.scales).estimate() }, outOfScaleBy, 1, 4},
}

// How far a figure is off its target; 0 or less is on it.
func unfairBy(score float64) float64     { return math.Abs(score-0.5) - tally.FairMargin }
func dullBy(undecided float64) float64   { return undecided - tally.MostUndecided }
func dominatedBy(margin float64) float64 { return margin - tally.MostDominance }

// dominance is the best score that any plan of one card has against its hardest rival.
func (c *candidate) dominance() stats.Estimate {
	_, margin := c.league.leader()
	return margin.estimate()
}

// byCost returns the candidates that have been looked at, the best first. A cost
// is what is wrong with a candidate, plus the size of its changes.
func byCost(candidates []*candidate, lean float64) []*candidate {
	seen := slices.DeleteFunc(slices.Clone(candidates), func(c *candidate) bool { return c.self.tallies[0].Games() == 0 })
	costs := map[*candidate]float64{}
	for _, fault := range faults {
		figures, sum, games := map[*candidate]stats.Estimate{}, 0.0, 0.0
		for _, c := range seen {
			e := fault.of(c)
			figures[c], sum, games = e, sum+e.Value*float64(e.Games), games+float64(e.Games)
		}
		for c, e := range figures {
			if n := float64(e.Games); n > 0 {
				own := n / (n + fault.doubt)
				value, reach := own*e.Value+(1-own)*sum/games, math.Sqrt(own)*(e.High-e.Low)/2
				costs[c] += fault.weight * max(fault.excess(value)+lean*reach, 0)
			}
		}
	}
	for _, c := range seen {
		for _, change := range c.changes {
			costs[c] += keyCost + stepCost*float64(change.steps()-1)
		}
		costs[c] = math.Round(costs[c] * 1e9) // so that ties are ties on every processor
	}
	slices.SortStableFunc(seen, func(a, b *candidate) int { return cmp.Compare(costs[a], costs[b]) })
	return seen
}
