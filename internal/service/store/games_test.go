package store

import (
	"bytes"
	"database/sql"
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

func change(id string, from int, event string) storage.Change {
	return storage.Change{ID: id, From: from, Events: [][]byte{[]byte(event)}, Summary: []byte(event)}
}

func dueAt(millis int64) *sql.NullInt64 { return &sql.NullInt64{Int64: millis, Valid: true} }

func TestAGameIsThereAfterReopening(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		s, first, odd := openAt(t, db), change("g", 0, "a"), `{"text": "♞ \u0000 \\ ' {NULL},"}`
		first.Keys, first.Due = []storage.Key{{Token: storage.HashOf("t"), Seat: "white", Invite: storage.HashOf("i")}}, dueAt(7)
		expect.OK(t, errors.Join(s.Save(t.Context(), first), s.Save(t.Context(), change("g", 1, odd)), s.Close()))
		expect.Is(t, s.Save(t.Context(), change("g", 2, "c")), storage.ErrUnavailable)

		s = openAt(t, db)
		want := storage.Game{Summary: []byte(odd), Due: *first.Due, Events: [][]byte{[]byte("a"), []byte(odd)}, Keys: first.Keys}
		got, err := s.Load(t.Context(), "g", 0)
		expect.Equal(t, []any{got, err}, []any{want, nil})
		want.Events = want.Events[1:]
		got, err = s.Load(t.Context(), "g", 1)
		expect.Equal(t, []any{got, err}, []any{want, nil})
		all := [][]byte{[]byte("a"), []byte(odd)}
		expect.OK(t, errors.Join(race(30, func(i int) error {
			tail, err := s.Tail(t.Context(), "g", i%3)
			if !slices.EqualFunc(tail, all[i%3:], bytes.Equal) {
				t.Errorf("from event %d, the log is %q", i%3, tail)
			}
			return err
		})...))
		_, err = s.Load(t.Context(), "other", 0)
		expect.Is(t, err, storage.ErrNotFound)
	})
}

func TestAGameThatIsGoneTakesNoEvents(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		expect.Is(t, s.Save(t.Context(), change("gone", 1, "a")), storage.ErrConflict)
		expect.Is(t, s.Save(t.Context(), change("new", 0, "a"), change("gone", 1, "a")), storage.ErrConflict)
		expect.Is(t, s.SaveKey(t.Context(), "gone", storage.Key{Token: storage.HashOf("t")}), storage.ErrConflict)
	})
}

func TestOfRacingWritersOneWinsAndTheRestLeaveNothing(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		expect.OK(t, s.Save(t.Context(), change("g", 0, "start")))
		errs := race(40, func(i int) error {
			return s.Save(t.Context(), change(fmt.Sprint("own", i), 0, "start"), change("g", 1, fmt.Sprint(i)))
		})
		g, err := s.Load(t.Context(), "g", 0)
		expect.OK(t, err)
		for i, err := range errs {
			_, missing := s.Load(t.Context(), fmt.Sprint("own", i), 0)
			won := string(g.Events[1]) == fmt.Sprint(i) && string(g.Summary) == fmt.Sprint(i)
			if won != (err == nil) || won != (missing == nil) || (!won && !errors.Is(err, storage.ErrConflict)) {
				t.Errorf("writer %d: won %v, error %v, its other game: %v", i, won, err, missing)
			}
		}
	})
}

// Two stores race for the next event of many games, in opposite orders.
func TestEachEventHasOneWinnerAmongStores(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		const games = 250
		stores := []*Store{openAt(t, db), openAt(t, db)}
		var opening []storage.Change
		for g := range games {
			opening = append(opening, change(fmt.Sprint(g), 0, "start"))
		}
		expect.OK(t, stores[0].Save(t.Context(), opening...))
		gameOf := func(i int) string { return fmt.Sprint([]int{i / 4, games - 1 - i/4}[i%2]) }
		errs := race(4*games, func(i int) error { return stores[i%2].Save(t.Context(), change(gameOf(i), 1, fmt.Sprint(i))) })
		for i, err := range errs {
			g, loading := stores[0].Load(t.Context(), gameOf(i), 0)
			expect.OK(t, loading)
			expect.Equal(t, g.Summary, g.Events[1])
			if string(g.Summary) == fmt.Sprint(i) {
				expect.OK(t, err)
			} else {
				expect.Is(t, err, storage.ErrConflict)
			}
		}
	})
}

func TestADueTimeFromAnOlderLookIsIgnored(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		first := change("g", 0, "a")
		first.Due = &sql.NullInt64{Int64: 5, Valid: true}
		expect.OK(t, errors.Join(s.Save(t.Context(), first), s.Save(t.Context(), change("g", 1, "b"))))
		for events := 1; events <= 2; events++ {
			expect.OK(t, s.SetDue(t.Context(), "g", events, sql.NullInt64{}))
			if due, err := s.Due(t.Context(), 5); err != nil || len(due) != 2-events {
				t.Errorf("after a look at %d events: due %v, %v", events, due, err)
			}
		}
	})
}

func TestADueTimeMayStayEarlyButIsNeverLate(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		const hour = 3_600_000
		expect.OK(t, s.Save(t.Context(), change("g", 0, "a")))
		for n, step := range []struct{ given, stored *sql.NullInt64 }{
			{dueAt(2 * hour), dueAt(2 * hour)},
			{dueAt(3 * hour), dueAt(2 * hour)},
			{dueAt(hour), dueAt(hour)},
			{nil, dueAt(hour)},
			{dueAt(5), dueAt(5)},
			{dueAt(hour), dueAt(hour)},
			{&sql.NullInt64{}, &sql.NullInt64{}},
		} {
			c := change("g", n+1, "b")
			c.Due = step.given
			expect.OK(t, s.Save(t.Context(), c))
			g, err := s.Load(t.Context(), "g", 0)
			expect.Equal(t, []any{n, g.Due, err}, []any{n, *step.stored, nil})
		}
	})
}

func TestADevicesGamesAreListedThoseThatAwaitItFirst(t *testing.T) {
	onEach(t, func(t *testing.T, s *Store) {
		device := storage.HashOf("device")
		add := func(id, awaits string, seats ...string) {
			c := change(id, 0, id)
			c.Awaits, c.Over = awaits, awaits == "none"
			c.Companion = id == "companion"
			for _, seat := range seats {
				c.Keys = append(c.Keys, storage.Key{Token: storage.HashOf(seat), Seat: seat, Profile: device})
			}
			expect.OK(t, s.Save(t.Context(), c))
		}
		add("two seats", "black", "white", "black")
		add("here", storage.AwaitsBoth, "white")
		add("theirs", "white", "black")
		add("forgotten", "white", "white")
		add("companion", "", "white")
		add("over", "none", "white")
		expect.OK(t, s.Forget(t.Context(), "forgotten", device))
		listed, err := s.Games(t.Context(), device, false, 10, 0)
		expect.OK(t, err)
		var got []string
		for _, l := range listed {
			got = append(got, fmt.Sprint(l.ID, ": ", l.Seat, " ", l.Awaited))
		}
		expect.Equal(t, got, []string{"here: white true", "two seats: black true", "theirs: black false", "over: white false"})
	})
}
