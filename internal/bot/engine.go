package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/sparring"
	"github.com/houserook/houserook/internal/house"
)

func chooseVeterans(view *game.View) string {
	return slices.MaxFunc(view.Legal, func(a, b string) int { return len(a) - len(b) })
}

// chooseMove searches a game without cards to a fixed depth.
func chooseMove(view *game.View, start board.Position, log []game.Event, level int, seed uint64) (string, error) {
	p, _, err := followMoves(start, log)
	if err != nil {
		return "", err
	}
	endings, moves := house.Endings(view.Rules), p.Moves(nil)
	rand.New(rand.NewPCG(seed, 0)).Shuffle(len(moves), func(i, j int) { moves[i], moves[j] = moves[j], moves[i] })
	best, most := moves[0], -1e9
	for _, m := range moves {
		if value := -alphaBeta(&endings, p, m, min(level, 3), -1e9, -most); value > most {
			best, most = m, value
		}
	}
	return p.Coordinates(best), nil
}

func alphaBeta(endings *board.Endings, p board.Position, m board.Move, depth int, alpha, beta float64) float64 {
	p.Play(m)
	if ending := endings.Judge(&p, 1); ending.Over() || depth == 0 {
		return sparring.Score(&p, ending, p.Turn()) * (1 + float64(depth)/100)
	}
	var buffer [board.UsualMoves]board.Move
	for _, next := range p.Moves(buffer[:0]) {
		if alpha = max(alpha, -alphaBeta(endings, p, next, depth-1, -beta, -alpha)); alpha >= beta {
			break
		}
	}
	return alpha
}
