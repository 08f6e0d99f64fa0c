package study

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
)

// finalists is how many plans of one card go on to a playoff, beside mixed.
const finalists = 2

// playOff follows leagues whose fixtures are done, with about so many games each. Whichever
// plan tops a table owes some of that to luck, so the best meet again on fresh seeds.
func (s *Study) playOff(ctx context.Context, games int, leagues ...*league) error {
	var trials []*trial
	for _, l := range leagues {
		plans := l.finalists()
		l.playoff = &league{name: l.name + ", playoff", set: l.set, level: l.level, stream: l.stream ^ stream(0, "playoff"), plans: plans}
		trials = append(trials, trialsOf(l.playoff.roundRobin(max(games/max(2*pairings(len(plans)), 1), 1)).fixtures)...)
	}
	return s.play(ctx, trials...)
}

// finalists returns mixed and the best plans. The best of the new cards' plans is always among them, since that card is what is being tested.
func (l *league) finalists() []plan {
	plans, things := append([]plan{mixed}, l.favourites(finalists)...), novelty.Find(l.set)
	for _, p := range l.contenders() {
		if slices.ContainsFunc(things, func(t novelty.Thing) bool { return t.Kind == novelty.Card && t.Name == string(p) }) {
			if !slices.Contains(plans, p) {
				plans = append(plans, p)
			}
			break
		}
	}
	return plans
}

// rivalsOf lists the other plans; there are none for no plan.
func (l *league) rivalsOf(p plan) []plan {
	if p == "" {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(l.plans), func(other plan) bool { return other == p })
}

// leader returns the plan of one card that does best against its hardest rival,
// with those results. There is none in a nil league, or while a match has no games.
func (l *league) leader() (leader plan, margin results) {
	if l == nil || slices.ContainsFunc(l.fixtures, func(f fixture) bool { return f.match.games == 0 }) {
		return "", margin
	}
	byScore := func(a, b results) int { return cmp.Compare(a.estimate().Value, b.estimate().Value) }
	for _, p := range l.rivalsOf(mixed) {
		var matches []results
		for _, rival := range l.rivalsOf(p) {
			matches = append(matches, l.score(p, rival))
		}
		if worst := slices.MinFunc(matches, byScore); leader == "" || byScore(worst, margin) > 0 {
			leader, margin = p, worst
		}
	}
	return leader, margin
}

func isDominant(margin results) bool { return margin.estimate().Low > 0.5 }

func (l *league) find(r *report.Report) {
	leader, margin := l.playoff.leader()
	var scores []string
	for _, rival := range l.playoff.rivalsOf(leader) {
		scores = append(scores, fmt.Sprintf("%v against %s", report.Share.Cell(l.playoff.score(leader, rival).estimate()), rival.phrase()))
	}
	const evidence = "In a playoff of the best plans, on fresh seeds, it scored %s."
	switch {
	case leader == "":
	case isDominant(margin):
		r.AddFinding("dominant-plan", report.Warning, prose.Capital(leader.phrase())+" is a dominant plan: the card may be too cheap for what it does.", evidence, prose.Series(scores, "and"))
	case margin.estimate().Value <= tally.MostDominance:
		r.AddFinding("no-dominant-plan", report.Good, "No buy plan was found to dominate; "+leader.phrase()+" came nearest.", evidence, prose.Series(scores, "and"))
	default:
		r.AddFinding("leading-plan", report.Note, prose.Capital(leader.phrase())+" may be a dominant plan, but more games are needed to say.", evidence, prose.Series(scores, "and"))
	}
}
