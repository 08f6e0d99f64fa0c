package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"

	_ "modernc.org/sqlite" // the driver
)

// durable syncs the log at every commit; fullfsync makes macOS mean it.
var durable = []string{"synchronous(FULL)", "fullfsync(1)"}

// readers is how many queries may run beside the one writer.
const readers = 4

// sqliteFile is a database that one server has to itself.
type sqliteFile struct {
	*uptime
	read, db     *sql.DB // db has the one connection that writes
	prepared     map[string]*sql.Stmt
	writes       *batcher[func(*sql.Tx) error]
	checkpointer *checkpointer
}

func openSQLite(ctx context.Context, path string) (_ *Store, err error) {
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
	if err := migrateSQLite(ctx, db); err != nil {
		return nil, err
	}
	f := &sqliteFile{db: db, prepared: map[string]*sql.Stmt{}}
	if f.uptime, err = resumeUptime(ctx, db); err != nil {
		return nil, err
	}
	for _, statement := range gameWrites {
		if f.prepared[statement], err = db.PrepareContext(ctx, statement); err != nil {
			return nil, err
		}
	}
	if f.read, err = connect(path, readers, "query_only(1)"); err != nil {
		return nil, err
	}
	if f.checkpointer, err = startCheckpointer(path); err != nil {
		return nil, errors.Join(err, f.read.Close())
	}
	f.writes = startBatcher(commitGap, f.writeBatch)
	return &Store{read: f.read, database: f}, nil
}

// create makes the file readable by its owner alone, since it holds shuffles,
// and returns its absolute path.
func create(path string) (string, error) {
	if err := checkPath(path); err != nil {
		return "", err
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

func checkPath(path string) error {
	if strings.Contains(path, "://") {
		return errors.New("give the path of a SQLite file, or a URL that starts with postgres://")
	}
	// SQLite deletes a log that it finds beside an empty file.
	if target, err := filepath.EvalSymlinks(path); err == nil {
		path = target
	}
	if sizeOf(path) == 0 && sizeOf(path+"-wal") > 0 {
		return fmt.Errorf("%s-wal holds the latest moves of a database that is no longer beside it: "+
			"put that back, or move the -wal file to where it went, under the same name with -wal", path)
	}
	return nil
}

// sizeOf is 0 for a file that is missing.
func sizeOf(path string) int64 {
	if info, err := os.Stat(path); err == nil {
		return info.Size()
	}
	return 0
}

// fileURL is how the driver is told of an absolute path. A Windows path needs a slash before its drive letter.
func fileURL(path string, query url.Values) string {
	name := url.URL{Scheme: "file", Path: "/" + strings.TrimPrefix(filepath.ToSlash(path), "/"), RawQuery: query.Encode()}
	return name.String()
}

func connect(path string, connections int, pragmas ...string) (*sql.DB, error) {
	query := url.Values{"_pragma": append([]string{"busy_timeout(5000)"}, pragmas...), "_txlock": {"immediate"}}
	db, err := sql.Open("sqlite", fileURL(path, query))
	if err != nil {
		return nil, err
	}
	db.SetMaxOpenConns(connections)
	db.SetMaxIdleConns(connections)
	return db, nil
}

func migrateSQLite(ctx context.Context, db *sql.DB) error {
	if _, err := sqliteSchema.version(ctx, db); err != nil { // before the file is changed at all
		return err
	}
	if _, err := db.ExecContext(ctx, "PRAGMA journal_mode = WAL"); err != nil {
		return err
	}
	return sqliteSchema.migrateTo(ctx, db, latestVersion())
}

func (f *sqliteFile) exec(tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.Stmt(f.prepared[statement]).Exec(args...)
	return err
}

// exclude has nothing to do, with one write at a time.
func (*sqliteFile) exclude(*sql.Tx, string) error { return nil }

func (f *sqliteFile) Close() error {
	f.writes.stop()
	return errors.Join(f.read.Close(), f.db.Close(), f.checkpointer.close())
}
