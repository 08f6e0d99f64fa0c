package server

import (
	"net/http"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

func (b *browser) listed() host.Listing {
	b.t.Helper()
	var list api.GameList
	b.call(http.MethodGet, "/games", nil).into(&list)
	return list.Games[0]
}

func TestTheListShowsMessagesOffersAndTimeLeft(t *testing.T) {
	white, black := start(t).friends(object{"clock": "3d"})
	white.play("e2e4")
	white.post("chat", object{"text": "one"})
	white.post("chat", object{"text": "two"})
	white.post("draw", object{"answer": "offer"})
	white.post("takeback", object{"answer": "offer"})
	got := black.listed()
	expect.Equal(t, []any{got.Unread, white.listed().Unread, black.look().Unread}, []any{2, 0, 2})
	expect.Equal(t, got.Offers, table.Offers{Draw: game.White, Takeback: game.White})
	const days3 = 259_200_000
	expect.Equal(t, []any{got.Clocks.White, got.Clocks.Black > days3/2, got.Clocks.Running}, []any{table.Millis(days3), true, game.Black})

	expect.Equal(t, black.post("read", object{"messages": 1}).view().Unread, 1)
	expect.Equal(t, black.post("read", object{"messages": 0}).view().Unread, 1)
	black.post("chat", object{"text": "three"})
	black.post("resign", nil)
	black.post("rematch", object{"answer": "offer"})
	got = white.listed()
	expect.Equal(t, []any{got.Unread, black.listed().Unread, got.Offers, got.Clocks == nil}, []any{1, 0, table.Offers{Rematch: game.Black}, true})
}

func TestTheReplyToAnActionHoldsOnlyTheChatThatIsAskedFor(t *testing.T) {
	white, black := start(t).friends("chess")
	black.post("chat", object{"text": "one"})
	black.post("chat", object{"text": "two"})
	expect.Equal(t, white.play("e2e4").Chat, []table.Message{})
	news := []table.Message{{N: 1, By: game.Black, Text: "two"}}
	expect.Equal(t, white.post("actions?messages=1", api.Action{Seq: 0, Action: "e2e4"}).view().Chat, news)
	expect.Equal(t, white.get("?messages=1").view().Chat, news)
}

func TestARepeatedRequestChangesNothing(t *testing.T) {
	s := start(t)
	white, black := s.friends("chess")
	twice := func(b *browser, what string, body object) {
		t.Helper()
		first := b.post(what, body).view()
		expect.Equal(t, b.post(what, body).view(), first)
	}
	var again host.Ticket
	black.post("join", object{"invite": white.Invite}).into(&again)
	expect.Equal(t, again, black.Ticket)
	white.play("e2e4")
	twice(white, "chat", object{"text": "good  luck", "sent": 0})
	twice(white, "draw", object{"answer": "offer"})
	twice(black, "draw", object{"answer": "decline"})
	twice(white, "takeback", object{"answer": "offer", "seq": 1})
	twice(black, "takeback", object{"answer": "accept", "seq": 1})
	white.post("resign", nil)
	twice(white, "rematch", object{"answer": "offer"})
	twice(black, "rematch", object{"answer": "accept"})

	here := s.visitor().create(object{"opponent": "here"})
	here.play("e2e4")
	here.play("e7e5")
	twice(here, "takeback", object{"answer": "offer", "seq": 2})
	expect.Equal(t, len(here.look().Log), 1)
}

func TestAtOneDeviceEitherSideResignsAndTheCoverStopsTheClock(t *testing.T) {
	s := start(t)
	here := s.visitor().create(object{"opponent": "here", "rules": "deck", "clock": "5+0"})
	expect.Equal(t, here.play("end").Clocks.Running, game.Nobody)
	expect.Equal(t, here.post("cover", api.Cover{Seq: 1, Covered: false}).view().Clocks.Running, game.Black)
	expect.Equal(t, here.post("resign", object{"seat": "white"}).view().Result, "0-1")

	white, _ := s.friends("chess")
	white.post("resign", object{"seat": "black"}).refused(http.StatusConflict, "refused", "only for yourself")
}

func TestADrawIsClaimedWithTheIntendedMove(t *testing.T) {
	here := start(t).visitor().create(object{
		"opponent": "here", "rules": object{"chess": object{"claim_draws": true}},
		"actions": strings.Fields("g1f3 g8f6 f3g1 f6g8 g1f3 g8f6 f3g1"),
	})
	expect.Equal(t, here.look().Can.ClaimWith, []string{"f6g8"})
	here.post("draw", object{"answer": "offer", "action": "f6g8"}).refused(http.StatusUnprocessableEntity, "invalid", "only with")
	v := here.post("draw", object{"answer": "claim", "action": "f6g8"}).view()
	expect.Equal(t, []any{v.Reason, len(v.Record)}, []any{game.Repetition, 8})
}

func TestTheComputerAnswersADrawOfferInTheReply(t *testing.T) {
	s := start(t)
	for fen, result := range map[string]string{
		"6k1/5pp1/7p/8/8/5p1q/PP3P1P/QNB3K1 w - - 0 20": "*",
		"6k1/5pp1/7p/8/8/8/PP3P1P/QNB3K1 w - - 0 20":    "1/2-1/2",
	} {
		b := s.visitor().create(object{"opponent": "computer", "colour": "white", "rules": object{"chess": object{"start": fen}}})
		v := b.post("draw", object{"answer": "offer"}).view()
		expect.Equal(t, []any{v.Result, v.Offers.Declined != nil}, []any{result, result == "*"})
	}
}

func TestAnUnfinishedGamesExportIsTheSameForEveryone(t *testing.T) {
	s := start(t)
	white, black := s.friends("deck-suits")
	white.play("end")
	here := s.visitor().create(object{"opponent": "here", "rules": "deck-suits"})
	here.play("end")
	for _, b := range []*browser{white, black, here} {
		text := string(b.get("/pgn").body)
		expect.Equal(t, text, string(b.spectator().get("/pgn").body))
		if _, moves, _ := strings.Cut(text, "<shuffle>"); !strings.Contains(moves, "<end>") || strings.Contains(moves, "copper") {
			t.Errorf("%s gets\n%s", b.Seat, text)
		}
	}
}

func TestAPrivateLinkWorksWithAFullStopAndNeverTakesTheOpponentsSeat(t *testing.T) {
	laptop := start(t).visitor().create(object{"colour": "white"})
	pocket, friend := laptop.spectator(), laptop.spectator()
	pocket.Token = laptop.Token + "."
	pocket.post("seat", nil).into(&pocket.Ticket)
	expect.Equal(t, pocket.look().Seat, game.White)
	friend.post("join", object{"invite": pocket.Invite + ")."}).into(&friend.Ticket)
	expect.Equal(t, friend.get(".").view().Seat, game.Black)

	var borrowed, own host.Ticket
	friend.Token = laptop.Token
	friend.post("seat", nil).into(&borrowed)
	expect.Equal(t, borrowed, host.Ticket{ID: laptop.ID, Seat: game.White, Token: laptop.Token, Borrowed: true})
	friend.Token = ""
	friend.post("seat", nil).into(&own)
	expect.Equal(t, own.Seat, game.Black)
}
