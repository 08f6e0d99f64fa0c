// Package storetest gives a test a database of its own, of either kind.
package storetest

import (
	"context"
	"crypto/rand"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/jackc/pgx/v5"
)

// Setting names the environment variable with the URL of a PostgreSQL server on
// which tests may create databases. `.ci/postgres` starts one.
const Setting = "TEST_POSTGRES"

// Skipped says what is left out without that server.
const Skipped = "skipped the tests on PostgreSQL: to run them, set " + Setting + " to a server's URL, or use .ci/postgres go test ./..."

// Each runs a test on SQLite and on PostgreSQL, with the name of an empty database.
func Each(t *testing.T, test func(t *testing.T, db string)) {
	t.Helper()
	t.Run("sqlite", func(t *testing.T) { test(t, SQLite(t)) })
	t.Run("postgres", func(t *testing.T) { test(t, Postgres(t)) })
}

// SQLite returns the path for a new file.
func SQLite(t testing.TB) string { return filepath.Join(t.TempDir(), "games.db") }

// Postgres returns the URL of an empty database, or skips the test if there is no server.
func Postgres(t testing.TB) string {
	t.Helper()
	server := serverURL(t)
	u, err := url.Parse(server)
	if err != nil {
		t.Fatal(err)
	}
	name := "test_" + strings.ToLower(rand.Text())
	Exec(t, server, "CREATE DATABASE "+name)
	t.Cleanup(func() { Exec(t, server, "DROP DATABASE "+name+" WITH (FORCE)") })
	u.Path = "/" + name
	return u.String()
}

func serverURL(t testing.TB) string {
	t.Helper()
	server := os.Getenv(Setting)
	if server == "" {
		t.Skip(Skipped)
	}
	return server
}

// Exec runs a statement on PostgreSQL, from a connection of its own, and reads its row into results, if any are given.
func Exec(t testing.TB, url, statement string, results ...any) {
	t.Helper()
	ctx := context.Background() // the test's has ended by the time of its cleanup
	conn, err := pgx.Connect(ctx, url)
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close(ctx)
	if len(results) > 0 {
		err = conn.QueryRow(ctx, statement).Scan(results...)
	} else {
		_, err = conn.Exec(ctx, statement)
	}
	if err != nil {
		t.Fatal(err)
	}
}
