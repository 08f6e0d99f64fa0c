package store

import (
	"context"
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"fmt"
	"time"
)

// Hash is the SHA-256 of a secret. The secrets are long and random, so they need
// no salt. The zero Hash stands for none, and is stored as NULL.
type Hash [sha256.Size]byte

// Device is the hash of a browser's anonymous key: the owner of what it makes.
type Device = Hash

// HashOf returns the hash of a secret.
func HashOf(secret string) Hash { return sha256.Sum256([]byte(secret)) }

// Value implements [driver.Valuer].
func (h Hash) Value() (driver.Value, error) {
	if h == (Hash{}) {
		return nil, nil
	}
	return h[:], nil
}

// Scan implements [sql.Scanner].
func (h *Hash) Scan(value any) error {
	bytes, _ := value.([]byte)
	if value != nil && len(bytes) != len(h) {
		return fmt.Errorf("a stored hash has %d bytes, not %d", len(bytes), len(h))
	}
	*h = Hash{}
	copy(h[:], bytes)
	return nil
}

// Key opens one seat of a game.
type Key struct {
	Token  Hash
	Seat   string
	Device Device
	// Invite opens the other seat, while that is empty.
	Invite Hash
}

// SaveKey adds a key to a game, or replaces the one with the same token.
func (s *Store) SaveKey(ctx context.Context, id string, key Key) error {
	return s.write(ctx, func(tx *sql.Tx) error { return s.saveKey(tx, id, key) })
}

func (s *Store) saveKey(tx *sql.Tx, id string, key Key) error {
	return s.exec(tx, addKey, id, key.Token, key.Seat, key.Device, key.Invite)
}

// Forget takes a game off a device's list. Its tokens still work.
func (s *Store) Forget(ctx context.Context, id string, device Device) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE keys SET device = NULL
			WHERE game = (SELECT number FROM games WHERE id = $1) AND device = $2`, id, device)
		return err
	})
}

// Listing is a game on a device's list.
type Listing struct {
	ID      string
	Seat    string
	Awaited bool
	Summary []byte
	Updated time.Time
}

// AwaitsBoth is the [Change.Awaits] of a game in which one holder plays both seats.
const AwaitsBoth = "both"

// Games lists a device's games: those that await it, then the others in play,
// then the finished ones, each with the latest change first.
func (s *Store) Games(ctx context.Context, device Device, limit, offset int) ([]Listing, error) {
	// A device that holds both seats is given the one that is awaited.
	return collect(ctx, s.read, func(rows *sql.Rows) (l Listing, err error) {
		var updated int64
		err = rows.Scan(&l.ID, &l.Seat, &l.Awaited, &l.Summary, &updated)
		l.Updated = time.UnixMilli(updated).UTC()
		return l, err
	}, `SELECT id, coalesce(max(seat) FILTER (WHERE seat = awaits), max(seat)),
			count(*) FILTER (WHERE awaits IN (seat, $1)) > 0 AS awaited, summary, updated
		FROM keys JOIN games ON number = game WHERE device = $2 GROUP BY number
		ORDER BY awaited DESC, over, updated DESC, number DESC LIMIT $3 OFFSET $4`, AwaitsBoth, device, limit, offset)
}
