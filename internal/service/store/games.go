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
	addKey   = `INSERT INTO keys (game, token, seat, device, invite) VALUES ((SELECT number FROM games WHERE id = $1), $2, $3, $4, $5)
		ON CONFLICT (game, token) DO UPDATE SET device = excluded.device`
)

var gameWrites = []string{createGame, updateGame, updateDue, addEvent, addKey}

// Save makes all of the changes or none. It returns [ErrConflict] if a log has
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
		exec(addKey, c.ID, key.Token, key.Seat, key.Device, key.Invite)
	}
	if c.Due != nil {
		exec(updateDue, *c.Due, c.ID, s.now()+farEnough)
	}
	if c.From == 0 {
		return err // nobody can be waiting to hear of it
	}
	if exec(updateGame, row...); err != nil || !s.Shared() {
		return err
	}
	return s.announce(tx, gameTopic, c.ID+" "+strconv.Itoa(c.From+len(c.Events)))
}

// Load reads a game as of one moment, without the events before number from. It may return [ErrNotFound].
func (s *Store) Load(ctx context.Context, id string, from int) (g storage.Game, err error) {
	const key, summary, event = 0, 1, 2
	found := false
	_, err = collect(ctx, s.read, func(rows *sql.Rows) (_ struct{}, err error) {
		var kind int
		var number sql.NullInt64
		var text []byte
		var k storage.Key
		switch err = rows.Scan(&kind, &number, &text, &k.Token, &k.Device, &k.Invite); kind {
		case key:
			k.Seat = string(text)
			g.Keys = append(g.Keys, k)
		case summary:
			g.Summary, g.Due, found = text, number, true
		case event:
			g.Events = append(g.Events, text)
		}
		return
	}, `SELECT 0, 0, seat, token, device, invite FROM games JOIN keys ON game = number WHERE id = $1
		UNION ALL SELECT 1, due, summary, NULL, NULL, NULL FROM games WHERE id = $1
		UNION ALL SELECT 2, n, body, NULL, NULL, NULL FROM games JOIN events ON game = number WHERE id = $1 AND n >= $2
		ORDER BY 1, 2`, id, from)
	if err == nil && !found {
		err = ErrNotFound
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
