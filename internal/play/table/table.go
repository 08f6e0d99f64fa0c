// Package table is a game as people play it: seats, clocks, offers, takebacks
// and chat. It is pure. Time and chance are arguments, and every change is an
// [Event] that the caller saves; [Restore] rebuilds the table from those.
package table

import (
	"cmp"
	"errors"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// The kinds of refusal, besides [game.ErrIllegal] and [game.ErrOver].
var (
	ErrStale       = message.New("table.stale")
	ErrNotYourTurn = message.New("table.not-your-turn")
	ErrRefused     = errors.New("not allowed")
	ErrInvalid     = errors.New("not valid")
)

// MaxEvents bounds a game's log. Past it, the game can only be ended.
const MaxEvents = 20_000

// Millis is a length of time, or a moment on the server's clock, in milliseconds.
type Millis int64

// Dice returns the action of chance that is due in a game.
type Dice func(*game.Game) string

// Setup is what a table starts from.
type Setup struct {
	Rules    rules.Set `json:"rules"`
	Revision int       `json:"revision"`
	Opponent Opponent  `json:"opponent"`
	Players  Players   `json:"players"`
	// Date is by the calendar, which a [Millis] is not: that clock stops with the server.
	Date time.Time `json:"date,omitzero"`
	// In a rematch, Series is the id of the first game, and Rematches counts those since.
	Series    string   `json:"series,omitempty"`
	Rematches int      `json:"rematches,omitempty"`
	Occasion  Occasion `json:"occasion,omitzero"`
	// Actions is a record to play on from. It is saved with the first event's actions, and can't be taken back.
	Actions []string `json:"-"`
}

// Table is one game. It is not safe for concurrent use.
type Table struct {
	Log[Event]
	id       string
	opened   time.Time
	opponent Opponent
	players  Players
	game     *game.Game
	hasDeck  bool
	hasFog   bool
	clock    Clock
	// begun is set once the first turn, which is not timed, has ended.
	begun bool
	// covered stops the clock while two people at one device change places.
	covered bool

	occasion Occasion
	// turnBegan is when the player to act could first take the action that is due.
	turnBegan Millis

	series    string
	rematches int
	// ending is set when the game ends by the table's rules, not the board's.
	ending game.Outcome
	// heading is the part of the summary that never changes.
	heading Overview
	// archived stands in for a game that no longer replays.
	archived *archive

	steps []step // by seq: every change of position, those taken back too
	line  []step // the actions that led to the present position

	offers   Offers
	declined []Declined // since the position last changed
	rematch  string
	chat     []Message
	unread   bySeat[int] // how many of the last messages
}

// bySeat holds a value for each player.
type bySeat[T any] struct{ white, black T }

func (b *bySeat[T]) of(seat game.Seat) *T {
	if seat == game.Black {
		return &b.black
	}
	return &b.white
}

// Of returns the player in a seat.
func (p *Players) Of(seat game.Seat) *Player {
	if seat == game.Black {
		return &p.Black
	}
	return &p.White
}

// New opens a table, and plays any opening actions of chance.
func New(id string, setup Setup, now Millis, dice Dice) (*Table, error) {
	setup.Revision = game.Revision
	for _, player := range []*Player{&setup.Players.White, &setup.Players.Black} {
		name, err := CleanName(player.Name)
		if err != nil {
			return nil, err
		}
		player.Name = name
	}
	t := &Table{id: id}
	if err := t.open(setup); err != nil {
		return nil, message.Wrap(ErrInvalid, "table.bad-rules", "Cause", err)
	}
	if err := t.resume(setup.Actions); err != nil {
		return nil, err
	}
	if _, err := t.roll(dice); err != nil {
		return nil, err
	}
	t.record(Event{Kind: kindOpen, At: now, Setup: &setup, Actions: t.game.Record()})
	return t, nil
}

// resume plays the record that a table starts from.
func (t *Table) resume(actions []string) error {
	if len(actions) == 0 {
		return nil
	}
	if t.opponent == Friend {
		return message.Wrap(ErrInvalid, "table.play-on-with-friend")
	}
	for i, action := range actions {
		if err := t.game.Apply(action); err != nil {
			return message.Wrap(err, "table.bad-record", "Number", i+1, "Cause", err)
		}
	}
	if t.game.Outcome().Over() {
		return message.Wrap(ErrInvalid, "table.play-on-from-end")
	}
	return nil
}

func (t *Table) open(setup Setup) (err error) {
	if t.game, err = game.New(setup.Rules); err != nil {
		return err
	}
	t.opponent, t.players, t.hasDeck = setup.Opponent, setup.Players, setup.Rules.Base.HasDeck()
	t.hasFog, t.occasion = setup.Rules.Chess.Fog, setup.Occasion
	t.series, t.rematches = cmp.Or(setup.Series, t.id), setup.Rematches
	t.heading = Overview{Name: setup.Rules.Name, Base: setup.Rules.Base, Clock: setup.Rules.Clock, Opponent: setup.Opponent}
	t.heading.Pieces = rulebook.OwnLooks(setup.Rules)
	t.heading.ClockBlack, t.heading.Holes = setup.Rules.ClockBlack, setup.Rules.Chess.Holes
	t.clock = NewClock(setup.Rules.Clocks())
	return nil
}

// Join seats a friend in the empty seat.
func (t *Table) Join(now Millis, name string) error {
	name, err := CleanName(name)
	if err != nil {
		return err
	}
	seat := t.emptySeat()
	switch {
	case seat == game.Nobody:
		return message.Wrap(ErrRefused, "table.invitation-taken")
	case t.Status() == Over:
		return game.ErrOver
	}
	t.record(Event{Kind: kindJoin, At: now, By: seat, Text: name})
	return nil
}

// emptySeat returns the seat that nobody has taken, or [game.Nobody].
func (t *Table) emptySeat() game.Seat {
	switch {
	case !t.players.White.Seated:
		return game.White
	case !t.players.Black.Seated:
		return game.Black
	default:
		return game.Nobody
	}
}

// SeatOf returns the seat that the holder of a seat's token plays now. At one
// device that is whoever is to act, or acted last.
func (t *Table) SeatOf(holder game.Seat) game.Seat {
	switch {
	case t.opponent != Here || !holder.IsPlayer():
		return holder
	case t.ToAct().IsPlayer():
		return t.ToAct()
	case len(t.line) > 0:
		return t.line[len(t.line)-1].by
	default:
		return holder
	}
}

// Status returns how far the table has come.
func (t *Table) Status() Status {
	switch {
	case t.archived != nil || t.outcome().Over():
		return Over
	case t.emptySeat() != game.Nobody:
		return Waiting
	default:
		return Playing
	}
}

// ToAct returns the player who is to act, or [game.Nobody].
func (t *Table) ToAct() game.Seat {
	if t.Status() == Over {
		return game.Nobody
	}
	return t.game.ToAct()
}

// ComputerToAct returns the computer's level if it is to act, or else 0.
func (t *Table) ComputerToAct() int {
	if seat := t.ToAct(); seat.IsPlayer() && !t.occasion.Paused {
		return t.players.Of(seat).Level
	}
	return 0
}

// Seq returns the number that the next action must quote.
func (t *Table) Seq() int { return len(t.steps) }

func (t *Table) outcome() game.Outcome {
	if t.ending.Over() {
		return t.ending
	}
	return t.game.Outcome()
}

// hasRoom refuses a change that would not end the game, once the log is full.
func (t *Table) hasRoom() error {
	switch {
	case t.archived != nil:
		return game.ErrOver
	case t.version >= MaxEvents:
		return message.Wrap(ErrRefused, "table.full", "Limit", MaxEvents)
	default:
		return nil
	}
}
