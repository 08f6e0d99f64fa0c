package host

import (
	"context"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
)

// Rematch answers about a rematch. Once it is agreed, the next game is saved
// together with that agreement, and every key opens its other seat.
func (h *Host) Rematch(ctx context.Context, id, token string, answer table.Answer) (table.View, error) {
	return h.asSeat(ctx, id, token, table.Nothing, func(r *room, seat game.Seat) error {
		nextID := newID()
		setup, err := r.game().Rematch(h.now(), seat, answer, nextID)
		if err != nil {
			return err
		}
		if setup == nil {
			return r.save(ctx, nil)
		}
		next, err := r.nextGame(nextID, *setup)
		if err != nil {
			r.unload()
			return err
		}
		if err := r.save(ctx, nil, next); err != nil {
			return err
		}
		h.spawn(func() { // the computer may have the first move; a failure is left to the patrol
			_ = h.visit(h.life, nextID, func(next *room) error {
				next.takeUp()
				return nil
			})
		})
		return nil
	})
}

func (r *room) nextGame(id string, setup table.Setup) (storage.Change, error) {
	t, err := r.host.newTable(id, setup)
	if err != nil {
		return storage.Change{}, err
	}
	keys := make([]storage.Key, len(r.keys))
	for i, key := range r.keys {
		keys[i] = storage.Key{Token: key.Token, Seat: string(game.Seat(key.Seat).Opponent()), Device: key.Device}
	}
	return r.host.changeOf(id, t, keys)
}
