package main

import (
	"bytes"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

// examples plays a few games, and returns their samples both whole and traced.
func examples(t *testing.T, table *weightTable, v board.Variant) (samples []sample, traced []example) {
	if !eval.Tracing {
		t.Skip("the tuner needs -tags tune")
	}
	var file bytes.Buffer
	if err := newSelfPlay(v, 100, 1).run(t.Context(), &file, 6); err != nil {
		t.Fatal(err)
	}
	evaluator := eval.New(table.weights, board.StandardEndings)
	for line := range strings.Lines(file.String()) {
		s, err := parseSample(line, v)
		if err != nil {
			t.Fatal(err)
		}
		if trace := evaluator.Trace(&s.position); !trace.Special {
			samples, traced = append(samples, s), append(traced, table.example(trace, s))
		}
	}
	if len(samples) < 50 {
		t.Fatalf("six games gave %d samples", len(samples))
	}
	return samples, traced
}

func TestTheModelAgreesWithTheEvaluation(t *testing.T) {
	for _, v := range []board.Variant{{}, board.AdvancedChess()} {
		table := newWeightTable(eval.For(&v))
		samples, traced := examples(t, table, v)
		m, evaluator := table.model(), eval.New(table.weights, board.StandardEndings)
		for i, s := range samples {
			want := evaluator.Evaluate(&s.position) * (1 - 2*int(s.position.Turn()))
			if got, _ := m.value(&traced[i]); math.Abs(got-float64(want)) > 2 { // the evaluation rounds
				t.Fatalf("%s: the model says %.1f, and the evaluation %d", s.position.FEN(), got, want)
			}
		}
	}
}

func TestFittingRepairsASpoiltWeight(t *testing.T) {
	weights := eval.Chess
	weights.Tempo += eval.S(60, 60)
	table := newWeightTable(&weights)
	_, traced := examples(t, table, board.Variant{})
	f := fit{spread: 140, epochs: 100}
	before := f.loss(table.model(), traced)
	table.adopt(f.run(table, traced))
	if after := f.loss(table.model(), traced); after > before/2 || weights.Tempo.Middle() > eval.Chess.Tempo.Middle()+45 {
		t.Errorf("the loss went from %f to %f, and the tempo is %d", before, after, weights.Tempo.Middle())
	}
}

func TestTheWeightFilesAreAsTheTunerWritesThem(t *testing.T) {
	for name, weights := range map[string]*eval.Weights{"Chess": &eval.Chess, "Advanced": &eval.Advanced} {
		file, err := os.ReadFile("../../internal/computer/engine/eval/fitted_" + strings.ToLower(name) + ".go")
		if err != nil {
			t.Fatal(err)
		}
		source, err := newWeightTable(weights).source(name, "")
		if err != nil {
			t.Fatal(err)
		}
		_, want, _ := strings.Cut(string(source), "\nvar ")
		if !strings.HasSuffix(strings.ReplaceAll(string(file), "\r\n", "\n"), want) {
			t.Errorf("the weights for %s were edited by hand", name)
		}
	}
}

func TestAPieceIsAppraisedByWhatItsLossCosts(t *testing.T) {
	var weights eval.Weights
	weights.Material[board.Pawn], weights.Material[board.Rook], weights.Rank[board.AdvancedChess().Pieces.RoleNamed("bastion")] = eval.S(50, 50), eval.S(250, 250), eval.S(75, 75)
	s, err := parseSample("r3k2r/pp6/8/8/8/8/PP6/R3K2T w - - 0 1;0;0.5", board.AdvancedChess())
	if err != nil {
		t.Fatal(err)
	}
	a := appraisal{evaluator: eval.New(&weights, board.StandardEndings)}
	a.add(s)
	var out strings.Builder
	a.print(&out)
	if got := strings.Join(strings.Fields(out.String()), " "); got != "pawn 1.00 (2 seen) rook 5.00 (1 seen) bastion +1.50 (1 seen)" {
		t.Errorf("got %q", got)
	}
}
