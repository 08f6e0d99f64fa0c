package store

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/test/expect"
)

func openNew(t *testing.T) *Store { return openAt(t, filepath.Join(t.TempDir(), "games.db")) }

func (s *Store) file() *sqliteFile { return s.database.(*sqliteFile) }

func TestAFileOpensWhateverItsPath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "é #1 %20 & 'x'.db")
	expect.OK(t, openAt(t, path).Save(t.Context(), change("g", 0, "a")))
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Fatalf("the database is not at its path: %v", err)
	}
}

func TestAFullDatabaseRefusesStopsTheClockAndRecovers(t *testing.T) {
	s := openNew(t)
	pragma := func(pages int) {
		_, err := s.file().db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
		expect.OK(t, err)
	}
	pragma(1)
	large := change("g", 0, strings.Repeat("x", 100_000))
	if err := s.Save(t.Context(), large); !errors.Is(err, storage.ErrUnavailable) {
		t.Fatalf("got %v", err)
	}
	stopped := s.Uptime()
	time.Sleep(5 * time.Millisecond)
	if s.Uptime() != stopped {
		t.Error("the uptime ran while nothing could be saved")
	}
	pragma(1000)
	expect.OK(t, s.Save(t.Context(), large))
	expect.Eventually(t, "the uptime starts again", func() bool { return s.Uptime() > stopped })
}

func TestTheUptimeGoesOnFromWhereItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s := openAt(t, path)
	s.file().banked += time.Hour
	expect.OK(t, errors.Join(s.SaveUptime(t.Context()), s.Close()))
	if got := time.Duration(openAt(t, path).Uptime()) * time.Millisecond; got.Round(time.Hour) != time.Hour {
		t.Errorf("the uptime is %v", got)
	}
}

func TestAFileThatIsNotOursIsRefusedUntouched(t *testing.T) {
	prepare := map[string]func(path string){
		"a newer Houserook": func(path string) {
			s := openAt(t, path)
			_, err := s.file().db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
			expect.OK(t, errors.Join(err, s.Close()))
		},
		"another program": func(path string) {
			db, err := connect(path, 1)
			expect.OK(t, err)
			_, err = db.Exec(`CREATE TABLE recipes (name TEXT)`)
			expect.OK(t, errors.Join(err, db.Close()))
		},
		"not a database": func(path string) { expect.OK(t, os.WriteFile(path, bytes.Repeat([]byte("1. e4 e5 "), 200), 0o600)) },
	}
	for words, write := range prepare {
		path := filepath.Join(t.TempDir(), "games.db")
		write(path)
		before, _ := os.ReadFile(path)
		_, err := Open(t.Context(), path)
		after, _ := os.ReadFile(path)
		if err == nil || !strings.Contains(err.Error(), words) || !bytes.Equal(before, after) {
			t.Errorf("%s: got %v; unchanged: %v", words, err, bytes.Equal(before, after))
		}
	}
}
