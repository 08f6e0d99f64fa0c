package study

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/rules"
)

// A league sets buy plans against each other.
type league struct {
	name   string
	set    rules.Set
	level  int
	stream uint64
	plans  []plan

	fixtures []fixture
	playoff  *league // of the finalists, once there are any
}

type fixture struct {
	first, second plan
	*trial
}

func (s *Study) newLeague(name string, set rules.Set, plans []plan, seeds string) *league {
	return &league{name: name, set: set, level: s.spec.Level, stream: stream(s.spec.Seed, seeds), plans: plans}
}

// fixture gives each pairing its own seeds, so that a plan's matches are independent.
func (l *league) fixture(stage string, first, second plan, pairs int) fixture {
	name := fmt.Sprintf("%s: %s v %s", stage, first, second)
	t := newMatch(l.name+", "+name, l.set, first.entrant(l.set, l.level), second.entrant(l.set, l.level), pairs, l.stream^stream(0, name))
	t.match.watched = [2]string{string(first), string(second)}
	return fixture{first, second, t}
}

func pairings(plans int) int { return plans * (plans - 1) / 2 }

// roundRobin sets every plan against every other.
func (l *league) roundRobin(pairs int) *league {
	for i, first := range l.plans {
		for _, second := range l.plans[i+1:] {
			l.fixtures = append(l.fixtures, l.fixture("round robin", first, second, pairs))
		}
	}
	return l
}

// gauntlet sets every plan against mixed alone, which ranks them roughly in few games.
func (l *league) gauntlet(pairs int) *league {
	for _, p := range l.plans[1:] {
		l.fixtures = append(l.fixtures, l.fixture("gauntlet", p, mixed, pairs))
	}
	return l
}

// within sets up a round robin of about so many games. If there are too many plans for that, each meets mixed alone.
func (l *league) within(games int) *league {
	const fewest = 90 // which the standard cards need
	if all := 2 * pairings(len(l.plans)); all <= max(games, fewest) {
		return l.roundRobin(max((games+all/2)/all, 1))
	}
	return l.gauntlet(max(games/(2*(len(l.plans)-1)), 1))
}

func (l *league) isGauntlet() bool { return len(l.fixtures) < pairings(len(l.plans)) }

// seldomBuys reports whether a plan got its card in fewer than half its games. In the others it is only mixed by another name.
func (l *league) seldomBuys(p plan) bool {
	var bought stats.Ratio
	for _, f := range l.fixtures {
		if i := slices.Index([]plan{f.first, f.second}, p); i >= 0 && p != mixed {
			bought.Merge(f.match.used[i])
		}
	}
	return bought.Share(1).Value < 0.5
}

// contenders returns the plans that favour one card and get it, the best first.
func (l *league) contenders() []plan {
	return slices.DeleteFunc(l.ranking(), func(p plan) bool { return p == mixed || l.seldomBuys(p) })
}

func trialsOf(fixtures []fixture) (trials []*trial) {
	for _, f := range fixtures {
		trials = append(trials, f.trial)
	}
	return trials
}

// score returns a plan's results against another, or against the field for "".
func (l *league) score(p, against plan) (sum results) {
	for _, f := range l.fixtures {
		if f.first == p && (against == "" || against == f.second) || f.second == p && (against == "" || against == f.first) {
			sum = sum.plus(f.match.scores(f.first == p))
		}
	}
	return sum
}

// ranking returns the plans, the best first.
func (l *league) ranking() []plan {
	scores := map[plan]float64{}
	for _, p := range l.plans {
		scores[p] = l.score(p, "").estimate().Value
	}
	return slices.SortedStableFunc(slices.Values(l.plans), func(a, b plan) int { return cmp.Compare(scores[b], scores[a]) })
}

// favourites returns up to so many of the best plans that favour one card.
func (l *league) favourites(most int) []plan {
	best := l.contenders()
	return best[:min(most, len(best))]
}

func (l *league) write(r *report.Report) {
	ranking := l.ranking()
	leader, margin := l.playoff.leader()
	r.Plans = &report.Plans{Dominant: isDominant(margin), Standings: []report.Standing{}}
	table := report.Chart{
		ID: "plans", Title: "Buy plans", Form: report.Bars, Even: 0.5, Heading: "Plan", Columns: []string{"Score against the other plans"},
		Note: "Each plan takes its card whenever it can, and otherwise buys a mix. The plans are assigned, so this is cause and not correlation.",
	}
	grid := report.Chart{
		ID: "round-robin", Title: "Plan against plan", Form: report.Grid, Even: 0.5, Heading: "Plan",
		Note: "The score of each row against each column. One cell rests on few games: read the pattern.",
	}
	if l.isGauntlet() {
		table.Note += fmt.Sprintf(" There are %d plans, too many for all to meet, so each played Mixed alone.", len(l.plans))
	}
	for _, p := range ranking {
		score := l.score(p, "").estimate()
		r.Plans.Standings = append(r.Plans.Standings, report.Standing{Plan: p.String(), Score: score})
		row := report.Row{Label: p.String(), Cells: []report.Cell{report.Share.Cell(score)}}
		if p == leader && r.Plans.Dominant {
			row.Mark = "dominant"
		} else if l.seldomBuys(p) {
			row.Mark, r.Plans.Unbought = "seldom affords it", append(r.Plans.Unbought, p.String())
		}
		table.Rows = append(table.Rows, row)
		row = report.Row{Label: p.String()}
		for _, other := range ranking {
			row.Cells = append(row.Cells, report.Share.Cell(l.score(p, other).estimate()))
		}
		grid.Columns, grid.Rows = append(grid.Columns, p.String()), append(grid.Rows, row)
	}
	for _, rival := range l.playoff.rivalsOf(leader) {
		r.Plans.Leader = leader.String()
		r.Plans.Playoff = append(r.Plans.Playoff, report.Standing{Plan: rival.String(), Score: l.playoff.score(leader, rival).estimate()})
	}
	r.AddChart(table, report.Share)
	if !l.isGauntlet() {
		r.AddChart(grid, report.Share)
	}
}
