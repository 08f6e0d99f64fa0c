package api

import (
	"cmp"
	"context"
	"net/http"
	"strings"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

const defaultLevel = 3

// NewGame asks for a game.
type NewGame struct {
	Rules    RuleSource     `json:"rules,omitzero"`
	Opponent table.Opponent `json:"opponent,omitempty" doc:"The default is friend."`
	Colour   string         `json:"colour,omitempty" enum:"white,black,random" doc:"Yours. The default is random."`
	Level    int            `json:"level,omitempty" minimum:"1" maximum:"8" doc:"The computer's. The default is 3."`
	Clock    *string        `json:"clock,omitempty" doc:"Replaces the rule set's clock: 5+3, 3d, or empty for none."`
	Name     string         `json:"name,omitempty" doc:"Your nickname."`
	Actions  []string       `json:"actions,omitempty" maxItems:"20000" doc:"A record to play on from. Not against a friend, since you know its shuffles."`
}

// Invite shows that its holder was invited.
type Invite struct {
	Invite string `json:"invite"`
}

// Join accepts an invitation.
type Join struct {
	Invite string `json:"invite"`
	Name   string `json:"name,omitempty" doc:"Your nickname."`
}

// GameList is a page of a profile's games.
type GameList struct {
	Games []host.Listing `json:"games"`
	More  bool           `json:"more"`
}

// CatchUp is a request about one game, from a client that may have the start of its log.
type CatchUp struct {
	ID       string `path:"id"`
	Since    int    `query:"since" default:"-1" minimum:"-1" doc:"A seq: log then holds only what is new since."`
	Messages int    `query:"messages" default:"-1" minimum:"-1" doc:"How many messages you have: chat then holds only those after them. Without it, chat is whole, but empty in the reply to an action."`
}

// Secured says in OpenAPI which secrets an operation takes: any one of some choices, each a list of names, or "" for none.
func Secured(op huma.Operation, schemes ...string) huma.Operation {
	for _, scheme := range schemes {
		option := map[string][]string{}
		for name := range strings.FieldsSeq(scheme) {
			option[name] = []string{}
		}
		op.Security = append(op.Security, option)
	}
	return op
}

// gameRoutes make, find and join games.
func (a *API) gameRoutes() {
	const get, post = http.MethodGet, http.MethodPost
	Route(a, DeviceOperation(post, "/games", "createGame", "Make a game"), a.createGame)
	Route(a, DeviceOperation(get, "/games", "listGames", "List this profile's games"), a.listGames)
	Route(a, Secured(Operation(get, "/games/{id}", "getGame", "See a game"), "seat", ""), a.getGame)

	Route(a, Operation(post, "/games/{id}/invitation", "readInvitation", "Read an invitation before accepting it"),
		func(ctx context.Context, in *WithBody[Invite]) (*Reply[host.Invitation], error) {
			return ReplyWith(a.Host.Invitation(ctx, in.ID, in.Body.Invite))
		})
	a.SeatRoutes("/games/{id}", "Game")
}

// SeatRoutes are the same for each kind of table.
func (a *API) SeatRoutes(path, kind string) {
	Route(a, DeviceOperation(http.MethodPost, path+"/join", "join"+kind, "Accept an invitation"),
		func(ctx context.Context, in *WithBody[Join]) (*Reply[host.Ticket], error) {
			return ReplyWith(a.Host.Join(ctx, in.ID, in.Body.Invite, in.Body.Name, SeatedOf(ctx)))
		})
	Route(a, Secured(Operation(http.MethodPost, path+"/seat", "take"+kind+"Seat", "Find this profile's seat, or give it the token's"), "seat", "device"),
		func(ctx context.Context, in *ByID) (*Reply[host.Ticket], error) {
			return ReplyWith(a.Host.Sit(ctx, in.ID, TokenOf(ctx), SeatedOf(ctx)))
		})
	Route(a, DeviceOperation(http.MethodDelete, path+"/seat", "forget"+kind, "Take it off this profile's list"),
		func(ctx context.Context, in *ByID) (*struct{}, error) {
			return nil, a.Host.Forget(ctx, in.ID, ProfileOf(ctx))
		})
	describeSocket(a.huma.OpenAPI(), Root+path+"/socket", "open"+kind+"Socket")
}

// AdmitGame returns the rules for a new table, and counts it against the client's limit.
func AdmitGame(ctx context.Context, source RuleSource, clock *string) (rules.Set, error) {
	set, err := source.Set()
	if err == nil && clock != nil {
		set, err = set.WithClock(*clock)
	}
	if err != nil {
		return set, err
	}
	return set, CallerOf(ctx).Spend()
}

func (a *API) createGame(ctx context.Context, in *struct{ Body *NewGame }) (*Reply[host.Ticket], error) {
	asked := cmp.Or(in.Body, &NewGame{})
	set, err := AdmitGame(ctx, asked.Rules, asked.Clock)
	if err != nil {
		return nil, err
	}
	return ReplyWith(a.Host.Create(ctx, host.Order{
		Rules:    set,
		Opponent: cmp.Or(asked.Opponent, table.Friend),
		Seat:     game.Seat(asked.Colour),
		Level:    cmp.Or(asked.Level, defaultLevel),
		Name:     asked.Name,
		Actions:  asked.Actions,
	}, SeatedOf(ctx)))
}

func (a *API) listGames(ctx context.Context, in *struct {
	Limit  int `query:"limit" default:"50" minimum:"1" maximum:"200"`
	Offset int `query:"offset" minimum:"0"`
},
) (*Reply[GameList], error) {
	games, err := a.Host.Games(ctx, ProfileOf(ctx), false, in.Limit+1, in.Offset)
	return ReplyWith(GameList{Games: games[:min(len(games), in.Limit)], More: len(games) > in.Limit}, err)
}

// OpenedView is a view with the game's pieces, which never change.
type OpenedView struct {
	table.View
	Pieces []rulebook.Piece `json:"pieces,omitempty" doc:"Absent if they are the standard ones of the base, and for a client that gives since or messages."`
	Faces  []rulebook.Card  `json:"faces,omitempty" doc:"The cards in words. They come with the pieces, if any card has effects."`
}

func (a *API) getGame(ctx context.Context, in *CatchUp) (*Reply[OpenedView], error) {
	view, err := a.Host.View(ctx, in.ID, TokenOf(ctx), table.Seen{Seq: in.Since, Messages: max(in.Messages, 0)})
	opened := OpenedView{View: view}
	if err == nil && in.Since < 0 && in.Messages < 0 {
		opened.Pieces, opened.Faces = piecesOf(view.Rules, LanguageOf(ctx)), facesOf(view.Rules, LanguageOf(ctx))
	}
	return ReplyWith(opened, err)
}
