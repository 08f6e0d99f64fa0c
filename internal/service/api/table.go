package api

import (
	"cmp"
	"context"
	"math"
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

// DrawAnswer is an [OfferAnswer] about a draw, which may be claimed with a move.
type DrawAnswer struct {
	OfferAnswer
	Action string `json:"action,omitempty" doc:"With claim: one of can.claim_with, which is played, and draws the game."`
}

// TakebackAnswer is an [OfferAnswer] about a takeback.
type TakebackAnswer struct {
	OfferAnswer
	Seq *int `json:"seq,omitempty" doc:"The view's seq. With it, a repeat takes nothing more back."`
}

// Resignation names who resigns.
type Resignation struct {
	Seat game.Seat `json:"seat,omitempty" enum:"white,black" doc:"At one device, either side. The default is the seat that the token plays now."`
}

// Cover covers or uncovers the hand at one device.
type Cover struct {
	Seq     int  `json:"seq" doc:"The view's seq."`
	Covered bool `json:"covered"`
}

// ChatLine is a message to the opponent.
type ChatLine struct {
	Text string `json:"text"`
	Sent *int   `json:"sent,omitempty" minimum:"0" doc:"How many messages of the chat are yours so far. With it, a repeat is said once."`
}

// ReadMark says how far a player has read the chat.
type ReadMark struct {
	Messages int `json:"messages" minimum:"0" doc:"How many of the chat's messages you have seen, your own included."`
}

// Nickname names a player, or with an empty name, nobody.
type Nickname struct {
	Name string `json:"name"`
}

type viewReply = Reply[table.View]

// tableRoutes are what a seated player may ask.
func (a *API) tableRoutes() {
	Route(a, seatOperation("actions", "act", "Play an action"), a.act)
	Route(a, seatOperation("resign", "resign", "Resign"), a.resign)
	Route(a, seatOperation("abort", "abort", "Call the game off, before your first move"),
		func(ctx context.Context, in *ByID) (*viewReply, error) {
			return ReplyWith(a.Host.Do(ctx, in.ID, TokenOf(ctx), (*table.Table).Abort))
		})
	Route(a, seatOperation("draw", "draw", "Offer, accept, decline or claim a draw"), a.draw)

	request(a, seatOperation("takeback", "takeback", "Undo, or ask for, accept or decline a takeback"),
		func(t *table.Table, now table.Millis, seat game.Seat, body TakebackAnswer) error {
			return t.TakebackAt(now, seat, *cmp.Or(body.Seq, new(t.Seq())), body.Answer)
		})
	request(a, seatOperation("cover", "cover", "At one device, stop the clock under the cover, or start it"),
		func(t *table.Table, now table.Millis, _ game.Seat, body Cover) error {
			return t.Cover(now, body.Seq, body.Covered)
		})
	request(a, seatOperation("chat", "chat", "Write to the opponent"),
		func(t *table.Table, now table.Millis, seat game.Seat, body ChatLine) error {
			if body.Sent != nil && t.HasSaid(seat, *body.Sent, body.Text) {
				return nil
			}
			return t.Chat(now, seat, body.Text)
		})
	request(a, seatOperation("read", "readChat", "Mark the chat as read"),
		func(t *table.Table, now table.Millis, seat game.Seat, body ReadMark) error {
			return t.Read(now, seat, body.Messages)
		})
	request(a, seatOperation("name", "rename", "Change your nickname"),
		func(t *table.Table, now table.Millis, seat game.Seat, body Nickname) error {
			return t.Rename(now, seat, body.Name)
		})

	Route(a, seatOperation("rematch", "rematch", "Offer, accept or decline a rematch"), a.rematch)
	Route(a, Secured(Operation(http.MethodGet, "/games/{id}/hint", "hint", "Ask the computer that you are playing for a hint"), "seat device"),
		func(ctx context.Context, in *ByID) (*Reply[host.Hint], error) {
			if err := CallerOf(ctx).RefuseHelp(ctx); err != nil {
				return nil, err
			}
			return ReplyWith(a.Host.Hint(ctx, in.ID, TokenOf(ctx)))
		})
}

func seatOperation(path, id, summary string) huma.Operation {
	return Secured(Operation(http.MethodPost, "/games/{id}/"+path, id, summary), "seat")
}

func request[T any](a *API, op huma.Operation, ask func(*table.Table, table.Millis, game.Seat, T) error) {
	Route(a, op, func(ctx context.Context, in *WithBody[T]) (*viewReply, error) {
		return ReplyWith(a.Host.Do(ctx, in.ID, TokenOf(ctx), func(t *table.Table, now table.Millis, seat game.Seat) error {
			return ask(t, now, seat, in.Body)
		}))
	})
}

func (a *API) act(ctx context.Context, in *struct {
	CatchUp
	Body Action
},
) (*viewReply, error) {
	seen := table.Seen{Seq: in.Since, Messages: in.Messages}
	if seen.Messages < 0 {
		seen.Messages = math.MaxInt
	}
	return ReplyWith(a.Host.Act(ctx, in.ID, TokenOf(ctx), in.Body.Seq, in.Body.Action, seen))
}

func (a *API) resign(ctx context.Context, in *WithBody[*Resignation]) (*viewReply, error) {
	side := cmp.Or(in.Body, &Resignation{}).Seat
	return ReplyWith(a.Host.Do(ctx, in.ID, TokenOf(ctx), func(t *table.Table, now table.Millis, seat game.Seat) error {
		return t.ResignFor(now, seat, cmp.Or(side, seat))
	}))
}

func (a *API) draw(ctx context.Context, in *WithBody[DrawAnswer]) (*viewReply, error) {
	switch {
	case in.Body.Action == "":
		return ReplyWith(a.Host.Draw(ctx, in.ID, TokenOf(ctx), in.Body.Answer))
	case in.Body.Answer != table.Claim:
		return nil, NewProblem(http.StatusUnprocessableEntity, "action: it goes only with the answer claim")
	}
	return ReplyWith(a.Host.Do(ctx, in.ID, TokenOf(ctx), func(t *table.Table, now table.Millis, seat game.Seat) error {
		return t.ClaimDrawWith(now, seat, in.Body.Action, a.Host.Dice)
	}))
}

// rematch counts as a new game, or a chain of rematches would get round that limit.
func (a *API) rematch(ctx context.Context, in *WithBody[OfferAnswer]) (*viewReply, error) {
	if in.Body.Answer != table.Decline {
		if err := CallerOf(ctx).Spend(); err != nil {
			return nil, err
		}
	}
	return ReplyWith(a.Host.Rematch(ctx, in.ID, TokenOf(ctx), in.Body.Answer))
}
