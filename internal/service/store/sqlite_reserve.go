package store

import (
	"context"
	"errors"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"
)

// Reserve keeps every other server off the database at path, until release is
// called or the process ends. Two could not damage it, but neither would hear of
// the other's moves.
//
// The lock is SQLite's own, on an empty file beside the database, so that it
// works on every system. PostgreSQL is for sharing, and is not reserved.
func Reserve(ctx context.Context, path string) (release func() error, err error) {
	if IsPostgres(path) {
		return func() error { return nil }, nil
	}
	release, err = reserve(ctx, path)
	if errorCode(err) == sqlite3.SQLITE_BUSY {
		err = errors.New("another Houserook is serving it: stop that one, or name another file with --db")
	}
	return release, about(path, err)
}

func reserve(ctx context.Context, path string) (release func() error, err error) {
	if path, err = create(path); err != nil {
		return nil, err
	}
	if path, err = filepath.EvalSymlinks(path); err != nil {
		return nil, err
	}
	db, err := connect(path+".lock", 1, "journal_mode(OFF)")
	if err != nil {
		return nil, err
	}
	// The wait is for a server that is just stopping.
	_, err = db.ExecContext(ctx, "PRAGMA busy_timeout = 1000")
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	held, err := db.Begin()
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	return func() error { return errors.Join(held.Rollback(), db.Close()) }, nil
}
