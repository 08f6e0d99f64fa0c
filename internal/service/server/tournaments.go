package server

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"io"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/internal/club/tournament"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/api"
	"github.com/houserook/houserook/internal/service/director"
)

// NewTournament asks for a tournament.
type NewTournament struct {
	tournament.Plan
	Rules api.RuleSource `json:"rules,omitzero"`
	Clock *string        `json:"clock,omitempty" doc:"Replaces the rule set's clock: 5+3, 3d, or empty for none."`
	Club  string         `json:"club,omitempty" doc:"The id of a club that you organise. Without it, anyone who has the link may look and join."`
}

// Entry joins a tournament.
type Entry struct {
	Name string `json:"name,omitempty" doc:"Needed outside a club."`
}

// Entries are players whom the organiser enters.
type Entries struct {
	Members []int  `json:"members,omitempty" maxItems:"500" doc:"Members of the tournament's club, by number."`
	Names   string `json:"names,omitempty" doc:"A pasted list. Outside a club, whoever joins under one of these names takes that place."`
}

// NewRound starts a round.
type NewRound struct {
	Round  int  `json:"round,omitempty" minimum:"0" doc:"The round that is meant. With it, a repeat pairs nothing more."`
	Wooden bool `json:"wooden,omitempty" doc:"It is played on real boards, and the organiser gives the results."`
}

// GivenResult is a result from the organiser.
type GivenResult struct {
	Round  int               `json:"round"`
	Board  int               `json:"board"`
	Result tournament.Result `json:"result" enum:"1-0,0-1,1/2-1/2,+/-,-/+,-/-"`
}

// Pausing stops or starts the clocks.
type Pausing struct {
	Paused bool `json:"paused"`
}

func callerOf(ctx context.Context) director.Caller {
	return director.Caller{Visitor: api.SeatedOf(ctx), Token: api.TokenOf(ctx)}
}

func inTournament(method, path, id, summary string) huma.Operation {
	return api.Secured(api.Operation(method, "/tournaments/{id}"+path, id, summary), "place", "device")
}

// changeTournament adds a route that answers with the tournament as it is afterwards.
func changeTournament[I about](s *Server, op huma.Operation, change func(context.Context, I, director.Caller) error) {
	api.Route(s.api, op, func(ctx context.Context, in *I) (*api.Reply[director.TournamentView], error) {
		if err := change(ctx, *in, callerOf(ctx)); err != nil {
			return nil, err
		}
		return api.ReplyWith(s.director.Tournament(ctx, (*in).Subject(), callerOf(ctx), 0, tournament.MaxPlayers))
	})
}

func (s *Server) tournamentRoutes() {
	api.Route(s.api, api.DeviceOperation(http.MethodPost, "/tournaments", "createTournament", "Make a tournament"),
		func(ctx context.Context, in *struct{ Body NewTournament }) (*api.Reply[director.TournamentTicket], error) {
			set, err := api.AdmitGame(ctx, in.Body.Rules, in.Body.Clock)
			if err != nil {
				return nil, err
			}
			return api.ReplyWith(s.director.CreateTournament(ctx, api.ProfileOf(ctx), in.Body.Club, in.Body.Plan, set))
		})
	api.Route(s.api, inTournament(http.MethodGet, "", "getTournament", "See a tournament, and find your game in it"), func(ctx context.Context, in *struct {
		ID    string `path:"id"`
		Round int    `query:"round" minimum:"0" doc:"Whose pairings to show. The default is the last."`
		Top   int    `query:"top" default:"1000" minimum:"0" doc:"The most standings and pairings to show."`
	},
	) (*api.Reply[director.TournamentView], error) {
		return api.ReplyWith(s.director.Tournament(ctx, in.ID, callerOf(ctx), in.Round, in.Top))
	})
	api.Route(s.api, inTournament(http.MethodGet, "/games", "getTournamentWall", "See a tournament's games in play"),
		func(ctx context.Context, in *WallPage) (*api.Reply[director.Wall], error) {
			return api.ReplyWith(s.director.TournamentWall(ctx, in.ID, callerOf(ctx), in.Limit))
		})
	api.Route(s.api, inTournament(http.MethodPost, "/join", "joinTournament", "Enter a tournament, or come back to it"),
		func(ctx context.Context, in *api.WithBody[*Entry]) (*api.Reply[director.TournamentTicket], error) {
			return api.ReplyWith(s.director.Enter(ctx, in.ID, callerOf(ctx), cmp.Or(in.Body, &Entry{}).Name))
		})
	changeTournament(s, inTournament(http.MethodPut, "/players/{number}", "changePlayer", "Withdraw, bring back or rename a player"),
		func(ctx context.Context, in numberedWith[director.PlayerChange], c director.Caller) error {
			return s.director.ChangePlayer(ctx, in.ID, c, in.Number, in.Body)
		})
	s.organiserRoutes()
	s.tournamentFileRoutes()
}

