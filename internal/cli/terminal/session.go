// Package terminal plays a game by typing: on a coloured full screen, or line by
// line for pipes and screen readers. Both drive one [Session], which keeps the
// rules of the table and draws only from a seat's view.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// Setup says what to play, and who plays it.
type Setup struct {
	Rules rules.Set
	// Record is the actions that a saved game goes on from.
	Record []string
	// Person is the seat that plays the computer, or Nobody for two people.
	Person game.Seat
	Level  int
	Random *rand.Rand
	Now    func() time.Time
}

// Session is one game at the keyboard. It is not safe for concurrent use.
type Session struct {
	setup   Setup
	book    rulebook.Book
	table   *table.Table
	flipped bool
	// looking is who last said that they have the screen to themselves.
	looking game.Seat
}

// New opens a session, and plays the setup's record.
func New(setup Setup) (*Session, error) {
	players, opponent := table.Players{White: table.Player{Seated: true}, Black: table.Player{Seated: true}}, table.Here
	if setup.Person.IsPlayer() {
		players.Of(setup.Person.Opponent()).Level, opponent = setup.Level, table.Computer
	}
	if _, err := game.Replay(setup.Rules, setup.Record); err != nil {
		return nil, err
	}
	s := &Session{setup: setup, book: rulebook.Write(setup.Rules), flipped: setup.Person == game.Black}
	var err error
	s.table, err = table.New("", table.Setup{Rules: setup.Rules, Opponent: opponent, Players: players, Date: setup.Now()}, s.now(), s.dice)
	for err == nil && len(s.setup.Record) > 0 {
		err = s.act(s.nextRecorded())
	}
	return s, err
}

func (s *Session) now() table.Millis { return table.Millis(s.setup.Now().UnixMilli()) }

func (s *Session) nextRecorded() (action string) {
	action, s.setup.Record = s.setup.Record[0], s.setup.Record[1:]
	return action
}

func (s *Session) dice(g *game.Game) string {
	if len(s.setup.Record) > 0 {
		return s.nextRecorded()
	}
	return g.Roll(s.setup.Random)
}

func (s *Session) act(action string) error {
	return s.table.Act(s.now(), s.table.ToAct(), s.table.Seq(), action, 0, s.dice)
}

func (s *Session) over() bool { return s.table.Status() == table.Over }

// covered reports whether the hands, or the views through the fog, are hidden while two people change places.
func (s *Session) covered() bool {
	return !s.setup.Person.IsPlayer() && s.setup.Rules.HasSecrets() && !s.over() && s.looking != s.table.ToAct()
}

// uncover shows the next player's hand, and so starts their clock.
func (s *Session) uncover() {
	s.looking = s.table.ToAct()
	_ = s.table.Cover(s.now(), s.table.Seq(), false) // a game that is over has no cover
}

// seat returns whose view is on the screen.
func (s *Session) seat() game.Seat {
	switch {
	case s.setup.Person.IsPlayer():
		return s.setup.Person
	case s.covered():
		return game.Nobody
	default:
		return s.table.ToAct()
	}
}

func (s *Session) view() *table.View {
	s.table.Tick(s.now())
	v := s.table.View(s.now(), s.seat(), table.Nothing)
	return &v
}

// A search looks for one action, and may run on another goroutine.
type search func(context.Context) (string, error)

const (
	hintLevel = 6
	// On a clock, a search gets this share of the time left, and then gives way to a quick one.
	clockShare   = 30
	hurriedLevel = 2
)

// think prepares a search for the player to act, from that player's view alone.
func (s *Session) think(level int) search {
	v, seed := s.table.View(s.now(), s.table.ToAct(), table.Nothing), s.setup.Random.Uint64()
	return func(ctx context.Context) (string, error) {
		if v.Clocks == nil {
			return bot.Choose(ctx, v.View, level, seed)
		}
		timed, cancel := context.WithTimeout(ctx, timeLeft(v.Clocks, v.Seat)/clockShare)
		defer cancel()
		action, err := bot.Choose(timed, v.View, level, seed)
		if errors.Is(err, context.DeadlineExceeded) {
			return bot.Choose(ctx, v.View, min(level, hurriedLevel), seed)
		}
		return action, err
	}
}

// playComputers plays the action that the computer has found; it is no error that its flag fell meanwhile.
func (s *Session) playComputers(action string) error {
	if err := s.act(action); err != nil && !errors.Is(err, game.ErrOver) {
		return fmt.Errorf("the computer's action was refused: %w", err)
	}
	return nil
}

func timeLeft(c *table.Clocks, seat game.Seat) time.Duration {
	if seat == game.Black {
		return time.Duration(c.Black) * time.Millisecond
	}
	return time.Duration(c.White) * time.Millisecond
}
