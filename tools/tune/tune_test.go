package main

import (
	"bytes"
	"math"
	"os"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

const shipped = "../../internal/computer/engine/eval/weights"

func preset(name, folder string) *subject {
	set, _ := rules.Preset(name)
	return newSubject(set, folder)
}

// examples plays a few games, and returns their samples both whole and traced.
func examples(t *testing.T, s *subject, table *weightTable) (samples []engine.Sample, traced []example) {
	if !eval.Tracing {
		t.Skip("the tuner needs -tags tune")
	}
	var file bytes.Buffer
	expect.OK(t, s.play(t.Context(), &file, 300, 40, 1))
	evaluator := s.evaluator()
	for line := range strings.Lines(file.String()) {
		sample, err := parseSample(line, s.Variant)
		expect.OK(t, err)
		if trace := evaluator.Trace(&sample.Position); !trace.Special {
			samples, traced = append(samples, sample), append(traced, table.example(trace, sample))
		}
	}
	if len(samples) < 50 {
		t.Fatalf("there are only %d samples", len(samples))
	}
	return samples, traced
}

func TestTheModelAgreesWithTheEvaluation(t *testing.T) {
	for _, name := range []string{"chess", "advanced", "crazyhouse", "horde", "antichess", "amazon", "atomic", "racing-kings"} {
		s := preset(name, shipped)
		table := newWeightTable(s.sides)
		samples, traced := examples(t, s, table)
		m, evaluator := table.model(), s.evaluator()
		for i, sample := range samples {
			want := evaluator.Evaluate(&sample.Position) * (1 - 2*int(sample.Position.Turn()))
			if got, _ := m.value(&traced[i]); math.Abs(got-float64(want)) > 3 { // the evaluation rounds
				t.Fatalf("%s, %s: the model says %.1f, and the evaluation %d", name, sample.Position.FEN(), got, want)
			}
		}
	}
}

func TestFittingRepairsASpoiltWeight(t *testing.T) {
	s := preset("chess", shipped)
	table, tempo := newWeightTable(s.sides), s.sides[0].Tempo
	_, traced := examples(t, s, table)
	s.sides[0].Tempo += eval.S(120, 120)
	f := fit{epochs: 100}
	before := loss(table.model(), traced)
	table.adopt(f.run(table, traced))
	if after := loss(table.model(), traced); after > before/2 || s.sides[0].Tempo.Middle() > tempo.Middle()+100 {
		t.Errorf("the loss went from %f to %f, and the tempo is %d", before, after, s.sides[0].Tempo.Middle())
	}
}

func TestAFitIsSavedAsAChangeToEachSidesLastTrait(t *testing.T) {
	folder := t.TempDir()
	expect.OK(t, os.CopyFS(folder, os.DirFS(shipped)))
	horde := preset("horde", folder)
	horde.sides[board.White].Tempo += eval.S(7, -7)
	expect.OK(t, horde.save())

	again := preset("horde", folder)
	expect.Equal(t, again.sides, horde.sides)
	expect.Equal(t, preset("chess", folder).sides, preset("chess", shipped).sides)
}

func TestTheWeightFilesAreAsTheTunerWritesThem(t *testing.T) {
	for name, weights := range eval.Shipped {
		file, err := os.ReadFile(shipped + "/" + name + ".json")
		expect.OK(t, err)
		if strings.ReplaceAll(string(file), "\r\n", "\n") != string(weightsText(weights())) {
			t.Errorf("the weights %s were edited by hand", name)
		}
	}
}

func TestAPieceIsAppraisedByWhatItsLossCosts(t *testing.T) {
	var weights eval.Weights
	v := board.AdvancedChess()
	weights.Material[board.Pawn], weights.Material[board.Rook], weights.Rank[v.Pieces.RoleNamed("bastion")] = eval.S(50, 50), eval.S(250, 250), eval.S(75, 75)
	s, err := parseSample("r3k2r/pp6/8/8/8/8/PP6/R3K2T w - - 0 1;0.5", v)
	expect.OK(t, err)
	a := appraisal{evaluator: eval.New(&s.Position, board.StandardEndings, [2]*eval.Weights{&weights, &weights}, nil)}
	a.add(s)
	var out strings.Builder
	a.print(&out, v.Pieces)
	expect.Equal(t, strings.Join(strings.Fields(out.String()), " "), "pawn 1.00 (2 seen) rook 5.00 (1 seen) bastion +1.50 (1 seen)")
}
