// Package sparring holds the simple Deck Chess players that the computer is
// measured against. They share no code with it, and like it they see only what
// their seat may know.
package sparring

import (
	"context"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// Random takes any legal action.
type Random struct{}

// Choose returns the next action.
func (Random) Choose(_ context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	return legal[r.IntN(len(legal))]
}

// Greedy mates if one move does it, else takes the biggest piece that it can,
// else makes any move. Then it buys a card that moves a piece.
type Greedy struct{}

// Choose returns the next action.
func (Greedy) Choose(_ context.Context, sight *deck.Sight, r *rand.Rand) deck.Action {
	world := sight.Imagine(r)
	legal := world.Legal(nil)
	r.Shuffle(len(legal), func(i, j int) { legal[i], legal[j] = legal[j], legal[i] })
	return slices.MaxFunc(legal, func(a, b deck.Action) int {
		return greed(&sight.Table, a) - greed(&sight.Table, b)
	})
}

func greed(t *deck.Table, a deck.Action) int {
	switch {
	case a.Move != board.NoMove:
		after := *t
		if after.Make(a); after.Ending.Decisive {
			return 100
		}
		if victim := t.Board.Victim(a.Move); victim != board.NoSquare {
			return 3 + int(worth[t.Board.Family(victim)])
		}
		return 3
	case a.Form == deck.Buy && t.Rules.Faces[a.Gained].Kinds != 0:
		return 2
	case a.Form == deck.End:
		return 1
	default:
		return 0
	}
}
