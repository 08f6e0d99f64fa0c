package director

import (
	"cmp"
	"context"
	"encoding/json"
	"math/rand/v2"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
)

// Challenge offers a game to one member, or with 0 to any.
func (d *Director) Challenge(ctx context.Context, id string, who storage.Profile, to int, set rules.Set) error {
	return d.asMember(ctx, id, who, func(c *clubDraft, from club.Member) error { return c.value.Challenge(from.Number, to, set, time.Now()) })
}

// DropChallenge withdraws or declines one.
func (d *Director) DropChallenge(ctx context.Context, id string, who storage.Profile, number int) error {
	return d.asMember(ctx, id, who, func(c *clubDraft, by club.Member) error {
		c.value.Withdraw(by.Number, number)
		return nil
	})
}

// Accept makes a challenge's game, with the colours left to chance.
func (d *Director) Accept(ctx context.Context, id string, v host.Visitor, number int) (ticket host.Ticket, err error) {
	err = d.asMember(ctx, id, v.Profile, func(c *clubDraft, by club.Member) error {
		challenge, err := c.value.Accept(by.Number, number, time.Now())
		if err != nil {
			return err
		}
		set, unreadable := rules.ParseLink(challenge.Code)
		places, err := d.store.Places(ctx, c.ID)
		if err = cmp.Or(unreadable, err); err != nil {
			return err
		}
		white, black := &by, c.value.Member(challenge.From)
		if ticket.Seat = game.White; rand.IntN(2) == 0 {
			white, black, ticket.Seat = black, white, game.Black
		}
		made, err := d.host.Prepare(table.Setup{
			Rules:    set,
			Opponent: table.Friend,
			Players:  table.Players{White: table.Player{Name: white.Name, Seated: true}, Black: table.Player{Name: black.Name, Seated: true}},
			Occasion: table.Occasion{Club: c.ID, Name: c.value.Name, Muted: !c.value.Chat},
		}, places[white.Number].Profile, places[black.Number].Profile)
		ticket.ID, c.Games = made.ID, []storage.Change{made}
		c.Awaits = []store.Awaited{awaitBout(c.ID, made.ID, club.NewBout(white.Number, black.Number, set))}
		return err
	})
	if err != nil {
		return ticket, err
	}
	return d.host.Seat(ctx, ticket.ID, ticket.Seat, v)
}

// awaitBout puts a game on a club's wall, to be rated when it ends.
func awaitBout(id, game string, bout club.Bout) store.Awaited {
	note, _ := json.Marshal(bout) // numbers and text
	return store.Awaited{Document: id, Game: game, Note: note}
}
