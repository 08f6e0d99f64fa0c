package pgn_test

import (
	"fmt"
	"log"
	"os"
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

func ExampleReader() {
	file := strings.NewReader(`[White "Ann"]
1. e4 e5 2. Ke3 1-0

[White "Ben"]
1. f3? e5 2. g4 {Oops.} (2. e4) Qh4# 0-1`)

	for g, err := range pgn.NewReader(file).All() {
		if err != nil {
			fmt.Println(err)
			continue
		}
		fmt.Println(g.Tag("White"), g.Record(), g.Result, g.Moves[2].Comment)
	}
	// Output:
	// game 1, line 2: illegal move "2. Ke3": no king of White's has that move
	// Ben [f2f3 e7e5 g2g4 d8h4] 0-1 Oops.
}

// Package chess gives every position of a game of standard chess.
func Example_positions() {
	g, err := pgn.NewReader(strings.NewReader("1. e4 f6 2. Qh5+ g6")).Read()
	if err != nil {
		log.Fatal(err)
	}
	p, _ := chess.StartUnder(g.Rules)
	for _, action := range g.Record() {
		m, _ := p.ParseMove(action)
		if p, _ = p.Play(m); p.InCheck() {
			fmt.Println(p)
		}
	}
	// Output: rnbqkbnr/ppppp1pp/5p2/7Q/4P3/8/PPPP1PPP/RNB1KBNR b KQkq - 1 2
}

func ExampleFromGame() {
	played, err := game.Replay(rules.Default(rules.BaseDeck), []string{
		"shuffle pawn copper copper pawn copper", "shuffle copper pawn pawn copper copper",
		"pawn e2e4", "pawn d2d4", "buy queen", "shuffle queen copper pawn copper copper pawn", "pawn e7e5",
	})
	if err != nil {
		log.Fatal(err)
	}
	g := pgn.FromGame(played)
	g.SetTag("White", "Ann")
	if err := pgn.NewWriter(os.Stdout).Write(g); err != nil {
		log.Fatal(err)
	}
	// Output:
	// [Event "?"]
	// [Site "?"]
	// [Date "????.??.??"]
	// [Round "?"]
	// [White "Ann"]
	// [Black "?"]
	// [Result "*"]
	// [Variant "Deck Chess"]
	//
	// <shuffle pawn copper copper pawn copper> <shuffle copper pawn pawn copper
	// copper>
	// 1. <pawn e4> <pawn d4> <buy queen> <shuffle queen copper pawn copper copper
	// pawn>
	// 1... <pawn e5> *
}
