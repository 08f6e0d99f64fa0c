package lab

import (
	"github.com/houserook/houserook/internal/lab/play"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/rules"
)

// A tally sums the games of one arm. Its size does not depend on how many there are.
type tally struct {
	name     string
	rules    rules.Set
	level    int
	measures []measure
	sums     map[string]*sum
	distinct stats.Distinct
	lengths  [play.MaxTurns + 1]int // games, by their turns each
	settled  [10]int                // won games, by the tenth in which they were settled
	samples  samples
}

type sum struct {
	*measure
	ratio stats.Ratio
	// againstFirst pairs it with the trial's first arm.
	againstFirst stats.Pairs
}

func newTally(arm Arm) *tally {
	t := &tally{name: arm.Name, rules: arm.Setup.Rules, level: arm.Setup.White.Level, sums: map[string]*sum{}}
	t.measures = measuresOf(t.rules)
	for i := range t.measures {
		t.sums[t.measures[i].key] = &sum{measure: &t.measures[i]}
	}
	return t
}

// add counts the game at a place among the seeds. first is the first arm's game there.
func (t *tally) add(place int, g, first *play.Game) {
	for _, s := range t.sums {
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

func (t *tally) games() int { return t.distinct.Added() }

// figure returns the estimate of a measure; one that these rules lack has no games.
func (t *tally) figure(key string) stats.Estimate {
	switch s := t.sums[key]; {
	case s == nil:
		return stats.Estimate{}
	case s.unit == share:
		return s.ratio.Share(t.distinct.Share())
	default:
		return s.ratio.Mean(t.distinct.Share())
	}
}

func (t *tally) cell(key string) Cell {
	if t.sums[key] == nil {
		return mean.cell(stats.Estimate{})
	}
	return t.sums[key].unit.cell(t.figure(key))
}

// A gap is how one arm differs from another, in one measure.
type gap struct {
	*measure
	stats.Difference
	from, to *tally
}

// gapFrom tests a measure against the first arm of t's own trial.
func (t *tally) gapFrom(first *tally, key string) *gap {
	return t.gap(first, key, t.sums[key].againstFirst)
}

// gapFromStranger tests a measure against an arm of another trial.
func (t *tally) gapFromStranger(other *tally, key string) *gap {
	return t.gap(other, key, stats.Unpaired(other.sums[key].ratio, t.sums[key].ratio))
}

func (t *tally) gap(from *tally, key string, pairs stats.Pairs) *gap {
	m := t.sums[key].measure
	return &gap{m, pairs.Difference(m.unit == share, min(t.distinct.Share(), from.distinct.Share())), from, t}
}

// judge tests gaps as one family, and returns those that are beyond chance.
func judge(gaps []*gap) (found []*gap) {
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
