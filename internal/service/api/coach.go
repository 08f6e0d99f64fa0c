package api

import (
	"context"
	"net/http"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/learn/coach"
)

// Intention is an action that a player has in mind.
type Intention struct {
	Seq    int    `json:"seq" doc:"That of the view in which it is legal."`
	Action string `json:"action" maxLength:"200"`
}

// RefusalQuery is a move tried at the end of a record, by the player to act.
type RefusalQuery struct {
	Record
	Attempt coach.Attempt `json:"attempt"`
}

// coachRoutes change nothing. Those of a game are refused unless it is against the computer.
func (a *API) coachRoutes() {
	Route(a, Secured(Operation(http.MethodPost, "/games/{id}/coach/advice", "getAdvice", "Ask the coach about an action, before taking it"), "seat device"),
		func(ctx context.Context, in *WithBody[Intention]) (*Reply[coach.Advice], error) {
			if err := CallerOf(ctx).RefuseHelp(ctx); err != nil {
				return nil, err
			}
			advice, err := a.Host.Advise(ctx, in.ID, TokenOf(ctx), in.Body.Seq, in.Body.Action)
			return ReplyWith(advice.In(LanguageOf(ctx)), err)
		})
	Route(a, seatOperation("coach/refusal", "explainMove", "Ask the coach why a move is refused; the text is empty if it is legal"),
		func(ctx context.Context, in *WithBody[coach.Attempt]) (*Reply[coach.Remark], error) {
			remark, err := a.Host.Explain(ctx, in.ID, TokenOf(ctx), in.Body)
			return ReplyWith(remark.In(LanguageOf(ctx)), err)
		})
	Route(a, Operation(http.MethodPost, "/positions/refusal", "explainMoveInPosition", "Say why a move is refused after a list of actions"),
		func(ctx context.Context, in *struct{ Body RefusalQuery }) (*Reply[coach.Remark], error) {
			g, err := in.Body.replay(game.ReplayLine)
			if err != nil {
				return nil, err
			}
			remark, err := coach.Explain(g.View(actor(g)), in.Body.Attempt)
			return ReplyWith(remark.In(LanguageOf(ctx)), err)
		})
}
