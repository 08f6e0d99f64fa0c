package lab

import (
	"context"
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/play"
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
	s.self = selfPlay(SelfPlay, games, mirror(rulebook.Title(set), set, level, stream(spec.Seed, SelfPlay)))
	s.first = []*trial{s.self}
	if !spec.Brief && games >= fewestForSide {
		better := max(level, bot.MinLevel+1)
		s.skill = newMatch("skill", set, play.Entrant{Level: better}, play.Entrant{Level: better - 1}, games/skillEvery/2, stream(spec.Seed, "skill"))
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

func (s *survey) write(r *Report) {
	t := s.self.tallies[0]
	if !r.addSides(t) {
		return
	}
	r.Headline = t.rows(whiteScore, draws, length, comebacks)

	findFairness(r, t)
	findCaveats(r, t)
	findPace(r, t)
	if s.league != nil {
		s.league.find(r)
	}
	findCards(r, t)
	findRanks(r, t)

	chartGames(r, t)
	chartRanks(r, t)
	chartCards(r, t)
	if s.league != nil {
		s.league.write(r)
	}
	if s.skill != nil {
		s.writeSkill(r)
		s.writeStrength(r)
	}
	r.addSamples(len(sampleKinds), t)
}

func (s *survey) writeSkill(r *Report) {
	score := s.skill.match.scores(true).estimate()
	if score.Games == 0 {
		return
	}
	r.Sides[0].Figures["skill"] = score
	better := s.skill.arms[0].Setup.White.Level
	pairing := fmt.Sprintf("Level %d against level %d", better, better-1)
	r.Headline[len(r.Headline)-1] = Row{Label: pairing, Cells: []Cell{share.cell(score)}}
	const evidence = "%s scores %v."
	switch {
	case score.Low > 0.5:
		r.find("skill-matters", Good, "Skill matters.", evidence, pairing, share.cell(score))
	case score.High < 0.6:
		r.find("skill-counts-little", Warning, "Skill counts for little.", evidence, pairing, share.cell(score))
	default:
		r.find("skill-unclear", Note, "More games are needed to say how much skill matters.", evidence, pairing, share.cell(score))
	}
}

func (s *survey) writeStrength(r *Report) {
	usual, other := *s.self.tallies[0], s.strength.tallies[0]
	if other.games() == 0 {
		return
	}
	usual.name = fmt.Sprint("Level ", usual.level)
	var gaps []*gap
	for _, m := range usual.measures {
		if m.class >= detail {
			gaps = append(gaps, other.gapFromStranger(&usual, m.key))
		}
	}
	changed := judge(gaps)
	r.addDifferences(gaps)
	r.addChart(gapChart("strength", "At another strength", gaps, headline), mean)
	if len(changed) == 0 {
		r.find("steady-with-strength", Note, "No figure was seen to change with strength.",
			"Level %d played %s, which would show only a large change.", other.level, prose.Count(other.games(), "game"))
		return
	}
	var figures []string
	for _, g := range changed {
		figures = append(figures, fmt.Sprintf("%s: %v, against %s at level %d.", g.label, other.cell(g.key), usual.cell(g.key).Text, usual.level))
	}
	r.find("changes-with-strength", Note, "Some of this changes with strength.", "At level %d: %s", other.level, strings.Join(figures, " "))
}
