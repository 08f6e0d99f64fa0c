//go:build !purego

package network

import "golang.org/x/sys/cpu"

func gather(sums *[lanes]float32, weights []float32, width int, inputs []Input) bool {
	if cpu.X86.HasAVX {
		return gatherAVX(sums, weights, width, inputs)
	}
	return gatherInGo(sums, weights, width, inputs)
}

func scatter(change *[lanes]float32, weights []float32, width int, inputs []Input) bool {
	if cpu.X86.HasAVX {
		return scatterAVX(change, weights, width, inputs)
	}
	return scatterInGo(change, weights, width, inputs)
}

//go:noescape
func gatherAVX(sums *[lanes]float32, weights []float32, width int, inputs []Input) bool

//go:noescape
func scatterAVX(change *[lanes]float32, weights []float32, width int, inputs []Input) bool
