package cli

import (
	"bytes"
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"

	"github.com/houserook/houserook/internal/cli/outfile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/test/storetest"
)

func withOneGame(t *testing.T, db string) string {
	t.Helper()
	s, err := store.Open(t.Context(), db)
	if err == nil {
		err = errors.Join(s.Save(t.Context(), storage.Change{ID: "g", Events: [][]byte{[]byte("{}")}, Summary: []byte("{}")}), s.Close())
	}
	if err != nil {
		t.Fatal(err)
	}
	return db
}

// expect runs a command line, whose messages must have some words, and returns its output.
func expect(t *testing.T, code int, words, input string, args ...string) string {
	t.Helper()
	out, messages, got := houserook(t, input, args...)
	if got != code || !strings.Contains(messages, words) {
		t.Errorf("%v: got %d %q, want %d %q", args, got, messages, code, words)
	}
	return out
}

func TestTheCommandsCarryADatabaseThereAndBack(t *testing.T) {
	t.Chdir(t.TempDir())
	t.Setenv("HOUSEROOK_DB", withOneGame(t, "games.db"))
	const contents = "has 1 game, 0 rule sets, 0 short links and 0 lab reports."
	export := expect(t, 0, "", "", "export", "-")
	expect(t, 0, "all.gz "+contents, "", "export", "all.gz")
	storetest.Each(t, func(t *testing.T, db string) {
		expect(t, 0, contents, "", "import", "all.gz", "--db", db)
		expect(t, 1, "Add --replace", export, "import", "-", "--db", db)
		expect(t, 0, contents, export, "import", "-", "--db", db, "--replace")
		folder := t.TempDir()
		expect(t, 0, contents, "", "backup", folder, "--db", db)
		backups, _ := filepath.Glob(filepath.Join(folder, "*"))
		if len(backups) != 1 || !strings.HasPrefix(filepath.Base(backups[0]), "houserook-20") {
			t.Fatal("the folder has", backups)
		}
		expect(t, 0, "What it held before is in", "", "restore", backups[0], "--replace")
		if back := expect(t, 0, "", "", "export", "-"); back != export {
			t.Errorf("got %s, want %s", back, export)
		}
	})

	expect(t, 1, "all.gz exists", "", "backup", "all.gz")
	expect(t, 0, contents, "", "export", "all.gz", "--overwrite")
	expect(t, 1, "./games.db is a database in use", "", "export", "./games.db", "--overwrite")
	expect(t, 1, "can't write in absent", "", "backup", filepath.Join("absent", "a.db"))
	expect(t, 1, "database absent.db: ", "", "backup", "a.db", "--db", "absent.db")
	expect(t, 1, "give the database with --db", "", "import", "postgres:///games")
	if left, _ := filepath.Glob("[.a]*"); len(left) != 1 {
		t.Error("the failures left", left)
	}
}

func TestEveryCommandRefusesANewerDatabaseUntouched(t *testing.T) {
	good, folder := withOneGame(t, storetest.SQLite(t)), t.TempDir()
	export, output := expect(t, 0, "", "", "export", "-", "--db", good), filepath.Join(folder, "output")
	lines := map[string][]string{
		"houserook": {"--listen", "127.0.0.1:0"},
		"serve":     {"serve", "--listen", "127.0.0.1:0"},
		"backup":    {"backup", output},
		"export":    {"export", output},
		"restore":   {"restore", good, "--replace"},
		"import":    {"import", "-", "--replace"},
	}
	storetest.Each(t, func(t *testing.T, db string) {
		state := newer(t, withOneGame(t, db))
		before := state()
		root := rootCommand()
		for _, cmd := range append([]*cobra.Command{root}, root.Commands()...) {
			line, listed := lines[cmd.Name()]
			if !listed {
				line = []string{cmd.Name()}
			}
			if cmd.Flags().Lookup("db") != nil && (cmd.Name() != "worker" || store.IsPostgres(db)) {
				expect(t, 1, "a newer Houserook wrote it", export, append(line, "--db", db)...)
			}
		}
		if !store.IsPostgres(db) {
			expect(t, 1, "a newer Houserook wrote it", "", "restore", db, "--db", output)
		}
		if left, _ := os.ReadDir(folder); !bytes.Equal(state(), before) || len(left) > 1 { // a lock may stay
			t.Errorf("the database has changed, or these were written: %v", left)
		}
	})
}

