package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strings"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

// draft is a temporary SQLite file. Every backup, restore and import makes one and
// checks it before anything that matters is touched.
type draft struct{ *os.File }

// newDraft makes one that its owner alone can read, in the folder where it will stay.
func newDraft(folder string) (draft, error) {
	file, err := os.CreateTemp(folder, ".houserook-*.partial")
	if err != nil {
		return draft{}, fmt.Errorf("can't write in %s: %w", folder, errors.Unwrap(err))
	}
	return draft{file}, nil
}

// keep puts the draft in the place of any file at path.
func (d draft) keep(path string) error {
	if err := errors.Join(d.Sync(), d.Close()); err != nil {
		return err
	}
	if err := os.Rename(d.Name(), path); err != nil {
		return err
	}
	if folder, err := os.Open(filepath.Dir(path)); err == nil {
		_ = folder.Sync() // Windows, and some other file systems, can't
		folder.Close()
	}
	return nil
}

// discard removes the draft, unless it has been kept, and any journal that a failed copy left.
func (d draft) discard() {
	d.Close()
	os.Remove(d.Name())
	os.Remove(d.Name() + "-journal")
}

// blame says whose fault a failure to make the draft is: its disk's, or else its source's.
func (d draft) blame(source string, err error) error {
	if e, ok := errors.AsType[*sqlite.Error](err); ok && (e.Code() == sqlite3.SQLITE_FULL || e.Code() == sqlite3.SQLITE_IOERR_WRITE) {
		return fmt.Errorf("can't write a copy in %s, whose disk may be full: %w", filepath.Dir(d.Name()), err)
	}
	return fmt.Errorf("%s: %w", source, err)
}

// open skips the journal and the syncs: a draft that fails is thrown away, and one that is kept is synced then.
func (d draft) open() (*sql.DB, error) {
	path, err := filepath.Abs(d.Name())
	if err != nil {
		return nil, err
	}
	return connect(path, 1, "journal_mode(MEMORY)", "synchronous(OFF)", "cache_size(-32768)")
}

// copyOf fills the draft with a database as of one moment.
func (d draft) copyOf(ctx context.Context, name string) error {
	s, err := takeSnapshot(ctx, name)
	if err != nil {
		return err
	}
	defer s.close()
	if IsPostgres(name) {
		return d.fill(ctx, s.version, func(t tableLayout) iter.Seq2[[]any, error] { return s.rows(ctx, t) })
	}
	// SQLite's own copy is many times as fast, and takes its own snapshot.
	path, err := filepath.Abs(d.Name())
	if err = errors.Join(err, s.tx.Rollback()); err == nil {
		_, err = s.db.ExecContext(ctx, `VACUUM INTO $1`, path)
	}
	return explain(err)
}

// fill gives the draft a version of the schema, and asks for each table's rows in turn.
func (d draft) fill(ctx context.Context, version int64, rowsOf func(tableLayout) iter.Seq2[[]any, error]) error {
	tables, err := layoutAt(ctx, version)
	if err != nil {
		return err
	}
	db, err := d.open()
	if err != nil {
		return err
	}
	defer db.Close()
	if err := sqliteSchema.migrateTo(ctx, db, version); err != nil {
		return err
	}
	tx, err := db.BeginTx(ctx, nil)
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit or a failure, it has nothing to add
	for _, t := range tables {
		if err := fillTable(tx, t, rowsOf(t)); err != nil {
			return errors.Join(ctx.Err(), err)
		}
	}
	return tx.Commit()
}

func fillTable(tx *sql.Tx, t tableLayout, rows iter.Seq2[[]any, error]) error {
	if _, err := tx.Exec("DELETE FROM " + quoted(t.name)); err != nil { // a migration may have put a row there
		return err
	}
	insert, err := tx.Prepare(fmt.Sprintf("INSERT INTO %s (%s) VALUES (?%s)",
		quoted(t.name), quoted(t.columnNames()...), strings.Repeat(", ?", len(t.columns)-1)))
	if err != nil {
		return err
	}
	defer insert.Close()
	number := 0
	for row, err := range rows {
		if err != nil {
			return err
		}
		number++
		if _, err := insert.Exec(row...); errorCode(err) == sqlite3.SQLITE_CONSTRAINT {
			return fmt.Errorf("row %d of the table %s is repeated or incomplete: %w", number, t.name, err)
		} else if err != nil {
			return err
		}
	}
	return nil
}

// check reads the whole draft, and returns what it holds.
func (d draft) check(ctx context.Context) (Contents, error) {
	s, err := takeSnapshot(ctx, d.Name())
	if err != nil {
		return nil, err
	}
	defer s.close()
	var verdict string
	if err := s.tx.QueryRowContext(ctx, `PRAGMA integrity_check(1)`).Scan(&verdict); err != nil {
		return nil, explain(err)
	} else if verdict != "ok" {
		return nil, fmt.Errorf("%w (%s)", errDamaged, verdict)
	}
	contents, err := s.contents(ctx)
	if err == nil && contents["uptime"] != 1 {
		err = fmt.Errorf("%w (it must have one uptime, which its clocks run on)", errDamaged)
	}
	return contents, err
}

// upgrade brings the draft to today's schema. So an old backup or export needs
// SQLite's migrations alone, wherever it is going.
func (d draft) upgrade(ctx context.Context) error {
	db, err := d.open()
	if err != nil {
		return err
	}
	return errors.Join(sqliteSchema.migrateTo(ctx, db, latestVersion()), db.Close())
}

// startsWith reports whether a file does.
func startsWith(path, prefix string) bool {
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	start := make([]byte, len(prefix))
	n, _ := file.Read(start)
	return string(start[:n]) == prefix
}
