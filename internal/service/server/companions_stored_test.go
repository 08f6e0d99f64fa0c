package server

import (
	"bytes"
	"encoding/json"
	"net/http"
	"os"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/test/expect"
	"github.com/houserook/houserook/test/storetest"
)

// The folder has the first release's export of five companion tables and a game, and
// what that release showed each seat. It is never made again.
func TestTheFirstReleasesCompanionTablesOpenAsTheyWere(t *testing.T) {
	export, err := os.ReadFile("testdata/companion-tables/export.jsonl")
	expect.OK(t, err)
	text, err := os.ReadFile("testdata/companion-tables/seats.json")
	expect.OK(t, err)
	storetest.Each(t, func(t *testing.T, db string) {
		var seats []struct {
			About, ID, Device, Token, Invite string
			View                             object
		}
		expect.OK(t, json.Unmarshal(text, &seats))
		_, err := store.Import(t.Context(), db, "export", bytes.NewReader(export), false)
		expect.OK(t, err)
		s := &site{t: t, db: db}
		s.boot()
		defer s.stop()
		phones := map[string]phone{}
		for _, want := range seats {
			p := phone{s.visitor()}
			p.Ticket = host.Ticket{ID: want.ID, Token: want.Token, Invite: want.Invite}
			p.header.Set("Cookie", api.DeviceCookie+"="+want.Device)
			phones[want.About] = p
			if want.About == "running" {
				delete(want.View, "seq") // by now its flag may have fallen
			}
			var got object
			p.ask(http.MethodGet, "", nil).into(&got)
			expect.Equal(t, []any{want.About, cutTo(got, want.View)}, []any{want.About, want.View})

			var found host.Ticket
			p.Token = ""
			p.ask(http.MethodPost, "/seat", nil).into(&found)
			expect.Equal(t, any(string(found.Seat)), want.View["seat"])
			p.Token = want.Token
		}

		opener := phones["waiting"]
		var tables CompanionList
		var games api.GameList
		opener.call(http.MethodGet, "/companions", nil).into(&tables)
		opener.call(http.MethodGet, "/games", nil).into(&games)
		expect.Equal(t, []any{len(tables.Companions), tables.Companions[1].Title, len(games.Games)}, []any{5, `Café "at":1`, 1})

		guest := phone{opener.spectator()}
		guest.ask(http.MethodPost, "/join", object{"invite": opener.Invite}).into(&guest.Ticket)
		expect.Equal(t, []any{guest.Seat, opener.cards().Status}, []any{game.White, companion.SettingUp})
		expect.Equal(t, phones["paused"].tap("table resume").Clock.Running, game.White)

		// Black's hour began at this moment, by the calendar.
		want := min(max(time.Until(time.UnixMilli(1798753472020).Add(time.Hour)), 0), time.Hour)
		left := time.Duration(phones["running"].cards().Clock.Black) * time.Millisecond
		expect.Equal(t, (left-want).Abs() < expect.Patience, true)
	})
}
