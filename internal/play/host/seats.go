package host

import (
	"context"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// maxKeys bounds the tokens for one seat: one for each device, and the first.
const maxKeys = 32

// Ticket is a seat at a game.
type Ticket struct {
	ID       string    `json:"id"`
	Seat     game.Seat `json:"seat"`
	Token    string    `json:"token,omitempty" doc:"Holds the seat; absent only if seat is none."`
	Invite   string    `json:"invite,omitempty" doc:"Gives the other seat, while that is empty."`
	Borrowed bool      `json:"borrowed,omitempty" doc:"This device holds the other seat, and keeps it: use this token without storing it in that one's place."`
}

// Invitation is what a friend sees before accepting.
type Invitation struct {
	Rules rules.Set `json:"rules"`
	Seat  game.Seat `json:"seat" doc:"The seat on offer."`
	From  string    `json:"from" doc:"The inviter's nickname, or empty."`
	Open  bool      `json:"open" doc:"False once it is accepted, or the game is aborted."`
}

// Invitation shows an invitation to the one who holds it.
func (h *Host) Invitation(ctx context.Context, id, invite string) (i Invitation, err error) {
	err = h.asHolder(ctx, id, "", false, func(r *room, _ game.Seat) error {
		inviter, err := r.inviter(invite)
		if err != nil {
			return err
		}
		v := r.view(game.Nobody, table.Seen{Seq: r.table.Seq()})
		i = Invitation{v.Rules, inviter.Opponent(), v.Players.Of(inviter).Name, v.Status == table.Waiting}
		return nil
	})
	return i, err
}

// Join gives the empty seat to the holder of the invitation, once. The device
// that has taken it may ask again, since a reply can be lost.
func (h *Host) Join(ctx context.Context, id, invite, name, deviceKey string) (ticket Ticket, err error) {
	err = h.visit(ctx, id, func(r *room) error {
		inviter, err := r.inviter(invite)
		if err != nil {
			return err
		}
		var key storage.Key
		if r.holds(storage.HashOf(deviceKey), inviter.Opponent()) {
			ticket, key = r.ticket(deviceKey, inviter.Opponent())
			return r.addKey(ctx, key)
		}
		now, err := h.sureNow(ctx)
		if err != nil {
			return err
		}
		if err := r.table.Join(now, name); err != nil {
			return err
		}
		ticket, key = r.ticket(deviceKey, inviter.Opponent())
		return r.save(ctx, []storage.Key{key})
	})
	return ticket, err
}

// Sit gives a device its seat: the one that the token holds, or with no token the one that
// it had. It may have none. The device keeps a token's seat, unless it holds the other one.
func (h *Host) Sit(ctx context.Context, id, token, deviceKey string) (ticket Ticket, err error) {
	device := storage.HashOf(deviceKey)
	err = h.visit(ctx, id, func(r *room) error {
		seat, err := r.holder(token)
		if token == "" {
			seat = r.seatOn(device)
		}
		switch {
		case !seat.IsPlayer():
			ticket = Ticket{ID: r.id, Seat: seat}
		case r.holds(device, seat.Opponent()) && !r.holds(device, seat):
			ticket = Ticket{ID: r.id, Seat: r.colourOf(seat), Token: trimLink(token), Borrowed: true}
		default:
			var key storage.Key
			ticket, key = r.ticket(deviceKey, seat)
			err = r.addKey(ctx, key)
		}
		return err
	})
	return ticket, err
}

// ticket returns a device's ticket for a seat, and what is stored of it. The token is the same every time.
func (r *room) ticket(deviceKey string, seat game.Seat) (Ticket, storage.Key) {
	ticket := Ticket{ID: r.id, Seat: r.colourOf(seat), Token: tokenOf(deviceKey, r.table.PlayerID(seat))}
	key := storage.Key{Token: storage.HashOf(ticket.Token), Seat: string(seat), Device: storage.HashOf(deviceKey)}
	if r.table.Status() == table.Waiting {
		ticket.Invite = inviteOf(ticket.Token)
		key.Invite = storage.HashOf(ticket.Invite)
	}
	return ticket, key
}

// colourOf returns a holder's own colour, which at a companion table changes from game to game.
func (r *room) colourOf(holder game.Seat) game.Seat {
	if r.isCompanion {
		return r.table.SeatOf(holder)
	}
	return holder
}

func (r *room) holds(device storage.Device, seat game.Seat) bool {
	return slices.ContainsFunc(r.keys, func(k storage.Key) bool { return k.Device == device && k.Seat == string(seat) })
}

// Forget takes a game off a device's list.
func (h *Host) Forget(ctx context.Context, id string, device storage.Device) error {
	return h.visit(ctx, id, func(r *room) error {
		if r.seatOn(device) == game.Nobody {
			return nil
		}
		defer r.unload() // its keys have changed
		return h.Store.Forget(ctx, r.id, device)
	})
}

func (r *room) addKey(ctx context.Context, key storage.Key) error {
	held := 0
	for _, k := range r.keys {
		if k.Token == key.Token && k.Device == key.Device {
			return nil
		} else if k.Seat == key.Seat && k.Token != key.Token {
			held++
		}
	}
	if held >= maxKeys {
		return message.Wrap(table.ErrRefused, "host.too-many-devices")
	}
	if err := r.host.Store.SaveKey(ctx, r.id, key); err != nil {
		return err
	}
	r.keys = append(slices.DeleteFunc(r.keys, func(k storage.Key) bool { return k.Token == key.Token }), key)
	return nil
}

// holder returns the seat that a token holds, or [game.Nobody] for no token.
// Comparing hashes tells a timer nothing about the token.
func (r *room) holder(token string) (game.Seat, error) {
	if token == "" {
		return game.Nobody, nil
	}
	hash := storage.HashOf(trimLink(token))
	for _, key := range r.keys {
		if key.Token == hash {
			return game.Seat(key.Seat), nil
		}
	}
	return game.Nobody, ErrWrongToken
}

func (r *room) inviter(invite string) (game.Seat, error) {
	hash := storage.HashOf(trimLink(invite))
	for _, key := range r.keys {
		if key.Invite == hash {
			return game.Seat(key.Seat), nil
		}
	}
	return game.Nobody, ErrWrongInvite
}

// seatOn returns the seat that a device holds; of two, the one that is to act.
func (r *room) seatOn(device storage.Device) game.Seat {
	found := game.Nobody
	for _, key := range r.keys {
		if seat := game.Seat(key.Seat); key.Device == device && (found == game.Nobody || r.colourOf(seat) == r.table.ToAct()) {
			found = seat
		}
	}
	return found
}
