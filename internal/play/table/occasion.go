package table

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
)

// Occasion is the club or the tournament that a game is played for. The names in such a game are fixed,
// it has no rematch, and its chat closes when it ends. In a tournament it has no takeback, hint or abort either.
type Occasion struct {
	Club       string `json:"club,omitempty" doc:"Only its members may then watch."`
	Tournament string `json:"tournament,omitempty"`
	Name       string `json:"name"`
	Round      int    `json:"round,omitempty"`
	Board      int    `json:"board,omitempty"`
	Grace      Millis `json:"no_show_ms,omitempty" doc:"How long each player has for their first turn."`

	Muted  bool `json:"muted,omitempty" doc:"The players can't chat."`
	Paused bool `json:"paused,omitempty" doc:"No clock runs, and nobody can act."`
}

// The endings of a game in a tournament.
const (
	NoShow      game.Reason = "no-show"
	Adjudicated game.Reason = "adjudicated" // the organiser gave the result
)

// Occasion returns what the game is played for, or the zero Occasion.
func (t *Table) Occasion() Occasion { return t.occasion }

func (t *Table) isArranged() bool   { return t.occasion != Occasion{} }
func (t *Table) inTournament() bool { return t.occasion.Tournament != "" }

// Regulate pauses a game in play or lets it go on, and turns its chat off or on.
func (t *Table) Regulate(now Millis, paused, muted bool) {
	if t.Status() != Over && (paused != t.occasion.Paused || muted != t.occasion.Muted) {
		t.record(Event{Kind: kindRegulate, At: now, Paused: paused, Muted: muted, Refund: t.uncharged(now)})
	}
}

func (t *Table) applyRegulation(e Event) {
	if t.occasion.Muted = e.Muted; e.Paused != t.occasion.Paused {
		t.clock.Stop(e.At, e.Refund)
		t.occasion.Paused, t.turnBegan = e.Paused, e.At
		t.startClock(e.At)
	}
}

// Adjudicate ends a game in play, with a winner or as a draw.
func (t *Table) Adjudicate(now Millis, winner game.Seat) {
	if t.Status() != Over {
		t.end(now, game.Nobody, Adjudicated, winner)
	}
}

// Annul ends a game in play with no result.
func (t *Table) Annul(now Millis) {
	if t.Status() != Over {
		t.end(now, game.Nobody, Aborted, game.Nobody)
	}
}

// hasHadTurn reports whether a player has finished a turn.
func (t *Table) hasHadTurn(seat game.Seat) bool {
	return slices.ContainsFunc(t.line, func(s step) bool { return s.endsTurn && s.by == seat })
}

// noShowDeadline returns when the person to act forfeits, if this is their first turn of a game in a tournament.
func (t *Table) noShowDeadline() (Millis, bool) {
	waiting := t.occasion.Grace > 0 && !t.occasion.Paused && t.Status() == Playing
	return t.turnBegan + t.occasion.Grace, waiting && t.ComputerToAct() == 0 && !t.hasHadTurn(t.ToAct())
}

var errPaused = message.Wrap(ErrRefused, "tournaments.paused")
