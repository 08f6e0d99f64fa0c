package chess_test

import (
	"errors"
	"fmt"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/rules"
)

func Example() {
	p := chess.Start()
	for _, san := range []string{"f3", "e5", "g4", "Qh4"} {
		m, err := p.ParseMove(san)
		if err != nil {
			panic(err)
		}
		p, _ = p.Play(m)
	}
	fmt.Println(p.FEN())
	fmt.Println(p.IsCheckmate())
	// Output:
	// rnb1kbnr/pppp1ppp/8/4p3/6Pq/5P2/PPPPP2P/RNBQKBNR w KQkq - 1 3
	// true
}

func ExamplePosition_Moves() {
	p, _ := chess.ParseFEN("8/k1P5/8/1K6/8/8/8/8 w")
	for _, m := range p.Moves() {
		if next, _ := p.Play(m); next.IsStalemate() && m.Promotion() == chess.Queen {
			fmt.Println(p.Turn(), "stalemates with a queen, from", m.From(), "to", m.To())
		}
	}
	// Output: White stalemates with a queen, from c7 to c8
}

func ExampleParseFEN() {
	_, err := chess.ParseFEN("P7/8/8/8/8/8/8/4K3 w - - 0 1")
	fmt.Println(err)
	// Output: Black has no king; a pawn stands on an end rank, at a8
}

func ExampleParseFENUnder() {
	p, _ := chess.ParseFENUnder(rules.Default(rules.BaseAdvanced), "k7/2K5/3N4/8/8/8/8/8 w")
	m, _ := p.ParseMove("Nc8")
	san, _ := p.SAN(m)
	p, _ = p.Play(m)
	piece, _ := p.At(m.To())
	fmt.Println(san, "makes a", piece.Role)
	// Output: Nc8# makes a lancer
}

func ExamplePosition_ParseMove() {
	p, _ := chess.ParseFEN("4k3/8/8/8/8/8/4K3/R6R w")
	for _, text := range []string{"Rad1", "Rd1", "Qd1", "hello"} {
		m, err := p.ParseMove(text)
		switch {
		case errors.Is(err, chess.ErrAmbiguous):
			fmt.Println("which piece?")
		case err != nil:
			fmt.Println(err)
		default:
			fmt.Println(m)
		}
	}
	// Output:
	// a1d1
	// which piece?
	// "Qd1": illegal move
	// "hello": not a move
}
