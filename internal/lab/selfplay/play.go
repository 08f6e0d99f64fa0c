// Package selfplay has the computer play batches of games against itself, and notes
// what the lab wants to know of each. A game depends on its setup and seed alone.
package selfplay

import (
	"context"
	"fmt"
	"math/rand/v2"
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/bot"
	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/rules"
)

// MaxTurns is how many turns each a game gets, whatever its rules allow.
const MaxTurns = 500

// LabLimit is the ending of a game that reached [MaxTurns].
const LabLimit game.Reason = "lab-limit"

// What things count for in [Game.Work]: a view, a move on a board, a position that the engine searches, and a move under fog at each level.
const viewWork, moveWork, nodeWork = 60 * time.Microsecond, 45 * time.Microsecond, 520 * time.Nanosecond

var fogWork = [bot.MaxLevel + 1]time.Duration{1: 4e5, 2: 5e5, 3: 12e5, 4: 3e6, 5: 8e6, 6: 16e6, 7: 6e7, 8: 2e8}

// Entrant is one side of a game.
type Entrant struct {
	Level int `json:"level"`
	// Plan, unless nil, makes its buys for it. An empty one buys nothing.
	Plan []bot.Want `json:"plan,omitzero"`

	// Deck, unless nil, is its own starting deck. Both sides then have one, and may also have
	// cards that they are Barred from buying, and one that they are Keen to buy first.
	Deck   map[string]int `json:"deck,omitzero"`
	Barred []string       `json:"barred,omitempty"`
	Keen   bot.Want       `json:"keen,omitzero"`
}

// Setup is all that a game needs but its seed.
type Setup struct {
	Rules rules.Set `json:"rules"`
	White Entrant   `json:"white"`
	Black Entrant   `json:"black"`
}

// A decider acts for one seat, from what that seat may know.
type decider interface {
	decide(ctx context.Context, g *game.Game) (decision, error)
}

type decision struct {
	action  string
	choices int
	expect  float64 // the score that the player looks forward to, from 0 to 1
	work    time.Duration
}

func newPlayer(set rules.Set, seat game.Seat, e Entrant, seed uint64) decider {
	if set.HasSecrets() {
		return &viewPlayer{seat, bot.Player{Level: e.Level, Seed: seed, Plan: e.Plan}}
	}
	return &boardPlayer{seat: seat, level: e.Level, seed: seed}
}

// Play plays a game to its end.
func (s Setup) Play(ctx context.Context, seed uint64) (Game, error) {
	if s.White.Deck != nil {
		return s.playApart(ctx, seed)
	}
	g, err := game.New(s.Rules)
	if err != nil {
		return Game{}, err
	}
	dice := rand.New(rand.NewPCG(seed, 0))
	players := map[game.Seat]decider{
		game.White: newPlayer(s.Rules, game.White, s.White, dice.Uint64()),
		game.Black: newPlayer(s.Rules, game.Black, s.Black, dice.Uint64()),
	}
	w, whole := newRecorder(g), g.WithoutFog() // the recorder sees through any fog
	for !g.Outcome().Over() {
		if w.Turns == 2*MaxTurns {
			return w.finish(whole, game.Outcome{Reason: LabLimit}), nil
		}
		d := decision{action: g.Roll(dice)}
		if seat := g.ToAct(); seat.IsPlayer() {
			d, err = players[seat].decide(ctx, g)
		}
		switch claim := g.Claimable(); {
		case scheduler.Yield(ctx) != nil:
			return Game{}, ctx.Err()
		case err == nil && claim != "" && d.expect <= 0.5:
			return w.finish(whole, game.Outcome{Reason: claim}), nil
		case err == nil:
			if err = g.Apply(d.action); err == nil && whole != g {
				err = whole.Apply(d.action)
			}
		}
		if err != nil {
			return Game{}, fmt.Errorf("the computer failed at action %d of the game with seed %d: %w", g.Len()+1, seed, err)
		}
		w.see(whole.Event(g.Len()-1), d)
	}
	return w.finish(whole, g.Outcome()), nil
}

// viewPlayer plays a game with cards or fog, and is handed only its seat's view.
type viewPlayer struct {
	seat game.Seat
	bot  bot.Player
}

func (p *viewPlayer) decide(ctx context.Context, g *game.Game) (decision, error) {
	view := g.ViewFrom(p.seat, p.bot.Seen())
	before := p.bot.Work()
	action, err := p.bot.Choose(ctx, view)
	work := p.bot.Work() - before + viewWork
	if view.Cards == nil {
		work += fogWork[p.bot.Level]
	}
	return decision{action, len(view.Legal), p.bot.Expect(), work}, err
}
