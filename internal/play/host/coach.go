package host

import (
	"context"
	"fmt"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/learn/coach"
	"github.com/houserook/houserook/internal/play/table"
)

// longestAdvice is the most that the coach may think, whatever the position.
const longestAdvice = 3 * time.Second

// Explain tells someone who is playing the computer why a move is refused.
func (h *Host) Explain(ctx context.Context, id, token string, attempt coach.Attempt) (coach.Remark, error) {
	view, release, err := h.consult(ctx, id, token, "the coach is")
	if err != nil {
		return coach.Remark{}, err
	}
	defer release()
	return coach.Explain(view.View, attempt)
}

// Advise judges an action that someone who is playing the computer has in mind in position seq.
func (h *Host) Advise(ctx context.Context, id, token string, seq int, action string) (coach.Advice, error) {
	view, release, err := h.consult(ctx, id, token, "the coach is")
	if err != nil {
		return coach.Advice{}, err
	}
	defer release()
	if view.Seq != seq {
		return coach.Advice{}, table.ErrStale
	}
	ctx, cancel := context.WithTimeout(ctx, min(timeToThink(&view), longestAdvice))
	defer cancel()
	return coach.Advise(ctx, view.View, action)
}

// consult is the gate to all help in a game: it is given only against the computer, on the player's
// own turn, from their own view, and on one of the computer's thinkers. subject begins the refusal.
func (h *Host) consult(ctx context.Context, id, token, subject string) (view table.View, release func(), err error) {
	view, err = h.asSeat(ctx, id, token, table.Nothing, func(*room, game.Seat) error { return nil })
	switch {
	case err != nil:
		return view, nil, err
	case view.Status == table.Over:
		return view, nil, game.ErrOver
	case view.Opponent != table.Computer:
		return view, nil, fmt.Errorf("%w: %s only for games against the computer", table.ErrRefused, subject)
	case !view.Can.Hint:
		return view, nil, table.ErrNotYourTurn
	}
	wait, cancel := context.WithTimeout(ctx, hintWait)
	defer cancel()
	if release, err = h.takeThinker(wait); err != nil {
		return view, nil, fmt.Errorf("%w: the computer is thinking for others", ErrBusy)
	}
	return view, release, nil
}
