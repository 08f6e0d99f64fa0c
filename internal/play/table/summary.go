package table

import (
	"encoding/json"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// Summary is what is stored beside a table's events, so that it can be listed without
// being replayed. Its JSON is a stored format.
type Summary struct {
	Overview
	// Companion marks a table that keeps the cards for a real board.
	Companion bool `json:"companion,omitempty"`
	// Unread is White's count of unread messages, then Black's.
	Unread [2]int `json:"unread,omitzero"`
	// Left is White's time, then Black's, at the moment Since. Only a game in play on a clock has it.
	Left [2]Millis `json:"left,omitzero"`
	// Since is when the clock of the player to act was started, if it is running.
	Since *Millis `json:"since,omitempty"`
}

// Overview is a table at a glance, with nothing secret in it.
type Overview struct {
	Name       string          `json:"name" doc:"The rule set's name, or empty."`
	Base       rules.Base      `json:"base"`
	Clock      string          `json:"clock"`
	ClockBlack string          `json:"clock_black,omitempty"`
	Opponent   Opponent        `json:"opponent"`
	Players    Players         `json:"players" doc:"Here, online is always false."`
	Status     Status          `json:"status"`
	ToAct      game.Seat       `json:"to_act"`
	Turn       int             `json:"turn" doc:"The move number of the last action."`
	Board      string          `json:"board" doc:"While fog lasts, the start's."`
	Holes      []string        `json:"holes,omitempty"`
	Pieces     []rulebook.Look `json:"pieces,omitempty" doc:"The pieces and ranks that the rules add or change."`
	Result     string          `json:"result"`
	Reason     game.Reason     `json:"reason"`
	Offers     Offers          `json:"offers,omitzero" doc:"Absent if there are none."`
	Occasion   Occasion        `json:"occasion,omitzero"`
}

// TimeLeft is the two clocks of a listed game, as the list was made.
type TimeLeft struct {
	White   Millis    `json:"white_ms"`
	Black   Millis    `json:"black_ms"`
	Running game.Seat `json:"running" doc:"Whose clock is running, or none."`
}

// TimeLeft returns the clocks at a moment, or nil unless the game is in play on a clock.
func (s *Summary) TimeLeft(now Millis) *TimeLeft {
	if s.Left == [2]Millis{} {
		return nil
	}
	c := Clock{left: bySeat[Millis]{s.Left[0], s.Left[1]}, running: game.Nobody}
	if s.Since != nil {
		c.running, c.since = s.ToAct, *s.Since
	}
	return &TimeLeft{c.Remaining(game.White, now), c.Remaining(game.Black, now), c.running}
}

// UnreadBy returns how many messages a player has yet to read.
func (s *Summary) UnreadBy(seat game.Seat) int {
	if seat == game.Black {
		return s.Unread[1]
	}
	return s.Unread[0]
}

// Summary returns the table at a glance.
func (t *Table) Summary() Summary {
	if t.archived != nil {
		return t.archived.Summary
	}
	s := Summary{Overview: t.heading, Unread: [2]int{t.unread.white, t.unread.black}}
	s.Offers, s.Occasion = t.offers, t.occasion
	if t.Status() != Over {
		s.Left = [2]Millis{t.clock.left.white, t.clock.left.black}
	}
	if _, running := t.flagDeadline(); running {
		s.Since = new(t.clock.since)
	}
	s.Players, s.Status, s.ToAct = t.players, t.Status(), t.ToAct()
	if s.Turn, s.Board = t.turn(), t.game.Board(); t.game.Foggy() {
		s.Board = t.game.ViewFrom(game.Nobody, t.game.Len()).Start
	}
	s.Result, s.Reason = t.result()
	return s
}

func (t *Table) turn() int {
	if n := t.game.Len(); n > 0 {
		return t.game.Event(n - 1).Turn
	}
	return 0
}

// Archive returns a table that can only be read, for a stored game that no longer
// replays to its last board and result. It may have been a companion table.
func Archive(id string, last Summary, events [][]byte) *Table {
	last.Status, last.ToAct = Over, game.Nobody
	set := rules.Default(last.Base)
	var first Event
	if len(events) > 0 && json.Unmarshal(events[0], &first) == nil && first.Setup != nil {
		set = first.Setup.Rules
	}
	return &Table{
		id:       id,
		series:   id,
		opponent: last.Opponent,
		players:  last.Players,
		occasion: last.Occasion,
		archived: &archive{last, set},
		Log:      Log[Event]{version: len(events)},
	}
}

// archive is all that is left of a game that no longer replays.
type archive struct {
	Summary
	rules rules.Set
}

func (a *archive) view(seat game.Seat) game.View {
	return game.View{
		Seat:    seat,
		Rules:   a.rules,
		ToAct:   game.Nobody,
		Phase:   game.PhaseOver,
		Turn:    a.Turn,
		Result:  a.Result,
		Reason:  a.Reason,
		Legal:   []string{},
		Options: []game.Option{},
		Board:   a.Board,
		Start:   a.Board,
		Log:     []game.Event{},
	}
}
