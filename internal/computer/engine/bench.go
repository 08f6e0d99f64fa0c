package engine

import (
	"context"
	"time"

	"github.com/houserook/houserook/internal/core/board"
)

// BenchDepth is the usual depth for [Bench].
const BenchDepth = 12

// Bench searches the positions of two short games of the engine against itself,
// one of chess and one of Advanced Chess. The count of nodes changes only when
// the search or the evaluation does.
func Bench(ctx context.Context, depth int) (nodes int64, elapsed time.Duration) {
	const plies = 24
	e := New(Options{TableBytes: 16 << 20})
	for _, v := range []board.Variant{{}, board.AdvancedChess()} {
		r := Request{Position: board.Start(board.StandardStart, v), Endings: board.StandardEndings, Limits: Limits{Depth: depth}}
		for ply := 0; ply < plies && r.Position.HasMoves(); ply++ {
			result := e.Search(ctx, r)
			nodes, elapsed = nodes+result.Nodes, elapsed+result.Elapsed
			r.Play(result.Move())
		}
	}
	return nodes, elapsed
}
