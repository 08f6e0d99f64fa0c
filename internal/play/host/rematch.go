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
	return h.asSeat(ctx, id, token, table.Nothing, func(lt *liveTable, seat game.Seat) error {
		nextID := h.NewID()
		setup, err := lt.game().Rematch(h.now(), seat, answer, nextID)
		if err != nil {
			return err
		}
		if setup == nil {
			return lt.save(ctx, nil)
		}
		next, err := lt.nextGame(nextID, *setup)
		if err != nil {
			lt.unload()
			return err
		}
		if err := lt.save(ctx, nil, next); err != nil {
			return err
		}
		h.spawn(func() { // the computer may have the first move; a failure is left to [Host.runTimers]
			_ = h.withTable(h.life, nextID, func(next *liveTable) error {
				next.takeCharge()
				return nil
			})
		})
		return nil
	})
}

func (lt *liveTable) nextGame(id string, setup table.Setup) (storage.Change, error) {
	t, err := lt.host.newTable(id, setup)
	if err != nil {
		return storage.Change{}, err
	}
	keys := make([]storage.Key, len(lt.keys))
	for i, key := range lt.keys {
		keys[i] = storage.Key{Token: key.Token, Seat: string(game.Seat(key.Seat).Opponent()), Profile: key.Profile, Device: key.Device}
	}
	return lt.host.changeOf(id, t, keys)
}
