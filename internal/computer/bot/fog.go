package bot

import (
	"context"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
)

// Under fog a level searches so many boards that it imagines, each at a level of the engine's. Depth
// pays little where the pieces are guessed, so the upper levels spend their time on more boards.
var fogLevels = [MaxLevel + 1]struct{ boards, level int }{
	1: {1, 1}, 2: {1, 2}, 3: {2, 3}, 4: {3, 4}, 5: {4, 5}, 6: {8, 5}, 7: {12, 6}, 8: {40, 6},
}

// mostInFog caps a score, so that a win on one imagined board does not outweigh a loss on all the others.
const mostInFog = 1500

// evenScale is the lead, in hundredths of a pawn, that makes the odds e to 1.
const evenScale = 400

func capped(line engine.Line) int { return min(max(int(line.Score), -mostInFog), mostInFog) }

// chooseInFog finds the best move on each imagined board, and plays the one of those that does best on all of them.
func (p *Player) chooseInFog(ctx context.Context, view *game.View, seed uint64) (string, error) {
	sights, err := sightsOf(view, p.rules)
	if err != nil {
		return "", err
	}
	effort, random := fogLevels[p.Level], rand.New(rand.NewPCG(seed, 0))
	search := func(on *board.Position, actions []string, lines int) []engine.Line {
		moves := slices.DeleteFunc(on.Moves(nil), func(m board.Move) bool { return !slices.Contains(actions, on.Coordinates(m)) })
		if len(moves) == 0 {
			return nil
		}
		request := engine.Request{Position: *on, Endings: p.rules.Endings, Moves: moves, Lines: lines, Level: effort.level, Seed: seed}
		return engine.New(engine.Options{TableBytes: engine.TableBytes(effort.level)}).Search(ctx, request).Lines
	}

	boards, candidates, hope := make([]board.Position, effort.boards), []string{}, 0
	for i := range boards {
		boards[i] = sights.imagine(random)
		for _, line := range search(&boards[i], view.Legal, 1) {
			hope += capped(line)
			if action := boards[i].Coordinates(line.Moves[0]); !slices.Contains(candidates, action) {
				candidates = append(candidates, action)
			}
		}
	}
	if p.expect = 2/(1+math.Exp(-float64(hope)/float64(len(boards))/evenScale)) - 1; len(candidates) <= 1 {
		return append(candidates, view.Legal[random.IntN(len(view.Legal))])[0], nil
	}
	totals := map[string]int{}
	for i := range boards {
		for _, line := range search(&boards[i], candidates, len(candidates)) {
			totals[boards[i].Coordinates(line.Moves[0])] += capped(line)
		}
	}
	return slices.MaxFunc(candidates, func(a, b string) int { return totals[a] - totals[b] }), nil
}
