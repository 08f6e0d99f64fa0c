package rules_test

import (
	"errors"
	"fmt"
	"strings"

	"github.com/houserook/houserook/rules"
)

func Example() {
	set, _ := rules.Preset("deck")
	set, _ = set.With("deck.cards.knight.draw", 0)
	fmt.Println(set.TOML())

	again, _ := rules.ParseLink(set.Link("https://chess.example.org"))
	fmt.Println(again.Changes())

	_, err := set.With("deck.handsize", 4)
	fmt.Println(strings.Split(err.Error(), ": the keys")[0])
	// Output:
	// base = "deck"
	//
	// [deck.cards.knight]
	// draw = 0
	//
	// [deck.cards.knight.draw]
	// deck.handsize: unknown key (did you mean "hand_size"?)
}

func ExampleParse() {
	set, _ := rules.Parse([]byte("base = 'advanced'\n[chess]\nhill = true"))
	fmt.Println(set.Base, set.Chess.Hill)

	_, err := rules.Parse([]byte("base = 'deck'\n[deck]\nhand_size = 99"))
	if problems, ok := errors.AsType[rules.Problems](err); ok {
		fmt.Println(problems[0].Key, "on line", problems[0].Line)
	}
	// Output:
	// advanced true
	// deck.hand_size on line 3
}

func ExampleSet_With() {
	set, _ := rules.Default(rules.BaseDeck).With("deck.cards.courier.moves", "n")
	set, _ = set.With("deck.cards.courier.cost", 4)
	fmt.Println(set.Deck.Cards["courier"].IsAction(), set.Changes())
	// Output: true [deck.cards.courier.cost deck.cards.courier.moves]
}

func ExampleKeys() {
	for _, key := range rules.Keys() {
		if key.Path == "deck.hand_size" {
			fmt.Println(key.Kind, key.Default, key.AppliesTo(rules.BaseChess))
		}
	}
	// Output: number 5 false
}
