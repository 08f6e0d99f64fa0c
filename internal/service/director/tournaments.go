package director

import (
	"context"
	"crypto/rand"
	"slices"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// MaxTournaments is how many a club may keep.
const MaxTournaments = 500

// TournamentTicket is a place in a tournament.
type TournamentTicket struct {
	ID     string `json:"id"`
	Player int    `json:"player,omitempty" doc:"Your number. Absent for the organiser."`
	Token  string `json:"token,omitempty" doc:"Holds the place, as your profile does. Absent in a club, where only the profile counts."`
}

// newPlace gives a profile a place, and returns its token.
func newPlace(t *tournamentDraft, number int, who storage.Profile) TournamentTicket {
	token := rand.Text()
	t.Places = append(t.Places, store.Place{Number: number, Profile: who, Token: storage.HashOf(token)})
	return TournamentTicket{t.ID, number, token}
}

// CreateTournament makes one that a profile organises, or if a club is named, that its organisers do.
func (d *Director) CreateTournament(ctx context.Context, who storage.Profile, clubID string, plan tournament.Plan, set rules.Set) (ticket TournamentTicket, err error) {
	value, err := tournament.New(plan, set)
	if err != nil {
		return ticket, err
	}
	t := d.tournaments.draftOf(value)
	if clubID == "" {
		ticket = newPlace(t, organisersPlace, who)
		return ticket, d.tournaments.create(ctx, t)
	}
	c, err := d.organisedClub(ctx, clubID, who)
	if err != nil {
		return ticket, err
	}
	others, err := d.store.Children(ctx, c.ID)
	if len(others) >= MaxTournaments {
		err = message.Wrap(table.ErrRefused, "tournaments.too-many", "Limit", MaxTournaments)
	}
	if err != nil {
		return ticket, err
	}
	t.Parent = c.ID
	return TournamentTicket{ID: t.ID}, d.tournaments.create(ctx, t)
}

// Enter puts the caller into a tournament: in a club under their name there. It may be repeated. A name
// that the organiser has listed is given to the first who asks for it.
func (d *Director) Enter(ctx context.Context, id string, c Caller, name string) (ticket TournamentTicket, err error) {
	err = d.inTournament(ctx, id, c, func(t *tournamentDraft, r role) (err error) {
		if r.member != nil {
			ticket.ID = t.ID
			ticket.Player, err = enterMember(t, r.member)
			return err
		}
		places, err := d.store.Places(ctx, t.ID)
		if err != nil {
			return err
		}
		number := t.value.Named(name)
		if place, taken := places[number]; number == 0 || taken && place.Profile != c.Profile {
			number, err = t.value.Enter(name, 0, t.now)
		} else {
			err = t.value.Withdraw(number, false, t.now)
		}
		ticket = newPlace(t, number, c.Profile)
		return err
	})
	return ticket, err
}

func enterMember(t *tournamentDraft, member *club.Member) (int, error) {
	if number := playerOf(t.value, member.Number); number != 0 {
		return number, t.value.Withdraw(number, false, t.now)
	}
	return t.value.Enter(member.Name, member.Number, t.now)
}

// ListPlayers enters some of the club's members, and a pasted list of names, all or none.
func (d *Director) ListPlayers(ctx context.Context, id string, c Caller, members []int, list string) error {
	return d.organise(ctx, id, c, func(t *tournamentDraft, r role) (err error) {
		var names []string
		if list != "" || len(members) == 0 {
			if names, err = club.ReadNames(list); err != nil {
				return err
			}
		}
		entering := slices.Clone(members)
		for _, name := range names {
			if r.club != nil && r.club.value.Named(name) != nil {
				entering = append(entering, r.club.value.Named(name).Number)
			} else if _, err := t.value.Enter(name, 0, t.now); err != nil {
				return err
			}
		}
		for _, number := range entering {
			if r.club == nil || r.club.value.Member(number) == nil {
				return club.ErrNoMember
			} else if _, err := enterMember(t, r.club.value.Member(number)); err != nil {
				return err
			}
		}
		return nil
	})
}

// PlayerChange is what to change of a player.
type PlayerChange struct {
	Withdrawn *bool   `json:"withdrawn,omitempty" doc:"Keeps them out of the pairings, or lets them back in. A player may do this for themselves."`
	Name      *string `json:"name,omitempty" doc:"Only the organiser may change it."`
}

// ChangePlayer withdraws, brings back or renames a player.
func (d *Director) ChangePlayer(ctx context.Context, id string, c Caller, number int, change PlayerChange) error {
	return d.inTournament(ctx, id, c, func(t *tournamentDraft, r role) (err error) {
		if !r.organiser && (r.player == 0 || r.player != number || change.Name != nil) {
			return errOnlyOrganiser
		}
		if change.Name != nil {
			err = t.value.Rename(number, *change.Name)
		}
		if change.Withdrawn != nil && err == nil {
			err = t.value.Withdraw(number, *change.Withdrawn, t.now)
		}
		return err
	})
}

// NextRound pairs and starts a round, or an arena. If a round is named, and has been paired, it does nothing.
func (d *Director) NextRound(ctx context.Context, id string, c Caller, round int, wooden bool) error {
	return d.organise(ctx, id, c, func(t *tournamentDraft, _ role) error {
		if round != 0 && round <= t.value.Round {
			return nil
		}
		return d.pair(ctx, t, func() ([]*tournament.Pairing, error) { return t.value.NextRound(wooden, t.now) })
	})
}

// SetResult gives or corrects a result. A game in play ends with it.
func (d *Director) SetResult(ctx context.Context, id string, c Caller, round, board int, result tournament.Result) error {
	return d.organise(ctx, id, c, func(t *tournamentDraft, _ role) error { return t.value.SetResult(round, board, result, t.now) })
}

// Pause stops every clock, or starts them again.
func (d *Director) Pause(ctx context.Context, id string, c Caller, paused bool) error {
	return d.organise(ctx, id, c, func(t *tournamentDraft, _ role) error {
		t.value.Pause(paused, t.now)
		return nil
	})
}

// Finish pairs no more. The games in play go on, and count.
func (d *Director) Finish(ctx context.Context, id string, c Caller) error {
	return d.organise(ctx, id, c, func(t *tournamentDraft, _ role) error {
		t.value.End()
		return nil
	})
}

// DeleteTournament calls off the games in play, and deletes all but the games.
func (d *Director) DeleteTournament(ctx context.Context, id string, c Caller) error {
	err := d.organise(ctx, id, c, func(t *tournamentDraft, _ role) error {
		id = t.ID
		t.value.CallOff()
		return nil
	})
	if err != nil {
		return err
	}
	return d.store.DeleteDocument(ctx, id)
}
