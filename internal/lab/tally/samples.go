package tally

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
)

// sampleKinds say which games are worth a look. The greatest merit wins, and
// then the earliest seed; a game with none is no candidate.
var sampleKinds = [...]struct {
	title string
	merit func(*selfplay.Game) int
}{
	{"A win for White", func(g *selfplay.Game) int { return stats.OneIf(g.Winner == game.White) }},
	{"A win for Black", func(g *selfplay.Game) int { return stats.OneIf(g.Winner == game.Black) }},
	{"The quickest win", func(g *selfplay.Game) int { return stats.OneIf(g.Winner != "") * (2*selfplay.MaxTurns + 1 - g.Turns) }},
	{"A comeback", func(g *selfplay.Game) int { return stats.OneIf(g.Comeback) * (1 + g.LeadChanges) }},
	{"A draw", func(g *selfplay.Game) int { return stats.OneIf(g.Winner == "" && !g.CutOff()) }},
	{"A game that was cut off", func(g *selfplay.Game) int { return stats.OneIf(g.CutOff()) }},
}

// AllSamples is the most samples that one tally can give.
const AllSamples = len(sampleKinds)

// samples holds the best game so far of each kind.
type samples [len(sampleKinds)]struct {
	game         selfplay.Game
	place, merit int
}

func (s *samples) offer(place int, g *selfplay.Game) {
	if g.Story == nil {
		return
	}
	for i, kind := range sampleKinds {
		best, merit := &s[i], kind.merit(g)
		if merit > 0 && cmp.Or(merit-best.merit, best.place-place) > 0 {
			best.game, best.place, best.merit = *g, place, merit
		}
	}
}

// AddSamples adds up to so many different games of each tally, which must be the report's sides.
func AddSamples(r *report.Report, most int, tallies ...*Tally) {
	for side, t := range tallies {
		var shown []uint64
		for i, best := range t.samples {
			g := &best.game
			if best.merit == 0 || len(shown) == most || slices.Contains(shown, g.Fingerprint) {
				continue
			}
			// A game that was saved before a rule was corrected may no longer replay.
			replayed, err := game.Replay(t.rules, g.Story.Actions)
			if err != nil {
				continue
			}
			shown = append(shown, g.Fingerprint)
			r.Samples = append(r.Samples, report.Sample{
				Title: sampleKinds[i].title, Side: side, Number: best.place + 1,
				Summary: fmt.Sprintf("%s, in turn %d", t.Sums[EndingKey(g.Ending)].Label, max((g.Turns+1)/2, 1)),
				Result:  g.Result(), Ending: g.Ending, Board: replayed.Board(), Actions: g.Story.Actions, Outlook: g.Story.Outlook,
			})
		}
	}
}
