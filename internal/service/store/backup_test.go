package store

import (
	"bytes"
	"database/sql"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

func says(t *testing.T, err error, words string) {
	t.Helper()
	if err == nil || !strings.Contains(err.Error(), words) {
		t.Errorf("got %v, want an error with %q", err, words)
	}
}

// using opens a database for a while, as a server does.
func using(t *testing.T, db string, use func(*Store)) {
	t.Helper()
	release, err := Reserve(t.Context(), db)
	expect.OK(t, err)
	s := openAt(t, db)
	use(s)
	expect.OK(t, s.Close())
	expect.OK(t, release())
}

func putGames(t *testing.T, db string, ids ...string) string {
	t.Helper()
	using(t, db, func(s *Store) {
		for _, id := range ids {
			expect.OK(t, s.Save(t.Context(), change(id, 0, "start of "+id)))
		}
	})
	return db
}

func execOn(t *testing.T, s *Store, statement string, args ...any) {
	t.Helper()
	expect.OK(t, s.write(t.Context(), func(tx *sql.Tx) error {
		_, err := tx.Exec(statement, args...)
		return err
	}))
}

func exported(t *testing.T, db string) string {
	t.Helper()
	var out strings.Builder
	_, err := Export(t.Context(), db, &out)
	expect.OK(t, err)
	return out.String()
}

func backedUp(t *testing.T, db string) string {
	t.Helper()
	path := storetest.SQLite(t)
	_, err := Backup(t.Context(), db, path)
	expect.OK(t, err)
	return path
}

func fileOf(t *testing.T, content []byte) string {
	t.Helper()
	path := storetest.SQLite(t)
	expect.OK(t, os.WriteFile(path, content, 0o600))
	return path
}

func bytesOf(t *testing.T, path string) []byte {
	t.Helper()
	content, err := os.ReadFile(path)
	expect.OK(t, err)
	return content
}

func TestACopyOfADatabaseInPlayIsOfOneMoment(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		s, stop, played := openAt(t, db), make(chan struct{}), make(chan struct{}, 1)
		var player sync.WaitGroup
		player.Go(func() {
			for n := 0; s.Save(t.Context(), change("a", n, fmt.Sprint(n)), change("b", n, fmt.Sprint(n))) == nil; n++ {
				select {
				case played <- struct{}{}:
				case <-stop:
					return
				default:
				}
			}
			t.Error("a copy held up the game")
			close(played)
		})
		defer player.Wait()
		defer close(stop)
		for range 2 {
			<-played
			imported := storetest.SQLite(t)
			_, err := Import(t.Context(), imported, "export", strings.NewReader(exported(t, db)), false)
			expect.OK(t, err)
			for _, path := range []string{imported, backedUp(t, db)} {
				copied := openAt(t, path)
				a, err := copied.Load(t.Context(), "a", 0)
				expect.OK(t, err)
				b, err := copied.Load(t.Context(), "b", 0)
				expect.OK(t, err)
				expect.Equal(t, []any{string(a.Summary), b}, []any{fmt.Sprint(len(a.Events) - 1), a})
			}
		}
	})
}

func TestARestoreReplacesOnlyWhatIsIdleAndOnlyWhenAsked(t *testing.T) {
	copiesDatabases(t)
	backup := backedUp(t, putGames(t, storetest.SQLite(t), "a", "b", "c"))
	storetest.Each(t, func(t *testing.T, db string) {
		before := exported(t, putGames(t, db, "old"))
		using(t, db, func(*Store) {
			_, err := Restore(t.Context(), db, backup, true)
			says(t, err, "is using it")
		})
		_, err := Restore(t.Context(), db, backup, false)
		says(t, err, "it is not empty: it holds 1 game, 0 rule sets")
		expect.Equal(t, exported(t, db), before)

		done, err := Restore(t.Context(), db, backup, true)
		expect.OK(t, err)
		expect.Equal(t, []any{done.Contents["games"], exported(t, db)}, []any{int64(3), exported(t, backup)})
		if !IsPostgres(db) {
			expect.Equal(t, exported(t, done.Aside), before)
		}
		putGames(t, db, "next") // which needs a number of its own
	})
}

func TestNoServerStartsDuringARestore(t *testing.T) {
	copiesDatabases(t)
	storetest.Each(t, func(t *testing.T, db string) {
		_, err := rebuild(t.Context(), db, false, "source", func(draft) error {
			_, err := Reserve(t.Context(), db)
			if err == nil {
				_, err = Open(t.Context(), db)
			}
			return err
		})
		says(t, err, map[bool]string{true: "a restore or an import is filling it", false: "another Houserook"}[IsPostgres(db)])
	})
}

