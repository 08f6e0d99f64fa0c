package elo

import (
	"math"
	"math/rand/v2"
	"testing"
)

func tally(wins, draws, losses int) Tally {
	var t Tally
	for result, n := range map[Result]int{Win: wins, Draw: draws, Loss: losses} {
		for range n {
			t.Add(result)
		}
	}
	return t
}

// game draws a result with the given expected score, and three draws in ten.
func game(r *rand.Rand, score float64) Result {
	switch x := r.Float64(); {
	case x < 0.3:
		return Draw
	case x < 0.15+score:
		return Win
	default:
		return Loss
	}
}

func TestKnownValues(t *testing.T) {
	low, high := tally(60, 0, 40).Interval()
	for name, c := range map[string][2]float64{
		"the lead for 75%":         {Difference(0.75), 190.849},
		"the score for 400":        {Expected(400), 10.0 / 11},
		"draws count half":         {tally(5, 2, 3).Score(), 0.6},
		"Wilson's low, 60 of 100":  {low, 0.502},
		"Wilson's high, 60 of 100": {high, 0.691},
		"the bound at 5%":          {Test{Risk: 0.05}.Bound(), 2.944},
	} {
		if math.Abs(c[0]-c[1]) > 0.001 {
			t.Errorf("%s: got %.4f, want %.4f", name, c[0], c[1])
		}
	}
}

func TestAFewEqualResultsProveLittle(t *testing.T) {
	for _, few := range []Tally{{}, tally(3, 0, 0), tally(0, 3, 0), tally(0, 0, 3)} {
		if low, high := few.Interval(); !(low < 0.45 && high > 0.55) {
			t.Errorf("%+v: the interval is %.2f to %.2f", few, low, high)
		}
	}
}

func TestPairsThatCancelNarrowTheInterval(t *testing.T) {
	var pairs Tally
	for range 50 {
		pairs.AddPair(Win, Loss)
	}
	paired, _ := pairs.Interval()
	if lone, _ := tally(50, 0, 50).Interval(); paired < lone+0.05 || pairs.Games() != 100 {
		t.Errorf("the interval starts at %.3f in pairs, and %.3f without", paired, lone)
	}
}

func TestTheIntervalHoldsTheTruthNineteenTimesInTwenty(t *testing.T) {
	const matches, truth = 2000, 0.62
	r, held := rand.New(rand.NewPCG(1, 1)), 0
	for range matches {
		var match Tally
		for range 50 {
			match.AddPair(game(r, truth), game(r, truth))
		}
		if low, high := match.Interval(); low <= truth && truth <= high {
			held++
		}
	}
	if held < matches*93/100 || held > matches*97/100 {
		t.Errorf("it held in %d of %d matches", held, matches)
	}
}

func TestASequentialTestErrsAboutAsOftenAsItsRisk(t *testing.T) {
	const matches = 400
	test := Test{Low: 0, High: 30, Risk: 0.05}
	for truth, wrong := range map[float64]Verdict{test.Low: AcceptHigh, test.High: AcceptLow} {
		r, errors := rand.New(rand.NewPCG(2, uint64(truth))), 0
		for range matches {
			var match Tally
			for test.Verdict(match) == Undecided {
				match.AddPair(game(r, Expected(truth)), game(r, Expected(truth)))
			}
			if test.Verdict(match) == wrong {
				errors++
			}
		}
		if errors < matches/100 || errors > matches*8/100 {
			t.Errorf("at a lead of %g it erred in %d of %d matches", truth, errors, matches)
		}
	}
}
