package table

import (
	"errors"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/test/expect"
)

func (s *testTable) clocks(whites, blacks int64, running game.Seat) {
	s.t.Helper()
	c := s.viewOf(game.Nobody).Clocks
	expect.Equal(s.t, []any{c.White, c.Black, c.Running}, []any{whites, blacks, running})
}

func (s *testTable) playAfter(wait, lag Millis, action string) error {
	s.now += wait
	return s.Act(s.now, s.ToAct(), s.Seq(), action, lag, s.dice)
}

func TestTheClockStartsAfterTheFirstTurnAndAddsTheIncrement(t *testing.T) {
	s := sit(t, Here, "base = 'advanced'\nclock = '1+2'")
	expect.OK(t, s.playAfter(90_000, 0, "veterans e"))
	expect.OK(t, s.playAfter(90_000, 0, "veterans -"))
	s.clocks(60_000, 60_000, game.Nobody)
	expect.OK(t, s.playAfter(90_000, 0, "e2e4"))
	s.clocks(60_000, 60_000, black)
	expect.OK(t, s.playAfter(5000, 0, "e7e5"))
	s.now += 700
	s.clocks(59_300, 57_000, white)
	expect.OK(t, s.Resign(s.now, white))
	s.now += 700
	s.clocks(59_300, 57_000, game.Nobody)
}

func TestATurnOfSeveralActionsGainsOneIncrementAndUndoGivesNoTimeBack(t *testing.T) {
	s := sit(t, Friend, "base = 'deck'\nclock = '1+2'")
	s.play("end")
	expect.OK(t, s.playAfter(1000, 0, "pawn e7e5"))
	s.now += 1000
	expect.OK(t, s.Takeback(s.now, black, Propose))
	expect.OK(t, s.playAfter(1000, 0, "pawn d7d5"))
	s.clocks(60_000, 57_000, black)
	expect.OK(t, s.playAfter(1000, 0, "end"))
	s.clocks(60_000, 58_000, white)
}

func TestDaysAMoveDoNotCarryOver(t *testing.T) {
	const day = 86_400_000
	s := sit(t, Friend, "clock = '3d'")
	s.play("e2e4")
	expect.OK(t, s.playAfter(2*day, 0, "e7e5"))
	s.now += day
	s.clocks(2*day, 3*day, white)
}

func TestLagIsRefundedOnlyWithinTheQuota(t *testing.T) {
	s := sit(t, Friend, "clock = '1+0'")
	s.play("e2e4")
	expect.OK(t, s.playAfter(1000, 80, "e7e5"))
	s.clocks(60_000, 59_080, white)
	expect.OK(t, s.playAfter(30, 80, "a2a3")) // never more than was spent
	s.clocks(60_000, 59_080, black)
	expect.OK(t, s.playAfter(1000, 9000, "a7a6")) // 300 - 80 + 100 is left
	s.clocks(60_000, 58_400, white)
	s.play("b2b3")
	expect.OK(t, s.playAfter(1000, 9000, "b7b6"))
	s.clocks(60_000, 57_500, white)
}

func TestAnActionOnItsWayBeatsTheFlagOnlyByItsLag(t *testing.T) {
	for lag, inTime := range map[Millis]bool{0: false, 100: false, 101: true} {
		s := sit(t, Friend, "clock = '1+0'")
		s.play("e2e4, a7a6, a2a3")
		s.Tick(60_100)
		if err := s.playAfter(60_100, lag, "e7e5"); inTime {
			expect.OK(t, err)
			s.clocks(60_000, 1, white)
		} else {
			expect.Is(t, err, game.ErrOver)
			s.ends("1-0", Timeout)
			s.clocks(60_000, 0, game.Nobody)
		}
	}
}

func TestAFallenFlagDrawsIfTheOpponentCannotWin(t *testing.T) {
	for rank, result := range map[string]string{"RK6": "1-0", "1K6": "1/2-1/2"} {
		s := sit(t, Friend, "clock = '1+0'\n[chess]\nstart = '6kq/8/8/8/8/8/8/"+rank+" w - - 0 1'")
		s.play("b1c1, g8f8, c1b1")
		deadline, _ := s.Deadline()
		s.Tick(deadline - 1)
		expect.Equal(t, []any{deadline, s.Status()}, []any{60_000 + quotaAtStart + quotaPerTurn, Playing})
		s.Tick(deadline)
		s.ends(result, Timeout)
	}
}

