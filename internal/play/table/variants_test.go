package table

import (
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/test/expect"
)

func TestEachSideHasItsOwnClockUnderTimeOdds(t *testing.T) {
	s := sit(t, Friend, "clock = '5+1'\nclock_black = '1+10'")
	s.play("e2e4")
	expect.OK(t, s.playAfter(4000, 0, "e7e5"))
	expect.OK(t, s.playAfter(4000, 0, "g1f3"))
	s.clocks(297_000, 66_000, black)
	expect.Equal(t, s.viewOf(white).Clocks.Odds, &Odds{60_000, 10_000})
}

func TestALongTurnGainsOneIncrementAndIsTakenBackWhole(t *testing.T) {
	s := sit(t, Here, "clock = '1+2'\n[chess]\nturns = [1, 2]")
	s.play("e2e4")
	expect.OK(t, s.playAfter(1000, 0, "e7e5"))
	s.clocks(60_000, 59_000, black)
	expect.OK(t, s.playAfter(1000, 0, "d7d6"))
	s.clocks(60_000, 60_000, white)
	expect.OK(t, s.Takeback(s.now, white, Propose))
	v := s.viewOf(black)
	expect.Equal(t, []any{len(v.Log), v.ToAct, v.Move, v.Moves}, []any{1, black, 1, 2})
}

func TestFogLastsUntilTheTableEndsTheGame(t *testing.T) {
	s := sit(t, Computer, "fog-of-war")
	s.play("e2e4, a7a6")
	expect.Is(t, s.Takeback(0, white, Propose), ErrRefused)
	seen := s.viewOf(white)
	expect.Equal(t, []any{seen.Log[1].Action, seen.Can.Undo, seen.Record}, []any{game.Unseen, false, []string(nil)})
	expect.Equal(t, s.Summary().Board, seen.Start)
	file, err := s.PGN()
	expect.OK(t, err)
	expect.Equal(t, len(file.Moves), 0)

	expect.OK(t, s.Resign(0, white))
	lifted := s.View(0, game.Nobody, Seen{Seq: seen.Seq})
	expect.Equal(t, []any{lifted.InFog, lifted.LogFrom, lifted.Log[1].Action, lifted.Board}, []any{false, 0, "a7a6", s.Summary().Board})
	file, err = s.PGN()
	expect.OK(t, err)
	expect.Equal(t, file.Record(), []string{"e2e4", "a7a6"})
}

func TestAtOneDeviceEachPlayerIsToldTheWholeLogAsTheySawIt(t *testing.T) {
	s := sit(t, Here, "fog-of-war")
	s.play("e2e4")
	seq := s.Seq()
	s.play("a7a6")
	v := s.View(0, white, Seen{Seq: seq})
	expect.Equal(t, []any{v.LogFrom, v.Log[0].Action, v.Log[1].Action}, []any{0, "e2e4", game.Unseen})
}

func TestAClockWaitsWhileTheComputersFurtherMovesAreShown(t *testing.T) {
	s := sit(t, Computer, "clock = '1+0'\n[chess]\nturns = [1, 1, 1, 3]")
	s.play("e2e4, a7a6, d2d4, a6a5, a5a4, a4a3")
	expect.Equal(t, s.viewOf(white).Clocks.Delay, int64(2*showTime))
}
