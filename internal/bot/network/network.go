// Package network is a small neural network: many inputs of which few are set
// at a time, one hidden layer, and one output.
//
// Every product is rounded before it is added, so that no processor fuses the
// two, and the assembly and the plain Go give the same bits.
package network

import (
	"encoding/binary"
	"math"
)

// Width is the size of the hidden layer.
const Width = 32

// Row holds a number for each hidden unit.
type Row [Width]float32

// Input is one that is set.
type Input struct {
	Row    uint32
	Amount float32
}

// Network holds the weights. Playing never changes them.
type Network struct {
	Rows []Row // one for each input
	Out  Row
}

// Add adds inputs to the sums of the hidden units.
func (n *Network) Add(sums *Row, inputs []Input) {
	if !add(sums, n.Rows, inputs) {
		panic("network: an input has no row")
	}
}

// addInGo reports false at an input that has no row.
func addInGo(sums *Row, rows []Row, inputs []Input) bool {
	for _, in := range inputs {
		if int(in.Row) >= len(rows) {
			return false
		}
		for i, weight := range &rows[in.Row] {
			sums[i] += float32(weight * in.Amount)
		}
	}
	return true
}

// Output returns what the network makes of the sums of all its inputs.
func (n *Network) Output(sums *Row) float64 {
	var even, odd float32
	for i := 0; i < Width; i += 2 {
		even += float32(rectify(sums[i]) * n.Out[i])
		odd += float32(rectify(sums[i+1]) * n.Out[i+1])
	}
	return float64(even + odd)
}

// rectify is max(0, x), without a branch that could not be predicted.
func rectify(x float32) float32 {
	bits := math.Float32bits(x)
	return math.Float32frombits(bits &^ uint32(int32(bits)>>31))
}

// grain is the step of a stored weight.
const grain = 1.0 / 4096

// Encode writes the rows, then Out, as little-endian 16-bit multiples of 1/4096.
func (n *Network) Encode() (data []byte) {
	for _, row := range append(n.Rows[:len(n.Rows):len(n.Rows)], n.Out) {
		for _, weight := range row {
			steps := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(weight)/grain)))
			data = binary.LittleEndian.AppendUint16(data, uint16(int16(steps)))
		}
	}
	return data
}

// Decode reads a network of so many inputs. Weights that the data lacks are 0.
func Decode(data []byte, inputs int) *Network {
	rows := make([]Row, inputs+1)
	for i := range min(len(data)/2, len(rows)*Width) {
		rows[i/Width][i%Width] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) * grain
	}
	return &Network{rows[:inputs], rows[inputs]}
}
