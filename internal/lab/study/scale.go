package study

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/rules"
)

// mostLopsidedScore is the most that a side should score which alone has a new piece or rank, or alone lacks it.
const mostLopsidedScore = 0.65

func outOfScaleBy(score float64) float64 { return score - mostLopsidedScore }

// thingsOnBoard lists the new pieces and ranks of a set that some knob can change. Both sides
// have those, so no other goal of balance would notice one that is far too strong or weak.
func thingsOnBoard(set rules.Set, knobs []knob.Knob) []novelty.Thing {
	return slices.DeleteFunc(novelty.Find(set), func(t novelty.Thing) bool {
		return t.Kind == novelty.Card || !slices.ContainsFunc(knobs, func(k knob.Knob) bool { return strings.HasPrefix(k.Path, t.Key()+".") })
	})
}

// scalesOf sets up a match with and without each of those things, as a candidate's rules have it.
func (b *balance) scalesOf(name string, set rules.Set, pairs int, seeds string) (trials []*trial) {
	for _, thing := range b.things {
		thing.Rules = set
		if contest, ok := thing.Contest(); ok {
			t := b.newContest(name+", "+thing.Key(), contest, seeds)
			t.wanted, trials = pairs, append(trials, t)
		}
	}
	return trials
}

// mostLopsided returns the results of the side that did best in any of some matches.
func mostLopsided(trials []*trial) (best results) {
	for _, t := range trials {
		for _, first := range []bool{true, false} {
			if r := t.match.scores(first); best.games == 0 || r.estimate().Value > best.estimate().Value {
				best = r
			}
		}
	}
	return best
}
