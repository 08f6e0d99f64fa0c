package judge

import (
	_ "embed"
	"sync"

	"github.com/houserook/houserook/internal/computer/cardengine/network"
	"github.com/houserook/houserook/internal/core/board"
)

//go:embed network.bin
var trained []byte

// Trained returns the network that the upper levels play with. It has learnt from
// 97,000 games. Any change to the inputs or to the weights calls for more, on new seeds:
//
//	go run ./tools/fit -table network -games 50000 -seed 4000000
var Trained = sync.OnceValue(func() *network.Network { return network.Decode(trained, Inputs) })

// networkState is the judge's use of the network, which corrects the score of the weights.
type networkState struct {
	cardSums [2]network.Sums // of the inputs that no board changes, by the side to move
	summed   [2]bool
	terms    Weights
	inputs   inputs
}

// Features is a board as the network learns from it. Its score is Base, plus Influence times the output.
type Features struct {
	Base, Influence float64
	Inputs          []network.Input
}

// Features returns the parts of [Judge.Score].
func (j *Judge) Features(p *board.Position) Features {
	base := j.weigh(p, &j.terms)
	j.inputs = j.boardInputs(j.cardInputs(j.inputs[:0], p), p, base)
	return Features{base, j.Influence(), append([]network.Input(nil), j.inputs...)}
}

// Influence returns how much the network counts for on the last board scored, from 0
// to 1. It fades out against a lone king, where it would only add noise to the terms that drive it to the edge.
func (j *Judge) Influence() float64 {
	return max(0, min(1, 4*(0.8-max(j.material.lonely[board.White], j.material.lonely[board.Black]))))
}

// correction returns what the network adds to the score of the board that was just weighed.
func (j *Judge) correction(p *board.Position, base float64) float64 {
	influence, mover := j.Influence(), p.Turn()
	if influence == 0 {
		return 0
	}
	if !j.summed[mover] {
		j.inputs = j.cardInputs(j.inputs[:0], p)
		j.cardSums[mover], j.summed[mover] = network.Sums{}, true
		j.Network.Add(&j.cardSums[mover], j.inputs)
	}
	sums := j.cardSums[mover]
	j.inputs = j.boardInputs(j.inputs[:0], p, base)
	j.Network.Add(&sums, j.inputs)
	return influence * j.Network.Output(&sums)
}
