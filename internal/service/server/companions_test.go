package server

import (
	"net/http"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

// phone is a device at a companion table.
type phone struct{ *browser }

func (p phone) ask(method, suffix string, body any) response {
	p.t.Helper()
	return p.call(method, "/companions/"+p.ID+suffix, body)
}

func (p phone) cards() (v companion.View) {
	p.t.Helper()
	p.ask(http.MethodGet, "", nil).into(&v)
	return v
}

func (p phone) tap(actions ...string) (v companion.View) {
	p.t.Helper()
	for _, action := range actions {
		p.ask(http.MethodPost, "/actions", api.Action{Seq: p.cards().Seq, Action: action}).into(&v)
	}
	return v
}

func (s *site) companionFor(rules any) phone {
	s.t.Helper()
	p := phone{s.visitor()}
	p.call(http.MethodPost, "/companions", object{"rules": rules, "colour": "white"}).into(&p.Ticket)
	return p
}

// phones seats two devices at a companion table, and deals. The seq is then 3.
func (s *site) phones(rules any) (white, black phone) {
	s.t.Helper()
	white = s.companionFor(rules)
	black = phone{white.spectator()}
	black.ask(http.MethodPost, "/join", object{"invite": white.Invite}).into(&black.Ticket)
	white.tap("table deal")
	return white, black
}

func TestEachPhoneSeesOnlyItsOwnHand(t *testing.T) {
	white, black := start(t).phones("deck-suits")
	suit := white.tap("pawn move", "buy silver").Mine.Suits[0]
	for _, p := range []phone{black, {white.spectator()}} {
		if body := string(p.ask(http.MethodGet, "", nil).body); strings.Contains(body, `"`+suit+`"`) || strings.Contains(body, "shuffle ") {
			t.Errorf("%q sees White's %s, or a shuffle: %s", p.Seat, suit, body)
		}
	}
	if v := (phone{white.spectator()}).cards(); v.Mine != nil || len(v.Choices)+len(v.Calls) > 0 || v.White.Suits != 1 {
		t.Errorf("an onlooker sees %+v", v)
	}
}

func TestACompanionRefusesWithTheCause(t *testing.T) {
	s := start(t, func(c *Config) { c.Limits.Games = 2 })
	white, black := s.phones("deck")
	stranger := phone{white.spectator()}
	act := func(p phone, seq int, action string) response {
		return p.ask(http.MethodPost, "/actions", api.Action{Seq: seq, Action: action})
	}
	act(black, 3, "end").refused(http.StatusForbidden, "not-your-turn", "not your turn")
	act(white, 2, "end").refused(http.StatusConflict, "stale", "changed")
	act(white, 3, "buy gold").refused(http.StatusUnprocessableEntity, "illegal", "not among your choices")
	act(white, 3, "table undo").refused(http.StatusConflict, "refused", "not open to you")
	act(stranger, 3, "end").refused(http.StatusUnauthorized, "unauthorized", "needs a seat's token")
	stranger.ask(http.MethodPost, "/join", object{"invite": ""}).refused(http.StatusForbidden, "forbidden", "invitation")
	stranger.ask(http.MethodPost, "/join", object{"invite": white.Invite}).refused(http.StatusConflict, "refused", "both seats")
	stranger.Token = white.Invite
	stranger.ask(http.MethodGet, "", nil).refused(http.StatusUnauthorized, "unauthorized", "holds no seat")
	stranger.call(http.MethodGet, "/companions/nowhere?after=1", nil).refused(http.StatusNotFound, "not-found", "no such")
	white.get("").refused(http.StatusNotFound, "not-found", "no such game")
	white.post("resign", nil).refused(http.StatusNotFound, "not-found", "no such game")
	stranger.call(http.MethodPost, "/companions", object{"rules": "chess"}).refused(http.StatusUnprocessableEntity, "invalid", "no cards")
	stranger.call(http.MethodPost, "/companions", object{"rules": "deck"}).refused(http.StatusTooManyRequests, "limit", "new games")
}

func TestAWaitingPhoneHearsOfTheNextChange(t *testing.T) {
	white, black := start(t).phones("deck")
	var waiting sync.WaitGroup
	var heard response
	waiting.Go(func() { heard = black.ask(http.MethodGet, "?after=3", nil) })
	white.tap("pawn move")
	waiting.Wait()
	var v companion.View
	if heard.into(&v); v.Seq != 4 || v.Log[0].Action != "pawn move" {
		t.Errorf("Black heard %+v", v)
	}

	waiting.Go(func() { heard = black.ask(http.MethodGet, "?after=4", nil) })
	white.server.drain()
	waiting.Wait()
	heard.refused(http.StatusServiceUnavailable, "unavailable", "stopping")
}

func TestAPhoneFollowsAndActsByTheSocket(t *testing.T) {
	white, black := start(t).phones("deck")
	whites, blacks := white.connect(), black.connect()
	whites.send(api.ClientFrame{Type: "action", ID: 1, Seq: new(3), Action: "pawn move"})
	for k, seat := range map[*tab]game.Seat{whites: game.White, blacks: game.Black} {
		frame := k.next()
		for frame.Companion.Seq == 3 {
			frame = k.next()
		}
		expect.Equal(t, []any{frame.View == nil, frame.Companion.Seat, frame.Companion.Played}, []any{true, seat, []string{"pawn"}})
	}
}

func TestAWaitCountsAsASocket(t *testing.T) {
	p := start(t, func(c *Config) { c.Limits.SocketsPerClient = 0 }).companionFor("deck")
	p.ask(http.MethodGet, "?after=1", nil).refused(http.StatusTooManyRequests, "limit", "sockets")
}

func TestTapsThatRaceApplyOnce(t *testing.T) {
	white, _ := start(t).phones("deck")
	replies := make([]response, 8)
	var tapping sync.WaitGroup
	for i := range replies {
		tapping.Go(func() { replies[i] = white.ask(http.MethodPost, "/actions", api.Action{Seq: 3, Action: "buy silver"}) })
	}
	tapping.Wait()
	want := white.cards()
	for _, reply := range replies {
		var got companion.View
		if reply.into(&got); got.Seq != 4 || !slices.Equal(got.Mine.Hand, want.Mine.Hand) {
			t.Errorf("got seq %d and %v, want 4 and %v", got.Seq, got.Mine.Hand, want.Mine.Hand)
		}
	}
}

func TestACompanionOutlivesARestartAndShowsNothingUnsaved(t *testing.T) {
	s := start(t)
	white, black := s.phones("deck-suits")
	white.tap("buy silver")
	black.tap("pawn move")
	before := black.ask(http.MethodGet, "", nil).body
	s.stop()
	s.boot()
	if after := black.ask(http.MethodGet, "", nil).body; string(after) != string(before) {
		t.Errorf("before: %s\nafter: %s", before, after)
	}

	expect.OK(t, s.server.store.Close())
	if reply := black.ask(http.MethodPost, "/actions", api.Action{Seq: 5, Action: "end"}); reply.status < http.StatusInternalServerError {
		t.Errorf("with the database closed: %d %s", reply.status, reply.body)
	}
	s.stop()
	s.boot()
	if v := black.tap("table undo"); len(v.Played) > 0 {
		t.Errorf("still played: %v", v.Played)
	}
}

func TestADeviceFindsItsCompanionSeatAndCanPassItOn(t *testing.T) {
	s := start(t)
	laptop := s.companionFor("deck-measured")
	first := laptop.Ticket
	laptop.Token = ""
	if laptop.ask(http.MethodPost, "/seat", nil).into(&laptop.Ticket); laptop.Ticket != first {
		t.Errorf("found %+v, want %+v", laptop.Ticket, first)
	}

	pocket := phone{laptop.spectator()}
	if pocket.ask(http.MethodPost, "/seat", nil).into(&pocket.Ticket); pocket.Seat != game.Nobody || pocket.Token != "" {
		t.Errorf("a stranger got %+v", pocket.Ticket)
	}
	pocket.Token = first.Token
	pocket.ask(http.MethodPost, "/seat", nil).into(&pocket.Ticket)
	friend := phone{laptop.spectator()}
	for range 2 { // the first reply may get lost
		if friend.ask(http.MethodPost, "/join", object{"invite": pocket.Invite}).into(&friend.Ticket); friend.Seat != game.Black {
			t.Errorf("the friend got %+v", friend.Ticket)
		}
	}

	laptop.ask(http.MethodDelete, "/seat", nil)
	var kept, forgotten CompanionList
	pocket.call(http.MethodGet, "/companions", nil).into(&kept)
	laptop.call(http.MethodGet, "/companions", nil).into(&forgotten)
	if c := kept.Companions; len(c) != 1 || c[0].Title != "Measured Deck Chess" || c[0].Status != "setup" || len(forgotten.Companions) > 0 {
		t.Errorf("kept %+v, and forgot %+v", kept, forgotten)
	}
}
