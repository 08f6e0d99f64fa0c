package server

import (
	"context"
	"net/http"

	"github.com/danielgtaylor/huma/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/table"
)

// Action is an action, and the position that it answers.
type Action struct {
	Seq    int    `json:"seq" doc:"The view's seq."`
	Action string `json:"action" doc:"One of the view's legal actions."`
}

// OfferAnswer makes, accepts or declines an offer.
type OfferAnswer struct {
	Answer table.Answer `json:"answer"`
}

// ChatLine is a message to the opponent.
type ChatLine struct {
	Text string `json:"text"`
}

// Nickname names a player, or with an empty name, nobody.
type Nickname struct {
	Name string `json:"name"`
}

type viewReply = reply[table.View]

// tableRoutes are what a seated player may ask.
func (s *Server) tableRoutes() {
	route(s, seatOperation("actions", "act", "Play an action"), s.act)
	plainRequest(s, seatOperation("resign", "resign", "Resign"), (*table.Table).Resign)
	plainRequest(s, seatOperation("abort", "abort", "Call the game off, before your first move"), (*table.Table).Abort)

	request(s, seatOperation("draw", "draw", "Offer, accept, decline or claim a draw"),
		func(t *table.Table, now table.Millis, seat game.Seat, body OfferAnswer) error {
			return t.Draw(now, seat, body.Answer)
		})
	request(s, seatOperation("takeback", "takeback", "Undo, or ask for, accept or decline a takeback"),
		func(t *table.Table, now table.Millis, seat game.Seat, body OfferAnswer) error {
			return t.Takeback(now, seat, body.Answer)
		})
	request(s, seatOperation("chat", "chat", "Write to the opponent"),
		func(t *table.Table, now table.Millis, seat game.Seat, body ChatLine) error {
			return t.Chat(now, seat, body.Text)
		})
	request(s, seatOperation("name", "rename", "Change your nickname"),
		func(t *table.Table, now table.Millis, seat game.Seat, body Nickname) error {
			return t.Rename(now, seat, body.Name)
		})

	route(s, seatOperation("rematch", "rematch", "Offer, accept or decline a rematch"), s.rematch)
	route(s, secured(operation(http.MethodGet, "/games/{id}/hint", "hint", "Ask the computer that you are playing for a hint"), "seat"),
		func(ctx context.Context, in *inGame) (*reply[host.Hint], error) {
			return replyWith(s.host.Hint(ctx, in.ID, tokenOf(ctx)))
		})
}

func seatOperation(path, id, summary string) huma.Operation {
	return secured(operation(http.MethodPost, "/games/{id}/"+path, id, summary), "seat")
}

func plainRequest(s *Server, op huma.Operation, ask host.Request) {
	route(s, op, func(ctx context.Context, in *inGame) (*viewReply, error) {
		return replyWith(s.host.Do(ctx, in.ID, tokenOf(ctx), ask))
	})
}

func request[T any](s *Server, op huma.Operation, ask func(*table.Table, table.Millis, game.Seat, T) error) {
	route(s, op, func(ctx context.Context, in *toGame[T]) (*viewReply, error) {
		return replyWith(s.host.Do(ctx, in.ID, tokenOf(ctx), func(t *table.Table, now table.Millis, seat game.Seat) error {
			return ask(t, now, seat, in.Body)
		}))
	})
}

func (s *Server) act(ctx context.Context, in *struct {
	CatchUp
	Body Action
},
) (*viewReply, error) {
	return replyWith(s.host.Act(ctx, in.ID, tokenOf(ctx), in.Body.Seq, in.Body.Action, table.Seen{Seq: in.Since}))
}

// rematch counts as a new game, or a chain of rematches would get round that limit.
func (s *Server) rematch(ctx context.Context, in *toGame[OfferAnswer]) (*viewReply, error) {
	if in.Body.Answer != table.Decline {
		if problem := visitorOf(ctx).client.newGame(); problem != nil {
			return nil, problem
		}
	}
	return replyWith(s.host.Rematch(ctx, in.ID, tokenOf(ctx), in.Body.Answer))
}
