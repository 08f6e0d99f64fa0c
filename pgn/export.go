package pgn

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// FromGame returns a whole game, to be written. Like [game.Game.Record] it holds
// the shuffles, so it is secret while a game with cards, or under fog, is in play.
func FromGame(g *game.Game) *Game {
	whole := &Game{Rules: g.Rules(), Result: g.Outcome().Result()}
	for _, action := range g.Record() {
		whole.Moves = append(whole.Moves, Move{Action: action})
	}
	return whole
}

// FromView returns a game as everyone at the table has seen it, whoever's view it
// is: the shuffles name no cards, and no hand is given. Without cards that is the
// whole game, but while fog lasts it has no moves. Where cards have effects, an action is followed by the cards that it laid
// down or showed, as in "buy silver (copper copper pawn)". The view must have its whole log.
func FromView(v game.View) (*Game, error) {
	if v.LogFrom != 0 {
		return nil, fmt.Errorf("the view lacks the first %d actions of its log", v.LogFrom)
	}
	seen := &Game{Rules: v.Rules.Clone(), Result: v.Result}
	if v.InFog {
		return seen, nil
	}
	hasEffects := slices.ContainsFunc(slices.Collect(maps.Values(v.Rules.Deck.Cards)), rules.Card.HasEffects)
	for i, event := range v.Log {
		if hasEffects && event.By != game.Chance {
			for _, cards := range game.Shown(v.Log[i:]) {
				event.Action += " (" + strings.Join(cards, " ") + ")"
			}
		}
		seen.Moves = append(seen.Moves, Move{Action: event.Action})
	}
	return seen, nil
}
