package store

import (
	"context"
	"database/sql"
	"errors"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"

	"github.com/houserook/houserook/internal/play/storage"
)

type sqliteWrite = job[func(*sql.Tx) error]

func (f *sqliteFile) write(ctx context.Context, fn func(*sql.Tx) error) error {
	err := f.writes.do(ctx, fn)
	if errorCode(err) == sqlite3.SQLITE_CONSTRAINT {
		return storage.ErrConflict
	}
	return err
}

func (f *sqliteFile) writeBatch(batch []*sqliteWrite) {
	err := f.commit(batch, false)
	if errors.Is(err, errOneFailed) {
		err = f.commit(batch, true)
	}
	f.setRunning(err == nil)
	if err != nil {
		for _, j := range batch {
			j.err = unavailable(err)
		}
	}
	f.checkpointer.prompt(len(batch))
}

var errOneFailed = errors.New("a write failed")

// commit runs a batch in one transaction. Writes seldom fail, so they are set
// apart by savepoints only on a second try.
func (f *sqliteFile) commit(batch []*sqliteWrite, apart bool) error {
	tx, err := f.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit or a failure, it has nothing to add
	for _, j := range batch {
		if apart {
			err = runApart(tx, j)
		} else if j.work(tx) != nil {
			err = errOneFailed
		}
		if err != nil {
			return err
		}
	}
	if err := f.saveUptime(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// runApart leaves the job's own failure in the job, and returns the database's.
func runApart(tx *sql.Tx, j *sqliteWrite) error {
	if _, err := tx.Exec("SAVEPOINT job"); err != nil {
		return err
	}
	if j.err = j.work(tx); j.err != nil {
		if code := errorCode(j.err); code != 0 && code != sqlite3.SQLITE_CONSTRAINT {
			return j.err
		}
		if _, err := tx.Exec("ROLLBACK TO job"); err != nil {
			return err
		}
	}
	_, err := tx.Exec("RELEASE job")
	return err
}

// errorCode returns SQLite's primary result code, or 0 for an error from elsewhere.
func errorCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}