func TestAClockWaitsWhileTheComputersCardsAreShown(t *testing.T) {
	s := sit(t, Computer, "base = 'deck'\nclock = '1+0'")
	s.play("end")
	expect.OK(t, s.playAfter(100, 0, "pawn e7e5"))
	expect.Equal(t, s.viewOf(white).Clocks.Delay, int64(0))
	expect.OK(t, s.playAfter(100, 0, "end"))
	s.now += 200
	s.clocks(60_000, 59_800, white)
	expect.Equal(t, s.viewOf(white).Clocks.Delay, int64(700))
	expect.OK(t, s.playAfter(1700, 0, "pawn e2e4"))
	s.now += 100
	s.clocks(58_900, 59_800, white)
}

func TestTheComputerIsChargedForThoughtAndNeverForWaiting(t *testing.T) {
	s := sit(t, Computer, "clock = '1+0'")
	s.play("e2e4, e7e5, g1f3")
	s.now += 600_000
	s.Tick(s.now)
	s.clocks(60_000, 60_000, black)
	expect.OK(t, s.ActAsComputer(s.now, black, s.Seq(), "b8c6", 250, s.dice))
	s.clocks(60_000, 59_750, white)
	s.play("f1b5")
	s.now += 600_000
	expect.OK(t, s.Takeback(s.now, white, Propose))
	s.clocks(60_000, 59_750, white)
}

func TestDaysAMoveStartAfreshAfterATakebackButNotAfterAnUndo(t *testing.T) {
	const hour = 3_600_000
	s := sit(t, Friend, "clock = '2d'")
	s.play("e2e4, e7e5, g1f3")
	s.now += 47 * hour
	expect.OK(t, errors.Join(s.Takeback(s.now, white, Propose), s.Takeback(s.now, black, Accept)))
	s.play("d2d4")
	s.clocks(48*hour, 48*hour, black)

	s = sit(t, Friend, "base = 'deck'\nclock = '2d'")
	s.play("end")
	expect.OK(t, s.playAfter(47*hour, 0, "pawn e7e5"))
	expect.OK(t, s.Takeback(s.now, black, Propose))
	s.clocks(48*hour, hour, black)
}

func TestAnUndoneMoveLosesItsIncrement(t *testing.T) {
	s := sit(t, Here, "clock = '1+30'")
	s.play("e2e4, e7e5")
	for range 3 {
		expect.OK(t, s.playAfter(1000, 0, "g1f3"))
		expect.OK(t, s.Takeback(s.now, black, Propose))
	}
	s.clocks(57_000, 90_000, white)

	// Taking it back never fells a flag.
	expect.OK(t, s.playAfter(56_000, 0, "g1f3"))
	s.play("b8c6")
	s.now += 25_000
	expect.OK(t, errors.Join(s.Takeback(s.now, white, Propose), s.Takeback(s.now, black, Propose)))
	s.clocks(1000, 90_000, white)
}

func TestATakebackToTheStartLeavesTheFirstTurnUntimed(t *testing.T) {
	s := sit(t, Computer, "clock = '1+30'")
	s.play("e2e4, e7e5")
	expect.OK(t, s.Takeback(0, white, Propose))
	s.now += 600_000
	s.Tick(s.now)
	s.clocks(60_000, 60_000, game.Nobody)
	expect.Equal(t, s.viewOf(white).Can.Abort, true)
}

func TestATakebackOfTheFirstReleaseReplaysToTheClocksThatItLeft(t *testing.T) {
	s := sit(t, Here, "clock = '1+30'")
	s.play("e2e4, e7e5")
	expect.OK(t, s.Follow([][]byte{[]byte(`{"kind":"takeback","at":0,"by":"white"}`)}))
	s.now += 1000
	s.clocks(59_000, 90_000, white)
}

func TestAFlagThatFallsInAFirstTurnAbortsTheGame(t *testing.T) {
	for ruleFile, actions := range map[string]string{"clock = '1+0'": "e2e4", "base = 'deck'\nclock = '1+0'": "end, pawn e7e5"} {
		s := sit(t, Friend, ruleFile)
		s.Tick(600_000)
		s.play(actions)
		s.Tick(600_000)
		s.ends("*", Aborted)
	}
}

func TestAtOneDeviceNoClockRunsUnderTheCover(t *testing.T) {
	s := sit(t, Here, "base = 'deck'\nclock = '1+0'")
	s.play("end")
	s.now += 600_000
	s.Tick(s.now)
	s.clocks(60_000, 60_000, game.Nobody)
	expect.Equal(t, s.viewOf(black).Clocks.Covered, true)
	expect.OK(t, s.Cover(s.now, 0, false))
	expect.Equal(t, s.viewOf(black).Clocks.Covered, true)
	for range 2 {
		expect.OK(t, s.Cover(s.now, 1, false))
		s.now += 1000
	}
	expect.OK(t, s.Cover(s.now, 1, true))
	expect.OK(t, s.playAfter(600_000, 0, "pawn e7e5"))
	s.now += 1000
	s.clocks(60_000, 57_000, black)
}
