package lab

import (
	"cmp"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/lab/stats"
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
	knob  *Knob
	value string
}

// steps says how far the change goes: its distance along the knob's usual values.
func (c change) steps() int {
	if !c.knob.numeric {
		return 1
	}
	from, _ := strconv.Atoi(c.knob.Value)
	to, _ := strconv.Atoi(c.value)
	return max(max(to-from, from-to)/max(from/5, 1), 1)
}

// A candidate is the rules with some changes, and what is known of it.
type candidate struct {
	changes []change
	set     rules.Set
	looks   int
	self    *trial
	league  *league // of the few plans that are suspected; nil without cards
}

func nameOf(changes []change) string {
	var parts []string
	for _, c := range changes {
		parts = append(parts, c.knob.Path+" = "+c.value)
	}
	return cmp.Or(strings.Join(parts, ", "), "No change")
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

// excess is how far a figure lies beyond a limit, leaning by a part of its interval.
func excess(value, limit float64, e stats.Estimate, lean float64) float64 {
	return max(value+lean*(e.High-e.Low)/2-limit, 0)
}

// cost is what is wrong with the candidate, plus the size of its changes.
func (c *candidate) cost(lean float64) float64 {
	t := c.self.tallies[0]
	score, dull := t.figure(whiteScore), t.figure(undecided)
	cost := unfairness*excess(math.Abs(score.Value-0.5), fairMargin, score, lean) + excess(dull.Value, mostUndecided, dull, lean)
	if lead := c.dominance(); lead.Games > 0 {
		cost += excess(lead.Value, mostDominance, lead, lean)
	}
	for _, change := range c.changes {
		cost += keyCost + stepCost*float64(change.steps()-1)
	}
	return math.Round(cost*1e9) / 1e9 // so that ties are ties on every processor
}

// dominance is the best score that any plan of one card has against its hardest rival.
func (c *candidate) dominance() stats.Estimate {
	_, margin := c.league.leader()
	return margin.estimate()
}

// byCost returns the candidates that have been looked at, the best first.
func byCost(candidates []*candidate, lean float64) []*candidate {
	costs := map[*candidate]float64{}
	var seen []*candidate
	for _, c := range candidates {
		if c.self.tallies[0].games() > 0 {
			seen, costs[c] = append(seen, c), c.cost(lean)
		}
	}
	slices.SortStableFunc(seen, func(a, b *candidate) int { return cmp.Compare(costs[a], costs[b]) })
	return seen
}
