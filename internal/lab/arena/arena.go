// Package arena plays Deck Chess between computer players, without the cost of
// records and views. Each player is still handed only what its seat may know.
package arena

import (
	"context"
	"math/rand/v2"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/lab/elo"
	"github.com/houserook/houserook/rules"
)

// Player picks actions. All its luck must come from r.
type Player interface {
	Choose(ctx context.Context, sight *deck.Sight, r *rand.Rand) deck.Action
}

// Arena is a rule set with cards, made ready for many games.
type Arena struct{ rules *compile.Rules }

// New prepares a valid rule set whose base has a deck.
func New(set rules.Set) *Arena { return &Arena{compile.Valid(set)} }

// Play plays a game, with White's player first in the pair, and returns its last
// state. If watch is not nil, it is shown each action before that is applied.
func (a *Arena) Play(players [2]Player, seed uint64, watch func(*deck.State, deck.Action)) deck.State {
	usual := a.rules.Deck.StartingDeck
	return a.PlayFrom(context.Background(), [2]map[string]int{usual, usual}, players, seed, watch)
}

// PlayFrom is [Arena.Play] with a starting deck for each side. If ctx ends, so does the game, with no result.
func (a *Arena) PlayFrom(ctx context.Context, decks [2]map[string]int, players [2]Player, seed uint64, watch func(*deck.State, deck.Action)) deck.State {
	var piles [2]deck.Pile
	for c := range piles {
		for card, face := range a.rules.Deck.Faces {
			piles[c][card] = uint16(decks[c][face.Name])
		}
	}
	chance := rand.New(rand.NewPCG(seed, 0))
	luck := [2]*rand.Rand{rand.New(rand.NewPCG(seed, 1)), rand.New(rand.NewPCG(seed, 2))}
	state, witness := deck.NewUneven(a.rules.Deck, a.setUp(chance), piles)
	state.ShuffleWith(chance)
	for witness.Open = state.Open; !state.Ending.Over() && scheduler.Yield(ctx) == nil; {
		us := state.ToAct()
		action := players[us].Choose(ctx, state.Sight(&witness), luck[us])
		if watch != nil {
			watch(&state, action)
		}
		state.Apply(action)
		state.ShuffleWith(chance)
		witness.See(action, state.Shown())
	}
	return state
}

// setUp draws any Chess960 start, and gives the middle pawns the opening rank.
func (a *Arena) setUp(r *rand.Rand) board.Position {
	p := a.rules.Start
	if a.rules.DrawsStart {
		p = board.Start(r.IntN(board.Starts), *p.Variant())
	}
	middleFirst := []int{4, 3, 5, 2, 6, 1, 7, 0}
	for _, file := range middleFirst[:a.rules.SetupRanks] {
		p.GiveOpeningRank(board.White, board.At(file, 1).Bit())
		p.GiveOpeningRank(board.Black, board.At(file, 6).Bit())
	}
	return p
}

// Match plays games from a seed on, and returns the first player's results. That player is White when the seed is even.
// If watch is not nil, it is shown the end of each game, with the results so far.
func (a *Arena) Match(first, second Player, games int, seed uint64, watch func(*deck.State, elo.Tally)) (t elo.Tally) {
	for game := range uint64(games) {
		side := board.Colour((seed + game) % 2)
		var players [2]Player
		players[side], players[side.Other()] = first, second
		end := a.Play(players, seed+game, nil)
		if t.Add(ResultFor(side, end.Ending)); watch != nil {
			watch(&end, t)
		}
	}
	return t
}

// ResultFor returns how a game that is over went for one side.
func ResultFor(side board.Colour, ending board.Ending) elo.Result {
	switch {
	case !ending.Decisive:
		return elo.Draw
	case ending.Winner == side:
		return elo.Win
	default:
		return elo.Loss
	}
}
