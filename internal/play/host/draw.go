package host

import (
	"context"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/table"
)

// Draw answers about a draw. The computer answers an offer at once, by a search of the
// position in which it was made. The game is not locked meanwhile, so play may go on.
func (h *Host) Draw(ctx context.Context, id, token string, answer table.Answer) (table.View, error) {
	var computers *game.View
	view, err := h.Do(ctx, id, token, func(t *table.Table, now table.Millis, seat game.Seat) error {
		if answer != table.Propose || !t.ComputerMustWeighDraw(seat) {
			return t.Draw(now, seat, answer)
		}
		computers = new(t.View(now, seat.Opponent(), table.Nothing).View)
		return nil
	})
	if err != nil || computers == nil {
		return view, err
	}
	var accepted bool
	if _, err := h.Scheduler.Run(ctx, scheduler.Game, 0, func(ctx context.Context) { accepted = bot.AcceptsDraw(ctx, *computers) }); err != nil {
		return table.View{}, err
	}
	return h.Do(ctx, id, token, func(t *table.Table, now table.Millis, seat game.Seat) error {
		return t.OfferDrawToComputer(now, seat, accepted)
	})
}
