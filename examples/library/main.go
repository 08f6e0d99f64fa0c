// Library uses the four public packages as another module would. It plays a game at
// random under a preset's rules, prints it as PGN, and reads that back.
//
//	go run ./examples/library advanced
package main

import (
	"fmt"
	"io"
	"log"
	"math/rand/v2"
	"os"
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

func main() {
	if err := play(os.Stdout, append(os.Args[1:], "chess")[0], rand.New(rand.NewPCG(rand.Uint64(), 0))); err != nil {
		log.Fatal(err)
	}
}

func play(out io.Writer, preset string, random *rand.Rand) error {
	set, ok := rules.Preset(preset)
	if !ok {
		return fmt.Errorf("%q is none of %v", preset, rules.Presets())
	}
	g, err := game.New(set)
	for err == nil && !g.Outcome().Over() {
		if legal := g.Legal(); g.ToAct().IsPlayer() {
			err = g.Apply(legal[random.IntN(len(legal))])
		} else {
			err = g.Apply(g.Roll(random)) // a shuffle, or a Chess960 start
		}
	}
	if err != nil {
		return err
	}

	var text strings.Builder
	if err := pgn.NewWriter(io.MultiWriter(out, &text)).Write(pgn.FromGame(g)); err != nil {
		return err
	}
	read, err := pgn.NewReader(strings.NewReader(text.String())).Read()
	if err != nil {
		return err
	}
	fmt.Fprintf(out, "Read back: %s by %s, after %d actions\n", read.Result, g.Outcome().Reason, len(read.Record()))
	if set.Base.HasDeck() { // its boards need not be legal in chess
		return nil
	}
	end, err := chess.ParseFENUnder(set, g.FEN())
	if err == nil {
		fmt.Fprintln(out, end)
	}
	return err
}