func TestABadBackupIsRefusedAndNothingIsLeftOfIt(t *testing.T) {
	copiesDatabases(t)
	good := bytesOf(t, backedUp(t, putGames(t, storetest.SQLite(t), "first", "second")))
	foreign := storetest.SQLite(t)
	other, err := connect(foreign, 1)
	expect.OK(t, err)
	_, err = other.Exec(`CREATE TABLE recipes (name TEXT)`)
	expect.OK(t, err)
	expect.OK(t, other.Close())
	// The id is changed in its index, and not in its table.
	astray := slices.Clone(good)
	copy(astray[bytes.Index(good, []byte("secondstart")):], "zzzzzz")

	db := putGames(t, storetest.SQLite(t), "old")
	before := bytesOf(t, db)
	for _, c := range [][2]string{
		{fileOf(t, good[:len(good)/2/4096*4096]), "cut short"},
		{fileOf(t, good[:len(good)-10]), "cut short"},
		{fileOf(t, astray), "damaged"},
		{fileOf(t, bytes.Repeat([]byte("1. e4 e5"), 512)), "no database at all"},
		{fileOf(t, nil), "it is empty"},
		{fileOf(t, []byte(exported(t, db))), "use houserook import"},
		{foreign, "another program"},
		{t.TempDir(), "not a file"},
		{storetest.SQLite(t), "games.db: "},
	} {
		_, err := Restore(t.Context(), db, c[0], true)
		says(t, err, c[1])
		files, _ := filepath.Glob(filepath.Join(filepath.Dir(db), "*"))
		expect.Equal(t, []any{bytes.Equal(bytesOf(t, db), before), files}, []any{true, []string{db, db + ".lock"}})
	}
}

func TestARestoreOverACrashOrDamageKeepsWhatWasThere(t *testing.T) {
	copiesDatabases(t)
	backup := backedUp(t, putGames(t, storetest.SQLite(t), "a"))
	live, crashed := storetest.SQLite(t), ""
	using(t, live, func(s *Store) {
		expect.OK(t, s.Save(t.Context(), change("logged", 0, "in the log alone")))
		crashed = fileOf(t, bytesOf(t, live))
		expect.OK(t, os.WriteFile(crashed+"-wal", bytesOf(t, live+"-wal"), 0o600))
	})
	done, err := Restore(t.Context(), crashed, backup, true)
	expect.OK(t, err)
	expect.Equal(t, []string{exported(t, crashed), exported(t, done.Aside)}, []string{exported(t, backup), exported(t, live)})

	rubble := bytes.Repeat([]byte("rubble"), 1000)
	damaged := fileOf(t, rubble)
	_, err = Restore(t.Context(), damaged, backup, false)
	expect.Is(t, err, ErrNotEmpty)
	done, err = Restore(t.Context(), damaged, backup, true)
	expect.OK(t, err)
	expect.Equal(t, []any{exported(t, damaged), bytesOf(t, done.Aside)}, []any{exported(t, backup), rubble})
}

func TestAnOlderDatabaseIsCopiedAsItIsAndUpgradedOnItsWayBack(t *testing.T) {
	copiesDatabases(t)
	first := bytesOf(t, "../../play/host/testdata/schema1.db")
	old := fileOf(t, first)
	export, backup := exported(t, old), backedUp(t, old)
	expect.Equal(t, []any{strings.HasPrefix(export, exportStart+`:1,"schema":1}`), exported(t, backup), bytes.Equal(bytesOf(t, old), first)}, []any{true, export, true})
	putGames(t, old)
	storetest.Each(t, func(t *testing.T, db string) {
		_, err := Import(t.Context(), db, "export", strings.NewReader(export), false)
		expect.OK(t, err)
		expect.Equal(t, exported(t, db), exported(t, old))
		_, err = Restore(t.Context(), db, backup, true)
		expect.OK(t, err)
		expect.Equal(t, exported(t, db), exported(t, old))
	})
}

func TestALogWhoseDatabaseWasMovedAwayIsNeverDeleted(t *testing.T) {
	backup := backedUp(t, putGames(t, storetest.SQLite(t), "a"))
	live, moved := storetest.SQLite(t), storetest.SQLite(t)
	var log []byte
	using(t, live, func(s *Store) {
		expect.OK(t, s.Save(t.Context(), change("logged", 0, "in the log alone")))
		log = bytesOf(t, live+"-wal")
	})
	expect.OK(t, os.WriteFile(moved+"-wal", log, 0o600))
	_, err := Restore(t.Context(), moved, backup, true)
	says(t, err, "holds the latest moves")
	_, err = Open(t.Context(), moved)
	says(t, err, "holds the latest moves")
	expect.Equal(t, bytesOf(t, moved+"-wal"), log)
}

func TestTheFileAloneSoonHoldsEveryGame(t *testing.T) {
	live := storetest.SQLite(t)
	var alone []byte
	synctest.Test(t, func(t *testing.T) {
		using(t, live, func(s *Store) {
			expect.OK(t, s.Save(t.Context(), change("recent", 0, "start")))
			time.Sleep(2 * checkpointAge)
			alone = bytesOf(t, live)
		})
	})
	saved, err := openAt(t, fileOf(t, alone)).Load(t.Context(), "recent", 0)
	expect.OK(t, err)
	expect.Equal(t, len(saved.Events), 1)
}

// copiesDatabases leaves a test out of a short run. It is the work of one goroutine, which the race detector slows to minutes.
func copiesDatabases(t *testing.T) {
	if testing.Short() {
		t.Skip("it copies whole databases")
	}
}
