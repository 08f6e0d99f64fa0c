// Package store keeps what must outlive the process, in SQLite. A game is a log
// of events under the key (game, event number), so of two writers with the same
// number one loses cleanly. A write returns only once it is on disk.
package store

import (
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
	_ "modernc.org/sqlite" // the driver
)

// What can go wrong, besides the caller's context ending.
var (
	ErrNotFound    = errors.New("not found")
	ErrConflict    = errors.New("another writer changed the game first")
	ErrUnavailable = errors.New("the database could not save the change")
)

//go:embed migrations/*.sql
var migrations embed.FS

// durable syncs the log at every commit; fullfsync makes macOS mean it.
var durable = []string{"synchronous(FULL)", "fullfsync(1)"}

// readers is how many queries may run beside the one writer.
const readers = 4

// Store is an open database. It is safe for concurrent use.
type Store struct {
	read         *sql.DB
	writer       *writer
	uptime       *uptime
	checkpointer *checkpointer
	games        gameStatements
}

// Open opens the database at path, making or migrating it as needed. One that a
// newer version wrote is refused untouched.
func Open(ctx context.Context, path string) (*Store, error) {
	s, err := open(ctx, path)
	if err != nil {
		return nil, fmt.Errorf("database %s: %w", path, err)
	}
	return s, nil
}

func open(ctx context.Context, path string) (_ *Store, err error) {
	if path, err = create(path); err != nil {
		return nil, err
	}
	db, err := connect(path, 1, append([]string{"cache_size(-32768)", fmt.Sprintf("wal_autocheckpoint(%d)", logPages)}, durable...)...)
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			db.Close()
		}
	}()
	if err := migrate(ctx, db); err != nil {
		return nil, err
	}
	s := &Store{}
	if s.uptime, err = resumeUptime(ctx, db); err != nil {
		return nil, err
	}
	if s.games, err = prepareGames(ctx, db); err != nil {
		return nil, err
	}
	if s.read, err = connect(path, readers, "query_only(1)"); err != nil {
		return nil, err
	}
	if s.checkpointer, err = startCheckpointer(path); err != nil {
		return nil, errors.Join(err, s.read.Close())
	}
	s.writer = startWriter(db, s.uptime, s.checkpointer.prompt)
	return s, nil
}

// create makes the file readable by its owner alone, since it holds shuffles,
// and returns its absolute path.
func create(path string) (string, error) {
	if strings.Contains(path, "://") {
		return "", errors.New("this version keeps its games in SQLite: give the path of a file")
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return "", err
	}
	// Closing a file drops this process's locks on it, so one that exists is left shut.
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if err == nil {
		err = file.Close()
	}
	if err != nil && !errors.Is(err, fs.ErrExist) {
		return "", err
	}
	if info, err := os.Stat(path); err == nil && info.IsDir() {
		return "", errors.New("it is a folder: give the path of a file")
	}
	return filepath.Abs(path)
}

func connect(path string, connections int, pragmas ...string) (*sql.DB, error) {
	query := url.Values{"_pragma": append([]string{"busy_timeout(5000)"}, pragmas...), "_txlock": {"immediate"}}
	// A Windows path needs a slash before its drive letter.
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	db, err := sql.Open("sqlite", name.String())
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func migrate(ctx context.Context, db *sql.DB) error {
	files, err := fs.Sub(migrations, "migrations")
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(goose.DialectSQLite3, db, files)
	if err != nil {
		return err
	}
	sources := provider.ListSources()
	if err := checkVersion(ctx, db, sources[len(sources)-1].Version); err != nil {
		return err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	_, err = provider.Up(ctx)
	return err
}

// checkVersion only reads, so that a file that is refused stays as it was.
func checkVersion(ctx context.Context, db *sql.DB, known int64) error {
	var tables, versioned int
	err := db.QueryRowContext(ctx,
		`SELECT count(*), count(*) FILTER (WHERE name = 'goose_db_version') FROM sqlite_schema`).Scan(&tables, &versioned)
	switch {
	case err != nil || tables == 0:
		return err
	case versioned == 0:
		return errors.New("it belongs to another program")
	}
	var version int64
	if err := db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM goose_db_version`).Scan(&version); err != nil {
		return err
	}
	if version > known {
		return fmt.Errorf("a newer Houserook wrote it (schema %d; this one knows up to %d): upgrade to open it", version, known)
	}
	return nil
}

// Close finishes the writes that are waiting, and closes the database.
func (s *Store) Close() error {
	s.writer.stop()
	return errors.Join(s.read.Close(), s.writer.db.Close(), s.checkpointer.close())
}
