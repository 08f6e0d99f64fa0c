package director

import (
	"cmp"
	"context"
	"database/sql"
	"encoding/json"
	"errors"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
	"github.com/houserook/houserook/rules"
)

type (
	tournamentDraft  = draft[tournament.Tournament]
	tournamentDuties struct{ *Director }
)

func (tournamentDuties) Count(t *tournamentDraft, g *awaited) error {
	t.value.Count(g.Game, tournament.ResultOf(g.overview()), t.now)
	return nil
}

func (d tournamentDuties) Complete(ctx context.Context, t *tournamentDraft) (err error) {
	if err := d.pair(ctx, t, func() ([]*tournament.Pairing, error) { return t.value.Advance(t.now), nil }); err != nil {
		return err
	}
	due, ever := t.value.Due(t.now)
	t.Due = sql.NullInt64{Int64: int64(due), Valid: ever}
	t.Summary, err = json.Marshal(TournamentSummary{t.value.Name, t.value.Format, t.value.Status(), len(t.value.Players)})
	return err
}

// Order ends a game for which the organiser has given a result, and pauses the others with the tournament.
func (tournamentDuties) Order(t *tournament.Tournament, g *awaited) order {
	switch result := cmp.Or(t.OfGame(g.Game), &tournament.Pairing{}).Result; {
	case result.Played():
		winner := map[tournament.Result]game.Seat{tournament.WhiteWins: game.White, tournament.BlackWins: game.Black, tournament.Drawn: game.Nobody}[result]
		return func(at *table.Table, now table.Millis) { at.Adjudicate(now, winner) }
	case result != "":
		return (*table.Table).Annul
	case g.summary.Occasion.Paused != t.Paused:
		return func(at *table.Table, now table.Millis) { at.Regulate(now, t.Paused, at.Occasion().Muted) }
	default:
		return nil
	}
}

// pair withdraws whoever has left the tournament's club, and makes games for the pairings that next returns.
func (d *Director) pair(ctx context.Context, t *tournamentDraft, next func() ([]*tournament.Pairing, error)) error {
	var c *club.Club
	if t.Parent != "" {
		found, err := d.clubs.read(ctx, t.Parent)
		if errors.Is(err, storage.ErrNotFound) {
			t.value.End()
			return nil
		} else if err != nil {
			return err
		}
		c = found.value
		for i, p := range t.value.Players {
			t.value.Players[i].Withdrawn = p.Withdrawn || p.Member != 0 && c.Member(p.Member) == nil
		}
	}
	pairings, err := next()
	if err != nil || len(pairings) == 0 {
		return err
	}
	return d.makeGames(ctx, t, c, pairings)
}

// makeGames adds games to a draft. The club may be nil.
func (d *Director) makeGames(ctx context.Context, t *tournamentDraft, c *club.Club, pairings []*tournament.Pairing) error {
	set, unreadable := rules.ParseLink(t.value.Rules)
	places, err := d.store.Places(ctx, cmp.Or(t.Parent, t.ID))
	if err = cmp.Or(unreadable, err); err != nil {
		return err
	}
	for _, entered := range t.Places { // who may be paired in the same breath
		places[entered.Number] = entered
	}
	seat := func(number int) (_ table.Player, _ storage.Profile, member int) {
		p := t.value.Player(number)
		switch {
		case p == nil:
			return table.Player{Level: t.value.Computer, Seated: true}, storage.Profile{}, 0
		case c != nil:
			number = p.Member
		}
		return table.Player{Name: p.Name, Seated: true}, places[number].Profile, p.Member
	}
	occasion := table.Occasion{Club: t.Parent, Tournament: t.ID, Name: t.value.Name, Grace: table.Millis(t.value.Grace) * 1000, Muted: !t.value.Chat}
	if c != nil {
		occasion.Muted = !c.Chat
	}
	bout := club.NewBout(0, 0, set)
	for _, p := range pairings {
		setup := table.Setup{Rules: set, Opponent: table.Friend, Occasion: occasion}
		if setup.Occasion.Round, setup.Occasion.Board = p.Round, p.Board; p.Black == tournament.Computer {
			setup.Opponent = table.Computer
		}
		var white, black storage.Profile
		setup.Players.White, white, bout.White = seat(p.White)
		setup.Players.Black, black, bout.Black = seat(p.Black)
		made, err := d.host.Prepare(setup, white, black)
		if err != nil {
			return err
		}
		p.Game, t.Games = made.ID, append(t.Games, made)
		if t.Awaits = append(t.Awaits, store.Awaited{Document: t.ID, Game: made.ID, Note: []byte("{}")}); c != nil {
			t.Awaits = append(t.Awaits, awaitBout(t.Parent, made.ID, bout))
		}
	}
	return nil
}
