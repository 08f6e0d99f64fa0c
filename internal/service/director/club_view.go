package director

import (
	"cmp"
	"context"
	"encoding/json"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/play/storage"
)

// A member is here for a while after their page last asked for the club, or a game of theirs changed. Asking is noted now and then.
const hereFor, playingFor, noteEvery = 40 * time.Second, 10 * time.Minute, 15 * time.Second

// ClubView is a club as one of its members may see it.
type ClubView struct {
	ID string `json:"id"`
	club.Settings
	Managed     bool                `json:"managed"`
	Code        string              `json:"code,omitempty" doc:"What it is joined by. Only organisers get it."`
	You         MemberView          `json:"you"`
	Members     []MemberView        `json:"members"`
	Shelf       []club.Shelved      `json:"shelf"`
	Challenges  []club.Challenge    `json:"challenges" doc:"Yours, and those that you may accept."`
	Ratings     []club.Ratings      `json:"ratings" doc:"Empty if they are hidden from you."`
	Tournaments []TournamentListing `json:"tournaments" doc:"The last changed first."`
}

// MemberView is a member, and what they are doing.
type MemberView struct {
	club.Member
	Here bool   `json:"here,omitempty" doc:"Has the club's page open, or is playing in it."`
	Game string `json:"game,omitempty" doc:"The id of their newest game in play in the club."`
	Card bool   `json:"card,omitempty" doc:"Signs in by a card, which an organiser can reset. Only organisers are told."`
}

// Club shows a club to a member, who is thereby here.
func (d *Director) Club(ctx context.Context, id string, who storage.Profile) (v ClubView, err error) {
	found, err := d.clubs.current(ctx, id)
	if err != nil {
		return v, err
	}
	c, now := found.value, time.Now()
	you, err := d.memberIn(ctx, found.ID, c, who)
	if err != nil {
		return v, err
	}
	v = ClubView{
		ID: found.ID, Settings: c.Settings, Managed: c.Managed, Shelf: append([]club.Shelved{}, c.Shelf...),
		Challenges: c.ChallengesFor(you.Number, now), Ratings: c.RatingsFor(you, now),
	}
	if you.Organiser {
		v.Code = c.Code
	}
	children, err := d.store.Children(ctx, found.ID)
	if err != nil {
		return v, err
	}
	if v.Tournaments, err = listTournaments(children); err != nil {
		return v, err
	}
	if v.Members, err = d.membersFor(ctx, found, you); err == nil {
		v.You = v.Members[slices.IndexFunc(v.Members, func(m MemberView) bool { return m.Number == you.Number })]
	}
	return v, err
}

func (d *Director) membersFor(ctx context.Context, c *kept[club.Club], you *club.Member) (members []MemberView, err error) {
	places, unread := d.store.Places(ctx, c.ID)
	games, err := d.awaited(ctx, c.ID)
	if err = cmp.Or(unread, err); err != nil {
		return nil, err
	}
	if time.Since(places[you.Number].Seen) > noteEvery {
		_ = d.store.SeePlace(ctx, c.ID, you.Number) // the club can be read without it
	}
	playing, active := map[int]string{}, map[int]bool{you.Number: true}
	for _, g := range slices.Backward(games) {
		var bout club.Bout
		if err := json.Unmarshal(g.Note, &bout); err != nil {
			return nil, err
		}
		bothCame := !g.isOver() && g.summary.Turn > 1
		for _, number := range [...]int{bout.White, bout.Black} {
			playing[number], active[number] = g.Game, active[number] || bothCame && time.Since(g.Updated) < playingFor
		}
	}
	for _, m := range c.value.Members {
		place := places[m.Number]
		members = append(members, MemberView{m, active[m.Number] || time.Since(place.Seen) < hereFor, playing[m.Number], place.HasCard && you.Organiser})
	}
	return members, nil
}

// ClubWall shows a member the club's games in play.
func (d *Director) ClubWall(ctx context.Context, id string, who storage.Profile, limit int) (Wall, error) {
	c, _, err := d.readClub(ctx, id, who)
	if err != nil {
		return Wall{}, err
	}
	return d.wall(ctx, c.ID, limit)
}
