package study

import (
	"context"
	"encoding/json"
	"iter"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/lab/report"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/rules"
)

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

func parse(text string) rules.Set { return must(rules.Parse([]byte(text))) }

func inOrder(ctx context.Context, batches iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
	for b := range batches {
		if err := keep(must(b.Play(ctx))); err != nil {
			return err
		}
	}
	return nil
}

func viaJSON[T any](value T) (copied T) {
	if err := json.Unmarshal(must(json.Marshal(value)), &copied); err != nil {
		panic(err)
	}
	return copied
}

// elsewhere plays the batches last to first, with only their JSON to go by, as far-off workers might.
func elsewhere(ctx context.Context, batches iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
	for _, b := range slices.Backward(slices.Collect(batches)) {
		if err := keep(viaJSON(must(viaJSON(b).Play(ctx)))); err != nil {
			return err
		}
	}
	return nil
}

// pretend plays no chess. White wins as often as whiteWins says, and each game takes 20 ms.
func pretend(whiteWins func(*selfplay.Setup) float64) selfplay.Runner {
	return func(_ context.Context, batches iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
		for b := range batches {
			o := selfplay.Outcome{Number: b.Number, Trial: b.Trial, First: b.First, Games: make([][]selfplay.Game, b.Seeds)}
			for place, arm := range b.Arms {
				o.Arms = append(o.Arms, arm.Name)
				for i := range o.Games {
					r := rand.New(rand.NewPCG(selfplay.SeedAt(arm.Stream, b.First+i), uint64(place)))
					g := selfplay.Game{Winner: game.Black, Ending: game.Checkmate, Turns: 20 + r.IntN(40), Fingerprint: r.Uint64(), Work: 20 * time.Millisecond}
					g.Bought = firstWants(&arm.Setup)
					if r.Float64() < whiteWins(&arm.Setup) {
						g.Winner = game.White
					}
					o.Games[i], o.Took = append(o.Games[i], g), o.Took+20*time.Millisecond
				}
			}
			if err := keep(o); err != nil {
				return err
			}
		}
		return nil
	}
}

func even(*selfplay.Setup) float64 { return 0.5 }

// firstWants has each side buy the first card of its plan, if anyone could afford that.
func firstWants(s *selfplay.Setup) map[string]selfplay.Use {
	bought := map[string]selfplay.Use{}
	for side, e := range []selfplay.Entrant{s.White, s.Black} {
		if len(e.Plan) > 0 && s.Rules.Deck.Cards[e.Plan[0].Card].Cost < 10 {
			use := bought[e.Plan[0].Card]
			use.White, use.Black = use.White+1-side, use.Black+side
			bought[e.Plan[0].Card] = use
		}
	}
	return bought
}

// favours reports whether an entrant's plan takes that card first, and freely.
func favours(e selfplay.Entrant, card string) bool {
	return len(e.Plan) > 0 && e.Plan[0].Card == card && e.Plan[0].Most > 2
}

// run also writes reports along the way, since a page may ask for one at any time.
func run(t *testing.T, spec Spec, runner selfplay.Runner) *report.Report {
	t.Helper()
	study := must(New(spec))
	must(json.Marshal(study.Report()))
	study.Watch = func(o *selfplay.Outcome) (err error) {
		if o.Number < 4 || o.Number&(o.Number-1) == 0 {
			_, err = json.Marshal(study.Report())
		}
		return err
	}
	if err := study.Run(t.Context(), runner); err != nil {
		t.Fatal(err)
	}
	return study.Report()
}

func has(r *report.Report, code string) bool {
	return slices.ContainsFunc(r.Findings, func(f report.Finding) bool { return f.Code == code })
}

func wantFindings(t *testing.T, r *report.Report, codes ...string) {
	t.Helper()
	for _, code := range codes {
		if !has(r, code) {
			t.Errorf("%s is not among the findings: %+v", code, r.Findings)
		}
	}
}
