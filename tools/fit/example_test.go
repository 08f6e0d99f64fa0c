package main

import (
	"io"
	"math"
	"os"
	"path/filepath"
	"testing"

	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/computer/cardengine/network"
)

func TestATargetGainsWhatTheSearchMisjudgedInItsOwnGame(t *testing.T) {
	examples := []example{
		{searched: 0.2, foreseen: -0.1},
		{Features: judge.Features{Base: judge.ScoreOf(-0.25)}, searched: -0.5, last: true},
		{searched: 0.9, last: true},
	}
	setTargets(examples, network.New(judge.Inputs))
	// The second board proves worth 0.6 * -0.5 + 0.4 * -0.25, which is 0.3 less than was foreseen.
	for i, want := range []float64{0.5, -0.5, 0.9} {
		if got := examples[i].target; math.Abs(got-want) > 1e-9 {
			t.Errorf("example %d aims at %v, want %v", i, got, want)
		}
	}
}

func TestTrainingFromNothingFitsItsGamesBetterThanTheWeightsAlone(t *testing.T) {
	const games, seed = 8, 1
	file := filepath.Join(t.TempDir(), "network.bin")
	if err := os.WriteFile(file, nil, 0o644); err != nil {
		t.Fatal(err)
	}
	if err := trainNetwork(file, games, seed, io.Discard); err != nil {
		t.Fatal(err)
	}
	blank := network.New(judge.Inputs)
	examples := playRound(blank, games, seed)
	stored, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	setTargets(examples, blank)
	if before, after := meanSquare(blank, examples), meanSquare(network.Decode(stored, judge.Inputs), examples); after >= before {
		t.Errorf("the squared error went from %v to %v", before, after)
	}
}
