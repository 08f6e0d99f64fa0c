// Package companion keeps the cards of Deck Chess for two players who move
// wooden pieces. It never sees their board: they declare what happens there.
//
// It is a kind of table, and is pure like any other: time and chance are arguments,
// and every change is an [Event] that the host saves.
package companion

import (
	"errors"
	"math/rand/v2"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// MaxEvents bounds a table's log, over all of its games.
const MaxEvents = 10_000

// Person is one of the two people at a table. Their colours swap from game to game.
type Person string

// The players.
const (
	Host  Person = "host" // who opened the table
	Guest Person = "guest"
)

// SettingUp is the status between the guest's coming and the deal.
const SettingUp table.Status = "setup"

// Event is one change to a table. Its JSON is a stored format. It holds shuffles, so it is a secret.
type Event struct {
	By     Person       `json:"by"`
	Action string       `json:"action"`
	At     table.Millis `json:"at"`
	// Chance holds the shuffles that the action caused, or the Chess960 start that it drew.
	Chance []string `json:"chance,omitempty"`
	// Setup is set on the first event alone.
	Setup *Setup `json:"setup,omitempty"`
}

// Setup is what a table starts from.
type Setup struct {
	Rules    rules.Set `json:"rules"`
	Revision int       `json:"revision"`
	// Seat is the host's in the first game.
	Seat game.Seat `json:"seat"`
}

// The events that are not a player's choice at the table.
const (
	opening  = "table open"
	joining  = "table join"
	flagFall = "table flag"
)

// Table is two players' games under one rule set. It is not safe for concurrent use.
type Table struct {
	table.Log[Event]
	id    string
	title string
	rules *compile.Rules
	cards *deck.Rules
	// The host's colour in the first game, and in the present one.
	hostFirst, host board.Colour
	joined          bool
	events          []Event // by seq, to tell a repeat

	// The rest belongs to the present game.
	start board.Position
	dealt bool
	now   position
	past  []undoPoint
	log   []Entry
	clock clock
}

// New opens a table, which then waits for the guest. The rule set must be valid.
func New(id string, set rules.Set, seat game.Seat, now table.Millis, r *rand.Rand) (*Table, error) {
	t := &Table{id: id}
	return t, t.record(Event{By: Host, Action: opening, At: now, Setup: &Setup{set, game.Revision, seat}}, r)
}

// Restore rebuilds a table from its saved events.
func Restore(id string, events [][]byte) (*Table, error) {
	if len(events) == 0 {
		return nil, errors.New("the log is empty")
	}
	t := &Table{id: id}
	return t, t.Follow(events)
}

// Follow goes on with events that have been saved already. After an error, the table must be thrown away.
func (t *Table) Follow(events [][]byte) error {
	return t.Replay(events, func(e Event) error { return t.apply(&e, nil) })
}

// Join seats the guest. At a real board, players need no names.
func (t *Table) Join(now table.Millis, _ string) error {
	if t.joined {
		return message.Wrap(table.ErrRefused, "companion.seats-taken")
	}
	return t.record(Event{By: Guest, Action: joining, At: now}, nil)
}

// Act takes one of the choices or calls that a seat's view listed at seq. A
// repeat succeeds and adds no event. A refusal changes nothing.
func (t *Table) Act(now table.Millis, seat game.Seat, seq int, action string, r *rand.Rand) error {
	if seq >= 0 && seq < t.Seq() && t.events[seq].Action == flagFall {
		seq++ // a flag takes away no choice
	}
	p := Guest
	if seat == seats[t.host] {
		p = Host
	}
	switch {
	case action == opening || action == joining || action == flagFall:
		return errUnknown
	case t.isRepeat(p, seq, action):
		return nil
	case seq != t.Seq():
		return table.ErrStale
	case seq >= MaxEvents:
		return message.Wrap(table.ErrRefused, "companion.full", "Limit", MaxEvents)
	}
	return t.record(Event{By: p, Action: t.meant(action, t.colour(p)), At: now}, r)
}

// isRepeat also takes a call that both players make at once, or a check that has been declared already, for a repeat.
func (t *Table) isRepeat(p Person, seq int, action string) bool {
	if action == "declare check" && t.checked() != game.Nobody && !t.canCheck(t.colour(p)) {
		return true
	}
	if seq < 0 || seq >= len(t.events) {
		return false
	}
	past := t.events[seq]
	if callNamed(action) != nil {
		return past.Action == action || strings.HasPrefix(past.Action, action+" ")
	}
	return past.By == p && past.Action == action
}

func (t *Table) record(e Event, r *rand.Rand) error {
	err := t.apply(&e, r)
	if err == nil {
		t.Append(e)
	}
	return err
}

// apply makes an event happen. With r it rolls what chance decides, and puts that in the event; without, it is there.
func (t *Table) apply(e *Event, r *rand.Rand) error {
	d, before := &dice{rand: r, saved: e.Chance}, t.clock
	t.stopClock(e.At)
	if err := t.dispatch(e, d); err != nil {
		t.clock = before
		return err
	}
	t.startClock(e.At)
	e.Chance = d.rolled
	t.events = append(t.events, Event{By: e.By, Action: e.Action})
	return nil
}

func (t *Table) dispatch(e *Event, d *dice) error {
	switch {
	case len(t.events) == 0:
		return t.open(e.Setup, d)
	case e.Action == joining:
		t.joined = true
		return nil
	case e.Action == flagFall:
		return nil
	}
	side := t.colour(e.By)
	if c := callNamed(e.Action); c != nil {
		return t.call(c, side, d)
	}
	return t.choose(e.Action, side, d)
}

func (t *Table) open(setup *Setup, d *dice) error {
	if setup == nil || !setup.Rules.Base.HasDeck() {
		return message.Wrap(table.ErrInvalid, "companion.no-cards")
	}
	r, err := compile.New(setup.Rules)
	if err != nil {
		return err
	}
	t.rules, t.cards, t.title = r, standInRules(*r.Deck), rulebook.Title(setup.Rules)
	if setup.Seat == game.Black {
		t.hostFirst, t.host = board.Black, board.Black
	}
	return t.setUp(d)
}

// setUp lays out a new game, ready for the deal.
func (t *Table) setUp(d *dice) error {
	start := t.rules.Start
	if t.rules.DrawsStart {
		number, err := d.start()
		if err != nil {
			return err
		}
		start = board.Start(number, t.rules.Variant)
	}
	t.start, t.dealt, t.now, t.past, t.log = start, false, newPosition(t.cards, &start), nil, nil
	t.clock = newClock(t.rules.Set)
	return nil
}

func (t *Table) colour(p Person) board.Colour {
	if p == Host {
		return t.host
	}
	return t.host.Other()
}

// SeatOf returns the present seat of whoever had a seat in the first game, as their token says.
func (t *Table) SeatOf(holder game.Seat) game.Seat {
	if t.host != t.hostFirst {
		return holder.Opponent()
	}
	return holder
}

// PlayerID names the player who had a seat in the first game.
func (t *Table) PlayerID(holder game.Seat) string { return t.id + " " + string(holder) }

// Seq returns the number that the next action must quote.
func (t *Table) Seq() int { return len(t.events) }

var seats = [...]game.Seat{board.White: game.White, board.Black: game.Black}

func (t *Table) playing() bool { return t.dealt && !t.now.outcome.Over() }
