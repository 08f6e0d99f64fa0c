package api

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"net/http"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// Record is a game that belongs to no table. The caller holds all of it, shuffles included.
type Record struct {
	Rules   RuleSource `json:"rules,omitzero"`
	Actions []string   `json:"actions,omitempty" maxItems:"20000" doc:"The game so far, shuffles included. Except for a review, a game without cards may hold the null move --, and run past a draw."`
}

// replay plays the record out with [game.Replay] or [game.ReplayLine].
func (r Record) replay(with replayer) (*game.Game, error) {
	set, err := r.Rules.Set()
	if err != nil {
		return nil, err
	}
	return with(set, r.Actions)
}

type replayer = func(rules.Set, []string) (*game.Game, error)

// PositionQuery asks what a record comes to.
type PositionQuery struct {
	Record
	Seat    game.Seat `json:"seat,omitempty" doc:"Whose view. The default is the player to act, or the last who did."`
	Seed    uint64    `json:"seed,omitempty" doc:"Decides any shuffle or Chess960 start that is due at the end."`
	LogFrom int       `json:"log_from,omitempty" minimum:"0" doc:"Leaves out the events before this one."`
	Pieces  bool      `json:"pieces,omitempty" doc:"Asks for the rule set's pieces too."`
}

// Position is what a record comes to.
type Position struct {
	View   game.View        `json:"view"`
	Rolled []string         `json:"rolled" doc:"The actions of chance that were due, and have been taken. Add them to the record."`
	Pieces []rulebook.Piece `json:"pieces,omitempty" doc:"Only if they were asked for, and are not the standard ones of the base."`
	Faces  []rulebook.Card  `json:"faces,omitempty" doc:"The cards in words. They come with the pieces, if any card has effects."`
	Open   *OpenHands       `json:"open,omitempty" doc:"Both players' cards, in a game with cards."`
}

// OpenHands is every card of both players, face up.
type OpenHands struct {
	White game.Secrets `json:"white"`
	Black game.Secrets `json:"black"`
}

// positionRoutes serve boards that belong to no table. They read and keep nothing.
func (a *API) positionRoutes() {
	Route(a, Operation(http.MethodPost, "/positions", "getPosition", "Play a list of actions, and see what it comes to"),
		func(ctx context.Context, in *struct{ Body PositionQuery }) (*Reply[Position], error) {
			return ReplyWith(positionOf(in.Body, LanguageOf(ctx)))
		})
}

func positionOf(query PositionQuery, language string) (Position, error) {
	g, err := query.replay(game.ReplayLine)
	if err != nil {
		return Position{}, err
	}
	dice := rand.New(rand.NewPCG(query.Seed, uint64(g.Len())))
	for g.ToAct() == game.Chance {
		if err := g.Apply(g.Roll(dice)); err != nil {
			return Position{}, fmt.Errorf("rolling: %w", err)
		}
	}
	p := Position{
		View:   g.ViewFrom(cmp.Or(query.Seat, actor(g)), query.LogFrom),
		Rolled: append([]string{}, g.Record()[len(query.Actions):]...),
	}
	if query.Pieces {
		p.Pieces, p.Faces = piecesOf(p.View.Rules, language), facesOf(p.View.Rules, language)
	}
	if p.View.Cards != nil {
		p.Open = &OpenHands{g.Secrets(game.White), g.Secrets(game.Black)}
	}
	return p, nil
}

// actor returns the player to act, or in a finished game the last who did.
func actor(g *game.Game) game.Seat {
	seat := g.ToAct()
	for i := g.Len() - 1; i >= 0 && !seat.IsPlayer(); i-- {
		seat = g.Event(i).By
	}
	return seat
}
