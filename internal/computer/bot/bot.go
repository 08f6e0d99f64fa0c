// Package bot is the computer player, for any rule set. It is handed a seat's
// View and nothing else, so it cannot peek.
//
// Games without cards go to package engine, and games with cards to package cardengine.
package bot

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
)

// The levels of play, from the weakest to the strongest.
const (
	MinLevel = 1
	MaxLevel = 8
)

// Choose returns an action for the seat whose view this is, which must be to
// act, and must hold the whole log. The answer depends only on the view, the
// level and the seed.
//
// If ctx ends, Choose returns its error, along with the best action so far if
// it had begun to search.
func Choose(ctx context.Context, view game.View, level int, seed uint64) (string, error) {
	player := Player{Level: level, Seed: seed}
	return player.Choose(ctx, view)
}

// Want is one line of a plan for buying: a card, and the most of it to own.
type Want = cardengine.Want

// Player is [Choose] for one seat of one game. It gives the same answers, but
// need not follow the game from its start each time.
type Player struct {
	Level int
	Seed  uint64
	// Plan, if not nil, replaces the player's own choice of cards: it takes the
	// first that it can afford and still wants, or none.
	Plan []Want

	rules   *compile.Rules
	witness deck.Witness
	seen    int
	expect  float64
	work    time.Duration
}

// Seen returns how many events the player has followed. A view's log may start from there.
func (p *Player) Seen() int { return p.seen }

// Expect returns the score, from 0 to 1, that the player's last search of a game
// with cards or fog expected for it.
func (p *Player) Expect() float64 { return (1 + p.expect) / 2 }

// Work returns about how long its searches with cards have taken one core. It is counted, never timed.
func (p *Player) Work() time.Duration { return p.work }

// Choose returns the player's next action.
func (p *Player) Choose(ctx context.Context, view game.View) (string, error) {
	switch {
	case p.Level < MinLevel || p.Level > MaxLevel:
		return "", fmt.Errorf("the level is %d, but must be from %d to %d", p.Level, MinLevel, MaxLevel)
	case view.ToAct == game.Nobody:
		return "", game.ErrOver
	case view.ToAct == game.Chance:
		return "", errors.New("no player is to act: a shuffle or a Chess960 start is due")
	case view.Seat != view.ToAct || len(view.Legal) == 0:
		return "", fmt.Errorf("%s is to act, and this is not their view", view.ToAct)
	case view.LogFrom > p.seen || view.LogFrom+len(view.Log) < p.seen:
		return "", fmt.Errorf("the view's log must go on from event %d", p.seen)
	case ctx.Err() != nil:
		return "", ctx.Err()
	case len(view.Legal) == 1:
		return view.Legal[0], nil
	}

	if p.rules == nil {
		p.rules = compile.Valid(view.Rules)
	}
	// One seed serves a whole game, and still gives each action its own luck.
	seed := p.Seed + uint64(view.LogFrom+len(view.Log))<<32
	choose := p.chooseOnBoard
	if view.Cards != nil && !view.Phase.ChoosesRanks() {
		choose = p.chooseWithCards
	}
	if view.InFog && !view.Phase.ChoosesRanks() {
		choose = p.chooseInFog
	}
	action, err := choose(ctx, &view, seed)
	if err != nil {
		return "", err
	}
	return action, ctx.Err()
}
