package uci

import (
	"context"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

// deepestPerft is far past what could be counted, and keeps the recursion small.
const deepestPerft = 64

// perft counts the sequences of moves under each first move, in the form that other engines print.
func (s *session) perft(ctx context.Context, p *board.Position, depth int) {
	if depth > deepestPerft {
		s.out.note("perft goes to a depth of %d at most", deepestPerft)
		return
	}
	var total uint64
	for _, m := range p.Moves(nil) {
		next := *p
		next.Play(m)
		count := stoppablePerft(ctx, &next, depth-1)
		if ctx.Err() != nil {
			s.out.note("perft stopped")
			return
		}
		total += count
		s.out.line("%s: %d", p.UCI(m), count)
	}
	s.out.line("\nNodes searched: %d\n", total)
}

// stoppablePerft counts in pieces small enough that stop is obeyed at once.
func stoppablePerft(ctx context.Context, p *board.Position, depth int) uint64 {
	const piece = 4
	if depth <= piece {
		return p.Perft(depth)
	}
	var count uint64
	for _, m := range p.Moves(nil) {
		if next := *p; ctx.Err() == nil {
			next.Play(m)
			count += stoppablePerft(ctx, &next, depth-1)
		}
	}
	return count
}

// bench answers "bench [DEPTH]".
func (s *session) bench(args []string) {
	depth := engine.BenchDepth
	if n, ok := number(args); ok {
		depth = int(min(max(n, 1), 100))
	}
	s.start(&task{}, func(ctx context.Context) {
		nodes, elapsed := engine.Bench(ctx, depth)
		s.out.line("%d nodes %d nps", nodes, perSecond(nodes, elapsed))
	})
}