func (s *Server) organiserRoutes() {
	changeTournament(s, inTournament(http.MethodPost, "/players", "listPlayers", "Enter players"), func(ctx context.Context, in api.WithBody[Entries], c director.Caller) error {
		return s.director.ListPlayers(ctx, in.ID, c, in.Body.Members, in.Body.Names)
	})
	changeTournament(s, inTournament(http.MethodPost, "/rounds", "startRound", "Pair and start the next round, or start an arena"),
		func(ctx context.Context, in api.WithBody[*NewRound], c director.Caller) error {
			if err := visitorOf(ctx).Spend(); err != nil {
				return err
			}
			asked := cmp.Or(in.Body, &NewRound{})
			return s.director.NextRound(ctx, in.ID, c, asked.Round, asked.Wooden)
		})
	changeTournament(s, inTournament(http.MethodPut, "/results", "setResult", "Give or correct a result; a game in play ends with it"),
		func(ctx context.Context, in api.WithBody[GivenResult], c director.Caller) error {
			return s.director.SetResult(ctx, in.ID, c, in.Body.Round, in.Body.Board, in.Body.Result)
		})
	changeTournament(s, inTournament(http.MethodPut, "/paused", "pauseTournament", "Stop every clock, or start them again"),
		func(ctx context.Context, in api.WithBody[Pausing], c director.Caller) error {
			return s.director.Pause(ctx, in.ID, c, in.Body.Paused)
		})
	changeTournament(s, inTournament(http.MethodPost, "/finish", "finishTournament", "Pair no more; the games in play still count"),
		func(ctx context.Context, in api.ByID, c director.Caller) error {
			return s.director.Finish(ctx, in.ID, c)
		})
	api.Route(s.api, inTournament(http.MethodDelete, "", "deleteTournament", "Delete a tournament, and call off its games in play"),
		func(ctx context.Context, in *api.ByID) (*struct{}, error) {
			return nil, s.director.DeleteTournament(ctx, in.ID, callerOf(ctx))
		})
}

func (s *Server) tournamentFileRoutes() {
	offer := func(name, id, summary, mediaType string, write func(context.Context, io.Writer, string, director.Caller) error) {
		op := api.GivingFile(inTournament(http.MethodGet, "/"+name, id, summary), mediaType, http.StatusUnauthorized, http.StatusNotFound)
		api.Route(s.api, op, func(ctx context.Context, in *api.ByID) (*api.FileReply, error) {
			var file bytes.Buffer
			err := write(ctx, &file, in.ID, callerOf(ctx))
			return &api.FileReply{Type: mediaType + "; charset=utf-8", Disposition: fmt.Sprintf(`attachment; filename="tournament-%s-%s"`, host.TrimLink(in.ID), name), Body: file.Bytes()}, err
		})
	}
	offer("standings.csv", "getStandings", "Download the standings", "text/csv", s.director.WriteStandings)
	offer("games.pgn", "getTournamentGames", "Download the games", api.PGNType, func(ctx context.Context, w io.Writer, id string, c director.Caller) error {
		return s.director.WriteGames(ctx, w, id, c, visitorOf(ctx).About().URL)
	})
}
