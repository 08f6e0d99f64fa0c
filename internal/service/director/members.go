package director

import (
	"context"
	"errors"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
)

// ErrWrongCode is for a code that joins no club.
var ErrWrongCode = message.Wrap(club.ErrForbidden, "clubs.wrong-code")

// ClubCode is what someone shows to join a club.
type ClubCode struct {
	Code string `json:"code" maxLength:"100"`
	Club string `json:"club,omitempty" doc:"Its id, which a link has too. With it, wrong guesses from your address do not hold you up."`
}

// ClubInvitation is what a code shows before it is used.
type ClubInvitation struct {
	ID     string `json:"id"`
	Name   string `json:"name"`
	Member bool   `json:"member" doc:"You are in it already."`
}

// Invitation returns the club that a code joins.
func (d *Director) Invitation(ctx context.Context, who storage.Profile, shown ClubCode) (i ClubInvitation, err error) {
	if i.ID, err = d.store.DocumentWithCode(ctx, profile.Plain(shown.Code)); err != nil {
		return i, err
	}
	if i.ID == "" || shown.Club != "" && shown.Club != i.ID {
		return i, ErrWrongCode
	}
	c, err := d.clubs.read(ctx, i.ID)
	if err != nil {
		return i, err
	}
	if i.Member, err = d.IsMember(ctx, i.ID, who); err == nil && c.value.Closed && !i.Member {
		return i, ErrWrongCode
	}
	i.Name = c.value.Name
	return i, err
}

// Join makes a profile a member of the club that it was invited to, unless it is one.
func (d *Director) Join(ctx context.Context, who storage.Profile, invited ClubInvitation, name string) error {
	return d.clubs.revise(ctx, invited.ID, func(c *clubDraft) error {
		if member, err := d.IsMember(ctx, c.ID, who); member || err != nil {
			return err
		}
		if err := d.hasRoomForClub(ctx, who); err != nil {
			return err
		}
		member, err := c.value.Add(name)
		if err == nil {
			c.Places = []store.Place{{Number: member.Number, Profile: who}}
		}
		return err
	})
}

// SignInCard opens a member's profile. Its code is not kept, and can't be shown again.
type SignInCard struct {
	Member int    `json:"member"`
	Name   string `json:"name"`
	Code   string `json:"code"`
}

func newCard(id string, member *club.Member, owner storage.Profile) (SignInCard, store.Secret) {
	code := profile.NewCardCode()
	return SignInCard{member.Number, member.Name, code}, store.Secret{Hash: profile.Hash(code), Profile: owner, Kind: store.CardSecret + id}
}

// ListMembers adds a pasted list of names to a club, all or none, each with a new profile.
func (d *Director) ListMembers(ctx context.Context, id string, who storage.Profile, list string) (cards []SignInCard, err error) {
	err = d.asOrganiser(ctx, id, who, func(c *clubDraft) error {
		names, err := club.ReadNames(list)
		if err != nil {
			return err
		}
		c.value.Manage()
		cards = nil
		for _, name := range names {
			member, err := c.value.Add(name)
			if err != nil {
				return err
			}
			card, secret := newCard(c.ID, member, store.NewProfile())
			cards, c.Cards = append(cards, card), append(c.Cards, secret)
			c.Places = append(c.Places, store.Place{Number: member.Number, Profile: secret.Profile})
		}
		return nil
	})
	return cards, err
}

// ResetCards gives members new cards, and signs them out everywhere.
func (d *Director) ResetCards(ctx context.Context, id string, who storage.Profile, members []int) (cards []SignInCard, err error) {
	c, err := d.organisedClub(ctx, id, who)
	if err != nil {
		return nil, err
	}
	places, err := d.store.Places(ctx, c.ID)
	if err != nil {
		return nil, err
	}
	var secrets []store.Secret
	for _, number := range members {
		member := c.value.Member(number)
		if member == nil {
			return nil, club.ErrNoMember
		} else if !places[number].HasCard {
			return nil, message.Wrap(table.ErrRefused, "clubs.not-listed", "Name", member.Name)
		}
		card, secret := newCard(c.ID, member, places[number].Profile)
		cards, secrets = append(cards, card), append(secrets, secret)
	}
	games, err := d.store.ReplaceCards(ctx, secrets)
	return cards, errors.Join(err, d.host.Rekeyed(ctx, games))
}

// ChangeMember renames a member, or makes or unmakes an organiser.
func (d *Director) ChangeMember(ctx context.Context, id string, who storage.Profile, number int, change func(*club.Member)) error {
	return d.asOrganiser(ctx, id, who, func(c *clubDraft) error {
		if c.value.Member(number) == nil {
			return club.ErrNoMember
		}
		changed := *c.value.Member(number)
		change(&changed)
		return c.value.Change(changed)
	})
}

// RemoveMember takes someone out of a club, at their own wish or an organiser's. They keep their profile.
func (d *Director) RemoveMember(ctx context.Context, id string, who storage.Profile, number int) error {
	return d.asMember(ctx, id, who, func(c *clubDraft, by club.Member) error {
		if !by.Organiser && by.Number != number {
			return errOnlyOrganiser
		}
		c.Vacated = []int{number}
		return c.value.Remove(number)
	})
}
