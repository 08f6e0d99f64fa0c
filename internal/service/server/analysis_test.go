package server

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/test/expect"
)

var foolsMate = []string{"f2f3", "e7e5", "g2g4", "d8h4"}

// unhurried lets a search take as long as a loaded machine needs.
func unhurried(c *Config) { c.Limits.Analysis = time.Hour }

func TestARecordIsPlayedOutWithNoTable(t *testing.T) {
	b := start(t).visitor()
	var dealt, next api.Position
	b.call(http.MethodPost, "/positions", object{"rules": "deck"}).into(&dealt)
	expect.Equal(t, len(dealt.Rolled), 2)
	expect.Equal(t, dealt.View.Seat, game.White)
	expect.Equal(t, strings.Join(dealt.Open.Black.Hand, " "), "copper copper copper pawn pawn")

	b.call(http.MethodPost, "/positions", object{"rules": "deck", "actions": append(dealt.Rolled, "pawn e2e4"), "log_from": 2}).into(&next)
	expect.Equal(t, next.View.Log[0].SAN, "e4")
	b.call(http.MethodPost, "/positions", object{"actions": []string{"e2e4", "e2e4"}}).
		refused(http.StatusUnprocessableEntity, "illegal", "action 2")
}

func TestAGameIsReviewedFromAnyAction(t *testing.T) {
	slow(t)
	var part api.Review
	start(t, unhurried).visitor().call(http.MethodPost, "/reviews", object{"actions": foolsMate, "from": 2}).into(&part)
	expect.Equal(t, part.Next, 4)
	expect.Equal(t, part.Judgements[0].Index, 2)
	expect.Equal(t, part.Judgements[0].Fault, "blunder")
}

func TestAReviewThatGetsNoProcessorInTimeIsRefused(t *testing.T) {
	b := start(t, func(c *Config) { c.Limits.Analysis = time.Nanosecond }).visitor()
	b.call(http.MethodPost, "/reviews", object{"actions": foolsMate}).refused(http.StatusTooManyRequests, "limit", "too much to do")
}

func TestAPlayerGetsNoAnalysisOfALiveGameAgainstAPerson(t *testing.T) {
	slow(t)
	white, black := start(t, unhurried).friends("chess")
	white.play("f2f3")
	black.play("e7e5")
	white.play("g2g4")
	query := object{"actions": foolsMate[:3]}
	for _, path := range []string{"/analysis", "/reviews"} {
		black.call(http.MethodPost, path, query).refused(http.StatusForbidden, "forbidden", "against a person")
	}

	white.post("resign", nil).view()
	var analysis api.Analysis
	black.call(http.MethodPost, "/analysis", query).into(&analysis)
	expect.Equal(t, analysis.Lines[0].Events[0].SAN, "Qh4#")
}

func TestAGamePlaysOnFromARecord(t *testing.T) {
	b := start(t).visitor()
	b.call(http.MethodPost, "/games", object{"actions": foolsMate[:3]}).refused(http.StatusUnprocessableEntity, "invalid", "friend")
	b.call(http.MethodPost, "/games", object{"actions": foolsMate, "opponent": "here"}).
		refused(http.StatusUnprocessableEntity, "invalid", "end the game")

	player := b.create(object{"actions": foolsMate[:3], "opponent": "computer", "colour": "black"})
	expect.Equal(t, player.look().Can.Undo, false)
	expect.Equal(t, strings.Join(player.play("d8h4").Record, " "), strings.Join(foolsMate, " "))
}
