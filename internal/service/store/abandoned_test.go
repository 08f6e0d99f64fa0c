package store

import (
	"database/sql"
	"errors"
	"fmt"
	"sync/atomic"
	"testing"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/test/expect"
)

func listed(t *testing.T, s *Store, query string) []string {
	t.Helper()
	found, err := collect(t.Context(), s.read, scanOne[string], query)
	expect.OK(t, err)
	return found
}

func TestOnlyWhatIsUnfinishedUntimedAndUntouchedIsAbandoned(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		ctx, since := t.Context(), time.Now().Add(-time.Hour)
		for _, id := range []string{"finished", "timed", "recent", "left"} {
			c, key := change(id, 0, id), storage.Key{Token: storage.HashOf(id), Seat: id}
			c.Over, c.Keys, c.Due = id == "finished", []storage.Key{key}, &sql.NullInt64{Valid: id == "timed"}
			expect.OK(t, s.Save(ctx, c))
		}
		execOn(t, s, `UPDATE games SET updated = 0 WHERE id <> 'recent'`)

		games, err := s.DeleteAbandoned(ctx, since)
		expect.OK(t, err)
		expect.Equal(t, games, 1)
		expect.Is(t, s.Save(ctx, change("left", 1, "too late")), storage.ErrConflict)
		for _, kept := range []string{"id FROM games", "body FROM events", "seat FROM keys"} {
			expect.Equal(t, listed(t, s, "SELECT "+kept+" ORDER BY 1"), []string{"finished", "recent", "timed"})
		}
	})
}

func TestSweepsAtOnceDeleteEachGameOnceAndNeverAnAcknowledgedMove(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const games, players, sweepers = 40, 30, 3
		var changes []storage.Change
		for i := range games {
			changes = append(changes, change(fmt.Sprint(i), 0, "start"))
		}
		expect.OK(t, s.Save(t.Context(), changes...))
		execOn(t, s, `UPDATE games SET updated = 0`)

		var deleted atomic.Int64
		errs := race(players+sweepers, func(i int) error {
			if i < players {
				time.Sleep(time.Duration(i) * time.Millisecond)
				return s.Save(t.Context(), change(fmt.Sprint(i), 1, "move"))
			}
			n, err := s.DeleteAbandoned(t.Context(), time.Now().Add(-time.Hour))
			deleted.Add(int64(n))
			return err
		})
		expect.OK(t, errors.Join(errs[players:]...))
		played := 0
		for i, refusal := range errs[:players] {
			g, err := s.Load(t.Context(), fmt.Sprint(i), 0)
			if refusal != nil {
				expect.Is(t, refusal, storage.ErrConflict)
				expect.Is(t, err, storage.ErrNotFound)
				continue
			}
			played++
			expect.Equal(t, len(g.Events), 2)
		}
		expect.Equal(t, int(deleted.Load()), games-played)
		expect.Equal(t, listed(t, s, `SELECT body FROM events WHERE game NOT IN (SELECT number FROM games)`), []string(nil))
	})
}

func TestAShortLinkLastsWhileItIsFollowed(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		var ids [2]string
		for i, code := range []string{"followed", "forgotten"} {
			id, err := s.Shorten(t.Context(), code)
			ids[i] = id
			expect.OK(t, err)
		}
		execOn(t, s, `UPDATE short_links SET used = 0`)
		_, err := s.Lengthen(t.Context(), ids[0])
		expect.OK(t, err)
		expect.OK(t, s.DeleteUnusedLinks(t.Context(), time.Now()))
		code, _ := s.Lengthen(t.Context(), ids[0])
		_, err = s.Lengthen(t.Context(), ids[1])
		expect.Equal(t, code, "followed")
		expect.Is(t, err, storage.ErrNotFound)
	})
}
