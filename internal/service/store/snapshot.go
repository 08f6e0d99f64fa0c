package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"net/url"
	"os"
	"path/filepath"

	sqlite3 "modernc.org/sqlite/lib"

	"github.com/houserook/houserook/internal/text/prose"
)

// Contents counts a database's rows, table by table.
type Contents map[string]int64

// String names what people would look for.
func (c Contents) String() string {
	count := func(n int64, noun string) string { return prose.Count(int(n), noun) }
	clubs := ""
	if c["documents"] > 0 {
		clubs = ", with " + count(c["places"], "place") + " in clubs and tournaments"
	}
	return fmt.Sprintf("%s, %s, %s and %s%s", count(c["games"]+c["companions"], "game"), // an older schema has companion tables apart
		count(c["rule_sets"], "rule set"), count(c["short_links"], "short link"), count(c["lab_runs"], "lab report"), clubs)
}

// snapshot is a database of either kind as of one moment, at whatever version of
// the schema it has. It changes nothing, and holds up no server.
type snapshot struct {
	db      *sql.DB
	tx      *sql.Tx
	version int64
	tables  []tableLayout
}

var errEmpty = errors.New("it is empty: Houserook has never used it")

func takeSnapshot(ctx context.Context, name string) (_ *snapshot, err error) {
	s, kind := &snapshot{}, sqliteSchema
	if IsPostgres(name) {
		kind = postgresSchema
		s.db, err = visitPostgres(name)
	} else {
		s.db, err = visitSQLite(name)
	}
	if err != nil {
		return nil, err
	}
	defer func() {
		if err != nil {
			s.close()
		}
	}()
	if s.tx, err = s.db.BeginTx(ctx, &sql.TxOptions{ReadOnly: true, Isolation: sql.LevelRepeatableRead}); err != nil {
		return nil, explain(err)
	}
	if s.version, err = kind.version(ctx, s.tx); err != nil {
		return nil, explain(err)
	}
	if s.version == 0 {
		return nil, errEmpty
	}
	s.tables, err = layoutAt(ctx, s.version)
	return s, err
}

func (s *snapshot) close() {
	if s.tx != nil {
		_ = s.tx.Rollback() // it only read
	}
	s.db.Close()
}

// visitSQLite opens a file that must exist, and leaves it as it was.
func visitSQLite(name string) (*sql.DB, error) {
	path, err := filePath(name)
	if err != nil {
		return nil, err
	}
	if info, err := os.Stat(path); err != nil {
		return nil, errors.Unwrap(err)
	} else if !info.Mode().IsRegular() {
		return nil, errors.New("it is not a file")
	}
	// The last to close would fold a log into the file. But only one that may write clears away the log that it makes itself.
	mode := "ro"
	if _, err := os.Stat(path + "-wal"); errors.Is(err, fs.ErrNotExist) {
		mode = "rw"
	}
	return sql.Open("sqlite", fileURL(path, url.Values{"mode": {mode}, "_pragma": {"busy_timeout(5000)"}}))
}

// filePath follows links, since SQLite keeps its log beside the file itself.
func filePath(name string) (string, error) {
	if err := checkPath(name); err != nil {
		return "", err
	}
	if path, err := filepath.EvalSymlinks(name); err == nil {
		name = path
	}
	return filepath.Abs(name)
}

var errDamaged = errors.New("it is damaged, cut short, or no database at all")

// explain puts SQLite's errors about a file into plainer words.
func explain(err error) error {
	switch errorCode(err) {
	case sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB:
		return fmt.Errorf("%w (%w)", errDamaged, err)
	case sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY:
		return fmt.Errorf("%w: this user may lack the right to it, or to its folder", err)
	default:
		return err
	}
}

// rows streams a table in the order of its key. A row is good until the next.
func (s *snapshot) rows(ctx context.Context, t tableLayout) iter.Seq2[[]any, error] {
	query := "SELECT " + quoted(t.columnNames()...) + " FROM " + quoted(t.name)
	if len(t.key) > 0 {
		query += " ORDER BY " + quoted(t.key...)
	}
	return func(yield func([]any, error) bool) {
		rows, err := s.tx.QueryContext(ctx, query)
		if err != nil {
			yield(nil, explain(err))
			return
		}
		defer rows.Close()
		row, places := make([]any, len(t.columns)), make([]any, len(t.columns))
		for i := range row {
			places[i] = &row[i]
		}
		for rows.Next() {
			err := rows.Scan(places...)
			for i, value := range row {
				row[i] = plainValue(value)
			}
			if !yield(row, err) || err != nil {
				return
			}
		}
		if err := rows.Err(); err != nil {
			yield(nil, explain(err))
		}
	}
}

// plainValue evens out what the two drivers return.
func plainValue(value any) any {
	switch v := value.(type) {
	case bool:
		if v {
			return int64(1)
		}
		return int64(0)
	case []byte:
		if v == nil {
			return []byte{}
		}
	}
	return value
}

// contents counts the rows.
func (s *snapshot) contents(ctx context.Context) (Contents, error) {
	contents := Contents{}
	for _, t := range s.tables {
		var count int64
		if err := s.tx.QueryRowContext(ctx, "SELECT count(*) FROM "+quoted(t.name)).Scan(&count); err != nil {
			return nil, explain(err)
		}
		contents[t.name] = count
	}
	return contents, nil
}

// about names the database that an error is about.
func about(name string, err error) error {
	if err == nil {
		return nil
	}
	return fmt.Errorf("database %s: %w", Redact(name), err)
}
