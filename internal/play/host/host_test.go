package host

import (
	"context"
	"errors"
	"log/slog"
	"path/filepath"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

// testHost is a host under test, on a database that outlasts it.
type testHost struct {
	*Host
	t      *testing.T
	path   string
	db     *store.Store
	player ChooseAction
}

// withHost runs a test on a clock of its own, so that minutes pass at once.
func withHost(t *testing.T, player ChooseAction, test func(v *testHost)) {
	path := filepath.Join(t.TempDir(), "games.db")
	synctest.Test(t, func(t *testing.T) {
		v := &testHost{t: t, path: path, player: player}
		v.open()
		defer v.close()
		test(v)
	})
}

func (v *testHost) open() {
	db, err := store.Open(v.t.Context(), v.path)
	expect.OK(v.t, err)
	var peers Peers
	if v.db = db; db.Shared() {
		peers = db
	}
	v.Host = New(Config{Store: db, Peers: peers, Log: slog.New(slog.DiscardHandler), Player: v.player, Scheduler: scheduler.New(scheduler.Limits{Thinkers: 2}), Spectators: 1, Idle: 8 * time.Second})
}

func (v *testHost) close() { expect.OK(v.t, errors.Join(v.Close(), v.db.Close())) }

func (v *testHost) create(opponent table.Opponent, seat game.Seat, ruleFile string) Ticket {
	v.t.Helper()
	set, err := rules.Parse([]byte(ruleFile))
	expect.OK(v.t, err)
	ticket, err := v.Create(v.t.Context(), Order{Rules: set, Opponent: opponent, Seat: seat, Level: 5}, visitor("device"))
	expect.OK(v.t, err)
	return ticket
}

func (v *testHost) viewOf(ticket Ticket) table.View {
	v.t.Helper()
	view, err := v.View(v.t.Context(), ticket.ID, ticket.Token, table.Nothing)
	expect.OK(v.t, err)
	return view
}

func (v *testHost) play(ticket Ticket, action string) {
	v.t.Helper()
	_, err := v.Act(v.t.Context(), ticket.ID, ticket.Token, v.viewOf(ticket).Seq, action, table.Nothing)
	expect.OK(v.t, err)
}

// listed reads the newest game from the store, which does not bring it into memory.
func (v *testHost) listed() Listing {
	v.t.Helper()
	games, err := v.Games(v.t.Context(), storage.HashOf("device"), false, 1, 0)
	expect.OK(v.t, err)
	return games[0]
}

func TestAFlagFallsOnTimeInAGameThatLeftMemory(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		ticket := v.create(table.Here, game.White, "clock = '0.5+10'")
		v.play(ticket, "e2e4")
		v.play(ticket, "e7e5")
		v.play(ticket, "a2a3") // Black has 40 s, though the store was told of 30
		time.Sleep(20 * time.Second)
		expect.Equal(v.t, len(v.allTables()), 0)
		time.Sleep(20 * time.Second)
		expect.Equal(v.t, v.listed().Status, table.Playing)
		time.Sleep(500 * time.Millisecond)
		expect.Equal(v.t, []any{v.listed().Result, v.listed().Reason}, []any{"1-0", table.Timeout})
		due, err := v.db.NextDue(v.t.Context())
		expect.Equal(v.t, []any{due.Valid, err}, []any{false, nil})
	})
}

func TestTimeWhileTheServerIsDownIsChargedToNobody(t *testing.T) {
	for _, crash := range []bool{false, true} {
		withHost(t, nil, func(v *testHost) {
			ticket := v.create(table.Here, game.White, "clock = '0.5+0'")
			v.play(ticket, "e2e4")
			v.play(ticket, "e7e5")
			v.play(ticket, "a2a3")
			time.Sleep(10_400 * time.Millisecond)
			want := 19_600 * time.Millisecond
			if crash {
				expect.OK(v.t, v.db.Close())
				want = 20 * time.Second // as of the last whole second
			}
			_, _ = v.Close(), v.db.Close()
			time.Sleep(time.Hour)
			v.open()
			left := time.Duration(v.viewOf(ticket).Clocks.Black) * time.Millisecond
			expect.Equal(v.t, left.Round(100*time.Millisecond), want)
			time.Sleep(21 * time.Second)
			expect.Equal(v.t, v.listed().Reason, table.Timeout)
		})
	}
}

