package study

import (
	"context"
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/words/rulebook"
)

// The side studies grow with the self-play, each with one game for so many of its
// games. With too few of those they would show nothing, and are left out.
const (
	skillEvery    = 8
	strengthEvery = 8
	leagueEvery   = 2
	playoffEvery  = 6
	fewestForSide = 40
)

// A survey is the study behind a report on one rule set.
type survey struct {
	*Study
	self     *trial
	skill    *trial // a level against a weaker one
	strength *trial // self-play at another level
	league   *league

	first   []*trial // all that can start at once
	planned int      // games
}

func newSurvey(study *Study) *survey {
	s, spec := &survey{Study: study}, &study.spec
	set, level, games := spec.Rules, spec.Level, spec.Games
	s.self = selfPlay(selfplay.MainTrial, games, mirror(rulebook.Title(set), set, level, stream(spec.Seed, selfplay.MainTrial)))
	s.first = []*trial{s.self}
	if !spec.Brief && games >= fewestForSide {
		better := max(level, bot.MinLevel+1)
		s.skill = newMatch("skill", set, selfplay.Entrant{Level: better}, selfplay.Entrant{Level: better - 1}, games/skillEvery/2, stream(spec.Seed, "skill"))
		other := level + 1
		if other > bot.MaxLevel {
			other = level - 1
		}
		s.strength = selfPlay("strength", games/strengthEvery, mirror(fmt.Sprint("Level ", other), set, other, stream(spec.Seed, "strength")))
		s.first = append(s.first, s.skill, s.strength)

		if plans := plansOf(set); len(plans) > 1 {
			pairs := max((games/leagueEvery+pairings(len(plans)))/(2*pairings(len(plans))), 1)
			s.league = s.newLeague("plans", set, plans, "plans").roundRobin(pairs)
			s.first = append(s.first, trialsOf(s.league.fixtures)...)
			s.planned = playoffGames(s.playoffPairs())
		}
	}
	s.planned += gamesIn(s.first...)
	return s
}

func (s *survey) playoffPairs() int { return max(s.spec.Games/playoffEvery/2, 8) }

func (s *survey) run(ctx context.Context) error {
	if err := s.play(ctx, s.first...); err != nil || s.league == nil {
		return err
	}
	return s.playOff(ctx, s.playoffPairs(), s.league)
}

func (s *survey) progress() float64 { return float64(s.played) / float64(s.planned) }

func (s *survey) write(r *report.Report) {
	t := s.self.tallies[0]
	if !tally.AddSides(r, t) {
		return
	}
	r.Headline = t.Rows(tally.WhiteScore, tally.Draws, tally.Length, tally.Comebacks)

	t.FindInGames(r)
	if s.league != nil {
		s.league.find(r)
	}
	t.FindInCardsAndRanks(r)

	t.AddCharts(r)
	if s.league != nil {
		s.league.write(r)
	}
	if s.skill != nil {
		s.writeSkill(r)
		s.writeStrength(r)
	}
	tally.AddSamples(r, tally.AllSamples, t)
}

func (s *survey) writeSkill(r *report.Report) {
	score := s.skill.match.scores(true).estimate()
	if score.Games == 0 {
		return
	}
	r.Sides[0].Figures["skill"] = score
	better := s.skill.arms[0].Setup.White.Level
	pairing := fmt.Sprintf("Level %d against level %d", better, better-1)
	r.Headline[len(r.Headline)-1] = report.Row{Label: pairing, Cells: []report.Cell{report.Share.Cell(score)}}
	const evidence = "%s scores %v."
	switch {
	case score.Low > 0.5:
		r.AddFinding("skill-matters", report.Good, "Skill matters.", evidence, pairing, report.Share.Cell(score))
	case score.High < 0.6:
		r.AddFinding("skill-counts-little", report.Warning, "Skill counts for little.", evidence, pairing, report.Share.Cell(score))
	default:
		r.AddFinding("skill-unclear", report.Note, "More games are needed to say how much skill matters.", evidence, pairing, report.Share.Cell(score))
	}
}

func (s *survey) writeStrength(r *report.Report) {
	usual, other := *s.self.tallies[0], s.strength.tallies[0]
	if other.Games() == 0 {
		return
	}
	usual.Name = fmt.Sprint("Level ", usual.Level)
	var gaps []*tally.Gap
	for _, m := range usual.Measures {
		if m.Class >= tally.Detail {
			gaps = append(gaps, other.GapFromStranger(&usual, m.Key))
		}
	}
	changed := tally.Judge(gaps)
	tally.AddDifferences(r, gaps)
	r.AddChart(tally.GapChart("strength", "At another strength", gaps, tally.Headline), report.Mean)
	if len(changed) == 0 {
		r.AddFinding("steady-with-strength", report.Note, "No figure was seen to change with strength.",
			"Level %d played %s, which would show only a large change.", other.Level, prose.Count(other.Games(), "game"))
		return
	}
	var figures []string
	for _, g := range changed {
		figures = append(figures, fmt.Sprintf("%s: %v, against %s at level %d.", g.Label, other.Cell(g.Key), usual.Cell(g.Key).Text, usual.Level))
	}
	r.AddFinding("changes-with-strength", report.Note, "Some of this changes with strength.", "At level %d: %s", other.Level, strings.Join(figures, " "))
}