// newer makes a database seem a later version's, and returns a way to see whether it changes.
func newer(t *testing.T, db string) (state func() []byte) {
	t.Helper()
	const future = ` (version_id, is_applied) VALUES (9999, true)`
	if store.IsPostgres(db) {
		storetest.Exec(t, db, `INSERT INTO houserook_version`+future)
		return func() (rows []byte) {
			storetest.Exec(t, db, `SELECT concat((SELECT xmin FROM games), (SELECT xmin FROM uptime), (SELECT count(*) FROM pg_class))::bytea`, &rows)
			return rows
		}
	}
	file, err := sql.Open("sqlite", db)
	if err == nil {
		_, err = file.Exec(`INSERT INTO goose_db_version` + future)
	}
	if err := errors.Join(err, file.Close()); err != nil {
		t.Fatal(err)
	}
	return func() []byte {
		content, _ := os.ReadFile(db)
		return content
	}
}

func TestAMistypedURLIsRefusedBeforeItsPasswordIsUsedAsAName(t *testing.T) {
	for given, good := range map[string]bool{
		"postgres://ann:p%2Fw@db/chess":        true,
		"postgres://ann:p@w@db":                true,
		"postgres://db/chess?user=ann@example": true,
		"ann@home/games.db":                    true,
		"postgres://ann:12/secret@db/chess":    false,
		"postgres://ann:12?secret@db/chess":    false,
		"postgres://ann:p@w#secret@db":         false,
		"postgres:/ann:secret@db/chess":        false,
		"host=db password=secret":              false,
	} {
		got, err := (&databaseFlag{given}).address()
		if good != (got == given) || (!good && strings.Contains(err.Error(), "secret")) {
			t.Errorf("%s: got %q, %v", given, got, err)
		}
	}
}

func TestALifetimeIsInDaysOrHours(t *testing.T) {
	for text, want := range map[string]string{
		"90d": "90d", "48H": "2d", "36h": "36h0m0s", "0": "forever", "Forever": "forever",
		"6m": "", "90": "", "0d": "", "-1h": "", "1.5d": "", "65535d": "", "999999999999d": "",
	} {
		var l lifetime
		if err := l.Set(text); (err != nil) != (want == "") || (err == nil && l.String() != want) {
			t.Errorf("%s: got %s, %v", text, &l, err)
		}
	}
}

func TestNoCommandWritesOverAFileUnaskedOrOverADatabaseAtAll(t *testing.T) {
	t.Chdir(t.TempDir())
	db := withOneGame(t, "live.png")
	t.Setenv("HOUSEROOK_DB", withOneGame(t, "other.db"))
	before, _ := os.ReadFile(db)
	lab := []string{"lab", ruleFile(t, quickGames), "--games", "1", "--level", "1"}
	for _, command := range [][]string{slices.Concat(lab, []string{"--html"}), slices.Concat(lab, []string{"--csv"}), {"rules", "qr", "chess", "-o"}, {"export"}, {"backup"}} {
		to := func(rest ...string) []string { return slices.Concat(command, rest) }
		if err := errors.Join(os.RemoveAll("notes.png"), os.WriteFile("notes.png", []byte("notes"), 0o600)); err != nil {
			t.Fatal(err)
		}
		expect(t, 1, "notes.png exists", "", to("notes.png")...)
		if kept, _ := os.ReadFile("notes.png"); string(kept) != "notes" {
			t.Errorf("%v left %.20q", command, kept)
		}
		expect(t, 0, "", "", to("notes.png", "--overwrite")...)
		expect(t, 0, "", "", to("notes.png", "--overwrite")...)
		expect(t, 1, "is a database", "", to(db, "--overwrite")...)
		for _, part := range []string{"-wal", "-shm", "-journal", ".lock"} {
			if command[0] != "rules" {
				expect(t, 1, "a part of one", "", to(db+part, "--overwrite")...)
			}
		}
	}
	for file, cause := range map[string]string{db: "is a database", lab[1]: "is not PGN"} {
		if _, err := outfile.AppendPGN(file); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("adding games to %s: %v", file, err)
		}
	}
	if after, _ := os.ReadFile(db); !bytes.Equal(before, after) {
		t.Error("the database has changed")
	}
}
