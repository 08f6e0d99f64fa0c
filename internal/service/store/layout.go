package store

import (
	"context"
	"database/sql"
	"strings"
)

// tableLayout is the shape of a table whose rows move between databases.
type tableLayout struct {
	name    string
	columns []columnLayout
	key     []string
}

type columnLayout struct {
	name string
	// kind is INTEGER, REAL, TEXT or BLOB, whose values are int64, float64, string and []byte, or nil.
	kind string
}

// layoutAt returns the tables of a version of the schema. It asks a database that
// SQLite's migrations have just made, so no list has to be kept in step with them.
func layoutAt(ctx context.Context, version int64) ([]tableLayout, error) {
	db, err := sql.Open("sqlite", ":memory:")
	if err != nil {
		return nil, err
	}
	defer db.Close()
	db.SetMaxOpenConns(1)
	if err := sqliteSchema.migrateTo(ctx, db, version); err != nil {
		return nil, err
	}
	names, err := collect(ctx, db, scanOne[string],
		`SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> $1 ORDER BY name`, sqliteSchema.versionTable)
	tables := make([]tableLayout, len(names))
	for i := 0; i < len(names) && err == nil; i++ {
		tables[i], err = describe(ctx, db, names[i])
	}
	return tables, err
}

func describe(ctx context.Context, db *sql.DB, name string) (t tableLayout, err error) {
	t.name = name
	t.columns, err = collect(ctx, db, func(rows *sql.Rows) (c columnLayout, err error) {
		err = rows.Scan(&c.name, &c.kind)
		return c, err
	}, `SELECT name, type FROM pragma_table_info($1) ORDER BY cid`, name)
	if err == nil {
		t.key, err = collect(ctx, db, scanOne[string], `SELECT name FROM pragma_table_info($1) WHERE pk > 0 ORDER BY pk`, name)
	}
	return t, err
}

func (t tableLayout) columnNames() []string {
	names := make([]string, len(t.columns))
	for i, c := range t.columns {
		names[i] = c.name
	}
	return names
}

// quoted lists names that come from the migrations, for SQL.
func quoted(names ...string) string { return `"` + strings.Join(names, `", "`) + `"` }
