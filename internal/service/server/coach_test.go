package server

import (
	"net/http"
	"testing"

	"github.com/houserook/houserook/internal/learn/coach"
	"github.com/houserook/houserook/test/expect"
)

func TestTheCoachHelpsOnlyTheComputersOpponent(t *testing.T) {
	s := start(t)
	attempt := object{"from": "a1", "to": "a3"}
	friend, _ := s.friends("deck")
	for _, b := range []*browser{friend, s.visitor().create(object{"opponent": "here"})} {
		b.post("coach/refusal", attempt).refused(http.StatusConflict, "refused", "against the computer")
		b.post("coach/advice", object{"seq": b.look().Seq, "action": "end"}).refused(http.StatusConflict, "refused", "against the computer")
	}

	player := s.visitor().create(object{"rules": "deck", "opponent": "computer", "colour": "white", "level": 1})
	seq := player.look().Seq
	var remark coach.Remark
	player.post("coach/refusal", attempt).into(&remark)
	expect.Equal(t, remark.Text, "You hold no rook card. To move a piece, you play its card.")
	var advice coach.Advice
	player.post("coach/advice", object{"seq": seq, "action": "pawn e2e4"}).into(&advice)
	expect.Equal(t, advice.Habits[0].Habit, coach.Centre)
	expect.Equal(t, player.look().Seq, seq)

	player.post("coach/advice", object{"seq": seq + 1, "action": "end"}).refused(http.StatusConflict, "stale", "")
	player.post("coach/advice", object{"seq": seq, "action": "buy gold"}).refused(http.StatusUnprocessableEntity, "illegal", "buy gold")
	player.spectator().post("coach/refusal", attempt).refused(http.StatusUnauthorized, "unauthorized", "")
}

func TestAMoveIsExplainedAfterARecord(t *testing.T) {
	var remark coach.Remark
	query := object{"actions": []string{"e2e4"}, "attempt": object{"from": "c8", "to": "e6"}}
	start(t).visitor().call(http.MethodPost, "/positions/refusal", query).into(&remark)
	expect.Equal(t, remark.Text, "The pawn on d7 is in the way, and your bishop can't jump over it.")
}
