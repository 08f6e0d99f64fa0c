package director

import (
	"cmp"
	"context"
	"errors"
	"slices"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
)

// organisersPlace is the number of the organiser's place in a tournament outside any club.
const organisersPlace = 0

var errWrongToken error = message.Wrap(host.ErrWrongToken, "tournaments.wrong-token")

// role is who a caller is in a tournament. With nothing set, they may only look.
type role struct {
	organiser bool
	player    int
	// seated is the visitor that the player's games are given to.
	seated host.Visitor

	// In a club's tournament, the club says who everyone is.
	club   *kept[club.Club]
	member *club.Member
}

func (d *Director) roleIn(ctx context.Context, doc *store.Document, t *tournament.Tournament, c Caller) (r role, err error) {
	r.seated = c.Visitor
	if doc.Parent != "" {
		if r.club, r.member, err = d.readClub(ctx, doc.Parent, c.Profile); errors.Is(err, storage.ErrNotFound) {
			return r, d.tournaments.missing
		} else if err != nil {
			return r, err
		}
		r.organiser, r.player = r.member.Organiser, playerOf(t, r.member.Number)
		return r, nil
	}
	var places []store.Place
	if c.Token == "" {
		places, err = d.store.PlacesOf(ctx, doc.ID, c.Profile)
	} else if places, err = d.store.PlacesWith(ctx, doc.ID, storage.HashOf(c.Token)); len(places) == 0 {
		return r, cmp.Or(err, errWrongToken)
	} else {
		r.seated = host.Visitor{Key: c.Token, Profile: places[0].Profile}
	}
	for _, place := range places {
		if r.organiser = r.organiser || place.Number == organisersPlace; t.Player(place.Number) != nil {
			r.player = place.Number
		}
	}
	return r, err
}

// playerOf returns a member's number in a tournament, or 0.
func playerOf(t *tournament.Tournament, member int) int {
	return 1 + slices.IndexFunc(t.Players, func(p tournament.Player) bool { return p.Member == member })
}

// readTournament returns a tournament, with every result counted, to anyone who may see it.
func (d *Director) readTournament(ctx context.Context, id string, c Caller) (*kept[tournament.Tournament], role, error) {
	t, err := d.tournaments.current(ctx, id)
	if err != nil {
		return nil, role{}, err
	}
	r, err := d.roleIn(ctx, &t.Document, t.value, c)
	return t, r, err
}

func (d *Director) inTournament(ctx context.Context, id string, c Caller, change func(*tournamentDraft, role) error) error {
	return d.tournaments.revise(ctx, id, func(t *tournamentDraft) error {
		r, err := d.roleIn(ctx, &t.Document, t.value, c)
		if err != nil {
			return err
		}
		return change(t, r)
	})
}

func (d *Director) organise(ctx context.Context, id string, c Caller, change func(*tournamentDraft, role) error) error {
	return d.inTournament(ctx, id, c, func(t *tournamentDraft, r role) error {
		if !r.organiser {
			return errOnlyOrganiser
		}
		return change(t, r)
	})
}
