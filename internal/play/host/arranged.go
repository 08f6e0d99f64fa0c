package host

import (
	"context"
	"crypto/rand"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/pgn"
)

// This file is for whoever arranges games between others. It asks for no token, so its caller must know who may do what.

// Prepare returns a game whose seats are two profiles', for the caller to save together
// with its reason. A seat whose profile is zero is the computer's, or nobody's yet.
func (h *Host) Prepare(setup table.Setup, white, black storage.Profile) (storage.Change, error) {
	id := NewID()
	t, err := h.newTable(id, setup)
	if err != nil {
		return storage.Change{}, err
	}
	var keys []storage.Key
	for seat, owner := range map[game.Seat]storage.Profile{game.White: white, game.Black: black} {
		if owner != (storage.Profile{}) {
			keys = append(keys, storage.Key{Token: storage.HashOf(rand.Text()), Seat: string(seat), Profile: owner})
		}
	}
	return h.changeOf(id, t, keys)
}

// Seat gives a visitor a seat.
func (h *Host) Seat(ctx context.Context, id string, seat game.Seat, v Visitor) (ticket Ticket, err error) {
	err = h.withTable(ctx, id, func(lt *liveTable) error {
		var key storage.Key
		ticket, key = lt.ticket(v, seat)
		return lt.addKey(ctx, key)
	})
	return ticket, err
}

// Direct changes a game as its arbiter, and returns how it then stands.
func (h *Host) Direct(ctx context.Context, id string, order func(t *table.Table, now table.Millis)) (after table.Overview, err error) {
	err = h.withTable(ctx, id, func(lt *liveTable) error {
		return lt.change(ctx, func(now table.Millis) error {
			order(lt.game(), now)
			after = lt.table.Summary().Overview
			return nil
		})
	})
	return after, err
}

// Record is [Host.Export] for one of many games. It leaves none in memory that has ended.
func (h *Host) Record(ctx context.Context, id string) (g *pgn.Game, err error) {
	err = h.withTable(ctx, id, func(lt *liveTable) (err error) {
		if lt.isCompanion {
			return ErrNoGame
		}
		if g, err = lt.game().PGN(); lt.table.Status() == table.Over && len(lt.listeners) == 0 {
			lt.unload()
		}
		return err
	})
	return g, err
}
