package host

import (
	"context"
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
)

// companionKey returns a device's token for a seat, and what is stored of it. It
// is the same every time, so a reply that got lost can be had again.
func companionKey(deviceKey, id string, player companion.Player) (token string, key store.Key) {
	token = derive(deviceKey, "companion "+id+" "+string(player))
	key = store.Key{Token: store.HashOf(token), Seat: string(player), Device: store.HashOf(deviceKey)}
	if player == companion.Host {
		key.Invite = store.HashOf(inviteOf(token))
	}
	return token, key
}

func companionTicket(id, token string, t *companion.Table, player companion.Player) Ticket {
	ticket := Ticket{ID: id, Seat: t.Seat(player), Token: token}
	if t.Status() == "waiting" {
		ticket.Invite = inviteOf(token)
	}
	return ticket
}

// Open makes a table for a device. Any seat but White or Black is left to chance.
func (c *Companions) Open(ctx context.Context, set rules.Set, seat game.Seat, deviceKey string) (Ticket, error) {
	r := rand.New(secretSource{})
	if !seat.IsPlayer() {
		seat = [...]game.Seat{game.White, game.Black}[r.IntN(2)]
	}
	t, err := companion.Open(set, seat, wallClock(), r)
	if err != nil {
		return Ticket{}, err
	}
	id := newID()
	token, key := companionKey(deviceKey, id, companion.Host)
	return companionTicket(id, token, t, companion.Host), c.save(ctx, id, t, key)
}

// Join gives the guest's seat to the holder of the invitation, once.
func (c *Companions) Join(ctx context.Context, id, invite, deviceKey string) (Ticket, error) {
	_, keys, err := c.holder(ctx, id, "")
	if err != nil {
		return Ticket{}, err
	}
	if hash := store.HashOf(invite); !slices.ContainsFunc(keys, func(k store.Key) bool { return k.Invite == hash }) {
		return Ticket{}, ErrWrongInvite
	}
	token, key := companionKey(deviceKey, id, companion.Guest)
	if slices.Contains(keys, key) {
		return c.Sit(ctx, id, token, deviceKey)
	}
	t, err := c.change(ctx, id, func(t *companion.Table) error { return t.Join(wallClock()) }, key)
	if err != nil {
		return Ticket{}, err
	}
	return companionTicket(id, token, t, companion.Guest), nil
}

// Sit gives a device its seat: the one that the token holds, which the device
// then keeps, or with no token the one that it had. It may have none.
func (c *Companions) Sit(ctx context.Context, id, token, deviceKey string) (Ticket, error) {
	player, keys, err := c.holder(ctx, id, token)
	if err != nil {
		return Ticket{}, err
	}
	if token == "" {
		device := store.HashOf(deviceKey)
		i := slices.IndexFunc(keys, func(k store.Key) bool { return k.Device == device })
		if i < 0 {
			return Ticket{ID: id, Seat: game.Nobody}, nil
		}
		player = companion.Player(keys[i].Seat)
	}
	token, key := companionKey(deviceKey, id, player)
	if !slices.Contains(keys, key) {
		others := slices.DeleteFunc(keys, func(k store.Key) bool { return k.Seat != key.Seat || k.Token == key.Token })
		if len(others) >= maxKeys {
			return Ticket{}, fmt.Errorf("%w: this seat is on %d devices already", table.ErrRefused, maxKeys)
		}
		if err := c.store.SaveCompanionKey(ctx, id, key); err != nil {
			return Ticket{}, err
		}
	}
	t, err := c.load(ctx, id)
	if err != nil {
		return Ticket{}, err
	}
	return companionTicket(id, token, t, player), nil
}

// holder returns whose a token is, or the onlooker for no token, with all of the table's keys.
func (c *Companions) holder(ctx context.Context, id, token string) (companion.Player, []store.Key, error) {
	keys, err := c.store.CompanionKeys(ctx, id)
	switch {
	case err != nil:
		return companion.Onlooker, nil, err
	case len(keys) == 0:
		return companion.Onlooker, nil, ErrNoGame
	case token == "":
		return companion.Onlooker, keys, nil
	}
	hash := store.HashOf(token)
	if i := slices.IndexFunc(keys, func(k store.Key) bool { return k.Token == hash }); i >= 0 {
		return companion.Player(keys[i].Seat), keys, nil
	}
	return companion.Onlooker, nil, ErrWrongToken
}
