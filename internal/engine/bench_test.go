package engine

import "testing"

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		nodes, elapsed := Bench(b.Context(), BenchDepth)
		b.ReportMetric(float64(nodes), "nodes")
		b.ReportMetric(float64(nodes)/elapsed.Seconds(), "nodes/s")
	}
}
