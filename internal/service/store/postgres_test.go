package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

func TestServersThatStartTogetherMigrateOnce(t *testing.T) {
	db := storetest.Postgres(t)
	expect.OK(t, errors.Join(race(6, func(int) error {
		s, err := Open(t.Context(), db)
		if err != nil {
			return err
		}
		return s.Close()
	})...))
	var repeated, clocks int
	storetest.Exec(t, db, `SELECT count(*) - count(DISTINCT version_id), (SELECT count(*) FROM uptime) FROM houserook_version`, &repeated, &clocks)
	expect.Equal(t, []int{repeated, clocks}, []int{0, 1})
}

func TestADatabaseThatIsNotOursIsRefusedUntouched(t *testing.T) {
	for words, statement := range map[string]string{
		"a newer Houserook": `CREATE TABLE houserook_version AS SELECT 9999 AS version_id, true AS is_applied`,
		"another program":   `CREATE TABLE goose_db_version AS SELECT 1 AS version_id`,
	} {
		db := storetest.Postgres(t)
		storetest.Exec(t, db, statement)
		_, err := Open(t.Context(), db)
		var tables int
		storetest.Exec(t, db, `SELECT count(*) FROM pg_tables WHERE schemaname = 'public'`, &tables)
		if err == nil || !strings.Contains(err.Error(), words) || tables != 1 {
			t.Errorf("%s: got %v, and there are %d tables", words, err, tables)
		}
	}
}

func TestCommitsWaitForTheDiskWhateverTheDefault(t *testing.T) {
	s := openAt(t, storetest.Postgres(t)+"&synchronous_commit=off&default_transaction_isolation=serializable")
	settings, err := first(t.Context(), s.read, nil, scanOne[string],
		`SELECT current_setting('synchronous_commit') || ', ' || current_setting('transaction_isolation')`)
	expect.Equal(t, []any{settings, err}, []any{"on, read committed", nil})
}

func TestNoticesOfAnyLengthReachTheOtherServersInOrder(t *testing.T) {
	db := storetest.Postgres(t)
	a, b := openAt(t, db), openAt(t, db)
	heard := make(chan string, 2000)
	defer b.Follow("test", func(message string) { heard <- message }, func() {})()
	var said []string
	for i := range cap(heard) {
		said = append(said, fmt.Sprint("message number ", i))
	}
	expect.OK(t, errors.Join(a.Announce(t.Context(), "other", "not this"), a.Announce(t.Context(), "test", said...)))
	for _, want := range said {
		expect.Equal(t, <-heard, want)
	}
}

func TestAFullBatchOfMovesIsAnnounced(t *testing.T) {
	s := openAt(t, storetest.Postgres(t))
	var opening []storage.Change
	var moves []*job[*storage.Change]
	var want, got []string
	for i := range maxBatch {
		id := fmt.Sprintf("%012d", i)
		move := change(id, 19_999, "move")
		opening, moves, want = append(opening, change(id, 0, "start")), append(moves, &job[*storage.Change]{work: &move}), append(want, id+" 20000")
	}
	expect.OK(t, s.Save(t.Context(), opening...))
	heard := make(chan string, maxBatch)
	defer s.FollowGames(func(id string, events int) { heard <- fmt.Sprint(id, " ", events) }, func() {})()
	l := s.shared.line()
	defer l.hangUp()
	appendAll(l, moves, 0)
	for _, move := range moves {
		expect.OK(t, move.err)
		got = append(got, <-heard)
	}
	slices.Sort(got)
	expect.Equal(t, got, want)
}

func TestADueGameGoesToOneServerForALease(t *testing.T) {
	db := storetest.Postgres(t)
	a, b := openAt(t, db), openAt(t, db)
	c := change("g", 0, "start")
	c.Due = dueAt(100)
	expect.OK(t, a.Save(t.Context(), c))
	for _, look := range []struct {
		by    *Store
		at    int64
		games int
	}{{a, 99, 0}, {a, 100, 1}, {b, 100, 0}, {b, 99 + storage.Lease, 0}, {b, 100 + storage.Lease, 1}} {
		due, err := look.by.Due(t.Context(), look.at)
		expect.Equal(t, []any{look.at, len(due), err}, []any{look.at, look.games, nil})
	}
}

func TestTheSharedUptimeCountsOnlyUnbrokenService(t *testing.T) {
	db := storetest.Postgres(t)
	s := openAt(t, db)
	_, err := s.SureUptime(t.Context())
	expect.Is(t, err, storage.ErrUnavailable)

	u := s.shared.sharedUptime
	defer u.line.hangUp()
	// gained beats as if the last beat had been so long ago.
	gained := func(gap time.Duration) time.Duration {
		var before int64
		statement := fmt.Sprintf(`UPDATE uptime SET beat = clock_timestamp() - interval '%d ms' RETURNING millis`, gap.Milliseconds())
		expect.OK(t, s.read.QueryRow(statement).Scan(&before))
		u.beat(t.Context())
		expect.OK(t, u.failed)
		return time.Duration(u.millis-before) * time.Millisecond
	}
	expect.Equal(t, gained(beatEvery), time.Duration(0)) // a server that has just come cannot vouch for the gap
	expect.Equal(t, gained(longestGap+time.Millisecond), time.Duration(0))
	expect.Equal(t, gained(-time.Hour), time.Duration(0)) // the database's clock was set back
	// On a busy machine, a try may take so long that it counts as an outage.
	if got := max(gained(beatEvery), gained(beatEvery), gained(beatEvery)); got < beatEvery || got > longestGap {
		t.Errorf("a beat added %v", got)
	}
}