func TestAListenerOutlastsItsGamesEviction(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		ticket := v.create(table.Here, game.White, "chess")
		v.play(ticket, "e2e4")
		woken := 0
		l, err := v.Listen(v.t.Context(), ticket.ID, ticket.Token, 1, func() { woken++ })
		expect.OK(v.t, err)
		time.Sleep(15 * time.Second)
		lt := v.lock(ticket.ID)
		expect.Equal(v.t, lt.table == nil, true)
		lt.unlock()

		expect.OK(v.t, l.Act(v.t.Context(), 1, "e7e5", 0))
		var view table.View
		news, err := l.Next(v.t.Context(), &view, false)
		expect.Equal(v.t, []any{news, err, woken > 0, view.LogFrom, view.Seq}, []any{true, nil, true, 1, 2})
		l.Close()
		time.Sleep(15 * time.Second)
		expect.Equal(v.t, len(v.allTables()), 0)
	})
}

func TestAChangeThatCannotBeSavedIsNeverSeen(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		ticket := v.create(table.Here, game.White, "chess")
		// A second server on the same database gets there first.
		rival := &testHost{t: v.t, path: v.path}
		rival.open()
		rival.play(ticket, "d2d4")
		rival.close()

		_, err := v.Act(v.t.Context(), ticket.ID, ticket.Token, 0, "e2e4", table.Nothing)
		expect.Is(v.t, err, table.ErrStale)
		expect.Equal(v.t, v.viewOf(ticket).Log[0].Action, "d2d4")
	})
}

func TestAGameThatNoLongerReplaysCanStillBeRead(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		ticket := v.create(table.Here, game.White, "chess")
		v.play(ticket, "e2e4")
		stored, err := v.Store.Load(v.t.Context(), ticket.ID, 0)
		expect.OK(v.t, err)
		illegal := []byte(`{"kind":"action","by":"black","actions":["e7e4"]}`)
		expect.OK(v.t, v.Store.Save(v.t.Context(), storage.Change{ID: ticket.ID, From: 2, Events: [][]byte{illegal}, Summary: stored.Summary}))
		v.close()
		v.open()

		view := v.viewOf(ticket)
		expect.Equal(v.t, []any{view.ReadOnly, view.Board, view.Can}, []any{true, "rnbqkbnr/pppppppp/8/8/4P3/8/PPPP1PPP/RNBQKBNR", table.Can{}})
		_, err = v.Act(v.t.Context(), ticket.ID, ticket.Token, view.Seq, "e7e5", table.Nothing)
		expect.Is(v.t, err, game.ErrOver)
	})
}

func TestAnExportIsDatedByTheCalendar(t *testing.T) {
	withHost(t, nil, func(v *testHost) {
		ticket := v.create(table.Here, game.White, "chess")
		v.close()
		time.Sleep(48 * time.Hour)
		v.open()
		exported, err := v.Export(v.t.Context(), ticket.ID, "")
		expect.OK(v.t, err)
		expect.Equal(v.t, exported.Tag("Date"), "2000.01.01") // where synctest's calendar starts
	})
}

// ponder is a player that takes a second to choose the last legal action.
func ponder(ctx context.Context, view game.View, _ int, _ uint64) (string, error) {
	select {
	case <-time.After(time.Second):
		return view.Legal[len(view.Legal)-1], nil
	case <-ctx.Done():
		return "", ctx.Err()
	}
}

