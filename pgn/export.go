package pgn

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
)

// FromGame returns a whole game, to be written. Like [game.Game.Record] it holds
// the shuffles, so it is secret while a game with cards is in play.
func FromGame(g *game.Game) *Game {
	whole := &Game{Rules: g.Rules(), Result: g.Outcome().Result()}
	for _, action := range g.Record() {
		whole.Moves = append(whole.Moves, Move{Action: action})
	}
	return whole
}

// FromView returns a game as far as one seat has seen it: the shuffles name no
// cards, and a last comment gives the seat's own hand. Without cards that is the
// whole game. The view must have its whole log.
func FromView(v game.View) (*Game, error) {
	if v.LogFrom != 0 {
		return nil, fmt.Errorf("the view lacks the first %d actions of its log", v.LogFrom)
	}
	seen := &Game{Rules: v.Rules.Clone(), Result: v.Result}
	for _, event := range v.Log {
		seen.Moves = append(seen.Moves, Move{Action: event.Action})
	}
	if v.Cards != nil && len(seen.Moves) > 0 {
		seen.Moves[len(seen.Moves)-1].Comment = joinComments(holds("White", v.Cards.White), holds("Black", v.Cards.Black))
	}
	return seen, nil
}

func holds(player string, h game.Holding) string {
	if h.Private == nil || len(h.Private.Hand)+len(h.Private.Suits) == 0 {
		return ""
	}
	return player + " holds " + strings.Join(slices.Concat(h.Private.Hand, h.Private.Suits), ", ") + "."
}
