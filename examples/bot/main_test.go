package main

import (
	"log/slog"
	"net/http/httptest"
	"path/filepath"
	"testing"

	"golang.org/x/sync/errgroup"

	"github.com/houserook/houserook/internal/service/server"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/web"
)

func TestTwoBotsPlayAGameThroughAnInvitation(t *testing.T) {
	check := func(err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	db, err := store.Open(t.Context(), filepath.Join(t.TempDir(), "games.db"))
	check(err)
	defer db.Close()
	site, err := server.New(server.Config{Store: db, Log: slog.Default(), App: web.App(), Limits: server.DefaultLimits()})
	check(err)
	defer site.Close()
	running := httptest.NewServer(site)
	defer running.Close()

	var made struct {
		ticket
		Invite string
	}
	host, guest := bot{server: running.URL}, bot{}
	rules := map[string]any{"base": "deck", "deck": map[string]any{"turn_limit": 3}}
	check(host.call("POST", "", map[string]any{"rules": rules}, &made))
	host.ticket = made.ticket
	check(guest.sit(running.URL+"/join/"+made.ID+"#"+made.Invite, "", 0))

	var players errgroup.Group
	var ends [2]view
	for i, b := range []*bot{&host, &guest} {
		players.Go(func() (err error) {
			ends[i], err = b.play()
			return err
		})
	}
	check(players.Wait())
	if ends[0].Result == "*" || ends[0].Result != ends[1].Result {
		t.Errorf("the game ended as %+v", ends)
	}
}
