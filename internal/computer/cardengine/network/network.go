// Package network is a small neural network: many inputs of which few are set
// at a time, two hidden layers, and one output.
//
// Every product is rounded before it is added, so that no processor fuses the
// two, and the assembly and the plain Go give the same bits.
package network

import (
	"encoding/binary"
	"math"
)

// The sizes of the hidden layers, in multiples of [lanes].
const (
	wide   = 128
	narrow = 32
)

// Sums holds a number for each unit of the first hidden layer.
type Sums [wide]float32

// Input is one that is set.
type Input struct {
	Row    uint32
	Amount float32
}

// Network holds the weights. Playing never changes them.
type Network struct {
	weights []float32 // those of the three below, in order
	first   layer
	second  layer // its last row is always set
	out     []float32
}

// New returns a network of so many inputs whose output is always 0.
func New(inputs int) *Network {
	first, second := inputs*wide, (wide+1)*narrow
	w := make([]float32, first+second+narrow)
	return &Network{w, layer{w[:first], wide}, layer{w[first:][:second], narrow}, w[first+second:]}
}

// Add adds inputs to the sums of the first layer.
func (n *Network) Add(sums *Sums, inputs []Input) { n.first.gather(sums[:], inputs) }

// Output returns what the network makes of the sums of all its inputs.
func (n *Network) Output(sums *Sums) float64 {
	var p pass
	return p.forward(n, sums)
}

// A pass is the way from the sums to the output.
type pass struct {
	units  [wide + 1]Input // begins with those of the first layer that are above 0
	active int
	second [narrow]float32
}

func (p *pass) forward(n *Network, sums *Sums) float64 {
	active := 0
	for unit, sum := range sums {
		p.units[active] = Input{uint32(unit), sum}
		active += int(^math.Float32bits(sum) >> 31)
	}
	p.units[active], p.active = Input{wide, 1}, active+1
	n.second.gather(p.second[:], p.units[:p.active])

	var even, odd float32
	for i := 0; i < narrow; i += 2 {
		even += float32(rectify(p.second[i]) * n.out[i])
		odd += float32(rectify(p.second[i+1]) * n.out[i+1])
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

// Encode writes the weights, layer by layer, as little-endian 16-bit multiples of 1/4096.
func (n *Network) Encode() (data []byte) {
	for _, weight := range n.weights {
		steps := max(math.MinInt16, min(math.MaxInt16, math.Round(float64(weight)/grain)))
		data = binary.LittleEndian.AppendUint16(data, uint16(int16(steps)))
	}
	return data
}

// Decode reads a network of so many inputs. Weights that the data lacks are 0.
func Decode(data []byte, inputs int) *Network {
	n := New(inputs)
	for i := range min(len(data)/2, len(n.weights)) {
		n.weights[i] = float32(int16(binary.LittleEndian.Uint16(data[2*i:]))) * grain
	}
	return n
}
