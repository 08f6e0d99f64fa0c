package table

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
	"github.com/houserook/houserook/test/expect"
)

const white, black = game.White, game.Black

// testTable is a table under test, with a clock that the test moves.
type testTable struct {
	*Table
	t    *testing.T
	now  Millis
	dice Dice
}

// sit opens a table at which both seats are taken. Against the computer, it has Black.
func sit(t *testing.T, opponent Opponent, ruleFile string) *testTable {
	t.Helper()
	players := Players{White: Player{Seated: true}, Black: Player{Seated: true}}
	if opponent == Computer {
		players.Black.Level = 1
	}
	return open(t, Setup{Opponent: opponent, Players: players}, ruleFile)
}

func open(t *testing.T, setup Setup, ruleFile string) *testTable {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	s := &testTable{t: t, dice: func(g *game.Game) string { return g.Roll(random) }}
	var err error
	setup.Rules, err = rules.Parse([]byte(ruleFile))
	expect.OK(s.t, err)
	s.Table, err = New("id", setup, 0, s.dice)
	expect.OK(s.t, err)
	return s
}

// play takes actions between commas, each for whoever is to act.
func (s *testTable) play(actions string) {
	s.t.Helper()
	for action := range strings.SplitSeq(actions, ", ") {
		expect.OK(s.t, s.Act(s.now, s.ToAct(), s.Seq(), action, 0, s.dice))
	}
}

func (s *testTable) viewOf(seat game.Seat) View { return s.View(s.now, seat, Nothing) }

func (s *testTable) ends(result string, reason game.Reason) {
	s.t.Helper()
	v := s.viewOf(white)
	expect.Equal(s.t, []any{v.Status, v.Result, v.Reason, v.ToAct, v.Legal}, []any{Over, result, reason, game.Nobody, []string{}})
}

func TestAnActionAppliesOnceAndOnlyInItsPosition(t *testing.T) {
	s := sit(t, Friend, "chess")
	expect.Is(t, s.Act(0, black, 0, "e7e5", 0, s.dice), ErrNotYourTurn)
	expect.Is(t, s.Act(0, white, 0, "e2e5", 0, s.dice), game.ErrIllegal)
	expect.Is(t, s.Act(0, white, 1, "e2e4", 0, s.dice), ErrStale)
	expect.Is(t, s.Act(0, white, -1, "e2e4", 0, s.dice), ErrStale)
	expect.Equal(t, s.Version(), 1)

	s.play("e2e4, e7e5")
	expect.OK(t, s.Act(0, white, 0, "e2e4", 0, s.dice))
	expect.Is(t, s.Act(0, white, 0, "d2d4", 0, s.dice), ErrStale)
	expect.Is(t, s.Act(0, black, 0, "e2e4", 0, s.dice), ErrStale)
	expect.Equal(t, []int{s.Seq(), s.Version()}, []int{2, 3})
}

func TestTheMatingMoveCanBeRepeated(t *testing.T) {
	s := sit(t, Here, "chess")
	s.play("f2f3, e7e5, g2g4, d8h4")
	expect.OK(t, s.Act(0, black, 3, "d8h4", 0, s.dice))
	expect.Is(t, s.Act(0, white, 4, "a2a3", 0, s.dice), game.ErrOver)
	s.ends("0-1", game.Checkmate)
	expect.Equal(t, s.SeatOf(white), black)
}

func TestAFriendJoinsOnce(t *testing.T) {
	s := open(t, Setup{Opponent: Friend, Players: Players{White: Player{Seated: true}}}, `clock = "1+0"`)
	s.play("e2e4")
	s.now = 500_000
	expect.Equal(t, []any{s.Status(), s.viewOf(white).Clocks.Running, s.viewOf(white).Can}, []any{Waiting, game.Nobody, Can{Abort: true, Undo: true, Chat: true}})
	expect.Is(t, s.Resign(s.now, white), ErrRefused)

	err := s.Join(s.now, "  Ada\tL. ")
	expect.OK(t, err)
	s.now += 1000
	expect.Equal(t, []any{s.players.Black.Name, s.viewOf(white).Clocks.Black}, []any{"Ada L.", int64(59_000)})
	expect.Is(t, s.Join(s.now, ""), ErrRefused)
}

func TestAbortIsOpenUntilYourOwnFirstMove(t *testing.T) {
	s := sit(t, Friend, "advanced")
	s.play("veterans cdef, veterans -")
	expect.Equal(t, s.viewOf(white).Can.Abort, true)
	s.play("e2e4")
	expect.Is(t, s.Abort(0, white), ErrRefused)
	expect.OK(t, s.Abort(0, black))
	s.ends("*", Aborted)
}

