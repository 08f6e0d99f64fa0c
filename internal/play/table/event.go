package table

import (
	"errors"
	"fmt"

	"github.com/houserook/houserook/game"
)

// Event is one change to a table. Its JSON is a stored format: fields and kinds
// may be added, never changed. It holds shuffles, so it is a secret.
type Event struct {
	Kind kind      `json:"kind"`
	At   Millis    `json:"at"`
	By   game.Seat `json:"by,omitempty"`

	Setup *Setup `json:"setup,omitempty"`
	// Actions is a player's action, if any, and the actions of chance that it caused.
	Actions []string `json:"actions,omitempty"`
	// Refund is the time that the running clock was let off: a player's lag, or the computer's wait for a processor.
	Refund Millis `json:"refund,omitempty"`
	// Covered says that the hand at one device is covered after this event.
	Covered bool `json:"covered,omitempty"`
	// Keep is how many of the game's actions a takeback leaves.
	Keep int `json:"keep,omitempty"`
	// SetsClocksBack is set on a takeback. Those of the first release lack it, and left the clocks as they stood.
	SetsClocksBack bool `json:"sets_clocks_back,omitempty"`
	// Read is how many messages of the chat a player has now read.
	Read  int   `json:"read,omitempty"`
	Offer Offer `json:"offer,omitempty"`
	// Text is a name, a line of chat, or the id of the rematch.
	Text   string      `json:"text,omitempty"`
	Reason game.Reason `json:"reason,omitempty"`
	Winner game.Seat   `json:"winner,omitempty"`
}

type kind string

const (
	kindOpen     kind = "open"
	kindJoin     kind = "join"
	kindAction   kind = "action"
	kindTakeback kind = "takeback"
	kindEnd      kind = "end"
	kindOffer    kind = "offer"
	kindDecline  kind = "decline"
	kindRematch  kind = "rematch"
	kindChat     kind = "chat"
	kindName     kind = "name"
	kindRead     kind = "read"
	kindCover    kind = "cover"
)

// Unsaved hands over the events since it was last called. If they cannot be
// saved, the table must be thrown away unseen.
func (t *Table) Unsaved() []Event {
	events := t.unsaved
	t.unsaved = nil
	return events
}

// Restore rebuilds a table from its events.
func Restore(id string, events []Event) (*Table, error) {
	if len(events) == 0 || events[0].Setup == nil {
		return nil, errors.New("the log does not start with a setup")
	}
	t := &Table{id: id}
	if err := t.open(*events[0].Setup); err != nil {
		return nil, err
	}
	return t, t.Follow(events)
}

// Follow goes on with events that have been saved already. After an error, the table must be thrown away.
func (t *Table) Follow(events []Event) error {
	if t.archived != nil {
		return game.ErrOver
	}
	for _, e := range events {
		n, from := t.version, t.game.Len()
		if e.Keep < 0 || e.Keep > from || (e.Kind == kindAction && len(e.Actions) == 0) || (e.Kind == kindOpen && n > 0) {
			return fmt.Errorf("event %d is malformed", n)
		}
		for _, action := range e.Actions {
			// The game's own error might quote a shuffle.
			if t.game.Apply(action) != nil {
				return fmt.Errorf("event %d does not replay", n)
			}
		}
		t.apply(e)
	}
	return nil
}

func (t *Table) record(e Event) {
	t.apply(e)
	t.unsaved = append(t.unsaved, e)
}

// apply takes an event into account, once its actions have been played on the game.
func (t *Table) apply(e Event) {
	t.version++
	switch e.Kind {
	case kindOpen:
		t.opened = e.Setup.Date
	case kindJoin:
		*t.players.Of(e.By) = Player{Name: e.Text, Seated: true}
		t.startClock(e.At)
	case kindAction:
		t.applyAction(e)
	case kindTakeback:
		t.applyTakeback(e)
	case kindEnd:
		t.clock.stop(e.At, e.Refund)
		t.ending = game.Outcome{Reason: e.Reason, Winner: e.Winner}
		t.offers, t.declined = Offers{}, nil
	case kindOffer:
		*t.offers.of(e.Offer), t.offers.Declined = e.By, nil
	case kindDecline:
		t.applyDecline(e)
	case kindRematch:
		t.rematch, t.offers = e.Text, Offers{}
	case kindChat:
		t.chat = append(t.chat, Message{N: len(t.chat), By: e.By, Text: e.Text})
		*t.unread.of(e.By) = 0
		*t.unread.of(e.By.Opponent())++
	case kindRead:
		*t.unread.of(e.By) = max(len(t.chat)-e.Read, 0)
	case kindCover:
		t.clock.stop(e.At, 0)
		t.covered = e.Covered
		t.startClock(e.At)
	case kindName:
		t.players.Of(e.By).Name = e.Text
	}
}
