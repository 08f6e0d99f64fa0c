package host

import (
	"cmp"
	"context"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// maxKeys bounds the tokens for one seat: one for each device, and the first.
const maxKeys = 64

// Visitor is a device, by the key that its tokens are derived from, and the profile that it is in.
type Visitor struct {
	Key     string
	Profile storage.Profile
}

// Ticket is a seat at a game.
type Ticket struct {
	ID       string    `json:"id"`
	Seat     game.Seat `json:"seat"`
	Token    string    `json:"token,omitempty" doc:"Holds the seat; absent only if seat is none."`
	Invite   string    `json:"invite,omitempty" doc:"Gives the other seat, while that is empty."`
	Borrowed bool      `json:"borrowed,omitempty" doc:"This profile holds the other seat, and keeps it: use this token without storing it in that one's place."`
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
	err = h.asHolder(ctx, id, "", false, func(lt *liveTable, _ game.Seat) error {
		inviter, err := lt.inviter(invite)
		if err != nil {
			return err
		}
		v := lt.view(game.Nobody, table.Seen{Seq: lt.table.Seq()})
		i = Invitation{v.Rules, inviter.Opponent(), v.Players.Of(inviter).Name, v.Status == table.Waiting}
		return nil
	})
	return i, err
}

// Join gives the empty seat to the holder of the invitation, once. The profile
// that has taken it may ask again, since a reply can be lost.
func (h *Host) Join(ctx context.Context, id, invite, name string, v Visitor) (ticket Ticket, err error) {
	err = h.withTable(ctx, id, func(lt *liveTable) error {
		inviter, err := lt.inviter(invite)
		if err != nil {
			return err
		}
		var key storage.Key
		if lt.holds(v.Profile, inviter.Opponent()) {
			ticket, key = lt.ticket(v, inviter.Opponent())
			return lt.addKey(ctx, key)
		}
		now, err := h.sureNow(ctx)
		if err != nil {
			return err
		}
		if err := lt.table.Join(now, name); err != nil {
			return err
		}
		ticket, key = lt.ticket(v, inviter.Opponent())
		return lt.save(ctx, []storage.Key{key})
	})
	return ticket, err
}

// Sit gives a visitor a seat: the one that the token holds, or with no token the one that
// their profile has. It may have none. The profile keeps a token's seat, unless it holds the other one.
func (h *Host) Sit(ctx context.Context, id, token string, v Visitor) (ticket Ticket, err error) {
	err = h.withTable(ctx, id, func(lt *liveTable) error {
		seat, err := lt.holder(token)
		if token == "" {
			seat = lt.seatOf(v.Profile)
		}
		switch {
		case !seat.IsPlayer():
			ticket = Ticket{ID: lt.id, Seat: seat}
		case lt.holds(v.Profile, seat.Opponent()) && !lt.holds(v.Profile, seat):
			ticket = Ticket{ID: lt.id, Seat: lt.colourOf(seat), Token: TrimLink(token), Borrowed: true}
		default:
			var key storage.Key
			ticket, key = lt.ticket(v, seat)
			err = lt.addKey(ctx, key)
		}
		return err
	})
	return ticket, err
}

// ticket returns a device's ticket for a seat, and what is stored of it. The token is the same every time.
func (lt *liveTable) ticket(v Visitor, seat game.Seat) (Ticket, storage.Key) {
	ticket := Ticket{ID: lt.id, Seat: lt.colourOf(seat), Token: tokenOf(v.Key, lt.table.PlayerID(seat))}
	key := storage.Key{Token: storage.HashOf(ticket.Token), Seat: string(seat), Profile: v.Profile, Device: storage.HashOf(v.Key)}
	if lt.table.Status() == table.Waiting {
		ticket.Invite = inviteOf(ticket.Token)
		key.Invite = storage.HashOf(ticket.Invite)
	}
	return ticket, key
}

// colourOf returns a holder's own colour, which at a companion table changes from game to game.
func (lt *liveTable) colourOf(holder game.Seat) game.Seat {
	if lt.isCompanion {
		return lt.table.SeatOf(holder)
	}
	return holder
}

func (lt *liveTable) holds(owner storage.Profile, seat game.Seat) bool {
	return slices.ContainsFunc(lt.keys, func(k storage.Key) bool { return k.Profile == owner && k.Seat == string(seat) })
}

// Forget takes a game off a profile's list, unless a tournament is waiting for it.
func (h *Host) Forget(ctx context.Context, id string, owner storage.Profile) error {
	return h.withTable(ctx, id, func(lt *liveTable) error {
		if lt.seatOf(owner) == game.Nobody {
			return nil
		}
		if lt.occasion().Tournament != "" && lt.table.Status() != table.Over {
			return message.Wrap(table.ErrRefused, "tournaments.game-in-play")
		}
		defer lt.unload() // its keys have changed
		return h.Store.Forget(ctx, lt.id, owner)
	})
}

func (lt *liveTable) addKey(ctx context.Context, key storage.Key) error {
	held := 0
	for _, k := range lt.keys {
		if k.Token == key.Token && k.Profile == key.Profile {
			return nil
		} else if k.Seat == key.Seat && k.Token != key.Token {
			held++
		}
	}
	if held >= maxKeys {
		return message.Wrap(table.ErrRefused, "host.too-many-devices")
	}
	if err := lt.host.Store.SaveKey(ctx, lt.id, key); err != nil {
		return err
	}
	lt.keys = append(slices.DeleteFunc(lt.keys, func(k storage.Key) bool { return k.Token == key.Token }), key)
	return nil
}

// holder returns the seat that a token holds, or [game.Nobody] for no token.
// Comparing hashes tells a timer nothing about the token.
func (lt *liveTable) holder(token string) (game.Seat, error) {
	if token == "" {
		return game.Nobody, nil
	}
	return lt.heldBy(storage.HashOf(TrimLink(token)))
}

func (lt *liveTable) heldBy(hash storage.Hash) (game.Seat, error) {
	for _, key := range lt.keys {
		if key.Token == hash {
			return game.Seat(key.Seat), nil
		}
	}
	return game.Nobody, ErrWrongToken
}

// admit is [liveTable.holder] for someone who would see the game. A club's games are closed to other spectators.
func (lt *liveTable) admit(ctx context.Context, token string) (game.Seat, error) {
	if club := lt.occasion().Club; token == "" && club != "" {
		if member, err := lt.host.IsMember(ctx, club); !member {
			return game.Nobody, cmp.Or(err, ErrClubsOwn)
		}
	}
	return lt.holder(token)
}

// ErrClubsOwn is [ErrNoGame] for someone who would watch a game of a club that they are not in.
var ErrClubsOwn error = message.Wrap(ErrNoGame, "clubs.private-game")

func (lt *liveTable) occasion() table.Occasion {
	if t, isGame := lt.table.(*table.Table); isGame {
		return t.Occasion()
	}
	return table.Occasion{}
}

func (lt *liveTable) inviter(invite string) (game.Seat, error) {
	hash := storage.HashOf(TrimLink(invite))
	for _, key := range lt.keys {
		if key.Invite == hash {
			return game.Seat(key.Seat), nil
		}
	}
	return game.Nobody, ErrWrongInvite
}

// seatOf returns the seat that a profile holds; of two, the one that is to act.
func (lt *liveTable) seatOf(owner storage.Profile) game.Seat {
	found := game.Nobody
	for _, key := range lt.keys {
		if seat := game.Seat(key.Seat); key.Profile == owner && (found == game.Nobody || lt.colourOf(seat) == lt.table.ToAct()) {
			found = seat
		}
	}
	return found
}
