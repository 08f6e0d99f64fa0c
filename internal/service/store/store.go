// Package store keeps what must outlive the process: in SQLite for one server, or
// in PostgreSQL for several. A game is a log of events under the key (game, event
// number), so of two writers with the same number one loses cleanly. A write
// returns only once it is on disk.
//
// Both databases run the same SQL. What differs is in the files named after them.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"net/url"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

// Store is an open database. It is safe for concurrent use.
type Store struct {
	read *sql.DB
	database
	// shared is the same database, if it is one that several servers may use.
	shared   *postgres
	lastBeat time.Time // see [Store.Heartbeat]
}

// database is what SQLite and PostgreSQL each do in their own way.
type database interface {
	// write runs fn, whole or not at all, and returns once that is on disk. It may share its
	// transaction with other writes, so fn must be quick, and safe to run twice. Once it has
	// begun the context no longer matters: the caller learns how it went.
	// A key that is taken gives [storage.ErrConflict].
	write(ctx context.Context, fn func(*sql.Tx) error) error
	// exec runs one of [gameWrites].
	exec(tx *sql.Tx, statement string, args ...any) error
	// exclude keeps out every other write that gives the same name, until this one ends.
	exclude(tx *sql.Tx, name string) error
	clock
	// Close finishes the writes that are waiting, and closes the database.
	Close() error
}

// Open opens a database, making or migrating it as needed: a SQLite file by its
// path, or PostgreSQL by a postgres:// URL. One that a newer version wrote is
// refused untouched.
func Open(ctx context.Context, name string) (*Store, error) {
	open := openSQLite
	if IsPostgres(name) {
		open = openPostgres
	}
	s, err := open(ctx, name)
	return s, about(name, explain(err))
}

// IsPostgres reports whether a database's name is a PostgreSQL URL, and not a path.
func IsPostgres(name string) bool {
	return strings.HasPrefix(name, "postgres://") || strings.HasPrefix(name, "postgresql://")
}

// Redact returns a database's name without any password, for a log or a message.
func Redact(name string) string {
	scheme, rest, isURL := strings.Cut(name, "://")
	if !isURL {
		return name
	}
	// A password with a stray / ? or # makes a URL fail to parse, or parse with the password elsewhere.
	u, err := url.Parse(name)
	if err != nil || (u.User == nil && strings.Contains(rest, "@")) || strings.Count(rest, "@") > 1 {
		return scheme + "://…"
	}
	u.User, u.RawQuery, u.Fragment = nil, "", ""
	return u.String()
}

// Shared reports whether other servers may be using the database too.
func (s *Store) Shared() bool { return s.shared != nil }

func unavailable(cause error) error { return fmt.Errorf("%w: %w", storage.ErrUnavailable, cause) }

var errClosed = unavailable(errors.New("it is closed"))

// Ping reads from the database and then writes to it, to learn whether games can be saved.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := collect(ctx, s.read, scanOne[int64], `SELECT millis FROM uptime`); err != nil {
		return err
	}
	return s.changeOne(ctx, nil, `UPDATE uptime SET millis = millis`)
}
