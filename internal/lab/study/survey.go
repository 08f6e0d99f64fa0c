package study

import (
	"context"
	"fmt"
	"time"

	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/internal/lab/tally"
	"github.com/houserook/houserook/internal/words/rulebook"
)

// The side studies grow with the self-play, each with one game for so many of its
// games. With too few of those they would show nothing, and are left out.
const (
	skillEvery    = 8
	strengthEvery = 8
	leagueEvery   = 2
	playoffEvery  = 2
	fewestForSide = 40
)

// How a report with a time shares it out. It counts the work of two cores. New things may take their share
// of it all, and the side studies theirs of what is left; the rest goes to settling the headline.
const cores, worthShare, sideShare = 2, 0.6, 0.7

// firstGames are played before all else, to learn how long a game takes.
const firstGames = 16

// A survey is the study behind a report on one rule set.
type survey struct {
	*Study
	self     *trial
	worths   *inquiries
	skill    *trial // a level against a weaker one
	strength *trial // self-play at another level
	league   *league

	// size is the games of self-play that the side studies go with, and planned all their games together.
	size, planned int
	// before is how many games new things had.
	before int
}

func newSurvey(study *Study) *survey {
	s, spec := &survey{Study: study, worths: study.newInquiries(nil)}, &study.spec
	s.self = selfPlay(selfplay.MainTrial, 0, mirror(rulebook.Title(spec.Rules), spec.Rules, spec.Level, stream(spec.Seed, selfplay.MainTrial)))
	if !spec.Brief && spec.Games >= fewestForSide {
		s.worths = study.newInquiries(novelty.Find(spec.Rules))
	}
	return s
}

func (s *survey) timed() bool { return s.spec.Seconds > 0 }

// left returns the work that a report with a time may still do.
func (s *survey) left() time.Duration {
	return cores*time.Duration(s.spec.Seconds)*time.Second - s.work
}

func (s *survey) run(ctx context.Context) error {
	if s.timed() || len(s.worths.all) > 0 {
		if err := s.measureNewThings(ctx); err != nil {
			return err
		}
	}
	if err := s.play(ctx, s.plan()...); err != nil {
		return err
	}
	if s.league != nil {
		if err := s.playOff(ctx, s.playoffGames(), s.league); err != nil {
			return err
		}
	}
	// Each round is long enough to matter, so that there are few looks at the figure.
	for s.timed() && !s.self.tallies[0].Settled() {
		more := min(max(s.self.wanted/4, firstGames), s.spec.Games-s.self.wanted, s.gamesFor(s.left()))
		if more <= 0 {
			break
		}
		s.self.wanted += more
		if err := s.play(ctx, s.self); err != nil {
			return err
		}
	}
	return nil
}

func (s *survey) measureNewThings(ctx context.Context) error {
	// A slow level gets a shorter first look.
	s.self.wanted = min(max(firstGames/s.spec.slowness(), 2), s.spec.Games)
	if err := s.play(ctx, s.self); err != nil {
		return err
	}
	allowed := s.spec.worthWork()
	if s.timed() {
		allowed = time.Duration(worthShare * float64(s.left()))
	}
	err := s.worths.run(ctx, allowed)
	s.before = s.played - s.self.wanted
	return err
}

// plan sizes the self-play and the side studies, and returns all that can start at once.
func (s *survey) plan() []*trial {
	set, level, seed := s.spec.Rules, s.spec.Level, s.spec.Seed
	plans, trials := plansOf(set), []*trial{s.self}
	if s.size = s.spec.Games; s.timed() {
		// The work of all the studies, in games for each of self-play. The next level takes three times as long.
		each := 1 + float64(stats.OneIf(!s.spec.Brief))*(1.0/skillEvery+3.0/strengthEvery+float64(stats.OneIf(len(plans) > 1))*(1.0/leagueEvery+1.0/playoffEvery))
		s.size = min(s.size, usualGames, int(sideShare*float64(s.gamesFor(s.left()))/each))
	}
	s.self.wanted = max(s.self.wanted, s.size)
	if !s.spec.Brief && s.size >= fewestForSide {
		better := max(level, bot.MinLevel+1)
		s.skill = newMatch("skill", set, selfplay.Entrant{Level: better}, selfplay.Entrant{Level: better - 1}, s.size/skillEvery/2, stream(seed, "skill"))
		other := level + 1
		if other > bot.MaxLevel {
			other = level - 1
		}
		s.strength = selfPlay("strength", s.size/strengthEvery, mirror(fmt.Sprint("Level ", other), set, other, stream(seed, "strength")))
		trials = append(trials, s.skill, s.strength)
		if len(plans) > 1 {
			s.league = s.newLeague("plans", set, plans, "plans").within(s.size / leagueEvery)
			trials, s.planned = append(trials, trialsOf(s.league.fixtures)...), s.playoffGames()
		}
	}
	s.planned += gamesIn(trials...)
	return trials
}

func (s *survey) playoffGames() int { return max(s.size/playoffEvery, 48) }

func (s *survey) progress() float64 {
	if s.timed() {
		return float64(s.work) / float64(s.work+s.left())
	}
	rest := float64(s.played-s.before) / float64(s.planned)
	switch {
	case s.planned == 0:
		return s.worths.share / 2
	case len(s.worths.all) > 0:
		return (1 + rest) / 2
	default:
		return rest
	}
}

func (s *survey) write(r *report.Report) {
	t := s.self.tallies[0]
	if !tally.AddSides(r, t) {
		return
	}
	r.Headline = t.Rows(tally.WhiteScore, tally.Draws, tally.Length, tally.Comebacks)
	switch {
	case !s.complete:
	case t.Settled():
		r.Stop = report.Settled
	case t.Games() == s.spec.Games:
		r.Stop = report.OutOfGames
	default:
		r.Stop = report.OutOfTime
	}

	t.FindFairness(r)
	s.worths.find(r)
	t.FindInGames(r)
	if s.league != nil {
		s.league.find(r)
	}
	t.FindInCardsAndRanks(r)

	s.worths.chart(r)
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
