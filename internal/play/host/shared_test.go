package host

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// twoHosts share a PostgreSQL database, and keep real time.
func twoHosts(t *testing.T, playerA, playerB ChooseAction) (a, b *testHost) {
	t.Parallel()
	db := storetest.Postgres(t)
	a, b = &testHost{t: t, path: db, player: playerA}, &testHost{t: t, path: db, player: playerB}
	for _, v := range []*testHost{a, b} {
		v.open()
		t.Cleanup(v.close)
	}
	return a, b
}

// follower reads the game only when it is woken, as a socket does.
type follower struct {
	*Listener
	at    *testHost
	woken chan struct{}
}

func (v *testHost) follow(ticket Ticket) follower {
	f := follower{at: v, woken: make(chan struct{}, 1)}
	wake := func() {
		select {
		case f.woken <- struct{}{}:
		default:
		}
	}
	var err error
	f.Listener, err = v.Listen(v.t.Context(), ticket.ID, ticket.Token, -1, wake)
	expect.OK(v.t, err)
	wake()
	return f
}

func (f follower) wait(what string) {
	f.at.t.Helper()
	select {
	case <-f.woken:
	case <-time.After(time.Minute):
		f.at.t.Fatal("was not told that", what)
	}
}

func (f follower) until(what string, holds func(table.View) bool) {
	f.at.t.Helper()
	for {
		f.wait(what)
		var view table.View
		news, err := f.Next(f.at.t.Context(), &view, false)
		if expect.OK(f.at.t, err); news && holds(view) {
			return
		}
	}
}

// friends opens a game on one server, and joins it on the other.
func friends(a, b *testHost) (white, black Ticket) {
	white = a.create(table.Friend, game.White, "chess")
	black, err := b.Join(b.t.Context(), white.ID, white.Invite, "", visitor("other device"))
	expect.OK(b.t, err)
	return white, black
}

// count returns how many of a game's stored events are of a kind.
func (v *testHost) count(ticket Ticket, kind string) (n int) {
	stored, err := v.Store.Load(v.t.Context(), ticket.ID, 0)
	expect.OK(v.t, err)
	for _, event := range stored.Events {
		if strings.HasPrefix(string(event), `{"kind":"`+kind+`"`) {
			n++
		}
	}
	return n
}

func TestPlayersOnTwoServersSeeEachOtherComeMoveAndGo(t *testing.T) {
	a, b := twoHosts(t, nil, nil)
	white, black := friends(a, b)
	atA, atB := a.follow(white), b.follow(black)
	b.follow(Ticket{ID: white.ID})
	atA.until("Black and a spectator came", func(v table.View) bool { return v.Players.Black.Online && v.Spectators == 1 })
	expect.OK(a.t, atA.Act(t.Context(), 0, "e2e4", 0))
	atB.until("White moved", func(v table.View) bool { return v.Seq == 1 && v.Players.White.Online })

	late := &testHost{t: t, path: a.path}
	late.open()
	defer late.close()
	expect.Eventually(late.t, "a new server learns who is there", func() bool { return late.viewOf(white).Players.Black.Online })
	atB.Close()
	atA.until("Black left", func(v table.View) bool { return !v.Players.Black.Online })
	b.close()
	atA.until("the spectator went with their server", func(v table.View) bool { return v.Spectators == 0 })
}

func TestARequestNeedsNoNoticeOfTheOneBefore(t *testing.T) {
	a, b := twoHosts(t, nil, nil)
	a.stopNotices()
	b.stopNotices()
	white, black := friends(a, b)
	atA := a.follow(black)
	b.play(white, "e2e4")
	expect.OK(a.t, atA.Act(t.Context(), 1, "e7e5", 0))
	phone, err := a.Sit(t.Context(), white.ID, white.Token, visitor("phone"))
	expect.OK(a.t, err)
	b.play(phone, "g1f3")
	expect.Equal(a.t, a.viewOf(black).Seq, 3)
}

func TestRacesBetweenServersAreSettledByTheLog(t *testing.T) {
	a, b := twoHosts(t, nil, nil)
	white, black := friends(a, b)
	moves := strings.Fields("e2e4 e7e5 g1f3 b8c6 f1b5 a7a6 b5a4 g8f6 d2d3 d7d6")
	for seq, move := range moves {
		mover := []Ticket{white, black}[seq%2]
		var errs [4]error
		var racers sync.WaitGroup
		for i, v := range []*testHost{a, b} {
			racers.Go(func() { _, errs[i] = v.Act(t.Context(), mover.ID, mover.Token, seq, move, table.Nothing) })
			racers.Go(func() {
				_, errs[2+i] = v.Do(t.Context(), mover.ID, mover.Token, func(t *table.Table, now table.Millis, seat game.Seat) error {
					return t.Chat(now, seat, fmt.Sprint(seq, i))
				})
			})
		}
		racers.Wait()
		expect.OK(a.t, errors.Join(errs[:]...))
	}
	expect.Equal(a.t, []int{a.count(white, "action"), a.count(white, "chat")}, []int{len(moves), 2 * len(moves)})
}

