package server

import (
	"context"
	"net/http"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/companion"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/service/store"
)

const (
	// companionWait is within handlerTime, and within what proxies allow a quiet request.
	companionWait    = 15 * time.Second
	listedCompanions = 20
)

// NewCompanion asks for a table that keeps the cards of a game on a real board.
type NewCompanion struct {
	Rules  RuleSource `json:"rules"`
	Colour string     `json:"colour,omitempty" enum:"white,black,random" doc:"Yours in the first game. The default is random."`
	Clock  *string    `json:"clock,omitempty" doc:"Replaces the rule set's clock: 5+3, or empty for none."`
}

// CompanionList is a device's latest companion tables.
type CompanionList struct {
	Companions []store.Companion `json:"companions"`
}

// companionRoutes are the table companion's: Deck Chess without printed cards.
func (s *Server) companionRoutes() {
	const get, post, one = http.MethodGet, http.MethodPost, "/companions/{id}"
	route(s, operation(post, "/companions", "openCompanion", "Open a table that keeps the cards for a real board"), s.openCompanion)
	route(s, secured(operation(get, "/companions", "listCompanions", "List this device's latest companion tables"), "device"),
		func(ctx context.Context, _ *struct{}) (*reply[CompanionList], error) {
			tables, err := s.store.Companions(ctx, deviceOf(ctx), listedCompanions)
			return replyWith(CompanionList{append([]store.Companion{}, tables...)}, err)
		})
	route(s, secured(operation(get, one, "getCompanion", "See a companion table, or wait for it to change"), "seat", ""), s.getCompanion)
	route(s, operation(post, one+"/join", "joinCompanion", "Take the second seat at a companion table"),
		func(ctx context.Context, in *toGame[Invite]) (*reply[host.Ticket], error) {
			return replyWith(s.companions.Join(ctx, in.ID, in.Body.Invite, visitorOf(ctx).deviceKey()))
		})
	route(s, secured(operation(post, one+"/seat", "takeCompanionSeat", "Find this device's seat, or give it the token's"), "seat", "device"),
		func(ctx context.Context, in *inGame) (*reply[host.Ticket], error) {
			return replyWith(s.companions.Sit(ctx, in.ID, tokenOf(ctx), visitorOf(ctx).deviceKey()))
		})
	route(s, secured(operation(http.MethodDelete, one+"/seat", "forgetCompanion", "Take a companion table off this device's list"), "device"),
		func(ctx context.Context, in *inGame) (*struct{}, error) {
			return nil, s.store.ForgetCompanion(ctx, in.ID, deviceOf(ctx))
		})
	route(s, secured(operation(post, one+"/actions", "actAtCompanion", "Take one of the view's choices or calls"), "seat"),
		func(ctx context.Context, in *toGame[Action]) (*reply[companion.View], error) {
			return replyWith(s.companions.Act(ctx, in.ID, tokenOf(ctx), in.Body.Seq, in.Body.Action))
		})
}

func (s *Server) openCompanion(ctx context.Context, in *struct{ Body NewCompanion }) (*reply[host.Ticket], error) {
	v := visitorOf(ctx)
	set, err := in.Body.Rules.Set()
	if clock := in.Body.Clock; err == nil && clock != nil {
		set, err = set.With("clock", *clock)
	}
	if err != nil {
		return nil, err
	}
	if problem := v.client.newGame(); problem != nil {
		return nil, problem
	}
	return replyWith(s.companions.Open(ctx, set, game.Seat(in.Body.Colour), v.deviceKey()))
}

// getCompanion counts a request that waits as one of the client's sockets.
func (s *Server) getCompanion(ctx context.Context, in *struct {
	ID    string `path:"id"`
	After int    `query:"after" minimum:"0" doc:"A seq: while it is the table's, the reply waits, for up to 15 seconds."`
},
) (*reply[companion.View], error) {
	if in.After == 0 {
		return replyWith(s.companions.View(ctx, in.ID, tokenOf(ctx)))
	}
	client := visitorOf(ctx).client
	if problem := s.clients.openSocket(client); problem != nil {
		return nil, problem
	}
	defer s.clients.closeSocket(client)
	return replyWith(s.companions.Await(ctx, in.ID, tokenOf(ctx), in.After, companionWait))
}
