package store

import (
	"context"
	"database/sql"
	"errors"
	"time"

	sqlite3 "modernc.org/sqlite/lib"
)

// Change adds events to a game's log. What they mean is the caller's business.
type Change struct {
	ID string
	// From is the number of the first event; 0 makes the game.
	From   int
	Events [][]byte
	Keys   []Key

	// The rest describes the game after those events.
	Summary []byte
	Over    bool
	Awaits  string
	// Due, if set, replaces the uptime from which [Store.Due] lists the game.
	Due *sql.NullInt64
}

// Game is all that is stored of a game.
type Game struct {
	Summary []byte
	Due     sql.NullInt64
	Events  [][]byte
	Keys    []Key
}

// gameStatements are the writes that every game makes, compiled once.
type gameStatements struct {
	create, update, setDue, addEvent, addKey *sql.Stmt
}

func prepareGames(ctx context.Context, db *sql.DB) (g gameStatements, err error) {
	for stmt, query := range map[**sql.Stmt]string{
		&g.create:   `INSERT INTO games (summary, over, awaits, updated, id) VALUES (?, ?, ?, ?, ?)`,
		&g.update:   `UPDATE games SET summary = ?, over = ?, awaits = ?, updated = ? WHERE id = ?`,
		&g.setDue:   `UPDATE games SET due = ? WHERE id = ?`,
		&g.addEvent: `INSERT INTO events (game, n, body) VALUES ((SELECT number FROM games WHERE id = ?), ?, ?)`,
		&g.addKey: `INSERT INTO keys (game, token, seat, device, invite) VALUES ((SELECT number FROM games WHERE id = ?), ?, ?, ?, ?)
			ON CONFLICT (game, token) DO UPDATE SET device = excluded.device`,
	} {
		if *stmt, err = db.PrepareContext(ctx, query); err != nil {
			return g, err
		}
	}
	return g, nil
}

// Save makes all of the changes or none. It returns [ErrConflict] if a log has
// an event of that number already.
func (s *Store) Save(ctx context.Context, changes ...Change) error {
	now := time.Now().UnixMilli()
	err := s.write(ctx, func(tx *sql.Tx) error {
		for _, change := range changes {
			if err := s.games.save(tx, change, now); err != nil {
				return err
			}
		}
		return nil
	})
	if errorCode(err) == sqlite3.SQLITE_CONSTRAINT {
		return ErrConflict
	}
	return err
}

func (g *gameStatements) save(tx *sql.Tx, c Change, now int64) error {
	row := g.update
	if c.From == 0 {
		row = g.create
	}
	if _, err := tx.Stmt(row).Exec(string(c.Summary), c.Over, c.Awaits, now, c.ID); err != nil {
		return err
	}
	if c.Due != nil {
		if _, err := tx.Stmt(g.setDue).Exec(*c.Due, c.ID); err != nil {
			return err
		}
	}
	for i, event := range c.Events {
		if _, err := tx.Stmt(g.addEvent).Exec(c.ID, c.From+i, string(event)); err != nil {
			return err
		}
	}
	for _, key := range c.Keys {
		if err := g.saveKey(tx, c.ID, key); err != nil {
			return err
		}
	}
	return nil
}

func (g *gameStatements) saveKey(tx *sql.Tx, id string, key Key) error {
	_, err := tx.Stmt(g.addKey).Exec(id, key.Token, key.Seat, key.Device, key.Invite)
	return err
}

// Load reads a game as of one moment, or returns [ErrNotFound].
func (s *Store) Load(ctx context.Context, id string) (g Game, err error) {
	tx, err := s.read.BeginTx(ctx, &sql.TxOptions{ReadOnly: true})
	if err != nil {
		return g, err
	}
	defer tx.Rollback() //nolint:errcheck // it only read

	var number int64
	err = tx.QueryRowContext(ctx, `SELECT number, summary, due FROM games WHERE id = ?`, id).Scan(&number, &g.Summary, &g.Due)
	if errors.Is(err, sql.ErrNoRows) {
		return g, ErrNotFound
	} else if err != nil {
		return g, err
	}
	g.Events, err = collect(ctx, tx, scanOne[[]byte], `SELECT body FROM events WHERE game = ? ORDER BY n`, number)
	if err != nil {
		return g, err
	}
	g.Keys, err = collect(ctx, tx, func(rows *sql.Rows) (k Key, err error) {
		err = rows.Scan(&k.Token, &k.Seat, &k.Device, &k.Invite)
		return k, err
	}, `SELECT token, seat, device, invite FROM keys WHERE game = ?`, number)
	return g, err
}

// Due lists the games that are due by the given uptime, the most overdue first.
func (s *Store) Due(ctx context.Context, by int64) ([]string, error) {
	return collect(ctx, s.read, scanOne[string], `SELECT id FROM games WHERE due <= ? ORDER BY due`, by)
}

// NextDue returns the earliest uptime at which a game is due, if any is.
func (s *Store) NextDue(ctx context.Context) (due sql.NullInt64, err error) {
	err = s.read.QueryRowContext(ctx, `SELECT min(due) FROM games WHERE due IS NOT NULL`).Scan(&due)
	return due, err
}

// SetDue changes when a game is due, unless its log has grown past that many events.
func (s *Store) SetDue(ctx context.Context, id string, events int, due sql.NullInt64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		_, err := tx.Exec(`UPDATE games SET due = ?
			WHERE id = ? AND NOT EXISTS (SELECT 1 FROM events WHERE game = number AND n = ?)`, due, id, events)
		return err
	})
}
