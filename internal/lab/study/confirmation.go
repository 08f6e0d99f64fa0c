package study

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
)

// A confirmation plays the search's winner beside the rules as they are, on fresh seeds.
type confirmation struct {
	*Study
	winner  *candidate
	self    *trial
	leagues []*league  // for each arm
	playoff int        // games
	scales  [][]*trial // for each arm
}

// confirmationSize grows with the search, to take about a third of the time.
func (b *balance) confirmationSize(rounds int) (games, plans, leaguePairs, playoffGames int) {
	games = min(max(30*rounds, 60), 3000)
	if b.gauntlet == nil {
		return 2 * games, 0, 0, 0
	}
	plans = min(3+rounds, len(b.gauntlet.plans))
	return games, plans, max(games/3/(2*pairings(plans)), 1), games / 8 * 6
}

func (b *balance) confirmationGames(rounds int) int {
	games, plans, leaguePairs, playoffGames := b.confirmationSize(rounds)
	return 2 * (games + 2*pairings(plans)*leaguePairs + playoffGames + len(b.things)*games/2)
}

func (b *balance) newConfirmation(winner *candidate) *confirmation {
	games, plans, leaguePairs, playoffGames := b.confirmationSize(b.rounds)
	p, fresh := &confirmation{Study: b.Study, winner: winner, playoff: playoffGames}, stream(b.spec.Seed, "proof")
	arms := []selfplay.Arm{mirror("As it is", b.spec.Rules, b.spec.Level, fresh)}
	if len(winner.changes) > 0 {
		set := winner.set
		if renamed, err := set.With("name", "Balanced "+rulebook.Title(b.spec.Rules)); err == nil {
			set = renamed
		}
		arms = append(arms, mirror("Changed", set, b.spec.Level, fresh))
	}
	p.self = selfPlay(selfplay.MainTrial, games, arms...)
	for _, arm := range arms {
		p.scales = append(p.scales, b.scalesOf(arm.Name, arm.Setup.Rules, games/4, "proof"))
	}
	if b.gauntlet == nil {
		return p
	}
	// Where there is no time for every plan, those of the changed cards go first.
	field := []plan{mixed}
	for _, c := range winner.changes {
		field = append(field, plan(c.knob.Card))
	}
	field = slices.Concat(field, b.gauntlet.ranking())
	for _, arm := range arms {
		var entered []plan
		possible := plansOf(arm.Setup.Rules)
		for _, each := range field {
			if len(entered) < plans && slices.Contains(possible, each) && !slices.Contains(entered, each) {
				entered = append(entered, each)
			}
		}
		p.leagues = append(p.leagues, b.newLeague(arm.Name, arm.Setup.Rules, entered, "proof").roundRobin(leaguePairs))
	}
	return p
}

func (p *confirmation) run(ctx context.Context) error {
	trials := append([]*trial{p.self}, slices.Concat(p.scales...)...)
	for _, l := range p.leagues {
		trials = append(trials, trialsOf(l.fixtures)...)
	}
	if err := p.play(ctx, trials...); err != nil {
		return err
	}
	return p.playOff(ctx, p.playoff, p.leagues...)
}

// An aim is a goal with what is needed to judge and word it.
type aim struct {
	report.Goal
	label, quality string
	miss           func(value float64) float64 // how far off target; 0 or less is on it
	gap            stats.Difference
}

func (p *confirmation) aims() []*aim {
	before, after := p.self.tallies[0], p.self.tallies[len(p.self.tallies)-1]
	of := func(name, key, label, quality string, miss func(float64) float64) *aim {
		return &aim{report.Goal{Name: name, Before: before.Figure(key), After: after.Figure(key)}, label, quality, miss, after.GapFrom(before, key).Difference}
	}
	aims := []*aim{
		of("fair", tally.WhiteScore, "White's score (aim: 45 to 55%)", "fair", unfairBy),
		of("decisive", tally.Undecided, "Games with no winner (aim: 20% at most)", "decisive", dullBy),
	}
	if len(p.leagues) > 0 {
		_, was := p.leagues[0].playoff.leader()
		_, is := p.leagues[len(p.leagues)-1].playoff.leader()
		aims = append(aims, &aim{
			report.Goal{Name: "no-dominant-plan", Before: was.estimate(), After: is.estimate()},
			"The leading plan against its best rival (aim: 60% at most)", "free of a dominant plan",
			dominatedBy,
			was.against(is),
		})
	}
	if len(p.scales[0]) > 0 {
		was, is := mostLopsided(p.scales[0]), mostLopsided(p.scales[len(p.scales)-1])
		aims = append(aims, &aim{
			report.Goal{Name: "in-scale", Before: was.estimate(), After: is.estimate()},
			"The better side's score when only one has a new piece or rank (aim: 65% at most)", "in scale with its usual pieces",
			outOfScaleBy, was.against(is),
		})
	}
	var gaps []*stats.Difference
	for _, a := range aims {
		gaps = append(gaps, &a.gap)
		switch {
		case a.After.Games == 0 || a.miss(a.After.Value) > 1e-9:
			a.Verdict = "missed"
		case max(a.miss(a.After.Low), a.miss(a.After.High)) > 0:
			a.Verdict = "likely"
		default:
			a.Verdict = "met"
		}
	}
	stats.Judge(gaps)
	return aims
}

