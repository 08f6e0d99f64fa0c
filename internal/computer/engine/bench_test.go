package engine

import (
	"strconv"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
)

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		nodes, elapsed := Bench(b.Context(), BenchDepth)
		b.ReportMetric(float64(nodes), "nodes")
		b.ReportMetric(float64(nodes)/elapsed.Seconds(), "nodes/s")
	}
}

// BenchmarkLevels plays a game of Advanced Chess at each level, and reports on one move.
func BenchmarkLevels(b *testing.B) {
	for level := MinLevel; level <= MaxLevel; level++ {
		b.Run(strconv.Itoa(level), func(b *testing.B) {
			b.ReportAllocs()
			var r Request
			for seed := uint64(0); b.Loop(); seed++ {
				if seed == 0 || r.Ending().Over() {
					r = Request{Position: board.Start(board.StandardStart, board.AdvancedChess()), Endings: advancedEndings}
				}
				r.Play(Choose(b.Context(), r.Position, r.History, r.Endings, level, seed))
			}
		})
	}
}

// A change to the search or the evaluation changes this count, and comes with the result of its match.
func TestBenchSearchesTheSameNodes(t *testing.T) {
	const pinned = 2_176_123
	if nodes, _ := Bench(t.Context(), BenchDepth); nodes != pinned {
		t.Errorf("it searched %d nodes, and not %d", nodes, pinned)
	}
}
