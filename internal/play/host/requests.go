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
func (h *Host) asHolder(ctx context.Context, id, token string, isCompanion bool, fn func(lt *liveTable, holder game.Seat) error) error {
	return h.withTable(ctx, id, func(lt *liveTable) error {
		holder, err := lt.admit(ctx, token)
		if lt.isCompanion != isCompanion {
			return ErrNoGame
		} else if err != nil {
			return err
		}
		return fn(lt, holder)
	})
}

// View returns what the holder of a token may know; with no token, what a spectator may.
func (h *Host) View(ctx context.Context, id, token string, seen table.Seen) (v table.View, err error) {
	err = h.asHolder(ctx, id, token, false, func(lt *liveTable, holder game.Seat) error {
		v = lt.view(holder, seen)
		return nil
	})
	return v, err
}

// CompanionView is [Host.View] at a companion table.
func (h *Host) CompanionView(ctx context.Context, id, token string) (v companion.View, err error) {
	err = h.asHolder(ctx, id, token, true, func(lt *liveTable, holder game.Seat) error {
		v = lt.companionView(holder)
		return nil
	})
	return v, err
}

// Export returns a game to take away, which is the same for every seat and for a spectator.
func (h *Host) Export(ctx context.Context, id, token string) (g *pgn.Game, err error) {
	err = h.asHolder(ctx, id, token, false, func(lt *liveTable, _ game.Seat) (err error) {
		g, err = lt.game().PGN()
		return err
	})
	return g, err
}

// asSeat runs fn for the seat that a token plays in a game, and returns the view afterwards.
func (h *Host) asSeat(ctx context.Context, id, token string, seen table.Seen, fn func(*liveTable, game.Seat) error) (v table.View, err error) {
	err = h.asHolder(ctx, id, token, false, func(lt *liveTable, holder game.Seat) error {
		if holder == game.Nobody {
			return ErrNoToken
		}
		if err := fn(lt, lt.table.SeatOf(holder)); err != nil {
			return err
		}
		v = lt.view(holder, seen)
		return nil
	})
	return v, err
}

// Request is something that a seat asks of its table, such as [table.Table.Resign].
type Request func(t *table.Table, now table.Millis, seat game.Seat) error

// Do makes a request for the holder of a token, and returns the view once it is saved.
func (h *Host) Do(ctx context.Context, id, token string, request Request) (table.View, error) {
	return h.asSeat(ctx, id, token, table.Nothing, func(lt *liveTable, seat game.Seat) error {
		return lt.change(ctx, func(now table.Millis) error { return request(lt.game(), now, seat) })
	})
}

// Act plays an action. No lag is refunded, as there is no measure of it without a socket.
func (h *Host) Act(ctx context.Context, id, token string, seq int, action string, seen table.Seen) (table.View, error) {
	return h.asSeat(ctx, id, token, seen, func(lt *liveTable, seat game.Seat) error { return lt.act(ctx, seat, seq, action, 0) })
}

// ActAtCompanion is [Host.Act] at a companion table.
func (h *Host) ActAtCompanion(ctx context.Context, id, token string, seq int, action string) (v companion.View, err error) {
	err = h.asHolder(ctx, id, token, true, func(lt *liveTable, holder game.Seat) error {
		if err := lt.act(ctx, lt.table.SeatOf(holder), seq, action, 0); err != nil {
			return err
		}
		v = lt.companionView(holder)
		return nil
	})
	return v, err
}

func (lt *liveTable) act(ctx context.Context, seat game.Seat, seq int, action string, lag time.Duration) error {
	if seat == game.Nobody {
		return ErrNoToken
	}
	return lt.change(ctx, func(now table.Millis) error {
		if t, ok := lt.table.(*companion.Table); ok {
			return t.Act(now, seat, seq, action, secretRand())
		}
		return lt.game().Act(now, seat, seq, action, table.Millis(lag.Milliseconds()), lt.host.Dice)
	})
}

// actAsComputer charges the computer's clock for the time that it thought, and no more.
func (lt *liveTable) actAsComputer(ctx context.Context, seat game.Seat, seq int, action string, thought time.Duration) error {
	return lt.change(ctx, func(now table.Millis) error {
		return lt.game().ActAsComputer(now, seat, seq, action, table.Millis(thought.Milliseconds()), lt.host.Dice)
	})
}
