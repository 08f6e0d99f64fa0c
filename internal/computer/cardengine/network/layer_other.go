//go:build !amd64 || purego

package network

func gather(sums *[lanes]float32, weights []float32, width int, inputs []Input) bool {
	return gatherInGo(sums, weights, width, inputs)
}

func scatter(change *[lanes]float32, weights []float32, width int, inputs []Input) bool {
	return scatterInGo(change, weights, width, inputs)
}
