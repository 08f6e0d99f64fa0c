package director

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"slices"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/store"
)

// shownInArena is how many of an arena's pairings are shown, besides those in play.
const shownInArena = 100

// TournamentSummary is stored beside a tournament, for lists. Its JSON is a stored format.
type TournamentSummary struct {
	Name    string            `json:"name"`
	Format  tournament.Format `json:"format" enum:"swiss,round-robin,arena"`
	Status  tournament.Status `json:"status" enum:"open,playing,finished"`
	Players int               `json:"players"`
}

// TournamentListing is a tournament on a list.
type TournamentListing struct {
	ID string `json:"id"`
	TournamentSummary
	Updated time.Time `json:"updated"`
}

func listTournaments(docs []store.Document) ([]TournamentListing, error) {
	list := []TournamentListing{}
	for _, doc := range docs {
		if listing := (TournamentListing{ID: doc.ID, Updated: doc.Updated}); doc.Kind == store.TournamentKind {
			if err := json.Unmarshal(doc.Summary, &listing.TournamentSummary); err != nil {
				return nil, err
			}
			list = append(list, listing)
		}
	}
	return list, nil
}

// TournamentView is a tournament as one caller may see it.
type TournamentView struct {
	ID string `json:"id"`
	tournament.Plan
	Rules     string            `json:"rules" doc:"Their share code."`
	Club      *ClubListing      `json:"club,omitempty"`
	Status    tournament.Status `json:"status" enum:"open,playing,finished"`
	Round     int               `json:"round" doc:"The last that was paired."`
	Paused    bool              `json:"paused"`
	Spent     bool              `json:"spent" doc:"Nothing more will be paired, and nobody can enter."`
	Left      table.Millis      `json:"left_ms,omitempty" doc:"Until an arena stops pairing, or the next round starts by itself."`
	Players   int               `json:"players"`
	Awaited   int               `json:"awaited" doc:"How many pairings have no result yet."`
	Organiser bool              `json:"organiser" doc:"You are one."`

	Standings []tournament.Standing `json:"standings"`
	Pairings  []PairingView         `json:"pairings" doc:"Of one round. In an arena, those in play and the last hundred."`

	You     *tournament.Standing `json:"you,omitempty" doc:"If you are a player."`
	Pairing *PairingView         `json:"pairing,omitempty" doc:"Your latest."`
	Game    *host.Ticket         `json:"game,omitempty" doc:"Your seat, while you have a game in play."`
}

// PairingView is a pairing with its players' names.
type PairingView struct {
	tournament.Pairing
	WhiteName string `json:"white_name"`
	BlackName string `json:"black_name" doc:"Empty for a bye and for the computer."`
}

func viewPairing(t *tournament.Tournament, p tournament.Pairing) PairingView {
	return PairingView{p, t.Player(p.White).Name, cmp.Or(t.Player(p.Black), &tournament.Player{}).Name}
}

// Tournament shows a tournament with the pairings of a round, or for 0 of the last, and with its lists cut to a length.
func (d *Director) Tournament(ctx context.Context, id string, c Caller, round, top int) (v TournamentView, err error) {
	found, r, err := d.readTournament(ctx, id, c)
	if err != nil {
		return v, err
	}
	t := found.value
	standings := t.Standings()
	v = TournamentView{
		ID: found.ID, Plan: t.Plan, Rules: t.Rules, Status: t.Status(), Round: t.Round, Paused: t.Paused, Spent: t.IsSpent(), Left: t.Left(d.now()),
		Players: len(t.Players), Awaited: t.Unfinished(), Organiser: r.organiser, Standings: standings[:min(top, len(standings))], Pairings: []PairingView{},
	}
	if r.club != nil {
		v.Club, v.Chat = new(listClub(r.club, r.member)), r.club.value.Chat
	}
	for i, p := range t.Pairings {
		recent := t.Format != tournament.Arena || p.Result == "" || i >= len(t.Pairings)-shownInArena
		if p.Round == cmp.Or(round, t.Round) && recent && len(v.Pairings) < top {
			v.Pairings = append(v.Pairings, viewPairing(t, p))
		}
	}
	if r.player == 0 {
		return v, nil
	}
	v.You = &standings[slices.IndexFunc(standings, func(s tournament.Standing) bool { return s.Player == r.player })]
	if p := t.Latest(r.player); p != nil {
		v.Pairing = new(viewPairing(t, *p))
		v.Game, err = d.seatAt(ctx, p, r)
	}
	return v, err
}

// seatAt returns a player's seat at a pairing's game, if that is in play.
func (d *Director) seatAt(ctx context.Context, p *tournament.Pairing, r role) (*host.Ticket, error) {
	if p.Game == "" || p.Result != "" {
		return nil, nil
	}
	seat := game.Black
	if p.White == r.player {
		seat = game.White
	}
	ticket, err := d.host.Seat(ctx, p.Game, seat, r.seated)
	if errors.Is(err, host.ErrNoGame) {
		return nil, nil
	}
	return &ticket, err
}

// TournamentWall shows a tournament's games in play.
func (d *Director) TournamentWall(ctx context.Context, id string, c Caller, limit int) (Wall, error) {
	t, _, err := d.readTournament(ctx, id, c)
	if err != nil {
		return Wall{}, err
	}
	return d.wall(ctx, t.ID, limit)
}
