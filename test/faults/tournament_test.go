//go:build unix

package faults

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/http"
	"slices"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
	"github.com/houserook/houserook/internal/service/server"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

var tournamentRounds = flag.Int("tournament-rounds", 3, "of the tournament whose servers are killed, up to 39")

// venue is servers on one database, any of which may be dead.
type venue struct {
	servers []atomic.Pointer[process]
	path    string
	// moments is told when each round is about to start, and when its first game is about to end.
	moments chan struct{}
	told    sync.Map
}

func (v *venue) tellOnce(what string, round int) {
	if _, again := v.told.LoadOrStore(fmt.Sprint(what, round), true); !again {
		v.moments <- struct{}{}
	}
}

func (v *venue) ask(method, path, token string, body, result any) error {
	return v.servers[rand.IntN(len(v.servers))].Load().request(method, path, token, body, result)
}

// untilFinished looks at the tournament and acts on it, again and again. It bears silence, and having been overtaken.
func (v *venue) untilFinished(ctx context.Context, token string, act func(director.TournamentView) error) error {
	for ; ctx.Err() == nil; time.Sleep(20 * time.Millisecond) {
		var view director.TournamentView
		err := v.ask(http.MethodGet, v.path+"?top=0", token, nil, &view)
		if err == nil && view.Status == "finished" {
			return nil
		} else if err == nil {
			err = act(view)
		}
		if problem, refused := errors.AsType[*api.Problem](err); refused && problem.Code != "over" && problem.Code != "unavailable" {
			return problem
		}
	}
	return ctx.Err()
}

func TestKillingServersMakesNoGameTwiceAndLosesNoResult(t *testing.T) {
	storetest.Each(t, func(t *testing.T, db string) {
		v := &venue{servers: make([]atomic.Pointer[process], map[bool]int{false: 1, true: 2}[store.IsPostgres(db)]), moments: make(chan struct{})}
		for i := range v.servers {
			v.servers[i].Store(serve(t, db))
		}
		var organiser director.TournamentTicket
		expect.OK(t, v.ask(http.MethodPost, "/tournaments", "", map[string]any{"format": "round-robin", "clock": "60+10"}, &organiser))
		v.path = "/tournaments/" + organiser.ID
		players := make([]director.TournamentTicket, *tournamentRounds+*tournamentRounds%2)
		for i := range players {
			expect.OK(t, v.ask(http.MethodPost, v.path+"/join", "", map[string]any{"name": fmt.Sprint("Player ", i)}, &players[i]))
		}

		patience, cancel := context.WithTimeout(t.Context(), time.Duration(*tournamentRounds)*20*time.Second)
		defer cancel()
		everyone, ctx := errgroup.WithContext(patience)
		everyone.Go(func() error {
			return v.untilFinished(ctx, organiser.Token, func(view director.TournamentView) error {
				if view.Awaited > 0 {
					return nil
				}
				v.tellOnce("start", view.Round+1)
				return v.ask(http.MethodPost, v.path+"/rounds", organiser.Token, server.NewRound{Round: view.Round + 1}, &view)
			})
		})
		var given sync.Map // every game that a player was ever sent to
		for _, player := range players {
			everyone.Go(func() error {
				return v.untilFinished(ctx, player.Token, func(view director.TournamentView) error {
					if view.Game == nil {
						return nil
					}
					if given.Store(view.Game.ID, true); player.Player < max(view.Pairing.White, view.Pairing.Black) {
						return nil
					}
					v.tellOnce("end", view.Round)
					return v.ask(http.MethodPost, "/games/"+view.Game.ID+"/resign", view.Game.Token, struct{}{}, &struct{}{})
				})
			})
		}
		done, kills := make(chan error, 1), 0
		go func() { done <- everyone.Wait() }()
		for playing := true; playing; {
			select {
			case <-v.moments:
				time.Sleep(rand.N(6 * time.Millisecond))
				doomed := &v.servers[kills%len(v.servers)]
				doomed.Load().kill()
				doomed.Store(serve(t, db))
				kills++
			case err := <-done:
				expect.OK(t, err)
				playing = false
			}
		}

		var games []string
		var end director.TournamentView
		for round := 1; round < len(players); round++ {
			end = director.TournamentView{}
			expect.OK(t, v.ask(http.MethodGet, fmt.Sprint(v.path, "?round=", round), "", nil, &end))
			for _, p := range end.Pairings {
				games = append(games, p.Game)
			}
		}
		for i, standing := range end.Standings { // whoever entered later resigned
			expect.Equal(t, []any{standing.Player, standing.Points, standing.Played}, []any{i + 1, float64(len(players) - 1 - i), len(players) - 1})
		}
		for id := range given.Range {
			expect.Equal(t, slices.Contains(games, id.(string)), true)
		}
		stored, err := store.Export(t.Context(), db, &bytes.Buffer{})
		expect.OK(t, err)
		expect.Equal(t, []int{int(stored["games"]), len(games), int(stored["awaited"])}, []int{len(players) * (len(players) - 1) / 2, int(stored["games"]), 0})
		t.Logf("%d games, %d kills", len(games), kills)
		expect.Equal(t, kills, 2*(len(players)-1))
	})
}
