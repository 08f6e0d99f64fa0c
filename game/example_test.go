package game_test

import (
	"errors"
	"fmt"
	"math/rand/v2"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// One loop plays a game under any rules.
func Example() {
	set, _ := rules.Preset("advanced-deck")
	g, _ := game.New(set)
	random := rand.New(rand.NewPCG(1, 2))
	for !g.Outcome().Over() {
		action := g.Roll(random)
		if legal := g.Legal(); len(legal) > 0 {
			action = legal[random.IntN(len(legal))]
		}
		if err := g.Apply(action); err != nil {
			panic(err)
		}
	}
	again, _ := game.Replay(g.Rules(), g.Record())
	fmt.Println(again.Outcome() == g.Outcome())
	// Output: true
}

func ExampleGame_Resolve() {
	g, _ := game.New(rules.Default(rules.BaseChess))
	action, _ := g.Resolve("Nf3")
	fmt.Println(action)

	_, err := g.Resolve("Nf6")
	fmt.Println(errors.Is(err, game.ErrIllegal))
	// Output:
	// g1f3
	// true
}

func ExampleReplay() {
	foolsMate := []string{"f2f3", "e7e5", "g2g4", "d8h4"}

	g, _ := game.Replay(rules.Default(rules.BaseChess), foolsMate)
	fmt.Println(g.Outcome().Result(), g.Outcome().Reason)

	// In Advanced Chess the check makes a Paladin, which changes places with its king.
	g, _ = game.Replay(rules.Default(rules.BaseAdvanced), append([]string{"veterans -", "veterans -"}, foolsMate...))
	fmt.Println(g.Outcome().Result(), g.Legal())
	// Output:
	// 0-1 checkmate
	// * [d1e1]
}

func ExampleGame_View() {
	g, _ := game.New(rules.Default(rules.BaseDeck))
	random := rand.New(rand.NewPCG(1, 2))
	for g.ToAct() == game.Chance {
		if err := g.Apply(g.Roll(random)); err != nil {
			panic(err)
		}
	}
	cards := g.View(game.White).Cards
	fmt.Println(cards.White.Private.Hand)
	fmt.Println(cards.Black.HandSize, "cards, unseen:", cards.Black.Private == nil)
	// Output:
	// [copper copper copper pawn pawn]
	// 5 cards, unseen: true
}
