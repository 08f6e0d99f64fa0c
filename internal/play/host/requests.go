package host

import (
	"context"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/pgn"
)

// asHolder runs fn for the holder of a token, who is [game.Nobody] if there is no token.
// A companion table is not found by a request for a game, nor a game by a request for one.
func (h *Host) asHolder(ctx context.Context, id, token string, isCompanion bool, fn func(r *room, holder game.Seat) error) error {
	return h.visit(ctx, id, func(r *room) error {
		holder, err := r.holder(token)
		if r.isCompanion != isCompanion {
			return ErrNoGame
		} else if err != nil {
			return err
		}
		return fn(r, holder)
	})
}

// View returns what the holder of a token may know; with no token, what a spectator may.
func (h *Host) View(ctx context.Context, id, token string, seen table.Seen) (v table.View, err error) {
	err = h.asHolder(ctx, id, token, false, func(r *room, holder game.Seat) error {
		v = r.view(holder, seen)
		return nil
	})
	return v, err
}

// CompanionView is [Host.View] at a companion table.
func (h *Host) CompanionView(ctx context.Context, id, token string) (v companion.View, err error) {
	err = h.asHolder(ctx, id, token, true, func(r *room, holder game.Seat) error {
		v = r.companionView(holder)
		return nil
	})
	return v, err
}

// Export returns a game to take away, which is the same for every seat and for a spectator.
func (h *Host) Export(ctx context.Context, id, token string) (g *pgn.Game, err error) {
	err = h.asHolder(ctx, id, token, false, func(r *room, _ game.Seat) (err error) {
		g, err = r.game().PGN()
		return err
	})
	return g, err
}

// asSeat runs fn for the seat that a token plays in a game, and returns the view afterwards.
func (h *Host) asSeat(ctx context.Context, id, token string, seen table.Seen, fn func(*room, game.Seat) error) (v table.View, err error) {
	err = h.asHolder(ctx, id, token, false, func(r *room, holder game.Seat) error {
		if holder == game.Nobody {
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
		return r.change(ctx, func(now table.Millis) error { return request(r.game(), now, seat) })
	})
}

// Act plays an action. No lag is refunded, as there is no measure of it without a socket.
func (h *Host) Act(ctx context.Context, id, token string, seq int, action string, seen table.Seen) (table.View, error) {
	return h.asSeat(ctx, id, token, seen, func(r *room, seat game.Seat) error { return r.act(ctx, seat, seq, action, 0) })
}

// ActAtCompanion is [Host.Act] at a companion table.
func (h *Host) ActAtCompanion(ctx context.Context, id, token string, seq int, action string) (v companion.View, err error) {
	err = h.asHolder(ctx, id, token, true, func(r *room, holder game.Seat) error {
		if err := r.act(ctx, r.table.SeatOf(holder), seq, action, 0); err != nil {
			return err
		}
		v = r.companionView(holder)
		return nil
	})
	return v, err
}

func (r *room) act(ctx context.Context, seat game.Seat, seq int, action string, lag time.Duration) error {
	if seat == game.Nobody {
		return ErrNoToken
	}
	return r.change(ctx, func(now table.Millis) error {
		if t, ok := r.table.(*companion.Table); ok {
			return t.Act(now, seat, seq, action, secretRand())
		}
		return r.game().Act(now, seat, seq, action, table.Millis(lag.Milliseconds()), r.host.Dice)
	})
}

// actAsComputer charges the computer's clock for the time that it thought, and no more.
func (r *room) actAsComputer(ctx context.Context, seat game.Seat, seq int, action string, thought time.Duration) error {
	return r.change(ctx, func(now table.Millis) error {
		return r.game().ActAsComputer(now, seat, seq, action, table.Millis(thought.Milliseconds()), r.host.Dice)
	})
}
