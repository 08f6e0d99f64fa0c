package server

import (
	"bytes"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestRulesComeAsAnObjectAPresetOrALink(t *testing.T) {
	b := start(t).visitor()
	want, _ := rules.Preset("three-check")
	for _, source := range []any{"three-check", want.Link("https://example.org"), object{"chess": object{"checks_to_win": 3}}} {
		v := b.create(object{"rules": source, "opponent": "here", "clock": "5+3"}).look()
		expect.Equal(t, []any{v.Rules.Chess.ChecksToWin, v.Clocks.Increment, v.Seat, len(v.Legal)}, []any{3, int64(3000), game.White, 20})
	}
}

func TestAnOrderIsReadAsToolsReallySendIt(t *testing.T) {
	b := start(t).visitor()
	b.call(http.MethodPost, "/games", nil).into(&b.Ticket)
	expect.Equal(t, b.look().Status, table.Waiting)
	for _, kind := range []string{"application/json; charset=utf-8", "text/plain;charset=UTF-8", "application/x-www-form-urlencoded"} {
		b.header.Set("Content-Type", kind)
		b.call(http.MethodPost, "/games", "\ufeff{\"rules\": \"deck\"}\r\n").into(&b.Ticket)
		expect.Equal(t, b.look().Rules.Base, rules.BaseDeck)
	}
}

func TestABadOrderNamesItsCauseAndMakesNoGame(t *testing.T) {
	b := start(t).visitor()
	file := filepath.Join(t.TempDir(), "rules.toml")
	expect.OK(t, os.WriteFile(file, []byte(`base = "deck"`), 0o600))
	for words, order := range map[string]object{
		"preset":         {"rules": file},
		"castling":       {"rules": object{"chess": object{"castlin": false}}},
		"not a rule set": {"rules": 5},
		"opponent":       {"opponent": "cat"},
		"color":          {"color": "white"},
		"level":          {"level": 9},
		"clock":          {"clock": "fast"},
		"24":             {"name": strings.Repeat("x", 25)},
	} {
		b.call(http.MethodPost, "/games", order).refused(422, "invalid", words)
	}
	b.call(http.MethodPost, "/games", `{"rules":`).refused(400, "invalid", "JSON")
	expect.Equal(t, b.list(), []string{})
}

func TestAnInvitationShowsTheRulesAndWorksOnce(t *testing.T) {
	ada := start(t).visitor().create(object{"rules": "deck", "colour": "black", "name": "Ada"})
	friend := ada.spectator()
	read := func() (i host.Invitation) {
		friend.post("invitation", api.Invite{Invite: ada.Invite}).into(&i)
		return i
	}
	expect.Equal(t, read(), host.Invitation{Rules: rules.Default(rules.BaseDeck), Seat: game.White, From: "Ada", Open: true})
	for _, wrong := range []string{"", ada.Token} {
		friend.post("join", api.Join{Invite: wrong}).refused(403, "forbidden", "invitation")
	}
	friend.post("join", api.Join{Invite: ada.Invite, Name: "Bo"}).into(&friend.Ticket)
	ada.spectator().post("join", api.Join{Invite: ada.Invite}).refused(409, "refused", "accepted already")
	v := friend.look()
	expect.Equal(t, []any{read().Open, v.Seat, v.Status, v.Players.White.Name}, []any{false, game.White, table.Playing, "Bo"})
}

func TestARefusedActionHasItsOwnStatusAndChangesNothing(t *testing.T) {
	white, black := start(t).friends("chess")
	stranger := white.spectator()
	stranger.act(0, "e2e4").refused(401, "unauthorized", "token")
	stranger.Token = white.visitor().create(object{}).Token
	stranger.act(0, "e2e4").refused(401, "unauthorized", "no seat")
	stranger.get("").refused(401, "unauthorized", "no seat")
	black.act(0, "e7e5").refused(403, "not-your-turn", "")
	white.act(0, "e2e5").refused(422, "illegal", "e2e5")
	white.act(3, "e2e4").refused(409, "stale", "position has changed")
	white.post("actions", object{"action": "e2e4"}).refused(422, "invalid", "seq")
	white.post("draw", object{"answer": "maybe"}).refused(422, "invalid", "answer")
	white.post("takeback", object{"answer": "claim"}).refused(422, "invalid", "answer")
	white.get("/actions").refused(405, "invalid", "POST")
	white.get("/nothing").refused(404, "not-found", "route")
	white.call(http.MethodGet, "/games/aaaaaaaaaaaa", nil).refused(404, "not-found", "no such game")
	expect.Equal(t, white.look().Version, 2)

	expect.Equal(t, white.act(0, "e2e4").view(), white.act(0, "e2e4").view())
	expect.Equal(t, []int{len(white.look().Legal), len(black.look().Legal), len(white.spectator().look().Legal)}, []int{0, 20, 0})
	expect.Equal(t, black.post("resign", nil).view().Result, "1-0")
	black.act(1, "e7e5").refused(409, "over", "over")
}

func TestAtOneDeviceTheViewFollowsTheTurn(t *testing.T) {
	both := start(t).visitor().create(object{"rules": "deck", "opponent": "here"})
	v := both.play("end")
	expect.Equal(t, []any{v.Seat, v.Cards.White.Private == nil, v.Cards.Black.Private == nil}, []any{game.Black, true, false})
	expect.Equal(t, both.act(0, "end").view().Seq, 1)
	expect.Equal(t, both.post("draw", api.OfferAnswer{Answer: table.Propose}).view().Reason, table.Agreement)
}

// list returns the ids of the device's games, with a star on those that wait for it.
func (b *browser) list() []string {
	var list api.GameList
	b.call(http.MethodGet, "/games", nil).into(&list)
	ids := []string{}
	for _, g := range list.Games {
		if g.YourTurn {
			g.ID += "*"
		}
		ids = append(ids, g.ID)
	}
	return ids
}

func TestADeviceListsItsOwnGamesWithThoseWaitingForItFirst(t *testing.T) {
	s := start(t)
	b := s.visitor()
	mine := b.create(object{"colour": "white"}).ID
	theirs := b.create(object{"colour": "black"}).ID
	done := b.create(object{"opponent": "here"}).ID
	b.post("resign", nil).view()
	s.visitor().create(object{})
	expect.Equal(t, b.list(), []string{mine + "*", theirs, done})

	var page api.GameList
	b.call(http.MethodGet, "/games?limit=1&offset=1", nil).into(&page)
	expect.Equal(t, []any{page.Games[0].ID, page.Games[0].Status, page.More}, []any{theirs, table.Waiting, true})

	b.spectator().call(http.MethodDelete, "/games/"+done+"/seat", nil)
	expect.Equal(t, len(b.list()), 3)
	expect.Equal(t, b.call(http.MethodDelete, "/games/"+done+"/seat", nil).status, http.StatusNoContent)
	expect.Equal(t, []any{b.list(), b.look().Result}, []any{[]string{mine + "*", theirs}, "0-1"})
}

// takeSeat asks for the device's seat, with the given token or none.
func (b *browser) takeSeat(token string) game.Seat {
	b.Token = token
	reply := b.post("seat", nil)
	b.Ticket = host.Ticket{}
	reply.into(&b.Ticket)
	return b.Seat
}

func TestASeatIsFoundByItsDeviceAndTravelsByItsToken(t *testing.T) {
	laptop := start(t).visitor().create(object{"colour": "black"})
	phone, friend := laptop.spectator(), laptop.spectator()
	expect.Equal(t, []any{phone.takeSeat(""), phone.Token}, []any{game.Nobody, ""})
	expect.Equal(t, laptop.takeSeat(""), game.Black)
	expect.Equal(t, phone.takeSeat(laptop.Token), game.Black)
	expect.Equal(t, []any{phone.takeSeat(""), phone.look().Seat, phone.list()}, []any{game.Black, game.Black, []string{laptop.ID}})

	friend.post("join", api.Join{Invite: phone.Invite}).into(&friend.Ticket)
	expect.Equal(t, []any{laptop.takeSeat(""), laptop.Invite}, []any{game.Black, ""})
}

func TestTokensAndDevicesFollowAnyNumberOfRematches(t *testing.T) {
	ada, bo := start(t).friends("deck")
	for round := range 40 {
		ada.post("resign", nil).view()
		expect.Equal(t, ada.post("rematch", api.OfferAnswer{Answer: table.Propose}).view().Rematch, "")
		ada.ID = bo.post("rematch", api.OfferAnswer{Answer: table.Accept}).view().Rematch
		bo.ID = ada.ID
		want := []game.Seat{game.Black, game.White}[round%2]
		expect.Equal(t, []game.Seat{ada.look().Seat, bo.takeSeat("").Opponent()}, []game.Seat{want, want})
	}
}

func TestSecretsAreInNeitherTheDatabaseNorTheLog(t *testing.T) {
	if *onPostgres {
		t.Skip("it reads the database's file")
	}
	s := start(t)
	white, black := s.friends("deck")
	secrets := []string{white.Token, white.Invite, black.Token}
	for _, cookie := range white.fetch(http.MethodGet, "/", nil).header.Values("Set-Cookie") {
		parsed, err := http.ParseSetCookie(cookie)
		expect.OK(t, err)
		secrets = append(secrets, parsed.Value)
	}
	white.takeSeat("")
	secrets = append(secrets, white.Token)
	white.act(0, "nonsense")
	s.stop()

	stored, err := os.ReadFile(s.db)
	expect.OK(t, err)
	expect.Equal(t, []any{len(secrets), bytes.Contains(stored, []byte(white.ID))}, []any{5, true})
	for _, secret := range secrets {
		if len(secret) < 26 || bytes.Contains(slices.Concat(stored, s.log.Bytes()), []byte(secret)) {
			t.Errorf("%q is short, stored or logged", secret)
		}
	}
}
