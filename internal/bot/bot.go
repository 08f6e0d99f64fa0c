// Package bot is the computer player, for any rule set. It is handed a seat's
// View and nothing else, so it cannot peek.
package bot

import (
	"context"
	"errors"
	"fmt"

	"github.com/houserook/houserook/game"
)

// The levels of play, from the weakest to the strongest.
const (
	MinLevel = 1
	MaxLevel = 8
)

// Choose returns an action for the seat whose view this is, which must be to
// act, and must hold the whole log. The answer depends only on the view, the
// level and the seed; ctx can only cancel it.
func Choose(ctx context.Context, view game.View, level int, seed uint64) (string, error) {
	switch {
	case level < MinLevel || level > MaxLevel:
		return "", fmt.Errorf("the level is %d, but must be from %d to %d", level, MinLevel, MaxLevel)
	case view.ToAct == game.Nobody:
		return "", game.ErrOver
	case view.ToAct == game.Chance:
		return "", errors.New("no player is to act: a shuffle or a Chess960 start is due")
	case view.Seat != view.ToAct || len(view.Legal) == 0:
		return "", fmt.Errorf("%s is to act, and this is not their view", view.ToAct)
	case view.LogFrom != 0:
		return "", errors.New("the view must hold the whole log")
	case ctx.Err() != nil:
		return "", ctx.Err()
	case len(view.Legal) == 1:
		return view.Legal[0], nil
	}

	action, err := choose(ctx, &view, level, seed)
	if ctx.Err() != nil {
		return "", ctx.Err()
	}
	return action, err
}

func choose(ctx context.Context, view *game.View, level int, seed uint64) (string, error) {
	start, log, err := followSetup(view)
	if err != nil {
		return "", err
	}
	// One seed serves a whole game, and still gives each action its own luck.
	seed += uint64(len(view.Log)) << 32
	switch {
	case view.Phase == game.PhaseVeterans:
		return chooseVeterans(ctx, view, start, level, seed), nil
	case view.Cards == nil:
		return chooseMove(ctx, view, start, log, level, seed)
	default:
		return chooseWithCards(ctx, view, start, log, level, seed)
	}
}
