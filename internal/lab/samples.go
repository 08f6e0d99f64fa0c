package lab

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/play"
)

// sampleKinds say which games are worth a look. The greatest merit wins, and
// then the earliest seed; a game with none is no candidate.
var sampleKinds = [...]struct {
	title string
	merit func(*play.Game) int
}{
	{"A win for White", func(g *play.Game) int { return one(g.Winner == game.White) }},
	{"A win for Black", func(g *play.Game) int { return one(g.Winner == game.Black) }},
	{"The quickest win", func(g *play.Game) int { return one(g.Winner != "") * (2*play.MaxTurns + 1 - g.Turns) }},
	{"A comeback", func(g *play.Game) int { return one(g.Comeback) * (1 + g.LeadChanges) }},
	{"A draw", func(g *play.Game) int { return one(g.Winner == "" && !g.CutOff()) }},
	{"A game that was cut off", func(g *play.Game) int { return one(g.CutOff()) }},
}

// samples holds the best game so far of each kind.
type samples [len(sampleKinds)]struct {
	game         play.Game
	place, merit int
}

func (s *samples) offer(place int, g *play.Game) {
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

// addSamples adds up to so many different games of each tally, which must be the report's sides.
func (r *Report) addSamples(most int, tallies ...*tally) {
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
			r.Samples = append(r.Samples, Sample{
				Title: sampleKinds[i].title, Side: side, Number: best.place + 1,
				Summary: fmt.Sprintf("%s, in turn %d", t.sums[endingKey(g.Ending)].label, max((g.Turns+1)/2, 1)),
				Result:  g.Result(), Ending: g.Ending, Board: replayed.Board(), Actions: g.Story.Actions, Outlook: g.Story.Outlook,
			})
		}
	}
}