// write reports whether there are games to write of.
func (p *confirmation) write(r *report.Report) bool {
	tallies := p.self.tallies
	if !tally.AddSides(r, tallies...) {
		return false
	}
	aims := p.aims()
	goals := report.Chart{ID: "goals", Title: "On fresh seeds", Form: report.Table, Heading: "Goal", Note: "Met: the whole interval is on target. Likely: the figure is."}
	for _, t := range tallies {
		goals.Columns = append(goals.Columns, t.Name)
	}
	for _, a := range aims {
		r.Balance.Goals = append(r.Balance.Goals, a.Goal)
		row := report.Row{Label: a.label, Cells: []report.Cell{report.Share.Cell(a.Before), report.Share.Cell(a.After)}[:len(tallies)]}
		if a.After.Games > 0 {
			row.Mark = a.Verdict
		}
		goals.Rows = append(goals.Rows, row)
	}
	r.AddChart(goals, report.Share)
	p.findVerdict(r, aims)
	tally.FindCaveats(r, tallies...)
	if len(tallies) > 1 {
		gaps := tally.GapsBetween(tallies[0], tallies[1])
		tally.Judge(gaps)
		tally.AddDifferences(r, gaps)
		r.AddChart(tally.GapChart("differences", "What else changes", gaps, tally.Headline), report.Mean)
	}
	if len(p.leagues) > 0 {
		p.leagues[len(p.leagues)-1].write(r)
	}
	tally.AddSamples(r, 3, tallies...)
	r.Method += fmt.Sprintf(" The search had %s, and none of its seeds is used here. %s", prose.Count(r.Balance.Rounds, "round"), tally.HolmsMethod)
	return true
}

func (p *confirmation) findVerdict(r *report.Report, aims []*aim) {
	var mended, spoilt, held, missed []string
	for _, a := range aims {
		was, is := a.miss(a.Before.Value), a.miss(a.After.Value)
		moved := fmt.Sprintf("%s: from %v to %v.", a.label, report.Share.Cell(a.Before), report.Share.Cell(a.After))
		switch {
		case a.gap.BeyondChance && was > 0 && is < was:
			mended = append(mended, moved)
		case a.gap.BeyondChance && is > 0 && is > was:
			spoilt = append(spoilt, moved)
		}
		if a.Verdict == "missed" {
			missed = append(missed, a.quality)
		} else {
			held = append(held, a.quality)
		}
	}
	for _, c := range p.winner.changes {
		r.Balance.Changes = append(r.Balance.Changes, nameOf([]change{c}))
		r.Balance.Code = r.Sides[1].Code
	}
	r.Balance.Confirmed = p.complete && len(mended) > 0 && len(spoilt) == 0

	change, tried := inWords(p.winner.changes), prose.Count(r.Balance.Tried, "change")
	switch {
	case len(p.winner.changes) == 0:
		r.AddFinding("no-change", report.Note, "No change did better than the rules as they are.", "The search tried %s.", tried)
	case !p.complete:
		r.AddFinding("unconfirmed", report.Note, "The best change so far is "+change+".", "Its games on fresh seeds are not finished.")
	case r.Balance.Confirmed:
		r.AddFinding("confirmed", report.Good, "Change "+change+": it held up on fresh seeds.", "It was the best of %s. %s", tried, strings.Join(mended, " "))
	case len(spoilt) > 0:
		r.AddFinding("unconfirmed", report.Warning, "The best change found, "+change+", makes something worse.", "%s", strings.Join(spoilt, " "))
	default:
		r.AddFinding("unconfirmed", report.Warning, "The best change found, "+change+", was not confirmed.",
			"It was the best of %s, but on fresh seeds it mended nothing beyond chance. More time, or other keys, may do better.", tried)
	}
	subject := [...]string{"As it is, the game", "With that change, the game"}[len(r.Sides)-1]
	const evidence = "The table has the figures, and says which are certain."
	switch {
	case !p.complete:
	case len(missed) == 0:
		r.AddFinding("goals-met", report.Good, fmt.Sprintf("%s looks %s.", subject, prose.Series(held, "and")), evidence)
	default:
		r.AddFinding("goals-missed", report.Warning, fmt.Sprintf("%s does not look %s.", subject, prose.Series(missed, "or")), evidence)
	}
}
