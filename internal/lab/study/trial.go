package study

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/rules"
)

// A trial plays each of its arms on each of its seeds. It is either self-play,
// with a tally for each arm, or a match.
type trial struct {
	name          string
	arms          []selfplay.Arm
	wanted, dealt int // seeds

	tallies []*tally.Tally
	match   *match
}

func selfPlay(name string, seeds int, arms ...selfplay.Arm) *trial {
	t := &trial{name: name, arms: arms, wanted: seeds}
	for _, arm := range arms {
		t.tallies = append(t.tallies, tally.New(arm, arms[0].Setup.Rules, arms[len(arms)-1].Setup.Rules))
	}
	return t
}

// newMatch plays each seed twice, with the sides exchanged.
func newMatch(name string, set rules.Set, first, second selfplay.Entrant, pairs int, stream uint64) *trial {
	return &trial{name: name, wanted: pairs, match: &match{}, arms: []selfplay.Arm{
		{Name: "white", Setup: selfplay.Setup{Rules: set, White: first, Black: second}, Stream: stream},
		{Name: "black", Setup: selfplay.Setup{Rules: set, White: second, Black: first}, Stream: stream},
	}}
}

func (t *trial) shareDealt() float64 {
	if t.dealt == t.wanted {
		return 1
	}
	return float64(t.dealt) / float64(t.wanted)
}

func gamesIn(trials ...*trial) (games int) {
	for _, t := range trials {
		games += t.wanted * len(t.arms)
	}
	return games
}

// batchGames keeps a batch near a second at each level.
var batchGames = [...]int{1: 16, 2: 16, 3: 8, 4: 4, 5: 2, 6: 1, 7: 1, 8: 1}

func (t *trial) deal(number int) selfplay.Batch {
	setup := &t.arms[0].Setup
	seeds := max(batchGames[max(setup.White.Level, setup.Black.Level)]/len(t.arms), 1)
	b := selfplay.Batch{Number: number, Trial: t.name, Arms: t.arms, First: t.dealt, Seeds: min(seeds, t.wanted-t.dealt)}
	t.dealt += b.Seeds
	return b
}

func (t *trial) count(o *selfplay.Outcome) {
	for i, games := range o.Games {
		if t.match != nil {
			t.match.add(&games[0], &games[1])
			continue
		}
		for arm, sums := range t.tallies {
			sums.Add(o.First+i, &games[arm], &games[0])
		}
	}
}

// A match tallies the score of its first entrant. A pair of games is one trial.
type match struct {
	ratio    stats.Ratio
	games    int // that were not cut off
	distinct stats.Distinct
	// used counts the games in which each entrant bought or earned what is watched of it.
	watched [2]string
	used    [2]stats.Ratio
}

func (m *match) add(asWhite, asBlack *selfplay.Game) {
	white, black := tally.ScoreOf(asWhite, game.White), tally.ScoreOf(asBlack, game.Black)
	m.ratio.Add(stats.Part{Count: white.Count + black.Count, Of: white.Of + black.Of})
	m.games += (white.Of + black.Of) / 2
	m.distinct.Add(3*asWhite.Fingerprint + 2*asBlack.Fingerprint)
	for entrant, seat := range [...]game.Seat{game.White, game.Black} {
		name := m.watched[entrant]
		m.used[entrant].Add(stats.Part{Count: stats.OneIf(asWhite.Bought[name].Of(seat)+asWhite.Earned[name].Of(seat) > 0), Of: 1})
		m.used[entrant].Add(stats.Part{Count: stats.OneIf(asBlack.Bought[name].Of(seat.Opponent())+asBlack.Earned[name].Of(seat.Opponent()) > 0), Of: 1})
	}
}

// scores returns the first entrant's results, or else the second's.
func (m *match) scores(first bool) results {
	r := results{m.ratio, m.games, m.distinct.Added(), m.distinct.Count()}
	if !first {
		r.ratio = r.ratio.Opposite()
	}
	return r
}

// results are an entrant's, over one match or several.
type results struct {
	ratio                  stats.Ratio
	games, pairs, distinct int
}

func (r results) plus(o results) results {
	r.ratio.Merge(o.ratio)
	return results{r.ratio, r.games + o.games, r.pairs + o.pairs, r.distinct + o.distinct}
}

func (r results) distinctShare() float64 { return float64(r.distinct) / float64(max(r.pairs, 1)) }

func (r results) estimate() stats.Estimate {
	e := r.ratio.Share(r.distinctShare())
	e.Games = r.games
	return e
}

// against tests how other results, on seeds of their own, differ from these.
func (r results) against(o results) stats.Difference {
	return stats.Unpaired(r.ratio, o.ratio).Difference(true, min(r.distinctShare(), o.distinctShare()))
}
