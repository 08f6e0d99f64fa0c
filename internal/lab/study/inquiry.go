package study

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/lab/novelty"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
)

// An inquiry measures one new or changed thing. What it wants next follows from its results so far.
type inquiry interface {
	wants() []want
	// worth is what it has found, and finding says so in words.
	worth() report.Worth
	finding(w *report.Worth) (text, evidence string)
}

// A want is a match that should go on to so many pairs.
type want struct {
	*trial
	pairs   int
	urgency urgency
}

// Every inquiry gets all its games of one urgency before any gets those of the next.
type urgency int

const (
	firstLook urgency = iota
	secondLook
	pricing
	settling
	detail
	refining
)

// The pairs of a match: at a glance, for a figure worth giving, and at most.
const glancePairs, usefulPairs, mostPairs = 20, 64, 600

// inquiries is the part of a study that measures things by cause.
type inquiries struct {
	*Study
	all    []inquiry
	things []novelty.Thing
	// share is how much of its time it has used.
	share float64
}

func (s *Study) newInquiries(things []novelty.Thing) *inquiries {
	q := &inquiries{Study: s, things: things}
	for i := range things {
		if m := (matches{s, &things[i], map[string]*trial{}}); things[i].Kind == novelty.Card {
			q.all = append(q.all, newCardInquiry(m))
		} else {
			q.all = append(q.all, newPieceInquiry(m))
		}
	}
	return q
}

// run plays in rounds until nothing is wanted, or it has done so much work.
func (q *inquiries) run(ctx context.Context, allowed time.Duration) error {
	const leastStep = 10
	for start := q.work; ; q.share = float64(q.work-start) / float64(allowed) {
		wants := q.mostUrgent()
		affordable := q.gamesFor(allowed-(q.work-start)) / max(2*len(wants), 1)
		if len(wants) == 0 || affordable < 1 {
			q.share = 1
			return nil
		}
		var trials []*trial
		for _, w := range wants {
			w.wanted += min(w.pairs-w.wanted, max(leastStep, w.wanted/2), affordable)
			trials = append(trials, w.trial)
		}
		if err := q.play(ctx, trials...); err != nil {
			return err
		}
	}
}

func (q *inquiries) mostUrgent() (wants []want) {
	for _, each := range q.all {
		wants = append(wants, each.wants()...)
	}
	wants = slices.DeleteFunc(wants, func(w want) bool { return w.trial == nil || w.wanted >= w.pairs })
	if len(wants) == 0 {
		return nil
	}
	first := slices.MinFunc(wants, func(a, b want) int { return cmp.Compare(a.urgency, b.urgency) }).urgency
	return slices.DeleteFunc(wants, func(w want) bool { return w.urgency > first })
}

// matches holds those of one thing, by name.
type matches struct {
	study *Study
	*novelty.Thing
	trials map[string]*trial
}

// match returns the one of a name, which it sets up the first time. It is nil if the rules allow no such games.
func (m matches) match(name string, contest func() (novelty.Contest, bool)) *trial {
	t, known := m.trials[name]
	if !known {
		if c, ok := contest(); ok {
			t = m.study.newContest(m.Key()+", "+name, c, "worth")
		}
		m.trials[name] = t
	}
	return t
}

func (s *Study) newContest(name string, c novelty.Contest, seeds string) *trial {
	t := &trial{name: name, match: &match{watched: [2]string{c.Used}}}
	for i, setup := range c.Setups {
		setup.White.Level, setup.Black.Level = s.spec.Level, s.spec.Level
		t.arms = append(t.arms, selfplay.Arm{Name: [...]string{"white", "black"}[i], Setup: setup, Stream: stream(s.spec.Seed, seeds)})
	}
	return t
}

// score is that of the first entrant. Like used, it rests on no games for a match that could not be set up.
func (t *trial) score() stats.Estimate {
	if t == nil {
		return stats.Ratio{}.Share(1)
	}
	return t.match.scores(true).estimate()
}

// used is the share of games in which the first entrant bought or earned what the match is about.
func (t *trial) used() stats.Estimate {
	if t == nil {
		return stats.Ratio{}.Share(1)
	}
	return t.match.used[0].Share(1)
}

// some returns an estimate, unless it rests on no games.
func some(e stats.Estimate) *stats.Estimate {
	if e.Games == 0 {
		return nil
	}
	return &e
}