func TestAServerThatMissedANoticeCatchesUpFromTheLog(t *testing.T) {
	a, b := twoHosts(t, nil, nil)
	_, black := friends(a, b)
	atB := b.follow(black)
	before, err := b.Store.Load(t.Context(), black.ID, 0)
	expect.OK(b.t, err)
	const cutListeners = `SELECT pg_terminate_backend(pid) FROM pg_stat_activity
		WHERE datname = current_database() AND (query LIKE 'LISTEN%' OR query LIKE '-- ping%')`
	storetest.Exec(t, b.path, `INSERT INTO events SELECT number, 2, '{"kind":"action","by":"white","actions":["e2e4"]}' FROM games;
		UPDATE games SET summary = replace(summary, '8/8/PPPPPPPP', '4P3/8/PPPP1PPP')`)
	storetest.Exec(t, b.path, cutListeners)
	atB.until("White moved", func(v table.View) bool { return v.Seq == 1 })

	// A standby that takes over may lack the last events.
	storetest.Exec(t, b.path, `DELETE FROM events WHERE n = 2; UPDATE games SET summary = '`+string(before.Summary)+`'`)
	storetest.Exec(t, b.path, cutListeners)
	atB.until("the move was lost", func(v table.View) bool { return v.Seq == 0 && !v.ReadOnly })
}

func TestAFlagFallsOnceWhicheverServersAreLeft(t *testing.T) {
	a, b := twoHosts(t, nil, nil)
	gone := &testHost{t: t, path: a.path}
	gone.open()
	unwatched, watched := gone.create(table.Here, game.White, "clock = '5+0'"), gone.create(table.Here, game.White, "clock = '5+0'")
	for _, move := range []string{"e2e4", "e7e5"} {
		gone.play(unwatched, move)
		gone.play(watched, move)
	}
	gone.close()
	followers := []follower{a.follow(watched), b.follow(watched)}
	storetest.Exec(t, a.path, `UPDATE uptime SET millis = millis + 299000`)

	for _, f := range followers {
		f.until("the flag fell", func(v table.View) bool { return v.Reason == table.Timeout })
	}
	expect.Eventually(a.t, "the other flag falls, and nothing is due", func() bool {
		due, err := a.db.NextDue(t.Context())
		return err == nil && !due.Valid
	})
	expect.Equal(a.t, []int{a.count(watched, "end"), a.count(unwatched, "end")}, []int{1, 1})
}

func TestTheComputerMovesOnceEvenIfItsServerGoes(t *testing.T) {
	var searches atomic.Int64
	stuck := make(chan struct{})
	a, b := twoHosts(t,
		func(ctx context.Context, _ game.View, _ int, _ uint64) (string, error) {
			close(stuck)
			<-ctx.Done()
			return "", ctx.Err()
		},
		func(_ context.Context, view game.View, _ int, _ uint64) (string, error) {
			searches.Add(1)
			return view.Legal[0], nil
		})
	ticket := a.create(table.Computer, game.Black, "chess")
	atB := b.follow(ticket)
	<-stuck
	first, err := a.db.NextDue(t.Context())
	expect.OK(a.t, err)
	expect.Eventually(a.t, "the lease is renewed", func() bool {
		due, err := a.db.NextDue(t.Context())
		return err == nil && due.Int64 > first.Int64
	})
	expect.Equal(a.t, searches.Load(), int64(0))

	a.close()
	atB.until("the computer moved", func(v table.View) bool { return v.Seq == 1 })
	expect.Equal(b.t, []int64{searches.Load(), int64(b.count(ticket, "action"))}, []int64{1, 1})
}

func TestACompanionTableWakesThoseWhoWaitOnAnotherServer(t *testing.T) {
	a, b := twoHosts(t, nil, nil)
	ticket, err := a.CreateCompanion(t.Context(), rules.Default(rules.BaseDeck), game.White, visitor("host's phone"))
	expect.OK(a.t, err)
	atA := a.follow(ticket)
	_, err = b.Join(t.Context(), ticket.ID, ticket.Invite, "", visitor("guest's phone"))
	expect.OK(b.t, err)
	for view := (companion.View{}); view.Status != companion.SettingUp; {
		atA.wait("the guest came")
		_, err = atA.NextCompanion(t.Context(), &view, false)
		expect.OK(a.t, err)
	}
}
