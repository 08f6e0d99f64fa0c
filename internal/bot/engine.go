package bot

import (
	"context"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/engine"
	"github.com/houserook/houserook/internal/house"
)

// What needs no cards is the engine's to decide.

func chooseVeterans(ctx context.Context, view *game.View, p board.Position, level int, seed uint64) string {
	side := board.White
	if view.Seat == game.Black {
		side = board.Black
	}
	pawns := engine.ChooseVeterans(ctx, p, side, house.OpeningVeterans(view.Rules), house.Endings(view.Rules), level, seed)
	if pawns == 0 {
		return "veterans -"
	}
	action := "veterans "
	for square := range pawns.Squares() {
		action += square.String()[:1]
	}
	return action
}

func chooseMove(ctx context.Context, view *game.View, start board.Position, log []game.Event, level int, seed uint64) (string, error) {
	p, history, err := followMoves(start, log)
	if err != nil {
		return "", err
	}
	return p.Coordinates(engine.Choose(ctx, p, history, house.Endings(view.Rules), level, seed)), nil
}
