package store

import (
	"database/sql"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"os"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// The server's tests play on at these tables after an import, which takes SQLite's migrations wherever it goes.
func TestPostgresMovesCompanionTablesAsSQLiteDoes(t *testing.T) {
	want := companionsAfterUpgrade(t, storetest.SQLite(t), "sqlite", sqliteSchema)
	expect.Equal(t, len(want), 5)
	expect.Equal(t, companionsAfterUpgrade(t, storetest.Postgres(t), "pgx", postgresSchema), want)
}

// companionsAfterUpgrade puts the first release's companion tables into a database of that release, opens it, and reads them.
func companionsAfterUpgrade(t *testing.T, name, driver string, kind schema) (tables []string) {
	db, err := sql.Open(driver, name)
	expect.OK(t, err)
	expect.OK(t, kind.migrateTo(t.Context(), db, 5))
	insertCompanions(t, db)
	expect.OK(t, db.Close())

	s := openAt(t, name)
	for _, id := range listed(t, s, `SELECT id FROM games WHERE companion ORDER BY id`) {
		g, err := s.Load(t.Context(), id, 0)
		expect.OK(t, err)
		text, start := string(g.Summary), 0.0
		for i, body := range g.Events {
			var event map[string]any
			expect.OK(t, json.Unmarshal(body, &event))
			if i == 0 {
				start = event["at"].(float64)
				expect.Equal(t, start < 1e12, true) // no longer Unix time
			}
			event["at"] = event["at"].(float64) - start
			text += fmt.Sprint(event)
		}
		seats := map[string]any{}
		for _, key := range g.Keys {
			seats[key.Seat] = key
		}
		tables = append(tables, fmt.Sprint(text, seats))
	}
	return tables
}

func insertCompanions(t *testing.T, db *sql.DB) {
	export, err := os.ReadFile("../server/testdata/companion-tables/export.jsonl")
	expect.OK(t, err)
	statements := map[string]string{
		"companions":       `INSERT INTO companions VALUES ($1, $2, $3, $4)`,
		"companion_events": `INSERT INTO companion_events VALUES ($1, $2, $3)`,
		"companion_keys":   `INSERT INTO companion_keys VALUES ($1, $2, $3, $4, $5)`,
	}
	var heading struct{ Table string }
	for line := range strings.Lines(string(export)) {
		var row []any
		if json.Unmarshal([]byte(line), &heading) == nil || statements[heading.Table] == "" {
			continue
		}
		expect.OK(t, json.Unmarshal([]byte(line), &row))
		for i, value := range row {
			if number, ok := value.(float64); ok {
				row[i] = int64(number)
			} else if hash, err := base64.StdEncoding.DecodeString(fmt.Sprint(value)); err == nil && len(hash) == len(storage.Profile{}) {
				row[i] = hash
			}
		}
		_, err := db.Exec(statements[heading.Table], row...)
		expect.OK(t, err)
	}
}
