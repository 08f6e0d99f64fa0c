package bot

import (
	"context"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/opening"
)

// chooseOnBoard leaves what needs no cards to the engine.
func (p *Player) chooseOnBoard(ctx context.Context, view *game.View, seed uint64) (string, error) {
	start, log, err := followSetup(view, p.rules.Start)
	if err != nil {
		return "", err
	}
	endings := p.rules.Endings
	if view.Phase.ChoosesRanks() {
		side, most := colourOf(view.Seat), p.rules.SetupRanks
		return opening.Action(engine.ChooseOpeningRanks(ctx, start, side, most, endings, p.Level, seed)), nil
	}
	now, history, err := followMoves(start, log)
	if err != nil {
		return "", err
	}
	request := engine.Request{Position: now, History: history, Endings: endings, Level: p.Level, Seed: seed}
	if p.Level >= engine.RefinedLevel {
		request.Refinement = engine.Refined(ctx, &p.rules.Start, endings)
	}
	return now.Coordinates(request.Choose(ctx)), nil
}

func colourOf(seat game.Seat) board.Colour {
	if seat == game.Black {
		return board.Black
	}
	return board.White
}
