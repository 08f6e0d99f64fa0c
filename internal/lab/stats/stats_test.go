package stats

import (
	"math"
	"math/rand/v2"
	"testing"
)

func ratioOf(parts ...Part) (r Ratio) {
	for _, p := range parts {
		r.Add(p)
	}
	return r
}

func TestIntervalsAreTheTextbooks(t *testing.T) {
	for name, c := range map[string]struct{ got, want Estimate }{
		"Wilson, 81 of 263":   {Counted(81, 263).Share(1), Estimate{0.3080, 0.2553, 0.3662, 263}},
		"Wilson, 0 of 20":     {Counted(0, 20).Share(1), Estimate{0, 0, 0.1611, 20}},
		"the opposite":        {Counted(81, 263).Opposite().Share(1), Estimate{0.6920, 0.6338, 0.7447, 263}},
		"one game, 100 times": {Counted(100, 100).Share(0.01), Estimate{1, 0.2065, 1, 100}},
		"no games":            {Ratio{}.Share(1), Estimate{0.5, 0, 1, 0}},
		"Student, 1 to 5":     {ratioOf(Part{1, 1}, Part{2, 1}, Part{3, 1}, Part{4, 1}, Part{5, 1}).Mean(1), Estimate{3, 1.0368, 4.9632, 5}},
	} {
		off := max(math.Abs(c.got.Value-c.want.Value), math.Abs(c.got.Low-c.want.Low), math.Abs(c.got.High-c.want.High))
		if off > 1e-4 || c.got.Games != c.want.Games {
			t.Errorf("%s: got %+v, want %+v", name, c.got, c.want)
		}
	}
}

// streakyGame has turns that resemble each other: a third of them are idle, over all games.
func streakyGame(r *rand.Rand) Part {
	p, idle := Part{Of: 5 + r.IntN(60)}, r.Float64()*2/3
	for range p.Of {
		if r.Float64() < idle {
			p.Count++
		}
	}
	return p
}

func TestIntervalsHoldTheTruthNineteenTimesInTwenty(t *testing.T) {
	const runs = 2000
	r := rand.New(rand.NewPCG(1, 1))
	for name, c := range map[string]struct {
		truth float64
		draw  func() Part
	}{
		"a score with many draws": {0.6, func() Part { return Part{[]int{0, 1, 1, 2, 2}[r.IntN(5)], 2} }},
		"a share of turns":        {1.0 / 3, func() Part { return streakyGame(r) }},
	} {
		held := 0
		for range runs {
			var ratio Ratio
			for range 60 {
				ratio.Add(c.draw())
			}
			if e := ratio.Share(1); e.Low <= c.truth && c.truth <= e.High {
				held++
			}
		}
		if share := float64(held) / runs; share < 0.93 || share > 0.97 {
			t.Errorf("%s: the interval held the truth in %.3f of the runs", name, share)
		}
	}
}

func TestTenTestsTogetherRaiseAFalseAlarmOnceInTwenty(t *testing.T) {
	const runs = 1000
	r := rand.New(rand.NewPCG(2, 2))
	alarms := 0
	for range runs {
		var differences []*Difference
		for range 10 {
			var p Pairs
			for range 100 {
				p.Add(Part{r.IntN(3), 2}, Part{r.IntN(3), 2})
			}
			differences = append(differences, new(p.Difference(true, 1)))
		}
		Judge(differences)
		for _, d := range differences {
			if d.BeyondChance {
				alarms++
				break
			}
		}
	}
	if alarms < 30 || alarms > 70 {
		t.Errorf("%d of %d runs claimed a difference", alarms, runs)
	}
}

func TestPairingFindsWhatLuckWouldHide(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	var p Pairs
	for range 50 {
		luck := r.IntN(100)
		p.Add(Part{luck, 1}, Part{luck + r.IntN(5), 1})
	}
	if d := p.Difference(false, 1); d.P > 0.001 || d.Low > 2 || d.High < 2 {
		t.Errorf("paired, the gap of 2 is %+v", d)
	}
	if d := Unpaired(p.first, p.second).Difference(false, 1); d.P < 0.5 {
		t.Errorf("unpaired, it is %+v", d)
	}
}

func TestASmallSampleThatLacksARareEventIsNoDifference(t *testing.T) {
	// Fisher's exact test gives 0.09.
	if d := Unpaired(Counted(24, 400), Counted(0, 50)).Difference(true, 1); d.P < 0.08 || d.P > 0.15 {
		t.Errorf("got %+v", d)
	}
}

func TestDistinctCountsInFixedMemory(t *testing.T) {
	for _, c := range []struct{ games, different, within int }{
		{1000, 1, 0}, {3000, 2999, 0}, {50_000, 50_000, 0}, {50_000, 20_000, 1000},
	} {
		var d Distinct
		for i := range c.games {
			d.Add(rand.NewPCG(uint64(i%c.different), 4).Uint64())
		}
		if off := d.Count() - c.different; max(off, -off) > c.within || len(d.smallest) > remembered {
			t.Errorf("%+v: counted %d, and kept %d", c, d.Count(), len(d.smallest))
		}
	}
}

func TestACrossingsIntervalCoversTheTrueHandicap(t *testing.T) {
	const truth, runs, games = 3.4, 400, 120
	r, covered := rand.New(rand.NewPCG(3, 3)), 0
	for range runs {
		var points []Point
		for _, handicap := range []float64{1, 5} {
			wins := 0
			for range games {
				wins += OneIf(r.Float64() < 1/(1+math.Exp(0.35*(handicap-truth))))
			}
			points = append(points, Point{handicap, Counted(wins, games).Share(1)})
		}
		e, ok := Crossing(points, 4)
		covered += OneIf(ok && e.Low <= truth && truth <= e.High && e.High-e.Low < 4)
	}
	if covered < 0.92*runs {
		t.Errorf("it covered %d of %d", covered, runs)
	}
}
