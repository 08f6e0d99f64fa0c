package companion

import (
	"encoding/json"
	"errors"
	"os"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

func TestNoHandIsSeenUntilBothHaveJoinedAndOneDeals(t *testing.T) {
	opened, err := New("id", rules.Default(rules.BaseAdvancedDeck), game.White, 0, nil)
	expect.OK(t, err)
	(&testTable{Table: opened, t: t}).refuses(white, "table deal", table.ErrRefused)

	s := seated(t, rules.Default(rules.BaseAdvancedDeck))
	if v := s.viewOf(white); v.Status != "setup" || v.Veterans != 4 || v.Mine != nil || len(v.Choices) > 0 {
		t.Errorf("before the deal: %+v", v)
	}
	s.refuses(white, "end", table.ErrRefused)
	s.refuses(white, "declare resignation", table.ErrRefused)
	expect.Equal(t, errors.Is(s.Join(0, ""), table.ErrRefused), true)

	s.do(black, "table deal")
	expect.Equal(t, strings.Join(s.viewOf(black).Mine.Hand, " "), "copper copper copper pawn pawn")
	expect.Equal(t, s.choicesOf(white), "end, pawn, pawn move")
	expect.Equal(t, s.choicesOf(black), "")
}

func TestRulesWithoutCardsAreRefused(t *testing.T) {
	_, err := New("id", rules.Default(rules.BaseAdvanced), game.White, 0, nil)
	expect.Equal(t, errors.Is(err, table.ErrInvalid), true)
}

func TestARefusalChangesNothing(t *testing.T) {
	s := dealt(t, "clock = '5+0'")
	s.at = 1000
	s.refuses(black, "pawn move", table.ErrNotYourTurn)
	for _, action := range []string{"", "queen move", "buy gold", "pawn e2e4", "escape", "shuffle pawn", opening, joining, flagFall} {
		s.refuses(white, action, game.ErrIllegal)
	}
}

func TestARetryAppliesOnceAndAStaleActionNotAtAll(t *testing.T) {
	s := dealt(t, "")
	seq := s.viewOf(white).Seq
	expect.OK(t, s.Act(0, game.White, seq, "pawn move", s.rand))
	expect.OK(t, s.Act(0, game.White, seq, "pawn move", s.rand))
	expect.Equal(t, len(s.viewOf(white).Played), 1)
	for _, stale := range []int{-1, seq, seq + 2} {
		expect.Is(t, s.Act(0, game.White, stale, "end", s.rand), table.ErrStale)
	}
}

func TestUndoStopsWhereACardWasDrawn(t *testing.T) {
	s := dealt(t, "[deck]\nbuys = 2\nhand_size = 4\nstarting_deck = { pawn = 3, knight = 3 }")
	s.refuses(white, "table undo", table.ErrRefused)
	s.do(white, "knight move")
	s.refuses(white, "table undo", table.ErrRefused)

	hand := asJSON(t, s.viewOf(white).Mine)
	s.do(white, "pawn move", "declare check", "buy copper")
	s.refuses(black, "table undo", table.ErrRefused)
	s.do(white, "table undo").do(black, "table undo").do(white, "table undo")
	s.refuses(white, "table undo", table.ErrRefused)
	v := s.viewOf(white)
	expect.Equal(t, asJSON(t, v.Mine), hand)
	expect.Equal(t, v.Supply[0], game.Pile{Card: "copper", Count: 54})
	expect.Equal(t, v.Frozen || v.Log[0].Undone || !v.Log[1].Undone, false)

	s.do(white, "pawn move", "end")
	s.refuses(white, "table undo", table.ErrRefused)
}

func TestACheckFreezesTheBoardAndMustBeAnswered(t *testing.T) {
	s := dealt(t, "")
	s.refuses(white, "declare check", table.ErrRefused)
	s.do(white, "pawn move", "declare check")
	expect.Equal(t, s.choicesOf(white), "end, pawn")
	s.do(white, "end")
	expect.Equal(t, s.choicesOf(black), "escape, pawn move")
	s.refuses(black, "buy copper", game.ErrIllegal)

	// An escape ends its turn, so a check that it gives is declared late.
	s.do(black, "escape").do(white, "declare check")
	expect.Equal(t, s.viewOf(white).Check, game.White)
	expect.Equal(t, s.viewOf(white).Black.Checks, 1)
	s.do(white, "declare no-check")
	expect.Equal(t, s.viewOf(white).Black.Checks, 0)
	expect.Equal(t, s.choicesOf(white), "end, pawn, pawn move")
}

func TestAStartFromAFENSaysWhoBeginsAndWhetherInCheck(t *testing.T) {
	s := dealt(t, "[chess]\nstart = '4k3/8/8/8/8/8/8/4RK2 b - - 0 1'")
	expect.Equal(t, s.choicesOf(black), "escape, pawn move")
	expect.Equal(t, s.do(black, "escape").viewOf(white).Turn, 2)
}

func TestUnderMustMoveACardWithAGainIsNotPlayedAlone(t *testing.T) {
	s := dealt(t, "[deck]\nmust_move = true\nstarting_deck = { bishop = 1, rook = 1 }\n[deck.cards.bishop]\ngain = 1")
	expect.Equal(t, s.choicesOf(white), "bishop gain copper, bishop move, end, rook, rook move")
}

func TestCardsMayBeNamedLikeCalls(t *testing.T) {
	s := dealt(t, "[deck]\nstarting_deck = { table = 1, declare = 1 }\n[deck.cards.table]\nactions = 1\n[deck.cards.declare]\nmoves = 'P'")
	expect.Equal(t, s.do(white, "table", "declare move", "declare check").viewOf(white).Check, game.Black)
}

func TestEachEndingHasItsResult(t *testing.T) {
	for _, c := range []struct {
		rules, actions, result string
		reason                 game.Reason
	}{
		{"", "pawn move,declare checkmate", "1-0", game.Checkmate},
		{"", "pawn move,end,declare checkmate", "1-0", game.Checkmate},
		{"", "end,declare stalemate", "1/2-1/2", game.Stalemate},
		{"chess.stalemate = 'win'", "end,declare stalemate", "1-0", game.Stalemate},
		{"chess.stalemate = 'loss'", "end,declare stalemate", "0-1", game.Stalemate},
		{"chess.hill = true", "pawn move,declare hill", "1-0", game.Hill},
		{"chess.checks_to_win = 1", "pawn move,declare check", "1-0", game.Checks},
		{"chess.quiet_limit = 1", "end,end,declare quiet-limit", "1/2-1/2", game.QuietLimit},
		{"deck.turn_limit = 1", "end,end", "1/2-1/2", game.TurnLimit},
		{"", "declare insufficient-material", "1/2-1/2", game.InsufficientMaterial},
		{"", "declare agreement", "1/2-1/2", table.Agreement},
		{"", "declare resignation", "0-1", table.Resignation},
	} {
		s := dealt(t, c.rules)
		for action := range strings.SplitSeq(c.actions, ",") {
			s.do(s.toAct(), action)
		}
		if v := s.viewOf(onlooker); v.Result != c.result || v.Reason != c.reason || v.Status != "over" {
			t.Errorf("%s %s: got %s by %s", c.rules, c.actions, v.Result, v.Reason)
		}
		s.refuses(white, "end", game.ErrOver)
	}
}

func TestAMateGoesToWhoeverGaveItThoughTheLoserTappedOn(t *testing.T) {
	for _, answer := range []string{"escape", "pawn move"} {
		s := dealt(t, "").do(white, "pawn move", "declare check", "end").do(black, answer)
		expect.Equal(t, s.viewOf(white).Winners["declare checkmate"], game.White)
		expect.Equal(t, s.do(white, "declare checkmate").viewOf(black).Result, "1-0")
		// The answer may have been a mate itself, and either player can name either winner.
		expect.Equal(t, s.do(black, "table undo", "declare checkmate").viewOf(black).Result, "0-1")
		expect.Equal(t, s.do(black, "table undo", "declare checkmate white").viewOf(black).Result, "1-0")
	}
}

func TestACheckCountsOnceHoweverOftenItIsDeclared(t *testing.T) {
	s := dealt(t, "").do(white, "pawn move")
	seq := s.viewOf(white).Seq
	expect.OK(t, errors.Join(s.Act(0, game.White, seq, "declare check", s.rand), s.Act(0, game.Black, seq, "declare check", s.rand)))
	v := s.do(white, "declare check", "end").do(black, "declare check").viewOf(white)
	expect.Equal(t, [...]any{v.Seq, v.Check, v.White.Checks}, [...]any{seq + 2, game.Black, 1})
}

func TestEndingsThatCannotBeSoAreNotOffered(t *testing.T) {
	expect.Equal(t, strings.Join(dealt(t, "deck.suits = true").viewOf(white).Calls, ", "), "declare stalemate, declare agreement, declare resignation")
}

func TestEitherPlayerUndoesAnEndingAndTheNextGameSwapsColours(t *testing.T) {
	s := dealt(t, "").do(white, "pawn move", "declare checkmate").do(black, "table undo")
	expect.Equal(t, s.viewOf(white).Status, "playing")
	s.do(white, "buy silver").do(black, "declare resignation", "table again")
	if v := s.viewOf(Host); v.Seat != game.Black || v.Status != "setup" || len(v.Log) > 0 || len(v.White.Owned) != 2 {
		t.Errorf("the next game: %+v", v)
	}
	expect.Equal(t, s.do(Host, "table deal").choicesOf(Guest), "end, pawn, pawn move")
}

func TestTheClockTimesTurns(t *testing.T) {
	s := seated(t, deckRules(t, "clock = '1+2'"))
	reads := func(at table.Millis, want Clocks) {
		t.Helper()
		s.at = at
		expect.Equal(t, *s.viewOf(white).Clock, want)
	}
	reads(9000, Clocks{60_000, 60_000, game.Nobody, false})
	s.do(white, "table deal", "pawn move")
	reads(14_000, Clocks{55_000, 60_000, game.White, false})
	s.do(white, "end")
	reads(15_000, Clocks{57_000, 59_000, game.Black, false})
	s.do(white, "table pause")
	reads(99_000, Clocks{57_000, 59_000, game.Nobody, true})
	s.do(black, "table resume").refuses(white, "declare timeout", table.ErrRefused)
	reads(158_000, Clocks{57_000, 0, game.Black, false})
	s.do(black, "end")
	reads(159_000, Clocks{56_000, 0, game.White, false})
	expect.Equal(t, s.do(white, "declare timeout").viewOf(white).Result, "1-0")

	expect.Equal(t, dealt(t, "clock = '3d'").viewOf(white).Clock, nil)
}

func TestAFullTableRefusesMore(t *testing.T) {
	s := dealt(t, "")
	s.events = append(s.events, make([]Event, MaxEvents)...)
	s.refuses(white, "end", table.ErrRefused)
}

// The file is a log as the first release saved it. It must never be changed.
func TestASavedTableStillOpens(t *testing.T) {
	saved, err := os.ReadFile("testdata/saved.json")
	expect.OK(t, err)
	var lines []json.RawMessage
	expect.OK(t, json.Unmarshal(saved, &lines))
	var events [][]byte
	for _, line := range lines {
		events = append(events, line)
	}
	restored, err := Restore("id", events)
	expect.OK(t, err)
	v := restored.View(0, game.Black)
	expect.Equal(t, v.Start, "bbqnnrkr/pppppppp/8/8/8/8/PPPPPPPP/BBQNNRKR")
	expect.Equal(t, asJSON(t, v.Mine), `{"hand":["copper","copper","knight","pawn","pawn"],"draw":["copper"],"discard":[],"suits":["3d"],"purse":4}`)
	expect.Equal(t, *v.Clock, Clocks{296_000, 293_000, game.White, false})

	events[2] = []byte(`{"by":"host","action":"table deal"}`)
	if _, err := Restore("id", events); err == nil {
		t.Error("a deal without its shuffles replays")
	}
}
