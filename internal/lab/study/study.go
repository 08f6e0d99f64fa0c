// Package study has the computer play a rule set against itself, and says what
// the rules do to the game.
//
// A [Study] is a script of trials. It cuts them into numbered batches, and a
// [selfplay.Runner] plays those wherever it likes. Batches are deterministic and their
// outcomes add up in any order, so a report depends on its [Spec] alone. To
// resume a study, run it again with a runner that remembers outcomes.
package study

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"hash/fnv"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/rules"
)

// A script is what one kind of study plays, and what it makes of that.
type script interface {
	run(ctx context.Context) error
	// write fills in the report from the games so far, which may be none.
	write(r *report.Report)
	// progress is the share of the work that is done.
	progress() float64
}

// A Study is one run of the lab. It is not safe for concurrent use.
type Study struct {
	// Watch, if set, is told of each outcome once that is counted. It may call the study's methods.
	Watch func(*selfplay.Outcome) error

	spec     Spec
	script   script
	runner   selfplay.Runner
	batches  int
	played   int
	work     time.Duration // of one core, as the games count it
	spent    time.Duration // by the clock
	deadline time.Duration // of spent; 0 for none
	complete bool
}

// New prepares a study, or says what is wrong with spec.
func New(spec Spec) (s *Study, err error) {
	if err := spec.check(); err != nil {
		return nil, err
	}
	s = &Study{spec: spec}
	switch spec.Kind {
	case report.KindReport:
		s.script = newSurvey(s)
	case report.KindCompare:
		s.script, err = newComparison(s)
	case report.KindSweep:
		s.script, err = newSweep(s)
	case report.KindBalance:
		s.script, err = newBalance(s)
	default:
		err = Refuse("there is no kind of study %.40q: use report, compare, sweep or balance", spec.Kind)
	}
	if err != nil {
		return nil, err
	}
	return s, nil
}

// Spec returns what is studied, with a sweep's values written out.
func (s *Study) Spec() Spec { return s.spec }

var errOutOfTime = errors.New("out of time")

// Run plays the study, once. If it stops early, the report has the games so far.
func (s *Study) Run(ctx context.Context, runner selfplay.Runner) error {
	s.runner = runner
	err := s.script.run(ctx)
	s.complete = err == nil
	if errors.Is(err, errOutOfTime) {
		return nil
	}
	return err
}

// Played returns how many games have been counted, in all trials.
func (s *Study) Played() int { return s.played }

// Progress returns the share of the work that is done.
func (s *Study) Progress() float64 {
	if s.complete {
		return 1
	}
	return min(s.script.progress(), 0.99)
}

// play deals out the seeds that the trials still want, and counts their games.
func (s *Study) play(ctx context.Context, trials ...*trial) error {
	late := false
	batches := func(yield func(selfplay.Batch) bool) {
		for len(trials) > 0 {
			// The trial that is furthest behind goes next, so that all figures tighten together.
			t := slices.MinFunc(trials, func(a, b *trial) int { return cmp.Compare(a.shareDealt(), b.shareDealt()) })
			if t.dealt == t.wanted {
				return
			}
			if late = s.deadline > 0 && s.spent > s.deadline; late {
				return
			}
			s.batches++
			if !yield(t.deal(s.batches)) {
				return
			}
		}
	}
	err := s.runner(ctx, batches, func(o selfplay.Outcome) error {
		i := slices.IndexFunc(trials, func(t *trial) bool { return t.name == o.Trial })
		if i < 0 {
			return fmt.Errorf("batch %d is of no trial in hand: %q", o.Number, o.Trial)
		}
		trials[i].count(&o)
		s.played += len(o.Games) * len(o.Arms)
		s.spent, s.work = s.spent+o.Took, s.work+o.Work()
		if s.Watch == nil {
			return nil
		}
		return s.Watch(&o)
	})
	if err == nil && late {
		return errOutOfTime
	}
	return err
}

// gamesFor returns how many games so much work pays for, going by those played.
func (s *Study) gamesFor(work time.Duration) int {
	return int(work / max(s.work/time.Duration(max(s.played, 1)), time.Millisecond))
}

// stream gives a run of seeds that is fresh to every other name.
func stream(seed int64, name string) uint64 {
	hash := fnv.New64a()
	fmt.Fprint(hash, seed, "/", name)
	return hash.Sum64()
}

// mirror returns an arm in which a level plays itself.
func mirror(name string, set rules.Set, level int, stream uint64) selfplay.Arm {
	return selfplay.Arm{Name: name, Stream: stream, Setup: selfplay.Setup{Rules: set, White: selfplay.Entrant{Level: level}, Black: selfplay.Entrant{Level: level}}}
}

// Report returns what the study has found so far.
func (s *Study) Report() *report.Report {
	r := &report.Report{
		Version: report.Version, Kind: s.spec.Kind, Title: s.spec.Title(), Level: s.spec.Level, Seed: s.spec.Seed,
		Complete: s.complete, GamesPlayed: s.played, WhiteScore: stats.Ratio{}.Share(1),
		Findings: []report.Finding{}, Sides: []report.Side{}, Headline: []report.Row{}, Charts: []report.Chart{}, Samples: []report.Sample{},
		Method: fmt.Sprintf("The computer played itself at level %d of 8, from seed %d; people may play otherwise. "+
			"Each figure has its 95%% interval and the games that it rests on. Repeats of a game add no certainty, "+
			"and a game that a limit on length cut off is neither a draw nor part of any score.", s.spec.Level, s.spec.Seed),
	}
	s.script.write(r)
	return r
}
