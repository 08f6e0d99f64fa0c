package table

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
)

// Answer is what a player says about an offer.
type Answer string

// The answers. Only a draw can be claimed.
const (
	Propose Answer = "offer"
	Accept  Answer = "accept"
	Decline Answer = "decline" // also withdraws one's own offer
	Claim   Answer = "claim"
)

func (o *Offers) of(offer Offer) *game.Seat {
	switch offer {
	case Draw:
		return &o.Draw
	case Takeback:
		return &o.Takeback
	default:
		return &o.Rematch
	}
}

// negotiate handles an answer between two people, and reports whether both now agree.
func (t *Table) negotiate(now Millis, seat game.Seat, offer Offer, answer Answer) (bool, error) {
	maker := *t.offers.of(offer)
	event := Event{Kind: kindOffer, At: now, By: seat, Offer: offer}
	switch {
	case answer != Propose && answer != Accept && answer != Decline:
		return false, message.Wrap(ErrInvalid, "table.bad-answer")
	case answer != Decline && maker == seat.Opponent():
		return true, nil
	case answer == Decline && maker == "" && slices.Contains(t.declined, Declined{offer, seat}): // a repeat
		return false, nil
	case answer == Accept, answer == Decline && maker == "":
		return false, message.Wrap(ErrRefused, "table.no-offer")
	case answer == Decline:
		event.Kind = kindDecline
	case maker == seat:
		return false, nil
	case !t.canOffer(seat, offer):
		return false, message.Wrap(ErrRefused, "table.just-declined")
	}
	if err := t.hasRoom(); err != nil {
		return false, err
	}
	t.record(event)
	return false, nil
}

// canOffer keeps a player from pestering: a declined offer waits for a new position.
func (t *Table) canOffer(seat game.Seat, offer Offer) bool {
	return *t.offers.of(offer) == "" && !slices.Contains(t.declined, Declined{offer, seat.Opponent()})
}

func (t *Table) applyDecline(e Event) {
	maker := t.offers.of(e.Offer)
	if *maker != e.By {
		t.offers.Declined = &Declined{e.Offer, e.By}
		t.declined = append(t.declined, *t.offers.Declined)
	}
	*maker = ""
}

// inPlay refuses a request unless both players are seated and the game goes on.
func (t *Table) inPlay() error {
	switch t.Status() {
	case Over:
		return game.ErrOver
	case Waiting:
		return message.Wrap(ErrRefused, "table.alone")
	default:
		return nil
	}
}

// Rematch answers about a rematch. If that settles it, the next game gets the
// given id, and Rematch returns its setup.
func (t *Table) Rematch(now Millis, seat game.Seat, answer Answer, id string) (*Setup, error) {
	switch {
	case t.rematch != "" && answer != Decline:
		return nil, nil
	case !t.isRematchable():
		return nil, message.Wrap(ErrRefused, "table.no-rematch")
	}
	if t.opponent == Friend || answer != Propose {
		if agreed, err := t.negotiate(now, seat, Rematch, answer); !agreed {
			return nil, err
		}
	}
	t.record(Event{Kind: kindRematch, At: now, By: seat, Text: id})
	swapped := Players{White: t.players.Black, Black: t.players.White}
	return &Setup{Rules: t.game.Rules(), Opponent: t.opponent, Players: swapped, Series: t.series, Rematches: t.rematches + 1}, nil
}

// PlayerID names the player in a seat, and stays with that player through every rematch.
func (t *Table) PlayerID(seat game.Seat) string {
	if t.rematches%2 == 1 {
		seat = seat.Opponent()
	}
	return t.series + " " + string(seat)
}

func (t *Table) isRematchable() bool {
	return t.Status() == Over && t.archived == nil && !t.isArranged() && t.rematch == "" && t.emptySeat() == game.Nobody
}
