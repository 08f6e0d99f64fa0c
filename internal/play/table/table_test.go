package table

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

const white, black = game.White, game.Black

// sitting is a table under test, with a clock that the test moves.
type sitting struct {
	*Table
	t    *testing.T
	now  Millis
	dice Dice
}

// sit opens a table at which both seats are taken. Against the computer, it has Black.
func sit(t *testing.T, opponent Opponent, ruleFile string) *sitting {
	t.Helper()
	players := Players{White: Player{Seated: true}, Black: Player{Seated: true}}
	if opponent == Computer {
		players.Black.Level = 1
	}
	return open(t, Setup{Opponent: opponent, Players: players}, ruleFile)
}

func open(t *testing.T, setup Setup, ruleFile string) *sitting {
	t.Helper()
	random := rand.New(rand.NewPCG(1, 2))
	s := &sitting{t: t, dice: func(g *game.Game) string { return g.Roll(random) }}
	var err error
	setup.Rules, err = rules.Parse([]byte(ruleFile))
	s.ok(err)
	s.Table, err = New("id", setup, 0, s.dice)
	s.ok(err)
	return s
}

func (s *sitting) ok(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func (s *sitting) fails(err, want error) {
	s.t.Helper()
	if !errors.Is(err, want) {
		s.t.Fatalf("got error %v, want %v", err, want)
	}
}

func (s *sitting) equal(got, want any) {
	s.t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		s.t.Fatalf("(-want +got)\n%s", diff)
	}
}

// play takes actions between commas, each for whoever is to act.
func (s *sitting) play(actions string) {
	s.t.Helper()
	for action := range strings.SplitSeq(actions, ", ") {
		s.ok(s.Act(s.now, s.ToAct(), s.Seq(), action, 0, s.dice))
	}
}

func (s *sitting) look(seat game.Seat) View { return s.View(s.now, seat, Nothing) }

func (s *sitting) ends(result string, reason game.Reason) {
	s.t.Helper()
	v := s.look(white)
	s.equal([]any{v.Status, v.Result, v.Reason, v.ToAct, v.Legal}, []any{Over, result, reason, game.Nobody, []string{}})
}

func TestAnActionAppliesOnceAndOnlyInItsPosition(t *testing.T) {
	s := sit(t, Friend, "chess")
	s.fails(s.Act(0, black, 0, "e7e5", 0, s.dice), ErrNotYourTurn)
	s.fails(s.Act(0, white, 0, "e2e5", 0, s.dice), game.ErrIllegal)
	s.fails(s.Act(0, white, 1, "e2e4", 0, s.dice), ErrStale)
	s.fails(s.Act(0, white, -1, "e2e4", 0, s.dice), ErrStale)
	s.equal(s.Version(), 1)

	s.play("e2e4, e7e5")
	s.ok(s.Act(0, white, 0, "e2e4", 0, s.dice))
	s.fails(s.Act(0, white, 0, "d2d4", 0, s.dice), ErrStale)
	s.fails(s.Act(0, black, 0, "e2e4", 0, s.dice), ErrStale)
	s.equal([]int{s.Seq(), s.Version()}, []int{2, 3})
}

func TestTheMatingMoveCanBeRepeated(t *testing.T) {
	s := sit(t, Here, "chess")
	s.play("f2f3, e7e5, g2g4, d8h4")
	s.ok(s.Act(0, black, 3, "d8h4", 0, s.dice))
	s.fails(s.Act(0, white, 4, "a2a3", 0, s.dice), game.ErrOver)
	s.ends("0-1", game.Checkmate)
	s.equal(s.SeatOf(white), black)
}

func TestAFriendJoinsOnce(t *testing.T) {
	s := open(t, Setup{Opponent: Friend, Players: Players{White: Player{Seated: true}}}, `clock = "1+0"`)
	s.play("e2e4")
	s.now = 500_000
	s.equal([]any{s.Status(), s.look(white).Clocks.Running, s.look(white).Can}, []any{Waiting, game.Nobody, Can{Abort: true, Undo: true, Chat: true}})
	s.fails(s.Resign(s.now, white), ErrRefused)

	err := s.Join(s.now, "  Ada\tL. ")
	s.ok(err)
	s.now += 1000
	s.equal([]any{s.players.Black.Name, s.look(white).Clocks.Black}, []any{"Ada L.", int64(59_000)})
	s.fails(s.Join(s.now, ""), ErrRefused)
}

