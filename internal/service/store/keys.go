package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

// SaveKey adds a key to a game, or replaces the one with the same token.
func (s *Store) SaveKey(ctx context.Context, id string, key storage.Key) error {
	return s.write(ctx, func(tx *sql.Tx) error { return s.exec(tx, addKey, id, key.Token, key.Seat, key.Device, key.Invite) })
}

// Forget takes a game off a device's list. Its tokens still work.
func (s *Store) Forget(ctx context.Context, id string, device Device) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE keys SET device = NULL
			WHERE game = (SELECT number FROM games WHERE id = $1) AND device = $2`, id, device)
		return err
	})
}

// Games lists a device's games, or its companion tables: those that await it, then the others in play,
// then the finished ones, each with the latest change first.
func (s *Store) Games(ctx context.Context, device Device, companions bool, limit, offset int) ([]storage.Listing, error) {
	// A device that holds both seats is given the one that is awaited.
	return collect(ctx, s.read, func(rows *sql.Rows) (l storage.Listing, err error) {
		var updated int64
		err = rows.Scan(&l.ID, &l.Seat, &l.Awaited, &l.Summary, &updated)
		l.Updated = time.UnixMilli(updated).UTC()
		return l, err
	}, `SELECT id, coalesce(max(seat) FILTER (WHERE seat = awaits), max(seat)),
			count(*) FILTER (WHERE awaits IN (seat, $1)) > 0 AS awaited, summary, updated
		FROM keys JOIN games ON number = game WHERE device = $2 AND companion = $5 GROUP BY number
		ORDER BY awaited DESC, over, updated DESC, number DESC LIMIT $3 OFFSET $4`, storage.AwaitsBoth, device, limit, offset, companions)
}
