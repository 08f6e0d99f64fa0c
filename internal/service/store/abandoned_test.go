package store

import (
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"
)

func listed(t *testing.T, s *Store, query string) []string {
	t.Helper()
	found, err := collect(t.Context(), s.read, scanOne[string], query)
	check(t, err)
	return found
}

func TestOnlyWhatIsUnfinishedUntimedAndUntouchedIsAbandoned(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, since := t.Context(), time.Now().Add(-time.Hour)
		for _, id := range []string{"finished", "timed", "recent", "left"} {
			c, key := change(id, 0, id), Key{Token: HashOf(id), Seat: id}
			c.Over, c.Keys, c.Due = id == "finished", []Key{key}, &sql.NullInt64{Valid: id == "timed"}
			check(t, s.Save(ctx, c))
			table := map[string]Companion{"finished": {Status: "over"}, "recent": {Updated: time.Now()}}[id]
			table.ID = id
			check(t, s.SaveCompanionEvent(ctx, table, 0, []byte(id), key))
		}
		execOn(t, s, `UPDATE games SET updated = 0 WHERE id <> 'recent'`)

		games, companions, err := s.DeleteAbandoned(ctx, since)
		check(t, err)
		equal(t, []int{games, companions}, []int{1, 2})
		refused(t, s.Save(ctx, change("left", 1, "too late")), ErrConflict)
		refused(t, s.SaveCompanionEvent(ctx, Companion{ID: "left"}, 1, []byte("too late")), ErrConflict)
		for _, kept := range []string{"id FROM games", "body FROM events", "seat FROM keys"} {
			equal(t, listed(t, s, "SELECT "+kept+" ORDER BY 1"), []string{"finished", "recent", "timed"})
		}
		for _, kept := range []string{"id FROM companions", "body FROM companion_events", "seat FROM companion_keys"} {
			equal(t, listed(t, s, "SELECT "+kept+" ORDER BY 1"), []string{"finished", "recent"})
		}
	})
}

func TestSweepsAtOnceDeleteEachGameOnceAndNeverAnAcknowledgedMove(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const games, players, sweepers = 40, 30, 3
		var changes []Change
		for i := range games {
			changes = append(changes, change(fmt.Sprint(i), 0, "start"))
		}
		check(t, s.Save(t.Context(), changes...))
		execOn(t, s, `UPDATE games SET updated = 0`)

		var deleted atomic.Int64
		errs := race(players+sweepers, func(i int) error {
			if i < players {
				time.Sleep(time.Duration(i) * time.Millisecond)
				return s.Save(t.Context(), change(fmt.Sprint(i), 1, "move"))
			}
			n, _, err := s.DeleteAbandoned(t.Context(), time.Now().Add(-time.Hour))
			deleted.Add(int64(n))
			return err
		})
		check(t, errors.Join(errs[players:]...))
		played := 0
		for i, refusal := range errs[:players] {
			g, err := s.Load(t.Context(), fmt.Sprint(i))
			if refusal != nil {
				refused(t, refusal, ErrConflict)
				refused(t, err, ErrNotFound)
				continue
			}
			played++
			equal(t, len(g.Events), 2)
		}
		equal(t, int(deleted.Load()), games-played)
		equal(t, listed(t, s, `SELECT body FROM events WHERE game NOT IN (SELECT number FROM games)`), []string(nil))
	})
}
