package host

import (
	"context"
	"encoding/json"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
)

// View returns what the holder of a token may know; with no token, what a spectator may.
func (h *Host) View(ctx context.Context, id, token string, seen table.Seen) (v table.View, err error) {
	err = h.visit(ctx, id, func(r *room) error {
		holder, err := r.holder(token)
		if err == nil {
			v = r.view(holder, seen)
		}
		return err
	})
	return v, err
}

// asSeat runs fn for the holder of a seat, and returns that seat's view afterwards.
func (h *Host) asSeat(ctx context.Context, id, token string, seen table.Seen, fn func(*room, game.Seat) error) (v table.View, err error) {
	err = h.visit(ctx, id, func(r *room) error {
		holder, err := r.holder(token)
		switch {
		case err != nil:
			return err
		case holder == game.Nobody:
			return ErrNoToken
		}
		if err := fn(r, r.table.SeatOf(holder)); err != nil {
			return err
		}
		v = r.view(holder, seen)
		return nil
	})
	return v, err
}

// Request is something that a seat asks of its table, such as [table.Table.Resign].
type Request func(t *table.Table, now table.Millis, seat game.Seat) error

// Do makes a request for the holder of a token, and returns the view once it is saved.
func (h *Host) Do(ctx context.Context, id, token string, request Request) (table.View, error) {
	return h.asSeat(ctx, id, token, table.Nothing, func(r *room, seat game.Seat) error {
		return r.change(ctx, func(now table.Millis) error { return request(r.table, now, seat) })
	})
}

// Act plays an action. No lag is refunded, as there is no measure of it without a socket.
func (h *Host) Act(ctx context.Context, id, token string, seq int, action string, seen table.Seen) (table.View, error) {
	return h.asSeat(ctx, id, token, seen, func(r *room, seat game.Seat) error { return r.act(ctx, seat, seq, action, 0) })
}

func (r *room) act(ctx context.Context, seat game.Seat, seq int, action string, lag time.Duration) error {
	return r.change(ctx, func(now table.Millis) error {
		return r.table.Act(now, seat, seq, action, table.Millis(lag.Milliseconds()), r.host.Dice)
	})
}

// actAsComputer charges the computer's clock for the time that it thought, and no more.
func (r *room) actAsComputer(ctx context.Context, seat game.Seat, seq int, action string, thought time.Duration) error {
	return r.change(ctx, func(now table.Millis) error {
		return r.table.ActAsComputer(now, seat, seq, action, table.Millis(thought.Milliseconds()), r.host.Dice)
	})
}

// Rematch answers about a rematch. Once it is agreed, the next game is saved
// together with that agreement, and every key opens its other seat.
func (h *Host) Rematch(ctx context.Context, id, token string, answer table.Answer) (table.View, error) {
	return h.asSeat(ctx, id, token, table.Nothing, func(r *room, seat game.Seat) error {
		nextID := newID()
		setup, err := r.table.Rematch(h.now(), seat, answer, nextID)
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

func (r *room) nextGame(id string, setup table.Setup) (store.Change, error) {
	t, err := r.host.newTable(id, setup)
	if err != nil {
		return store.Change{}, err
	}
	keys := make([]store.Key, len(r.keys))
	for i, key := range r.keys {
		keys[i] = store.Key{Token: key.Token, Seat: string(game.Seat(key.Seat).Opponent()), Device: key.Device}
	}
	return r.host.changeOf(id, t, keys)
}

// Listing is one of a device's games.
type Listing struct {
	ID       string    `json:"id"`
	Seat     game.Seat `json:"seat"`
	YourTurn bool      `json:"your_turn"`
	Updated  time.Time `json:"updated"`
	table.Overview
	Unread int             `json:"unread,omitempty" doc:"How many messages this seat has yet to read."`
	Clocks *table.TimeLeft `json:"clocks,omitempty" doc:"Only while the game is in play on a clock."`
}

// Games lists a device's games, those that wait for it first.
func (h *Host) Games(ctx context.Context, device store.Device, limit, offset int) ([]Listing, error) {
	stored, err := h.Store.Games(ctx, device, limit, offset)
	if err != nil {
		return nil, err
	}
	games := make([]Listing, len(stored))
	for i, s := range stored {
		var summary table.Summary
		if err := json.Unmarshal(s.Summary, &summary); err != nil {
			return nil, err
		}
		seat := game.Seat(s.Seat)
		games[i] = Listing{s.ID, seat, s.Awaited, s.Updated, summary.Overview, summary.UnreadBy(seat), summary.TimeLeft(h.now())}
	}
	return games, nil
}
