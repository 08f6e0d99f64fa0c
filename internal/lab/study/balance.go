package study

import (
	"cmp"
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/lab/knob"
	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
)

// The sizes of the search. A look at a candidate plays it on the next of the
// seeds that all candidates share.
const (
	lookGames     = 16 // of self-play; twice as many where there are no plans to try
	lookPairs     = 3  // for each pairing of the suspected plans
	mostLooks     = 24
	mostChanges   = 4
	roundLooks    = 6 // at new candidates, and then at the most promising so far
	wideRounds    = 2 // the first rounds try single changes, and little else
	gauntletPairs = 3

	// overrun is the part of its time after which a study is stopped where it stands.
	overrun = 1.5
)

// A balance searches for the smallest change that makes a game fair, decisive and
// free of a dominant plan. It races candidates: each round tries a few new ones,
// and looks again at those that could still be best. The clock decides only how
// many rounds there are, so a run can be repeated exactly from that number.
type balance struct {
	*Study
	knobs   []knob.Knob
	things  []novelty.Thing // the new pieces and ranks among them
	singles [][]change      // yet to be tried

	gauntlet     *league
	suspected    []plan       // its finalists
	candidates   []*candidate // the first is the rules as they are
	tried        map[string]bool
	rounds       int
	confirmation *confirmation
}

func newBalance(s *Study) (*balance, error) {
	b, spec := &balance{Study: s, tried: map[string]bool{}}, &s.spec
	if len(spec.Keys) == 0 {
		return nil, Refuse("balance needs the keys that it may change, such as deck.moves_per_turn or deck.cards.*.cost")
	}
	for _, path := range spec.Keys {
		knobs, err := spec.knobsOf(path)
		if err != nil {
			return nil, err
		}
		for _, k := range knobs {
			if !slices.ContainsFunc(b.knobs, func(known knob.Knob) bool { return known.Path == k.Path }) {
				b.knobs = append(b.knobs, k)
			}
		}
	}
	if b.things = thingsOnBoard(spec.Rules, b.knobs); spec.Rounds == 0 {
		s.deadline = time.Duration(overrun * float64(b.budget()))
	}
	if plans := plansOf(spec.Rules); len(plans) > 1 {
		b.gauntlet = s.newLeague("search", spec.Rules, plans, "search").gauntlet(gauntletPairs)
	}
	return b, nil
}

func (b *balance) budget() time.Duration { return time.Duration(b.spec.Seconds) * time.Second }

func (b *balance) run(ctx context.Context) error {
	if b.gauntlet != nil {
		if err := b.play(ctx, trialsOf(b.gauntlet.fixtures)...); err != nil {
			return err
		}
	}
	b.listSingles()
	b.enter(nil)
	for b.hasRoundLeft() {
		picked := b.pick()
		if len(picked) == 0 {
			break
		}
		if err := b.look(ctx, picked); err != nil {
			return err
		}
		b.rounds++
	}
	b.confirmation = b.newConfirmation(byCost(b.candidates, wary)[0])
	return b.confirmation.run(ctx)
}

// hasRoundLeft keeps back the time that the confirmation will take, at the pace so far.
func (b *balance) hasRoundLeft() bool {
	if b.spec.Rounds > 0 || b.rounds == 0 {
		return b.rounds < max(b.spec.Rounds, 1)
	}
	toCome := b.played/b.rounds + b.confirmationGames(b.rounds+1)
	return b.rounds < MaxRounds && b.spent+b.spent/time.Duration(b.played)*time.Duration(toCome) <= b.budget()
}

func (b *balance) progress() float64 {
	if b.spec.Rounds == 0 {
		return float64(b.spent) / float64(b.budget())
	}
	return float64(b.played) / float64(b.spec.Rounds*roundLooks*2*lookGames+b.confirmationGames(b.spec.Rounds))
}

// listSingles puts first the changes that weaken a leading plan's card or bear on
// the whole game, then those that strengthen another card, and small ones before
// large. Among equals, the seed decides.
func (b *balance) listSingles() {
	var changes []change
	for i := range b.knobs {
		for _, value := range b.knobs[i].Values {
			if value != b.knobs[i].Value {
				changes = append(changes, change{&b.knobs[i], value})
			}
		}
	}
	rand.New(rand.NewPCG(stream(b.spec.Seed, "order"), 0)).Shuffle(len(changes), func(i, j int) { changes[i], changes[j] = changes[j], changes[i] })
	lateness := func(c change) int {
		switch suspected := slices.Contains(b.suspects(), plan(c.knob.Card)); {
		case c.knob.Card == "" || suspected && c.weakens():
			return c.steps()
		case !suspected && !c.weakens():
			return c.steps() + knob.Reach
		default:
			return c.steps() + 2*knob.Reach
		}
	}
	slices.SortStableFunc(changes, func(x, y change) int { return cmp.Compare(lateness(x), lateness(y)) })
	for _, c := range changes {
		b.singles = append(b.singles, []change{c})
	}
}

func (b *balance) suspects() []plan {
	if b.gauntlet == nil {
		return nil
	}
	if b.suspected == nil {
		b.suspected = b.gauntlet.finalists()
	}
	return b.suspected[1:]
}

