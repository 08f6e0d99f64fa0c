package chain

import (
	"math/rand/v2"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

func TestSiftedHandsChainAsOftenAsAllOfThem(t *testing.T) {
	const few = 32
	set, r := compile.Valid(rules.Default(rules.BaseDeck)).Deck, rand.New(rand.NewPCG(1, 0))
	policy, cards := NewPolicy(set, board.Chess().Pieces.RolesOf("PNK")), deck.Pile{}
	cards[set.CardNamed("knight")], cards[set.CardNamed("pawn")], cards[set.CardNamed("copper")] = 5, 3, 4
	for range 20 {
		hands := make([]Hand, 8*few)
		for i := range hands {
			hands[i] = Draw(set, cards.Shuffled(r))
		}
		all, sifted := OddsOf(policy, hands), OddsOf(policy, Stratify(policy, hands, few, r))
		for n, want := range all.Run[board.Knight] {
			if got := sifted.Run[board.Knight][n]; max(got-want, want-got) > 0.5/few {
				t.Errorf("the chance of %d knight moves is %v, want %v", n+1, got, want)
			}
		}
	}
}
