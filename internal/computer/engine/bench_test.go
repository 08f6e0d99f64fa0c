package engine

import (
	"strconv"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

func BenchmarkSearch(b *testing.B) {
	for b.Loop() {
		nodes, elapsed := Bench(b.Context(), BenchDepth)
		b.ReportMetric(float64(nodes), "nodes")
		b.ReportMetric(float64(nodes)/elapsed.Seconds(), "nodes/s")
	}
}

// BenchmarkInventedPieces searches chess in turn with a game that has four invented
// pieces a side, and reports the second's nodes a second as a share of the first's.
func BenchmarkInventedPieces(b *testing.B) {
	set, err := rules.Parse([]byte(`
		chess = { start = "czbakbyr/pppppppp/8/8/8/8/PPPPPPPP/CZBAKBYR w Kk", promote_to = "ARB" }
		pieces.amazon = { letter = "A", moves = "QN" }
		pieces.cannon = { letter = "C", moves = "mRcpR" }
		pieces.nightrider = { letter = "Y", moves = "NN" }
		pieces.camel = { letter = "Z", moves = "C" }`))
	if err != nil {
		b.Fatal(err)
	}
	var nodes, seconds [2]float64
	for b.Loop() {
		for i, start := range []board.Position{board.Start(board.StandardStart, board.Chess()), compile.Valid(set).Start} {
			e, r := New(Options{TableBytes: 16 << 20}), Request{Position: start, Endings: board.StandardEndings, Limits: Limits{Nodes: 50_000}}
			for ply := 0; ply < 30 && r.Position.HasMoves(); ply++ {
				result := e.Search(b.Context(), r)
				nodes[i], seconds[i] = nodes[i]+float64(result.Nodes), seconds[i]+result.Elapsed.Seconds()
				r.Play(result.Move())
			}
		}
	}
	b.ReportMetric(nodes[1]/seconds[1]/(nodes[0]/seconds[0]), "of-chess")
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
	const pinned = 2_299_388
	if nodes, _ := Bench(t.Context(), BenchDepth); nodes != pinned {
		t.Errorf("it searched %d nodes, and not %d", nodes, pinned)
	}
}
