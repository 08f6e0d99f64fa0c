package store

import (
	"cmp"
	"context"
	"database/sql"
	"embed"
	"errors"
	"fmt"
	"io/fs"

	"github.com/pressly/goose/v3"
)

//go:embed migrations
var migrations embed.FS

// schema is where one kind of database has its migrations, and keeps its version.
type schema struct {
	dialect      goose.Dialect
	folder       string
	versionTable string
	// tables is a query for the name of every table.
	tables string
}

var (
	sqliteSchema = schema{goose.DialectSQLite3, "migrations/sqlite", "goose_db_version", `SELECT name FROM sqlite_schema`}
	// An extension's tables are nobody's in particular.
	postgresSchema = schema{goose.DialectPostgres, "migrations/postgres", "houserook_version", `SELECT relname::text AS name FROM pg_class
		WHERE relkind = 'r' AND relnamespace = (SELECT oid FROM pg_namespace WHERE nspname = current_schema())
		AND oid NOT IN (SELECT objid FROM pg_depend WHERE deptype = 'e')`}
)

// migrateTo brings a database up to a version of the schema.
func (s schema) migrateTo(ctx context.Context, db *sql.DB, version int64) error {
	files, err := fs.Sub(migrations, s.folder)
	if err != nil {
		return err
	}
	provider, err := goose.NewProvider(s.dialect, db, files, goose.WithTableName(s.versionTable))
	if err != nil {
		return err
	}
	if _, err = s.version(ctx, db); err == nil {
		_, err = provider.UpTo(ctx, version)
	}
	return err
}

// latestVersion is the number of the last migration, which is the same for both kinds.
func latestVersion() int64 {
	files, _ := migrations.ReadDir(sqliteSchema.folder) // they are built in
	version, _ := goose.NumericComponent(files[len(files)-1].Name())
	return version
}

func checkKnown(version int64) error {
	if known := latestVersion(); version > known {
		return fmt.Errorf("a newer Houserook wrote it (schema %d; this one knows up to %d): upgrade to open it", version, known)
	}
	return nil
}

// rowQuerier is a database or a transaction.
type rowQuerier interface {
	QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row
}

// version is 0 for an empty database. It refuses another program's, and a newer Houserook's.
// It only reads, so that a database that is refused stays as it was.
func (s schema) version(ctx context.Context, db rowQuerier) (version int64, err error) {
	var tables, versioned int
	err = db.QueryRowContext(ctx, `SELECT count(*), count(*) FILTER (WHERE name = $1)
		FROM (`+s.tables+`) AS tables`, s.versionTable).Scan(&tables, &versioned)
	switch {
	case err != nil || tables == 0:
		return 0, err
	case versioned == 0:
		return 0, errors.New("it belongs to another program: Houserook needs an empty database, or its own")
	}
	err = db.QueryRowContext(ctx, `SELECT coalesce(max(version_id), 0) FROM `+s.versionTable).Scan(&version)
	return version, cmp.Or(err, checkKnown(version))
}