func TestAbortIsOpenUntilYourOwnFirstMove(t *testing.T) {
	s := sit(t, Friend, "advanced")
	s.play("veterans cdef, veterans -")
	s.equal(s.look(white).Can.Abort, true)
	s.play("e2e4")
	s.fails(s.Abort(0, white), ErrRefused)
	s.ok(s.Abort(0, black))
	s.ends("*", Aborted)
}

func TestTheRecordIsShownOnlyAfterTheEnd(t *testing.T) {
	s := sit(t, Friend, "deck")
	s.equal(len(s.look(white).Record), 0)
	s.ok(s.Resign(0, black))
	s.ends("1-0", Resignation)
	s.equal(len(s.look(game.Nobody).Record), 2)
	s.fails(s.Resign(0, white), game.ErrOver)
}

func TestChatIsOneCleanLineForThePlayersAlone(t *testing.T) {
	s := sit(t, Friend, "chess")
	s.ok(s.Chat(0, white, "<b>hi</b>\r\n\x1b[2J\u202ethere 👨‍👩‍👧"))
	s.equal(s.look(black).Chat, []Message{{0, white, "<b>hi</b> [2Jthere 👨‍👩‍👧"}})
	s.equal(s.look(game.Nobody).Chat, []Message{})
	s.equal(s.Seq(), 0)

	s.fails(s.Chat(0, white, " \n"), ErrInvalid)
	s.fails(s.Chat(0, white, strings.Repeat("é", MaxMessage+1)), ErrInvalid)
	s.fails(s.Rename(0, white, strings.Repeat("é", MaxName+1)), ErrInvalid)
	for range MaxMessages - 1 {
		s.ok(s.Chat(0, white, strings.Repeat("é", MaxMessage)))
	}
	s.fails(s.Chat(0, white, "one more"), ErrRefused)
	s.ok(s.Chat(0, black, "my turn"))
}

func TestAFullLogCanStillBeEnded(t *testing.T) {
	s := sit(t, Friend, "chess")
	for i := 0; s.Version() < MaxEvents; i++ {
		s.ok(s.Rename(0, white, "ab"[i%2:]))
	}
	s.fails(s.Act(0, white, 0, "e2e4", 0, s.dice), ErrRefused)
	s.fails(s.Draw(0, white, Propose), ErrRefused)
	s.ok(s.Resign(0, white))
}

// At every step of random play, a refusal changes nothing, what Can promises is
// granted, a follower's log stays right, and the saved events give the same table.
func TestRandomSittingsRestoreFromTheirEvents(t *testing.T) {
	ruleFiles := []string{
		"clock = '1+1'\n[chess]\nclaim_draws = true\nstart = 'chess960'", "base = 'advanced'\nclock = '1d'",
		"base = 'deck'\nclock = '2+0'", "base = 'advanced-deck'\n[deck]\nsuits = true",
	}
	for seed := range 24 {
		random := rand.New(rand.NewPCG(uint64(seed), 0))
		s := sit(t, []Opponent{Friend, Computer, Here}[seed%3], ruleFiles[seed%len(ruleFiles)])
		follower := s.look(game.Nobody)
		for range 150 {
			s.now += Millis(random.IntN(1500))
			s.Tick(s.now)
			s.askAtRandom(random)
			if random.IntN(4) == 0 {
				news := s.View(s.now, game.Nobody, Seen{Seq: follower.Seq})
				follower.Seq, follower.Log = news.Seq, append(follower.Log[:news.LogFrom], news.Log...)
				s.equal(follower.Log, s.look(game.Nobody).Log)
			}
		}
		saved, err := s.Unsaved()
		s.ok(err)
		restored, err := Restore("id", saved)
		s.ok(err)
		for _, seat := range []game.Seat{white, black, game.Nobody} {
			s.equal(restored.View(s.now, seat, Nothing), s.look(seat))
		}
		s.equal(restored.Summary(), s.Summary())
	}
}

func (s *sitting) askAtRandom(random *rand.Rand) {
	seat := s.SeatOf([]game.Seat{white, black}[random.IntN(2)])
	before, version := s.look(seat), s.Version()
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
		s.ok(err)
	}
	if err != nil && !errors.Is(err, game.ErrOver) {
		s.equal(s.Version(), version)
	}
}
