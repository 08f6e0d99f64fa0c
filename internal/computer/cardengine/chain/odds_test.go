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

func TestAnAttackTakesTheWorstCardsOfAHandThatCannotBlockIt(t *testing.T) {
	preset, _ := rules.Preset("deck-intrigue")
	set := compile.Valid(preset).Deck
	policy := NewPolicy(set, board.Chess().Pieces.RolesOf("PNBRQK"))
	hand := func(names ...string) Hand {
		cards, _ := set.PileNamed(names)
		return Draw(set, cards.Cards())
	}
	strips := hand("press-gang", "copper", "king").PlayedOut(policy).Strips
	open, guarded := hand("rook", "queen", "pawn", "copper", "rubble"), hand("sentry", "copper", "copper", "copper", "rubble")
	open.Suffer(policy, strips)
	guarded.Suffer(policy, strips)
	if open.Cards != hand("rook", "queen", "pawn").Cards || open.Purse != 2 || guarded.Cards.Size() != 5 {
		t.Errorf("an attack of %d leaves %v, and with a sentry %v", strips, set.Names(open.Cards.Cards()), set.Names(guarded.Cards.Cards()))
	}
}
