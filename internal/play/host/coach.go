package host

import (
	"context"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/learn/coach"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// longestAdvice is the most that the coach may take, with its wait for a processor, whatever the position.
const longestAdvice = 3 * time.Second

// Explain tells someone who is playing the computer why a move is refused.
func (h *Host) Explain(ctx context.Context, id, token string, attempt coach.Attempt) (coach.Remark, error) {
	view, err := h.viewForHelp(ctx, id, token)
	if err != nil {
		return coach.Remark{}, err
	}
	return coach.Explain(view.View, attempt)
}

// Advise judges an action that someone who is playing the computer has in mind in position seq.
func (h *Host) Advise(ctx context.Context, id, token string, seq int, action string) (coach.Advice, error) {
	view, err := h.viewForHelp(ctx, id, token)
	if err != nil {
		return coach.Advice{}, err
	}
	if view.Seq != seq {
		return coach.Advice{}, table.ErrStale
	}
	ctx, cancel := context.WithTimeout(ctx, min(timeToThink(&view), longestAdvice))
	defer cancel()
	var advice coach.Advice
	if _, late := h.Scheduler.Run(ctx, scheduler.Game, 0, func(ctx context.Context) { advice, err = coach.Advise(ctx, view.View, action) }); late != nil {
		return advice, message.Wrap(ErrBusy, "work.busy")
	}
	return advice, err
}

// viewForHelp is the gate to all help in a game: it is given only against the computer, on the player's
// own turn, and from their own view.
func (h *Host) viewForHelp(ctx context.Context, id, token string) (view table.View, err error) {
	view, err = h.asSeat(ctx, id, token, table.Nothing, func(*liveTable, game.Seat) error { return nil })
	switch {
	case err != nil:
		return view, err
	case view.Status == table.Over:
		return view, game.ErrOver
	case view.Opponent != table.Computer:
		return view, message.Wrap(table.ErrRefused, "host.no-help")
	case !view.Can.Hint:
		return view, table.ErrNotYourTurn
	}
	return view, nil
}
