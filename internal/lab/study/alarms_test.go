package study

import (
	"context"
	"flag"
	"iter"
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/stats"
)

var alarms = flag.String("alarms", "", "count false alarms at full size, on this preset at the quick level")

// Both sides of each comparison are drawn from one pool of real games, so any
// difference that it claims is a false one.
func TestComparingRulesWithThemselvesSeldomFindsADifference(t *testing.T) {
	spec, pooled, runs := Spec{Kind: report.KindCompare, Rules: parse("three-check"), Games: 40, Level: 1}, 160, 300
	if *alarms != "" {
		spec.Rules, spec.Games, spec.Level, pooled, runs = parse(*alarms), 200, QuickLevel, 600, 2000
	}
	spec.Other = &spec.Rules
	all := selfplay.Batch{Arms: []selfplay.Arm{mirror("", spec.Rules, spec.Level, 1)}, Seeds: pooled}
	pool := must(all.Play(t.Context())).Games
	drawn := func(_ context.Context, _ iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
		o := selfplay.Outcome{Trial: selfplay.MainTrial}
		for i := range spec.Games {
			o.Games = append(o.Games, []selfplay.Game{pool[2*i][0], pool[2*i+1][0]})
		}
		return keep(o)
	}

	r, raised := rand.New(rand.NewPCG(1, 1)), 0
	for range runs {
		r.Shuffle(len(pool), func(i, j int) { pool[i], pool[j] = pool[j], pool[i] })
		study := must(New(spec))
		if err := study.Run(t.Context(), drawn); err != nil {
			t.Fatal(err)
		}
		raised += stats.OneIf(!has(study.Report(), "no-difference"))
	}
	rate := stats.Counted(raised, runs).Share(1)
	t.Logf("%d of %d comparisons claimed a difference: %.3f to %.3f", raised, runs, rate.Low, rate.High)
	if rate.Low > stats.Risk {
		t.Errorf("that is more than the stated %v", stats.Risk)
	}
}
