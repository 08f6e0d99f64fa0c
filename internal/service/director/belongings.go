package director

import (
	"context"
	"errors"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/store"
)

// ClubListing is a club that a profile is in.
type ClubListing struct {
	ID      string      `json:"id"`
	Name    string      `json:"name"`
	Members int         `json:"members"`
	You     club.Member `json:"you"`
}

func listClub(c *kept[club.Club], you *club.Member) ClubListing {
	return ClubListing{c.ID, c.value.Name, len(c.value.Members), *you}
}

// Belongings is where a profile has a place, the last changed first.
type Belongings struct {
	Clubs       []ClubListing       `json:"clubs"`
	Tournaments []TournamentListing `json:"tournaments" doc:"Those outside any club."`
}

// Belongings lists a profile's clubs and tournaments.
func (d *Director) Belongings(ctx context.Context, who storage.Profile) (b Belongings, err error) {
	docs, err := d.store.DocumentsOf(ctx, who)
	if err != nil {
		return b, err
	}
	b.Clubs = []ClubListing{}
	for _, doc := range docs {
		if doc.Kind != store.ClubKind {
			continue
		}
		if c, you, err := d.readClub(ctx, doc.ID, who); err == nil {
			b.Clubs = append(b.Clubs, listClub(c, you))
		} else if !errors.Is(err, storage.ErrNotFound) {
			return b, err
		}
	}
	b.Tournaments, err = listTournaments(docs)
	return b, err
}

// LeaveAll takes a profile that is about to be deleted out of everything. A club with nobody else in it is deleted, and
// a tournament that loses its organiser pairs no more. Nothing is done if a club would be left with members and no organiser.
func (d *Director) LeaveAll(ctx context.Context, who storage.Profile) error {
	b, err := d.Belongings(ctx, who)
	if err != nil {
		return err
	}
	for _, listed := range b.Clubs {
		c, err := d.clubs.read(ctx, listed.ID)
		if err == nil && listed.Members > 1 {
			err = c.value.MayLeave(listed.You.Number)
		}
		if err != nil {
			return err
		}
	}
	for _, c := range b.Clubs {
		if c.Members == 1 {
			err = errors.Join(err, d.DeleteClub(ctx, c.ID, who))
		} else {
			err = errors.Join(err, d.RemoveMember(ctx, c.ID, who, c.You.Number))
		}
	}
	for _, t := range b.Tournaments {
		err = errors.Join(err, d.inTournament(ctx, t.ID, Caller{Visitor: host.Visitor{Profile: who}}, func(t *tournamentDraft, r role) error {
			if r.organiser {
				t.value.End()
				t.value.Pause(false, t.now)
			}
			if r.player == 0 {
				return nil
			}
			return t.value.Withdraw(r.player, true, t.now)
		}))
	}
	return err
}
