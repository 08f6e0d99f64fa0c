package director

import (
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// MaxClubs is how many clubs a profile may be in.
const MaxClubs = 50

type (
	clubDraft  = draft[club.Club]
	clubDuties struct{}
)

// Count rates a game that was played to its end.
func (clubDuties) Count(d *clubDraft, g *awaited) error {
	var bout club.Bout
	err := json.Unmarshal(g.Note, &bout)
	if result := tournament.ResultOf(g.overview()); err == nil && result.Played() && g.summary.Reason != table.Adjudicated {
		white, _ := result.Scores()
		d.value.Rate(bout, white, time.Now())
	}
	return err
}

func (clubDuties) Complete(_ context.Context, d *clubDraft) error {
	d.Code, d.Summary = profile.Plain(d.value.Code), []byte("{}")
	return nil
}

func (clubDuties) Order(c *club.Club, g *awaited) order {
	if g.summary.Occasion.Muted != c.Chat {
		return nil
	}
	return func(t *table.Table, now table.Millis) { t.Regulate(now, t.Occasion().Paused, !c.Chat) }
}

// memberIn returns who a profile is in a club. To anyone else there is no such club.
func (d *Director) memberIn(ctx context.Context, id string, c *club.Club, who storage.Profile) (*club.Member, error) {
	places, err := d.store.PlacesOf(ctx, id, who)
	if err != nil {
		return nil, err
	}
	if len(places) == 0 || c.Member(places[0].Number) == nil {
		return nil, d.clubs.missing
	}
	return c.Member(places[0].Number), nil
}

// readClub returns a club to one of its members.
func (d *Director) readClub(ctx context.Context, id string, who storage.Profile) (*kept[club.Club], *club.Member, error) {
	c, err := d.clubs.read(ctx, id)
	if err != nil {
		return nil, nil, err
	}
	member, err := d.memberIn(ctx, c.ID, c.value, who)
	return c, member, err
}

// organisedClub is [Director.readClub] for an organiser.
func (d *Director) organisedClub(ctx context.Context, id string, who storage.Profile) (*kept[club.Club], error) {
	c, member, err := d.readClub(ctx, id, who)
	if err == nil && !member.Organiser {
		err = errOnlyOrganiser
	}
	return c, err
}

// IsMember reports whether a profile is in a club.
func (d *Director) IsMember(ctx context.Context, id string, who storage.Profile) (bool, error) {
	places, err := d.store.PlacesOf(ctx, id, who)
	return len(places) > 0, err
}

func (d *Director) asMember(ctx context.Context, id string, who storage.Profile, change func(*clubDraft, club.Member) error) error {
	return d.clubs.revise(ctx, id, func(c *clubDraft) error {
		member, err := d.memberIn(ctx, c.ID, c.value, who)
		if err != nil {
			return err
		}
		return change(c, *member)
	})
}

func (d *Director) asOrganiser(ctx context.Context, id string, who storage.Profile, change func(*clubDraft) error) error {
	return d.asMember(ctx, id, who, func(c *clubDraft, member club.Member) error {
		if !member.Organiser {
			return errOnlyOrganiser
		}
		return change(c)
	})
}

func (d *Director) hasRoomForClub(ctx context.Context, who storage.Profile) error {
	docs, err := d.store.DocumentsOf(ctx, who)
	if len(slices.DeleteFunc(docs, func(doc store.Document) bool { return doc.Kind != store.ClubKind })) >= MaxClubs {
		return message.Wrap(table.ErrRefused, "clubs.too-many", "Limit", MaxClubs)
	}
	return err
}

// CreateClub returns the id of a new club, which a profile organises under a name.
func (d *Director) CreateClub(ctx context.Context, who storage.Profile, name, organiser string, managed bool) (string, error) {
	c, err := club.New(name, organiser, managed)
	if err == nil {
		err = d.hasRoomForClub(ctx, who)
	}
	if err != nil {
		return "", err
	}
	fresh := d.clubs.draftOf(c)
	fresh.Places = []store.Place{{Number: c.Members[0].Number, Profile: who}}
	return fresh.ID, d.clubs.create(ctx, fresh)
}

// ConfigureClub changes some of a club's settings.
func (d *Director) ConfigureClub(ctx context.Context, id string, who storage.Profile, change func(*club.Settings)) error {
	return d.asOrganiser(ctx, id, who, func(c *clubDraft) error {
		settings := c.value.Settings
		change(&settings)
		return c.value.Configure(settings)
	})
}

// RenewCode replaces the code that a club is joined by.
func (d *Director) RenewCode(ctx context.Context, id string, who storage.Profile) error {
	return d.asOrganiser(ctx, id, who, func(c *clubDraft) error {
		c.value.Code = profile.NewShortCode()
		return nil
	})
}

// Shelve puts a rule set on a club's shelf.
func (d *Director) Shelve(ctx context.Context, id string, who storage.Profile, set rules.Set) error {
	return d.asOrganiser(ctx, id, who, func(c *clubDraft) error { return c.value.Shelve(set) })
}

// Unshelve takes one off.
func (d *Director) Unshelve(ctx context.Context, id string, who storage.Profile, number int) error {
	return d.asOrganiser(ctx, id, who, func(c *clubDraft) error {
		c.value.Unshelve(number)
		return nil
	})
}

// DeleteClub deletes a club and its tournaments. Its members keep their profiles and their games.
func (d *Director) DeleteClub(ctx context.Context, id string, who storage.Profile) error {
	c, err := d.organisedClub(ctx, id, who)
	if err != nil {
		return err
	}
	tournaments, err := d.store.Children(ctx, c.ID)
	for _, t := range tournaments {
		err = errors.Join(err, d.DeleteTournament(ctx, t.ID, Caller{Visitor: host.Visitor{Profile: who}}))
	}
	if err != nil {
		return err
	}
	return d.store.DeleteDocument(ctx, c.ID)
}
