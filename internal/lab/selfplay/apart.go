package selfplay

import (
	"context"
	"math/rand/v2"
	"reflect"
	"sync"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/computer/cardengine"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/arena"
	"github.com/houserook/houserook/rules"
)

// A cardTable is kept between games for what its engine has worked out about the decks, which changes no choice.
type cardTable struct {
	set    rules.Set
	arena  *arena.Arena
	engine cardengine.Engine
}

var cardTables = sync.Pool{New: func() any { return new(cardTable) }}

// apartPlayer is an entrant at a table, whose engine both sides use in turn.
type apartPlayer struct {
	*Entrant
	engine *cardengine.Engine
	seed   uint64
}

func (p apartPlayer) Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	e := p.engine
	e.Level, e.Plan, e.Barred, e.Keen, e.Seed = cardengine.Levels[p.Level], p.Plan, p.Barred, p.Keen, p.seed
	return e.Choose(ctx, sight, r)
}

// playApart plays a game in which the sides have different cards. No record can hold that, so
// it notes only the result, and what was bought.
func (s Setup) playApart(ctx context.Context, seed uint64) (Game, error) {
	t := cardTables.Get().(*cardTable)
	defer cardTables.Put(t)
	if t.arena == nil || !reflect.DeepEqual(t.set, s.Rules) {
		limited := s.Rules.Clone()
		limited.Deck.TurnLimit = min(limited.Deck.TurnLimit, MaxTurns)
		t.set, t.arena = s.Rules.Clone(), arena.New(limited)
	}
	t.engine.Work = 0
	players := [2]arena.Player{apartPlayer{&s.White, &t.engine, seed}, apartPlayer{&s.Black, &t.engine, ^seed}}
	seats, g := [...]game.Seat{board.White: game.White, board.Black: game.Black}, Game{Bought: map[string]Use{}}
	end := t.arena.PlayFrom(ctx, [2]map[string]int{s.White.Deck, s.Black.Deck}, players, seed, func(state *deck.State, a deck.Action) {
		g.Turns, g.Fingerprint = state.Turns, rand.NewPCG(g.Fingerprint, state.Board.Hash()+uint64(a.Gained)).Uint64()
		if a.Gained != deck.NoCard {
			g.note(g.Bought, state.Rules.Name(a.Gained), seats[state.ToAct()])
		}
	})
	if g.Work = t.engine.Work; end.Ending.Decisive {
		g.Winner = seats[end.Ending.Winner]
	} else if end.Ending.Reason == board.TurnLimit {
		g.Ending = game.TurnLimit
	}
	return g, ctx.Err()
}
