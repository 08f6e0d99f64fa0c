package table

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// Summary is a table at a glance, with nothing secret in it. Its JSON is a stored format.
type Summary struct {
	Name     string      `json:"name" doc:"The rule set's name, or empty."`
	Base     rules.Base  `json:"base"`
	Clock    string      `json:"clock"`
	Opponent Opponent    `json:"opponent"`
	Players  Players     `json:"players" doc:"Here, online is always false."`
	Status   Status      `json:"status"`
	ToAct    game.Seat   `json:"to_act"`
	Turn     int         `json:"turn" doc:"The move number of the last action."`
	Board    string      `json:"board"`
	Result   string      `json:"result"`
	Reason   game.Reason `json:"reason"`
}

// Summary returns the table at a glance.
func (t *Table) Summary() Summary {
	if t.archived != nil {
		return t.archived.Summary
	}
	s := t.heading
	s.Players, s.Status, s.ToAct = t.players, t.Status(), t.ToAct()
	s.Turn, s.Board = t.turn(), t.game.Board()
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
// replays to its last board and result. The events are those that could be decoded.
func Archive(id string, last Summary, events []Event, version int) *Table {
	last.Status, last.ToAct = Over, game.Nobody
	set := rules.Default(last.Base)
	if len(events) > 0 && events[0].Setup != nil {
		set = events[0].Setup.Rules
	}
	return &Table{
		id:       id,
		series:   id,
		opponent: last.Opponent,
		players:  last.Players,
		archived: &archive{last, set},
		version:  version,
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
