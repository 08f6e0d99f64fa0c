package table

import (
	"errors"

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
	// Paused and Muted are the organiser's orders after this event.
	Paused bool `json:"paused,omitempty"`
	Muted  bool `json:"muted,omitempty"`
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
	kindRegulate kind = "regulate"
)

// Restore rebuilds a table from its saved events.
func Restore(id string, events [][]byte) (*Table, error) {
	if len(events) == 0 {
		return nil, errMalformed
	}
	t := &Table{id: id}
	return t, t.Follow(events)
}

var errMalformed = errors.New("the log is malformed")

// Follow goes on with events that have been saved already. After an error, the table must be thrown away.
func (t *Table) Follow(events [][]byte) error {
	if t.archived != nil {
		return game.ErrOver
	}
	return t.Replay(events, t.replay)
}

func (t *Table) replay(e Event) error {
	if first := t.game == nil; first != (e.Kind == kindOpen) || first && (e.Setup == nil || t.open(*e.Setup) != nil) {
		return errMalformed
	}
	if e.Keep < 0 || e.Keep > t.game.Len() || e.Kind == kindAction && len(e.Actions) == 0 {
		return errMalformed
	}
	for _, action := range e.Actions {
		if err := t.game.Apply(action); err != nil {
			return err
		}
	}
	t.apply(e)
	return nil
}

func (t *Table) record(e Event) {
	t.apply(e)
	t.Append(e)
}

// apply takes an event into account, once its actions have been played on the game.
func (t *Table) apply(e Event) {
	switch e.Kind {
	case kindOpen:
		t.opened, t.turnBegan = e.Setup.Date, e.At
	case kindJoin:
		*t.players.Of(e.By) = Player{Name: e.Text, Seated: true}
		t.startClock(e.At)
	case kindAction:
		t.applyAction(e)
	case kindTakeback:
		t.applyTakeback(e)
	case kindEnd:
		t.clock.Stop(e.At, e.Refund)
		t.ending, t.game = game.Outcome{Reason: e.Reason, Winner: e.Winner}, t.game.WithoutFog()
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
		t.clock.Stop(e.At, 0)
		t.covered = e.Covered
		t.startClock(e.At)
	case kindRegulate:
		t.applyRegulation(e)
	case kindName:
		t.players.Of(e.By).Name = e.Text
	}
}
