package server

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
func (s *Server) coachRoutes() {
	route(s, secured(operation(http.MethodPost, "/games/{id}/coach/advice", "getAdvice", "Ask the coach about an action, before taking it"), "seat device"),
		func(ctx context.Context, in *withBody[Intention]) (*reply[coach.Advice], error) {
			if err := s.refuseHelp(ctx); err != nil {
				return nil, err
			}
			return replyWith(s.host.Advise(ctx, in.ID, tokenOf(ctx), in.Body.Seq, in.Body.Action))
		})
	route(s, seatOperation("coach/refusal", "explainMove", "Ask the coach why a move is refused; the text is empty if it is legal"),
		func(ctx context.Context, in *withBody[coach.Attempt]) (*reply[coach.Remark], error) {
			return replyWith(s.host.Explain(ctx, in.ID, tokenOf(ctx), in.Body))
		})
	route(s, operation(http.MethodPost, "/positions/refusal", "explainMoveInPosition", "Say why a move is refused after a list of actions"),
		func(_ context.Context, in *struct{ Body RefusalQuery }) (*reply[coach.Remark], error) {
			g, err := in.Body.replay(game.ReplayLine)
			if err != nil {
				return nil, err
			}
			return replyWith(coach.Explain(g.View(actor(g)), in.Body.Attempt))
		})
}
