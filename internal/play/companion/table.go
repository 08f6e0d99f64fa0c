// Package companion keeps the cards of Deck Chess for two players who move
// wooden pieces. It never sees their board: they declare what happens there.
//
// The package is pure. Time and chance are arguments, and every change is an
// [Event] that the caller saves; [Table.After] rebuilds a table from those.
package companion

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// MaxEvents bounds a table's log, over all of its games.
const MaxEvents = 10_000

// Player is one of the two people at a table. Their colours swap from game to game.
type Player string

// The players, and anyone else.
const (
	Host     Player = "host" // who opened the table
	Guest    Player = "guest"
	Onlooker Player = ""
)

// Event is one saved change. It holds shuffles, so it never leaves the server.
type Event struct {
	By     Player       `json:"by"`
	Action string       `json:"action"`
	At     table.Millis `json:"at"` // Unix time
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

// The two events that are not a player's choice at the table.
const (
	opening = "table open"
	joining = "table join"
)

// Table is two players' games under one rule set. Only Join and Act change it,
// and they are not safe for concurrent use.
type Table struct {
	set    rules.Set
	cards  *deck.Rules
	host   board.Colour
	joined bool
	events []Event

	// The rest belongs to the present game.
	start board.Position
	dealt bool
	now   position
	past  []undoPoint
	log   []Entry
	clock clock
}

// Open makes a table, which then waits for the guest. The rule set must be valid.
func Open(set rules.Set, seat game.Seat, at table.Millis, r *rand.Rand) (*Table, error) {
	t := &Table{}
	setup := &Setup{Rules: set, Revision: game.Revision, Seat: seat}
	return t, t.apply(Event{By: Host, Action: opening, At: at, Setup: setup}, r)
}

// After returns a copy of the table with saved events replayed on it. All of a
// log, after the zero Table, rebuilds that table.
func (t *Table) After(events []Event) (*Table, error) {
	next := *t
	next.events, next.past, next.log = slices.Clone(t.events), slices.Clone(t.past), slices.Clone(t.log)
	for _, e := range events {
		if err := next.apply(e, nil); err != nil {
			// The cause is a fault in what was stored, not in a request: its kind is dropped.
			return nil, fmt.Errorf("the table's event %d doesn't replay: %s", len(next.events), err.Error())
		}
	}
	return &next, nil
}

// Events returns the whole log, which the caller must not change.
func (t *Table) Events() []Event { return t.events }

// Join seats the guest.
func (t *Table) Join(at table.Millis) error {
	return t.apply(Event{By: Guest, Action: joining, At: at}, nil)
}

// Act takes one of the choices or calls that the player's view listed at seq. An
// identical retry succeeds and adds no event. A refusal changes nothing.
func (t *Table) Act(p Player, seq int, action string, at table.Millis, r *rand.Rand) error {
	switch {
	case action == opening || action == joining:
		return errUnknown
	case t.isRepeat(p, seq, action):
		return nil
	case seq != len(t.events):
		return table.ErrStale
	case seq >= MaxEvents:
		return message.Wrap(table.ErrRefused, "companion.full", "Limit", MaxEvents)
	}
	return t.apply(Event{By: p, Action: t.meant(action, t.colour(p)), At: at}, r)
}

// isRepeat also takes a call that both players make at once, or a check that has been declared already, for a repeat.
func (t *Table) isRepeat(p Player, seq int, action string) bool {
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

// apply makes an event happen. With r it rolls what chance decides; without, the event holds that.
func (t *Table) apply(e Event, r *rand.Rand) error {
	d, before := &dice{rand: r, saved: e.Chance}, t.clock
	t.clock = t.clockAt(e.At)
	if err := t.dispatch(e, d); err != nil {
		t.clock = before
		return err
	}
	e.Chance = d.rolled
	t.events = append(t.events, e)
	return nil
}

func (t *Table) dispatch(e Event, d *dice) error {
	switch {
	case len(t.events) == 0:
		return t.open(e.Setup, d)
	case e.Action == joining && t.joined:
		return message.Wrap(table.ErrRefused, "companion.seats-taken")
	case e.Action == joining:
		t.joined = true
		return nil
	case e.By != Host && e.By != Guest:
		return message.Wrap(table.ErrRefused, "companion.not-open")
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
	t.set, t.cards = setup.Rules, standInRules(setup.Rules)
	if setup.Seat == game.Black {
		t.host = board.Black
	}
	return t.setUp(d)
}

// setUp lays out a new game, ready for the deal.
func (t *Table) setUp(d *dice) error {
	start, err := compile.Start(t.set)
	if err != nil {
		return err
	}
	if t.set.Chess.Start == rules.StartChess960 {
		number, err := d.start()
		if err != nil {
			return err
		}
		start = board.Start(number, compile.Variant(t.set))
	}
	t.start, t.dealt, t.now, t.past, t.log = start, false, newPosition(t.cards, &start), nil, nil
	t.clock = newClock(t.set)
	return nil
}

func (t *Table) colour(p Player) board.Colour {
	if p == Host {
		return t.host
	}
	return t.host.Other()
}

// Seat returns the seat that a player has in the present game.
func (t *Table) Seat(p Player) game.Seat {
	if p == Onlooker {
		return game.Nobody
	}
	return seats[t.colour(p)]
}

var seats = [...]game.Seat{board.White: game.White, board.Black: game.Black}

func (t *Table) playing() bool { return t.dealt && !t.now.outcome.Over() }
