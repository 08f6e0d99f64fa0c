package host

import (
	"context"
	"math/rand/v2"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// maxKeys bounds the tokens for one seat: one for each device, and the first.
const maxKeys = 32

// Order is a game that someone asks for.
type Order struct {
	Rules    rules.Set
	Opponent table.Opponent
	Seat     game.Seat // White or Black; anything else is left to chance
	Level    int       // the computer's
	Name     string
	Actions  []string // a record to play on from
}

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

// Create makes a game that belongs to a device.
func (h *Host) Create(ctx context.Context, order Order, device store.Device) (Ticket, error) {
	ticket := Ticket{ID: newID(), Seat: order.Seat, Token: newToken()}
	if !ticket.Seat.IsPlayer() {
		ticket.Seat = game.White
		if order.Opponent != table.Here && rand.IntN(2) == 0 {
			ticket.Seat = game.Black
		}
	}
	setup := table.Setup{Rules: order.Rules, Opponent: order.Opponent, Actions: order.Actions}
	*setup.Players.Of(ticket.Seat) = table.Player{Name: order.Name, Seated: true}
	key := store.Key{Token: store.HashOf(ticket.Token), Seat: string(ticket.Seat), Device: device}
	switch other := setup.Players.Of(ticket.Seat.Opponent()); order.Opponent {
	case table.Friend:
		ticket.Invite = inviteOf(ticket.Token)
		key.Invite = store.HashOf(ticket.Invite)
	case table.Computer:
		other.Seated, other.Level = true, order.Level
	case table.Here:
		other.Seated = true
	}

	t, err := h.newTable(ticket.ID, setup)
	if err != nil {
		return Ticket{}, err
	}
	r := h.lock(ticket.ID)
	defer r.unlock()
	r.table = t
	if err := r.save(ctx, []store.Key{key}); err != nil {
		return Ticket{}, err
	}
	return ticket, r.load(ctx)
}

func (h *Host) newTable(id string, setup table.Setup) (*table.Table, error) {
	setup.Date = time.Now().UTC().Truncate(time.Second)
	return table.New(id, setup, h.now(), h.Dice)
}

// Invitation shows an invitation to the one who holds it.
func (h *Host) Invitation(ctx context.Context, id, invite string) (i Invitation, err error) {
	err = h.visit(ctx, id, func(r *room) error {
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
		var key store.Key
		if r.holds(store.HashOf(deviceKey), inviter.Opponent()) {
			ticket, key = r.ticket(deviceKey, inviter.Opponent())
			return r.addKey(ctx, key)
		}
		now, err := h.sureNow(ctx)
		if err != nil {
			return err
		}
		if _, err = r.table.Join(now, name); err != nil {
			return err
		}
		ticket, key = r.ticket(deviceKey, inviter.Opponent())
		return r.save(ctx, []store.Key{key})
	})
	return ticket, err
}

// Sit gives a device its seat: the one that the token holds, or with no token the one that
// it had. It may have none. The device keeps a token's seat, unless it holds the other one.
func (h *Host) Sit(ctx context.Context, id, token, deviceKey string) (ticket Ticket, err error) {
	device := store.HashOf(deviceKey)
	err = h.visit(ctx, id, func(r *room) error {
		seat, err := r.holder(token)
		if token == "" {
			seat = r.seatOn(device)
		}
		switch {
		case !seat.IsPlayer():
			ticket = Ticket{ID: r.id, Seat: seat}
		case r.holds(device, seat.Opponent()) && !r.holds(device, seat):
			ticket = Ticket{ID: r.id, Seat: seat, Token: trimLink(token), Borrowed: true}
		default:
			var key store.Key
			ticket, key = r.ticket(deviceKey, seat)
			err = r.addKey(ctx, key)
		}
		return err
	})
	return ticket, err
}

// ticket returns a device's ticket for a seat, and what is stored of it. The token is the same every time.
func (r *room) ticket(deviceKey string, seat game.Seat) (Ticket, store.Key) {
	ticket := Ticket{ID: r.id, Seat: seat, Token: tokenOf(deviceKey, r.table.PlayerID(seat))}
	key := store.Key{Token: store.HashOf(ticket.Token), Seat: string(seat), Device: store.HashOf(deviceKey)}
	if r.table.Status() == table.Waiting {
		ticket.Invite = inviteOf(ticket.Token)
		key.Invite = store.HashOf(ticket.Invite)
	}
	return ticket, key
}

func (r *room) holds(device store.Device, seat game.Seat) bool {
	return slices.ContainsFunc(r.keys, func(k store.Key) bool { return k.Device == device && k.Seat == string(seat) })
}

// Forget takes a game off a device's list.
func (h *Host) Forget(ctx context.Context, id string, device store.Device) error {
	return h.visit(ctx, id, func(r *room) error {
		if r.seatOn(device) == game.Nobody {
			return nil
		}
		defer r.unload() // its keys have changed
		return h.Store.Forget(ctx, r.id, device)
	})
}

func (r *room) addKey(ctx context.Context, key store.Key) error {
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
	r.keys = append(slices.DeleteFunc(r.keys, func(k store.Key) bool { return k.Token == key.Token }), key)
	return nil
}

// holder returns the seat that a token holds, or [game.Nobody] for no token.
// Comparing hashes tells a timer nothing about the token.
func (r *room) holder(token string) (game.Seat, error) {
	if token == "" {
		return game.Nobody, nil
	}
	hash := store.HashOf(trimLink(token))
	for _, key := range r.keys {
		if key.Token == hash {
			return game.Seat(key.Seat), nil
		}
	}
	return game.Nobody, ErrWrongToken
}

func (r *room) inviter(invite string) (game.Seat, error) {
	hash := store.HashOf(trimLink(invite))
	for _, key := range r.keys {
		if key.Invite == hash {
			return game.Seat(key.Seat), nil
		}
	}
	return game.Nobody, ErrWrongInvite
}

// seatOn returns the seat that a device holds; of two, the one that is to act.
func (r *room) seatOn(device store.Device) game.Seat {
	found := game.Nobody
	for _, key := range r.keys {
		if seat := game.Seat(key.Seat); key.Device == device && (found == game.Nobody || seat == r.table.ToAct()) {
			found = seat
		}
	}
	return found
}
