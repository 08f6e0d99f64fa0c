package server

import (
	"context"
	"net/http"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/service/api"
)

const (
	// companionWait is within handlerTime, and within what proxies allow a quiet request.
	companionWait    = 15 * time.Second
	listedCompanions = 20
)

// NewCompanion asks for a table that keeps the cards of a game on a real board.
type NewCompanion struct {
	Rules  api.RuleSource `json:"rules"`
	Colour string         `json:"colour,omitempty" enum:"white,black,random" doc:"Yours in the first game. The default is random."`
	Clock  *string        `json:"clock,omitempty" doc:"Replaces the rule set's clock: 5+3, or empty for none."`
}

// CompanionList is a profile's latest companion tables.
type CompanionList struct {
	Companions []Companion `json:"companions"`
}

// Companion is a companion table on a profile's list.
type Companion struct {
	ID      string       `json:"id"`
	Title   string       `json:"title"`
	Status  table.Status `json:"status" enum:"waiting,setup,playing,over"`
	Updated time.Time    `json:"updated"`
}

// companionRoutes are for Deck Chess without printed cards. Seats and sockets are as for a game.
func (s *Server) companionRoutes() {
	const get, post, one = http.MethodGet, http.MethodPost, "/companions/{id}"
	api.Route(s.api, api.DeviceOperation(post, "/companions", "openCompanion", "Open a table that keeps the cards for a real board"),
		func(ctx context.Context, in *struct{ Body NewCompanion }) (*api.Reply[host.Ticket], error) {
			set, err := api.AdmitGame(ctx, in.Body.Rules, in.Body.Clock)
			if err != nil {
				return nil, err
			}
			return api.ReplyWith(s.host.CreateCompanion(ctx, set, game.Seat(in.Body.Colour), api.SeatedOf(ctx)))
		})
	api.Route(s.api, api.DeviceOperation(get, "/companions", "listCompanions", "List this profile's latest companion tables"),
		func(ctx context.Context, _ *struct{}) (*api.Reply[CompanionList], error) {
			tables, err := s.host.Games(ctx, api.ProfileOf(ctx), true, listedCompanions, 0)
			list := make([]Companion, len(tables))
			for i, t := range tables {
				list[i] = Companion{t.ID, t.Name, t.Status, t.Updated}
			}
			return api.ReplyWith(CompanionList{list}, err)
		})
	api.Route(s.api, api.Secured(api.Operation(get, one, "getCompanion", "See a companion table, or wait for it to change"), "seat", ""), s.getCompanion)
	api.Route(s.api, api.Secured(api.Operation(post, one+"/actions", "actAtCompanion", "Take one of the view's choices or calls"), "seat"),
		func(ctx context.Context, in *api.WithBody[api.Action]) (*api.Reply[companion.View], error) {
			return api.ReplyWith(s.host.ActAtCompanion(ctx, in.ID, api.TokenOf(ctx), in.Body.Seq, in.Body.Action))
		})
	s.api.SeatRoutes(one, "Companion")
}

func (s *Server) getCompanion(ctx context.Context, in *struct {
	ID    string `path:"id"`
	After int    `query:"after" minimum:"0" doc:"A seq: while it is the table's, the reply waits, for up to 15 seconds."`
},
) (*api.Reply[companion.View], error) {
	view, err := s.host.CompanionView(ctx, in.ID, api.TokenOf(ctx))
	if err == nil && view.Seq == in.After {
		err = s.awaitChange(ctx, in.ID, &view)
	}
	return api.ReplyWith(view, err)
}

// awaitChange listens as a socket would, and counts as one, until the view's seq changes or the wait is up.
func (s *Server) awaitChange(ctx context.Context, id string, view *companion.View) error {
	client := visitorOf(ctx).client
	if problem := s.clients.openSocket(client); problem != nil {
		return problem
	}
	defer s.clients.closeSocket(client)
	woken := make(chan struct{}, 1)
	listener, err := s.host.Listen(ctx, id, api.TokenOf(ctx), -1, func() {
		select {
		case woken <- struct{}{}:
		default:
		}
	})
	if err != nil {
		return err
	}
	defer listener.Close()
	for seq, timeUp, waiting := view.Seq, time.After(companionWait), true; waiting && view.Seq == seq && err == nil; {
		select {
		case <-woken:
		case <-timeUp:
			waiting = false
		case <-s.draining.Done():
			return host.ErrStopping
		case <-ctx.Done():
			return ctx.Err()
		}
		_, err = listener.NextCompanion(ctx, view, true)
	}
	return err
}