// enter adds a candidate, unless it has been tried or is not a valid game.
func (b *balance) enter(changes []change) bool {
	name, set := nameOf(changes), b.spec.Rules
	if b.tried[name] || len(changes) > mostChanges {
		return false
	}
	b.tried[name] = true
	for _, c := range slices.Backward(changes) { // leaving an effect out moves those after it
		var err error
		if set, err = c.knob.Turn(set, c.value); err != nil {
			return false
		}
	}
	c := &candidate{changes: changes, set: set, scales: b.scalesOf("search, "+name, set, 0, "search")}
	c.self = selfPlay("search, "+name, 0, mirror(name, set, b.spec.Level, stream(b.spec.Seed, "search")))
	if b.gauntlet != nil {
		c.league = b.newLeague("search, "+name, set, append([]plan{mixed}, b.suspects()...), "search").roundRobin(0)
	}
	b.candidates = append(b.candidates, c)
	return true
}

// enterSome enters up to so many of the list, and returns those that it did not reach.
func (b *balance) enterSome(most int, list [][]change) [][]change {
	for ; most > 0 && len(list) > 0; list = list[1:] {
		most -= stats.OneIf(b.enter(list[0]))
	}
	return list
}

// children are the best candidate's relations: with a change of one of the next
// best, with one of its own changes gone, or with one taken a step further.
func (b *balance) children() (list [][]change) {
	const parents = 6
	best := slices.DeleteFunc(byCost(b.candidates, wary), func(c *candidate) bool { return len(c.changes) == 0 })
	if len(best) == 0 {
		return nil
	}
	changes := best[0].changes
	for _, c := range changes {
		list = append(list, with(changes, change{c.knob, c.knob.Value}))
	}
	for _, other := range best[1:min(parents, len(best))] {
		for _, c := range other.changes {
			list = append(list, with(changes, c))
		}
	}
	for _, c := range changes {
		if knobs, err := knob.Named(best[0].set, c.knob.Path); err == nil {
			for _, value := range knobs[0].Values {
				list = append(list, with(changes, change{c.knob, value}))
			}
		}
	}
	return list
}

// pick chooses a round's candidates.
func (b *balance) pick() []*candidate {
	singles := roundLooks - 1
	if b.rounds >= wideRounds {
		singles = 1
		b.enterSome(b.rounds%2, b.children())
	}
	b.singles = b.enterSome(singles, b.singles)
	picked := slices.DeleteFunc(slices.Clone(b.candidates), func(c *candidate) bool { return c.looks > 0 })
	// The one that would win now must keep earning that, beside those that might.
	seen := byCost(b.candidates, wary)
	for _, c := range slices.Concat(seen[:min(len(seen), 1)], byCost(b.candidates, hopeful)) {
		if len(picked) < roundLooks && c.looks < mostLooks && !slices.Contains(picked, c) {
			picked = append(picked, c)
		}
	}
	return picked
}

func (b *balance) look(ctx context.Context, picked []*candidate) error {
	var trials []*trial
	for _, c := range picked {
		c.looks++
		c.self.wanted += lookGames * (1 + stats.OneIf(c.league == nil))
		trials = append(trials, c.self)
		for _, t := range c.scales {
			t.wanted, trials = t.wanted+lookGames/2, append(trials, t)
		}
		if c.league != nil {
			for _, f := range c.league.fixtures {
				f.wanted += lookPairs
				trials = append(trials, f.trial)
			}
		}
	}
	return b.play(ctx, trials...)
}

func (b *balance) write(r *report.Report) {
	r.Balance = &report.Balance{Rounds: b.rounds, Tried: max(len(b.candidates)-1, 0), Changes: []string{}, Goals: []report.Goal{}}
	if b.confirmation == nil || !b.confirmation.write(r) {
		r.Sides = r.Sides[:0]
		tally.AddSides(r, tally.New(mirror("As it is", b.spec.Rules, b.spec.Level, 0)))
		r.AddFinding("unconfirmed", report.Note, "No change has been confirmed.", "The search has tried %s, and has not reached its games on fresh seeds.",
			prose.Count(r.Balance.Tried, "change"))
	}
	b.chartSearch(r)
}

func (b *balance) chartSearch(r *report.Report) {
	const shown = 10
	c := report.Chart{
		ID: "search", Title: "The best that the search tried", Form: report.Table, Heading: "Change",
		Note:    "These were picked for doing well on the search's own seeds, so their figures flatter them.",
		Columns: []string{"White's score", "No winner"},
	}
	if b.gauntlet != nil {
		c.Columns = append(c.Columns, "Leading plan")
	}
	if len(b.things) > 0 {
		c.Columns = append(c.Columns, "With against without")
	}
	best := byCost(b.candidates, wary)
	for _, candidate := range best[:min(shown, len(best))] {
		row := candidate.self.tallies[0].Row(inWords(candidate.changes), tally.WhiteScore, tally.Undecided)
		if b.gauntlet != nil {
			row.Cells = append(row.Cells, report.Share.Cell(candidate.dominance()))
		}
		if len(b.things) > 0 {
			row.Cells = append(row.Cells, report.Share.Cell(mostLopsided(candidate.scales).estimate()))
		}
		c.Rows = append(c.Rows, row)
	}
	r.AddChart(c, report.Share)
}
