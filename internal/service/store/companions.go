package store

import (
	"context"
	"database/sql"
	"time"
)

// Companion is a companion table on a device's list.
type Companion struct {
	ID      string    `json:"id"`
	Title   string    `json:"title"`
	Status  string    `json:"status" enum:"waiting,setup,playing,over"`
	Updated time.Time `json:"updated"`
}

// SaveCompanionEvent adds event number n to a companion table, with any keys
// that it brings. It returns [ErrConflict] if the log has that number already, or is gone.
func (s *Store) SaveCompanionEvent(ctx context.Context, c Companion, n int, event []byte, keys ...Key) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		listing := `UPDATE companions SET title = $2, status = $3, updated = $4 WHERE id = $1`
		if n == 0 {
			listing = `INSERT INTO companions (id, title, status, updated) VALUES ($1, $2, $3, $4)`
		}
		if err := execOne(tx, ErrConflict, listing, c.ID, c.Title, c.Status, c.Updated.UnixMilli()); err != nil {
			return err
		}
		_, err := tx.Exec(`INSERT INTO companion_events (companion, n, body) VALUES ($1, $2, $3)`, c.ID, n, string(event))
		for i := 0; i < len(keys) && err == nil; i++ {
			err = saveCompanionKey(tx, c.ID, keys[i])
		}
		if err != nil {
			return err
		}
		return s.announce(tx, companionTopic, c.ID)
	})
}

// SaveCompanionKey adds a key to a companion table, or replaces the one with the same token.
func (s *Store) SaveCompanionKey(ctx context.Context, id string, key Key) error {
	return s.write(ctx, func(tx *sql.Tx) error { return saveCompanionKey(tx, id, key) })
}

func saveCompanionKey(tx *sql.Tx, id string, key Key) error {
	_, err := tx.Exec(`INSERT INTO companion_keys (companion, token, seat, device, invite) VALUES ($1, $2, $3, $4, $5)
		ON CONFLICT (companion, token) DO UPDATE SET seat = excluded.seat, device = excluded.device, invite = excluded.invite`,
		id, key.Token, key.Seat, key.Device, key.Invite)
	return err
}

// CompanionEvents reads a companion table's log from event number from on.
func (s *Store) CompanionEvents(ctx context.Context, id string, from int) ([][]byte, error) {
	return collect(ctx, s.read, scanOne[[]byte], `SELECT body FROM companion_events WHERE companion = $1 AND n >= $2 ORDER BY n`, id, from)
}

// CompanionKeys reads a companion table's keys. One that exists has at least its host's.
func (s *Store) CompanionKeys(ctx context.Context, id string) ([]Key, error) {
	return collect(ctx, s.read, func(rows *sql.Rows) (k Key, err error) {
		err = rows.Scan(&k.Token, &k.Seat, &k.Device, &k.Invite)
		return k, err
	}, `SELECT token, seat, device, invite FROM companion_keys WHERE companion = $1 ORDER BY seat DESC`, id)
}

// Companions lists a device's companion tables, the latest to change first.
func (s *Store) Companions(ctx context.Context, device Device, limit int) ([]Companion, error) {
	return collect(ctx, s.read, func(rows *sql.Rows) (c Companion, err error) {
		var updated int64
		err = rows.Scan(&c.ID, &c.Title, &c.Status, &updated)
		c.Updated = time.UnixMilli(updated).UTC()
		return c, err
	}, `SELECT id, title, status, updated FROM companions
		WHERE id IN (SELECT companion FROM companion_keys WHERE device = $1) ORDER BY updated DESC LIMIT $2`, device, limit)
}

// ForgetCompanion takes a companion table off a device's list. Its tokens still work.
func (s *Store) ForgetCompanion(ctx context.Context, id string, device Device) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE companion_keys SET device = NULL WHERE companion = $1 AND device = $2`, id, device)
		return err
	})
}

const companionTopic = "companion"

// FollowCompanions is [Store.Follow] for the id of each companion table that changes.
func (s *Store) FollowCompanions(changed func(id string), missed func()) (stop func()) {
	return s.Follow(companionTopic, changed, missed)
}
