package eval

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
)

// wander returns the positions of seeded random games.
func wander(v board.Variant, games, plies int) []board.Position {
	random := rand.New(rand.NewPCG(1, 2))
	var positions []board.Position
	for range games {
		p := board.Start(board.StandardStart, v)
		for ply := 0; ply < plies && p.HasMoves(); ply++ {
			moves := p.Moves(nil)
			p.Play(moves[random.IntN(len(moves))])
			positions = append(positions, p)
		}
	}
	return positions
}

func usual(v board.Variant) *Evaluator {
	start := board.Start(board.StandardStart, v)
	return ForGame(&start, board.StandardEndings, nil)
}

func BenchmarkEvaluate(b *testing.B) {
	positions, e := wander(board.Variant{}, 10, 80), usual(board.Variant{})
	for i := 0; b.Loop(); i++ {
		e.Evaluate(&positions[i%len(positions)])
	}
}