func TestTheRecordIsShownOnlyAfterTheEnd(t *testing.T) {
	s := sit(t, Friend, "deck")
	expect.Equal(t, len(s.viewOf(white).Record), 0)
	expect.OK(t, s.Resign(0, black))
	s.ends("1-0", Resignation)
	expect.Equal(t, len(s.viewOf(game.Nobody).Record), 2)
	expect.Is(t, s.Resign(0, white), game.ErrOver)
}

func TestChatIsOneCleanLineForThePlayersAlone(t *testing.T) {
	s := sit(t, Friend, "chess")
	expect.OK(t, s.Chat(0, white, "<b>hi</b>\r\n\x1b[2J\u202ethere 👨‍👩‍👧"))
	expect.Equal(t, s.viewOf(black).Chat, []Message{{0, white, "<b>hi</b> [2Jthere 👨‍👩‍👧"}})
	expect.Equal(t, s.viewOf(game.Nobody).Chat, []Message{})
	expect.Equal(t, s.Seq(), 0)

	expect.Is(t, s.Chat(0, white, " \n"), ErrInvalid)
	expect.Is(t, s.Chat(0, white, strings.Repeat("é", MaxMessage+1)), ErrInvalid)
	expect.Is(t, s.Rename(0, white, strings.Repeat("é", MaxName+1)), ErrInvalid)
	for range MaxMessages - 1 {
		expect.OK(t, s.Chat(0, white, strings.Repeat("é", MaxMessage)))
	}
	expect.Is(t, s.Chat(0, white, "one more"), ErrRefused)
	expect.OK(t, s.Chat(0, black, "my turn"))
}

func TestAFullLogCanStillBeEnded(t *testing.T) {
	s := sit(t, Friend, "chess")
	for i := 0; s.Version() < MaxEvents; i++ {
		expect.OK(t, s.Rename(0, white, "ab"[i%2:]))
	}
	expect.Is(t, s.Act(0, white, 0, "e2e4", 0, s.dice), ErrRefused)
	expect.Is(t, s.Draw(0, white, Propose), ErrRefused)
	expect.OK(t, s.Resign(0, white))
}

// At every step of random play, a refusal changes nothing, what Can promises is
// granted, a follower's log stays right, and the saved events give the same table.
func TestRandomGamesRestoreFromTheirEvents(t *testing.T) {
	ruleFiles := []string{
		"clock = '1+1'\n[chess]\nclaim_draws = true\nstart = 'chess960'", "base = 'advanced'\nclock = '1d'",
		"base = 'deck'\nclock = '2+0'", "base = 'advanced-deck'\n[deck]\nsuits = true",
	}
	for seed := range 24 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		s := sit(t, []Opponent{Friend, Computer, Here}[seed%3], ruleFiles[seed%len(ruleFiles)])
		follower := s.viewOf(game.Nobody)
		for range 150 {
			s.now += Millis(random.IntN(1500))
			s.Tick(s.now)
			s.askAtRandom(random)
			if random.IntN(4) == 0 {
				news := s.View(s.now, game.Nobody, Seen{Seq: follower.Seq})
				follower.Seq, follower.Log = news.Seq, append(follower.Log[:news.LogFrom], news.Log...)
				expect.Equal(t, follower.Log, s.viewOf(game.Nobody).Log)
			}
		}
		saved, err := s.Unsaved()
		expect.OK(t, err)
		restored, err := Restore("id", saved)
		expect.OK(t, err)
		for _, seat := range []game.Seat{white, black, game.Nobody} {
			expect.Equal(t, restored.View(s.now, seat, Nothing), s.viewOf(seat))
		}
		expect.Equal(t, restored.Summary(), s.Summary())
	}
}

func (s *testTable) askAtRandom(random *rand.Rand) {
	seat := s.SeatOf([]game.Seat{white, black}[random.IntN(2)])
	before, version := s.viewOf(seat), s.Version()
	var err error
	promised := false
	switch answer := []Answer{Propose, Propose, Accept, Decline}[random.IntN(4)]; {
	case random.IntN(60) == 0:
		err, promised = s.Draw(s.now, seat, answer), answer == Propose && before.Can.Draw
	case random.IntN(4) == 0:
		err, promised = s.Takeback(s.now, seat, answer), answer == Propose && (before.Can.Undo || before.Can.Takeback)
	case len(before.Legal) > 0:
		err = s.Act(s.now, seat, before.Seq, before.Legal[random.IntN(len(before.Legal))], Millis(random.IntN(300)), s.dice)
		promised = !errors.Is(err, game.ErrOver)
	}
	if promised {
		expect.OK(s.t, err)
	}
	if err != nil && !errors.Is(err, game.ErrOver) {
		expect.Equal(s.t, s.Version(), version)
	}
}
