package store

import (
	"context"
	"database/sql"
	"strconv"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

// The writes that every game makes.
const (
	createGame = `INSERT INTO games (summary, over, awaits, updated, id, companion) VALUES ($1, $2, $3, $4, $5, $6)`
	updateGame = `UPDATE games SET summary = $1, over = $2, awaits = $3, updated = $4 WHERE id = $5`
	updateDue  = `UPDATE games SET due = $1
		WHERE id = $2 AND due IS DISTINCT FROM $1 AND NOT coalesce(due BETWEEN $3 AND $1, false)`
	addEvent = `INSERT INTO events (game, n, body) VALUES ((SELECT number FROM games WHERE id = $1), $2, $3)`
	addKey   = `INSERT INTO keys (game, token, seat, profile, invite, device_key) VALUES ((SELECT number FROM games WHERE id = $1), $2, $3, $4, $5, $6)
		ON CONFLICT (game, token) DO UPDATE SET profile = excluded.profile, device_key = excluded.device_key`
)

var gameWrites = []string{createGame, updateGame, updateDue, addEvent, addKey}

// Save makes all of the changes or none. It returns [storage.ErrConflict] if a log has
// an event of that number already, or the game is gone.
func (s *Store) Save(ctx context.Context, changes ...storage.Change) error {
	if s.Shared() && len(changes) == 1 && isPlain(&changes[0]) {
		return s.shared.appends.do(ctx, &changes[0])
	}
	return s.write(ctx, func(tx *sql.Tx) error {
		for i := range changes {
			if err := s.save(tx, &changes[i]); err != nil {
				return err
			}
		}
		return nil
	})
}

// save takes the event's key before the game's row, as every writer must, or two could deadlock.
func (s *Store) save(tx *sql.Tx, c *storage.Change) (err error) {
	exec := func(statement string, args ...any) {
		if err == nil {
			err = s.exec(tx, statement, args...)
		}
	}
	row := []any{string(c.Summary), c.Over, c.Awaits, time.Now().UnixMilli(), c.ID}
	if c.From == 0 {
		exec(createGame, append(row, c.Companion)...)
	}
	for i, event := range c.Events {
		exec(addEvent, c.ID, c.From+i, string(event))
	}
	for _, key := range c.Keys {
		exec(addKey, c.ID, key.Token, key.Seat, key.Profile, key.Invite, key.Device)
	}
	if c.Due != nil {
		exec(updateDue, *c.Due, c.ID, s.Uptime()+farEnough)
	}
	if c.From == 0 {
		return err // nobody can be waiting to hear of it
	}
	if exec(updateGame, row...); err != nil || !s.Shared() {
		return err
	}
	return announce(tx, gameTopic, c.ID+" "+strconv.Itoa(c.From+len(c.Events)))
}

// Load reads a game as of one moment, without the events before number from. It may return [storage.ErrNotFound].
func (s *Store) Load(ctx context.Context, id string, from int) (g storage.Game, err error) {
	const key, summary, event = 0, 1, 2
	found := false
	_, err = collect(ctx, s.read, func(rows *sql.Rows) (_ struct{}, err error) {
		var kind int
		var number sql.NullInt64
		var text []byte
		var k storage.Key
		switch err = rows.Scan(&kind, &number, &text, &k.Token, &k.Profile, &k.Invite, &k.Device); kind {
		case key:
			k.Seat = string(text)
			g.Keys = append(g.Keys, k)
		case summary:
			g.Summary, g.Due, found = text, number, true
		case event:
			g.Events = append(g.Events, text)
		}
		return
	}, `SELECT 0, 0, seat, token, profile, invite, device_key FROM games JOIN keys ON game = number WHERE id = $1
		UNION ALL SELECT 1, due, summary, NULL, NULL, NULL, NULL FROM games WHERE id = $1
		UNION ALL SELECT 2, n, body, NULL, NULL, NULL, NULL FROM games JOIN events ON game = number WHERE id = $1 AND n >= $2
		ORDER BY 1, 2`, id, from)
	if err == nil && !found {
		err = storage.ErrNotFound
	}
	return g, err
}

const gameTopic = "game"

// FollowGames is [Store.Follow] for each game whose log grows, with the number of its events.
func (s *Store) FollowGames(grew func(id string, events int), missed func()) (stop func()) {
	return s.Follow(gameTopic, func(message string) {
		id, count, _ := strings.Cut(message, " ")
		events, _ := strconv.Atoi(count)
		grew(id, events)
	}, missed)
}

// SaveKey adds a key to a game, or replaces the one with the same token.
func (s *Store) SaveKey(ctx context.Context, id string, key storage.Key) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		return s.exec(tx, addKey, id, key.Token, key.Seat, key.Profile, key.Invite, key.Device)
	})
}

// Forget takes a game off a profile's list. Its tokens still work.
func (s *Store) Forget(ctx context.Context, id string, profile storage.Profile) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE keys SET profile = NULL
			WHERE game = (SELECT number FROM games WHERE id = $1) AND profile = $2`, id, profile)
		return err
	})
}

// Games lists a profile's games, or its companion tables: those that await it, then the others in play,
// then the finished ones, each with the latest change first.
func (s *Store) Games(ctx context.Context, profile storage.Profile, companions bool, limit, offset int) ([]storage.Listing, error) {
	// A profile that holds both seats is given the one that is awaited.
	return collect(ctx, s.read, func(rows *sql.Rows) (l storage.Listing, err error) {
		var updated int64
		err = rows.Scan(&l.ID, &l.Seat, &l.Awaited, &l.Summary, &updated)
		l.Updated = time.UnixMilli(updated).UTC()
		return l, err
	}, `SELECT id, coalesce(max(seat) FILTER (WHERE seat = awaits), max(seat)),
			count(*) FILTER (WHERE awaits IN (seat, $1)) > 0 AS awaited, summary, updated
		FROM keys JOIN games ON number = game WHERE profile = $2 AND companion = $5 GROUP BY number
		ORDER BY awaited DESC, over, updated DESC, number DESC LIMIT $3 OFFSET $4`, storage.AwaitsBoth, profile, limit, offset, companions)
}