func TestTheComputerPlaysAWholeTurnFromItsOwnViewEvenAfterARestart(t *testing.T) {
	player := func(ctx context.Context, view game.View, level int, seed uint64) (string, error) {
		if view.Cards.Black.Private != nil || view.LogFrom != 0 || level != 5 {
			t.Errorf("at level %d, the computer was shown %+v", level, view.Cards)
		}
		return ponder(ctx, view, level, seed)
	}
	withHost(t, player, func(v *testHost) {
		ticket := v.create(table.Computer, game.Black, "deck")
		time.Sleep(1500 * time.Millisecond)
		expect.Equal(v.t, v.viewOf(ticket).Seq, 1)
		v.close()
		v.open()
		time.Sleep(5 * time.Second)
		expect.Equal(v.t, []any{v.listed().YourTurn, v.viewOf(ticket).Seq}, []any{true, 3})
	})
}

func TestATakebackCallsTheComputerOff(t *testing.T) {
	withHost(t, ponder, func(v *testHost) {
		ticket := v.create(table.Computer, game.White, "chess")
		v.play(ticket, "e2e4")
		time.Sleep(900 * time.Millisecond)
		_, err := v.Do(v.t.Context(), ticket.ID, ticket.Token, func(t *table.Table, now table.Millis, seat game.Seat) error {
			return t.Takeback(now, seat, table.Propose)
		})
		expect.OK(v.t, err)
		v.play(ticket, "d2d4")
		time.Sleep(900 * time.Millisecond)
		expect.Equal(v.t, len(v.viewOf(ticket).Log), 1)
		time.Sleep(200 * time.Millisecond)
		expect.Equal(v.t, v.viewOf(ticket).Board, "rnbqkbnr/ppppppp1/7p/8/3P4/8/PPP1PPPP/RNBQKBNR")
	})
}

func TestTheComputerKeepsToItsShareOfTheProcessors(t *testing.T) {
	var mu sync.Mutex
	thinking, most := 0, 0
	count := func(change int) {
		mu.Lock()
		defer mu.Unlock()
		thinking += change
		most = max(most, thinking)
	}
	player := func(ctx context.Context, view game.View, level int, seed uint64) (string, error) {
		count(1)
		defer count(-1)
		return ponder(ctx, view, level, seed)
	}
	withHost(t, player, func(v *testHost) {
		var last Ticket
		for range 6 {
			last = v.create(table.Computer, game.Black, "chess")
		}
		time.Sleep(4 * time.Second)
		synctest.Wait()
		expect.Equal(v.t, []int{most, v.viewOf(last).Seq}, []int{2, 1})
	})
}

func TestAGameGoesOnIfTheComputerFails(t *testing.T) {
	for _, player := range []ChooseAction{
		func(context.Context, game.View, int, uint64) (string, error) { panic("a fault") },
		func(context.Context, game.View, int, uint64) (string, error) { return "e2e9", nil },
	} {
		withHost(t, player, func(v *testHost) {
			ticket := v.create(table.Computer, game.Black, "chess")
			time.Sleep(time.Second)
			expect.Equal(v.t, v.viewOf(ticket).Seq, 1)
		})
	}
}

func TestHintsAreOnlyForYourTurnAgainstTheComputer(t *testing.T) {
	withHost(t, ponder, func(v *testHost) {
		ask := func(ticket Ticket) (Hint, error) { return v.Hint(v.t.Context(), ticket.ID, ticket.Token) }
		ticket := v.create(table.Computer, game.White, "chess")
		hint, err := ask(ticket)
		expect.Equal(v.t, []any{hint, err}, []any{Hint{0, "h2h4"}, nil})
		v.play(ticket, hint.Action)
		for want, ticket := range map[error]Ticket{
			table.ErrNotYourTurn: ticket, ErrNoToken: {ID: ticket.ID}, table.ErrRefused: v.create(table.Friend, game.White, "chess"),
		} {
			_, err := ask(ticket)
			expect.Is(v.t, err, want)
		}
	})
}

// visitor is the only device of its profile.
func visitor(key string) Visitor { return Visitor{key, storage.HashOf(key)} }
