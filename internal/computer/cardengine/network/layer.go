package network

// lanes is how many units are worked on together.
const lanes = 32

// A layer has a row of weights for each of its inputs.
type layer struct {
	weights []float32
	width   int
}

func (l layer) row(i uint32) []float32 { return l.weights[int(i)*l.width:][:l.width] }

// gather adds each input's row, times its amount, to the sums.
func (l layer) gather(sums []float32, inputs []Input) {
	for at := 0; at < l.width; at += lanes {
		mustFit(gather((*[lanes]float32)(sums[at:]), l.weights[at:], l.width, inputs))
	}
}

// scatter adds a change, times each input's amount, to that input's row.
func (l layer) scatter(change []float32, inputs []Input) {
	for at := 0; at < l.width; at += lanes {
		mustFit(scatter((*[lanes]float32)(change[at:]), l.weights[at:], l.width, inputs))
	}
}

func mustFit(fits bool) {
	if !fits {
		panic("network: an input has no row")
	}
}

// gatherInGo and scatterInGo work on the start of each row, and report false at an input that has none.
func gatherInGo(sums *[lanes]float32, weights []float32, width int, inputs []Input) bool {
	for _, in := range inputs {
		at := int(in.Row) * width
		if at+lanes > len(weights) {
			return false
		}
		for i, weight := range (*[lanes]float32)(weights[at:]) {
			sums[i] += float32(weight * in.Amount)
		}
	}
	return true
}

func scatterInGo(change *[lanes]float32, weights []float32, width int, inputs []Input) bool {
	for _, in := range inputs {
		at := int(in.Row) * width
		if at+lanes > len(weights) {
			return false
		}
		for i, by := range change {
			weights[at+i] += float32(by * in.Amount)
		}
	}
	return true
}
