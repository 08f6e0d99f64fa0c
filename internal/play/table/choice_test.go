package table

import (
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/test/expect"
)

// Every hand is five raids, each of which leaves the other player four cards.
const raids = `base = "deck"
deck.starting_deck = { raid = 5 }
deck.cards.raid.effects = [{ discard_to = 4, who = "opponent" }, { actions = 1 }]
`

func TestTheOpponentChoosesOnTheirOwnClock(t *testing.T) {
	s := sit(t, Friend, "clock = '1+2'\n"+raids)
	s.play("end")
	expect.OK(t, s.playAfter(1000, 0, "raid"))
	s.clocks(60_000, 59_000, white)
	expect.Is(t, s.Act(s.now, black, s.Seq(), "end", 0, s.dice), ErrNotYourTurn)
	expect.Equal(t, []any{s.viewOf(white).Legal, s.viewOf(black).Legal}, []any{[]string{"pick raid"}, []string{}})
	expect.OK(t, s.playAfter(5000, 0, "pick raid"))
	s.clocks(55_000, 59_000, black)
	expect.OK(t, s.playAfter(1000, 0, "end"))
	s.clocks(55_000, 60_000, white)
}

func TestATurnThatTheOpponentsChoiceEndsStillEarnsItsIncrement(t *testing.T) {
	s := sit(t, Friend, "clock = '1+2'\n"+raids+"deck.cards.raid.on_gain = [{ discard_to = 4, who = 'opponent' }]")
	s.play("end, buy raid, pick raid")
	s.clocks(60_000, 62_000, white)
	expect.Equal(t, s.viewOf(white).Can.Undo, false)
}

func TestWithDaysAMoveAChoiceTakesNoTimeFromEitherTurn(t *testing.T) {
	const day = 86_400_000
	s := sit(t, Friend, "clock = '3d'\n"+raids)
	s.play("end")
	expect.OK(t, s.playAfter(2*day, 0, "raid"))
	expect.OK(t, s.playAfter(2*day, 0, "pick raid"))
	s.clocks(3*day, 3*day, black)
}

func TestAtOneDeviceAChoiceIsCoveredLikeATurn(t *testing.T) {
	s := sit(t, Here, "clock = '1+0'\n"+raids)
	s.play("end, raid")
	expect.Equal(t, []any{s.SeatOf(black), s.viewOf(white).Clocks.Covered}, []any{white, true})
	s.play("pick raid")
	expect.Equal(t, []any{s.SeatOf(white), s.viewOf(black).Clocks.Covered}, []any{black, true})
}

func TestUndoStopsAtWhatWasLearntOfTheOtherHand(t *testing.T) {
	for effects, want := range map[string]bool{
		"{ trash = 1 }": true, "{ look = 'hand' }": false, "{ discard_to = 4, who = 'opponent' }": false,
		"{ gain = 'copper', who = 'opponent' }]\nblocks = true\non_gain = [": false,
	} {
		s := sit(t, Friend, "base = 'deck'\ndeck.starting_deck = { x = 5 }\n[deck.cards.x]\neffects = ["+effects+"]")
		s.play("x")
		if got := s.viewOf(white).Can.Undo; got != want {
			t.Errorf("after %s, undo is %v", effects, got)
		}
	}
}

func TestAPendingChoiceSurvivesARestartAndAnExport(t *testing.T) {
	s := sit(t, Friend, raids+"deck.hand_size = 6\ndeck.cards.guard.blocks = true")
	s.play("buy guard, raid")
	events, err := s.Unsaved()
	expect.OK(t, err)
	restored, err := Restore("id", events)
	expect.OK(t, err)
	for _, seat := range []game.Seat{white, black} {
		expect.Equal(t, restored.View(s.now, seat, Nothing), s.viewOf(seat))
	}
	g, err := s.PGN()
	expect.OK(t, err)
	var text strings.Builder
	expect.OK(t, pgn.NewWriter(&text).Write(g))
	if want := "1. <buy guard ()> <shuffle>\n1... <raid (guard)>"; !strings.Contains(text.String(), want) {
		t.Errorf("got\n%s", &text)
	}
}
