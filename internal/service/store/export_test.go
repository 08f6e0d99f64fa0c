package store

import (
	"bytes"
	"compress/gzip"
	"database/sql"
	"fmt"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// everyColumn asks a database itself for its tables and their columns.
func everyColumn(t *testing.T, s *Store) map[string][]string {
	t.Helper()
	query := `SELECT t.name, c.name FROM sqlite_schema AS t, pragma_table_info(t.name) AS c WHERE t.type = 'table' ORDER BY 2`
	if s.Shared() {
		query = `SELECT table_name::text, column_name::text FROM information_schema.columns WHERE table_schema = current_schema() ORDER BY column_name`
	}
	columns := map[string][]string{}
	_, err := collect(t.Context(), s.read, func(rows *sql.Rows) (table string, err error) {
		var column string
		err = rows.Scan(&table, &column)
		// The versions are in an export's header. The job queue, and the time of the last beat, are made afresh.
		versions := []string{sqliteSchema.versionTable, postgresSchema.versionTable, "sqlite_sequence"}
		if !slices.Contains(versions, table) && !strings.HasPrefix(table, "river_") && table+"."+column != "uptime.beat" {
			columns[table] = append(columns[table], column)
		}
		return table, err
	}, query)
	expect.OK(t, err)
	return columns
}

func TestAnExportHasEveryColumnOfEveryTable(t *testing.T) {
	tables, err := layoutAt(t.Context(), latestVersion())
	expect.OK(t, err)
	carried := map[string][]string{}
	for _, table := range tables {
		carried[table.name] = slices.Sorted(slices.Values(table.columnNames()))
	}
	onEach(t, func(t *testing.T, s *Store) { expect.Equal(t, carried, everyColumn(t, s)) })
}

// awkwardText is what a careless format would change.
const awkwardText = "\"é♞🂡\"\\N\t<&>\r\n\u2028'; --\ufeff"

// filled returns a SQLite file with awkward values in every column, of whatever tables there now are.
func filled(t *testing.T) string {
	t.Helper()
	tables, err := layoutAt(t.Context(), latestVersion())
	expect.OK(t, err)
	samples := []map[string]any{
		{"INTEGER": 0, "REAL": 0.0, "TEXT": "", "BLOB": []byte{}},
		{"INTEGER": 1, "REAL": math.Pi * 1e-30, "TEXT": awkwardText, "BLOB": []byte{0, '\\', 0xff, '\n'}},
	}
	path := storetest.SQLite(t)
	using(t, path, func(s *Store) {
		for _, table := range tables {
			for _, sample := range samples {
				var row []any
				for _, c := range table.columns {
					row = append(row, sample[c.kind])
				}
				execOn(t, s, fmt.Sprintf("INSERT INTO %s VALUES (?%s)", table.name, strings.Repeat(", ?", len(row)-1)), row...)
			}
		}
		execOn(t, s, `DELETE FROM uptime WHERE rowid > 1`)
		execOn(t, s, `UPDATE uptime SET millis = 9007199254740993`) // too large for a float64
		execOn(t, s, `INSERT INTO keys (game, token, seat) VALUES (1, x'01', 'no device')`)
	})
	return path
}

// everyValue reads a SQLite file without the help of the code that copies it.
func everyValue(t *testing.T, path string) (all []string) {
	t.Helper()
	s := openAt(t, path)
	for table, columns := range everyColumn(t, s) {
		rows, err := collect(t.Context(), s.read, scanOne[string], `SELECT '`+table+`' || quote(`+strings.Join(columns, `) || quote(`)+`) FROM `+table)
		expect.OK(t, err)
		all = append(all, rows...)
	}
	return slices.Sorted(slices.Values(all))
}

func TestEveryValueComesBackFromEitherDatabase(t *testing.T) {
	copiesDatabases(t)
	original := filled(t)
	export := exported(t, original)
	storetest.Each(t, func(t *testing.T, db string) {
		_, err := Import(t.Context(), db, "export", strings.NewReader(export), false)
		expect.OK(t, err)
		expect.Equal(t, exported(t, db), export)
		expect.Equal(t, everyValue(t, backedUp(t, db)), everyValue(t, original))
	})
}

func packed(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	fmt.Fprint(w, text)
	w.Close()
	return out.String()
}

func TestAnExportReadsTheSameHoweverItWasSaved(t *testing.T) {
	copiesDatabases(t)
	export := exported(t, filled(t))
	windows := strings.ReplaceAll(export, "\n", "\r\n")
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(windows)
	expect.OK(t, err)
	for _, saved := range []string{packed(export), "\ufeff" + windows + "\r\n", wide, strings.TrimSpace(export)} {
		db := storetest.SQLite(t)
		_, err := Import(t.Context(), db, "export", strings.NewReader(saved), false)
		expect.OK(t, err)
		expect.Equal(t, exported(t, db), export)
	}
}

func TestAFaultyExportIsRefusedWithItsCause(t *testing.T) {
	copiesDatabases(t)
	export := exported(t, putGames(t, storetest.SQLite(t), "a", "b"))
	with := func(old, other string) string { return strings.Replace(export, old, other, 1) }
	upTo := func(text string) string { return strings.SplitN(export, text, 2)[0] }
	const row = `[1,0,"start of a"]` + "\n"
	line := fmt.Sprintf("line %d: ", strings.Count(upTo(row), "\n")+1)
	for _, c := range [][2]string{
		{"", "export: it is empty"},
		{`[Event "?"]`, "not a Houserook export"},
		{`{"base": "deck"}`, "not a Houserook export"},
		{`"` + strings.Repeat("x", 1<<20), "not a Houserook export"},
		{sqliteStart, "use houserook restore"},
		{with(`_export":1`, `_export":2`), "a newer Houserook wrote it (format 2"},
		{with(`"schema":`, `"schema":99`), "a newer Houserook wrote it (schema 99"},
		{export[:len(export)/2], "cut short at line"},
		{upTo(`{"sha256`), "cut short at line"},
		{packed(export)[:len(packed(export))-4], "cut short"},
		{with(row, ""), "checksum does not match"},
		{with("start of a", "start of z"), "checksum does not match"},
		{with(row, row+row), "row 2 of the table events is repeated"},
		{with(row, "[1,0]\n"), line + "a row of events has 2 values, not 3"},
		{with(row, `[1,0.5,""]`), line + "events.n is not a valid integer"},
		{with(row, "<<<<<<<\n"), line + "invalid character"},
		{with(`"table":"keys"`, `"table":"keys; DROP TABLE games"`), "the table keys should start here"},
		{export + export, "more follows the checksum"},
	} {
		db := storetest.SQLite(t)
		_, err := Import(t.Context(), db, "export", strings.NewReader(c[0]), false)
		says(t, err, c[1])
		if _, err := os.Stat(db); err == nil {
			t.Errorf("%s: a database was left", c[1])
		}
	}
}

func TestAnImportThatPostgreSQLRefusesMidwayChangesNothing(t *testing.T) {
	copiesDatabases(t)
	db, source := putGames(t, storetest.Postgres(t), "x", "y", "z"), putGames(t, storetest.SQLite(t), "a")
	using(t, source, func(s *Store) { execOn(t, s, `INSERT INTO short_links VALUES ('id', $1, 0)`, "zero \x00 byte") })
	before := exported(t, db)
	_, err := Import(t.Context(), db, "export", strings.NewReader(exported(t, source)), true)
	says(t, err, "the table short_links")
	expect.Equal(t, exported(t, db), before)
	putGames(t, db, "next")
}
