package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func openAt(t *testing.T, path string) *Store {
	t.Helper()
	s, err := Open(t.Context(), path)
	check(t, err)
	t.Cleanup(func() { check(t, s.Close()) })
	return s
}

func openNew(t *testing.T) *Store { return openAt(t, filepath.Join(t.TempDir(), "games.db")) }

func change(id string, from int, event string) Change {
	return Change{ID: id, From: from, Events: [][]byte{[]byte(event)}, Summary: []byte(event)}
}

func TestAGameIsThereAfterReopeningWhateverThePath(t *testing.T) {
	path := filepath.Join(t.TempDir(), "new folder", "é #1 %20 & 'x'.db")
	s := openAt(t, path)
	first, due := change("g", 0, "a"), sql.NullInt64{Int64: 7, Valid: true}
	first.Keys, first.Due = []Key{{Token: HashOf("t"), Seat: "white", Invite: HashOf("i")}}, &due
	check(t, errors.Join(s.Save(t.Context(), first), s.Save(t.Context(), change("g", 1, "b")), s.Close()))
	if err := s.Save(t.Context(), change("g", 2, "c")); !errors.Is(err, ErrUnavailable) {
		t.Errorf("a closed store answered %v", err)
	}
	if info, err := os.Stat(path); err != nil || info.Size() == 0 {
		t.Fatalf("the database is not at its path: %v", err)
	}

	s = openAt(t, path)
	got, err := s.Load(t.Context(), "g")
	check(t, err)
	want := Game{Summary: []byte("b"), Due: due, Events: [][]byte{[]byte("a"), []byte("b")}, Keys: first.Keys}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	if _, err := s.Load(t.Context(), "other"); !errors.Is(err, ErrNotFound) {
		t.Errorf("a missing game gave %v", err)
	}
}

func TestOfRacingWritersOneWinsAndTheRestLeaveNothing(t *testing.T) {
	s := openNew(t)
	check(t, s.Save(t.Context(), change("g", 0, "start")))
	errs := make([]error, 40)
	var writers sync.WaitGroup
	for i := range errs {
		writers.Go(func() {
			errs[i] = s.Save(t.Context(), change(fmt.Sprint("own", i), 0, "start"), change("g", 1, fmt.Sprint(i)))
		})
	}
	writers.Wait()
	g, err := s.Load(t.Context(), "g")
	check(t, err)
	for i, err := range errs {
		_, missing := s.Load(t.Context(), fmt.Sprint("own", i))
		won := string(g.Events[1]) == fmt.Sprint(i) && string(g.Summary) == fmt.Sprint(i)
		if won != (err == nil) || won != (missing == nil) || (!won && !errors.Is(err, ErrConflict)) {
			t.Errorf("writer %d: won %v, error %v, its other game: %v", i, won, err, missing)
		}
	}
}

func TestAFullDatabaseRefusesStopsTheClockAndRecovers(t *testing.T) {
	s := openNew(t)
	pragma := func(pages int) {
		_, err := s.writer.db.Exec(fmt.Sprint("PRAGMA max_page_count = ", pages))
		check(t, err)
	}
	pragma(1)
	large := change("g", 0, strings.Repeat("x", 100_000))
	if err := s.Save(t.Context(), large); !errors.Is(err, ErrUnavailable) {
		t.Fatalf("got %v", err)
	}
	stopped := s.Uptime()
	time.Sleep(5 * time.Millisecond)
	if s.Uptime() != stopped {
		t.Error("the uptime ran while nothing could be saved")
	}
	pragma(1000)
	check(t, s.Save(t.Context(), large))
	time.Sleep(5 * time.Millisecond)
	if s.Uptime() == stopped {
		t.Error("the uptime did not start again")
	}
}

func TestTheUptimeGoesOnFromWhereItWasSaved(t *testing.T) {
	path := filepath.Join(t.TempDir(), "games.db")
	s := openAt(t, path)
	s.uptime.banked += time.Hour
	check(t, errors.Join(s.SaveUptime(t.Context()), s.Close()))
	if got := time.Duration(openAt(t, path).Uptime()) * time.Millisecond; got.Round(time.Hour) != time.Hour {
		t.Errorf("the uptime is %v", got)
	}
}

func TestAFileThatIsNotOursIsRefusedUntouched(t *testing.T) {
	prepare := map[string]func(path string){
		"a newer Houserook": func(path string) {
			s := openAt(t, path)
			_, err := s.writer.db.Exec(`INSERT INTO goose_db_version (version_id, is_applied) VALUES (9999, 1)`)
			check(t, errors.Join(err, s.Close()))
		},
		"another program": func(path string) {
			db, err := connect(path, 1)
			check(t, err)
			_, err = db.Exec(`CREATE TABLE recipes (name TEXT)`)
			check(t, errors.Join(err, db.Close()))
		},
		"not a database": func(path string) { check(t, os.WriteFile(path, bytes.Repeat([]byte("1. e4 e5 "), 200), 0o600)) },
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

func TestADueTimeFromAnOlderLookIsIgnored(t *testing.T) {
	s := openNew(t)
	first := change("g", 0, "a")
	first.Due = &sql.NullInt64{Int64: 5, Valid: true}
	check(t, errors.Join(s.Save(t.Context(), first), s.Save(t.Context(), change("g", 1, "b"))))
	for events := 1; events <= 2; events++ {
		check(t, s.SetDue(t.Context(), "g", events, sql.NullInt64{}))
		if due, err := s.Due(t.Context(), 5); err != nil || len(due) != 2-events {
			t.Errorf("after a look at %d events: due %v, %v", events, due, err)
		}
	}
}
