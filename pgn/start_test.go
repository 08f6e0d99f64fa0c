package pgn_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/pgn"
	"github.com/houserook/houserook/rules"
)

func TestAGameFromTheMiddleOfChess960ComesBack(t *testing.T) {
	set := rules.Default(rules.BaseChess)
	set.Chess.Start = "r3k3/pppppppp/8/8/8/8/PPPPPPPP/1R3K1R w HBa - 0 1"
	played, err := game.Replay(set, []string{"f1h1", "e8a8"})
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	if err := pgn.NewWriter(&out).Write(pgn.FromGame(played)); err != nil {
		t.Fatal(err)
	}
	edited := strings.Replace(out.String(), "- 0 1", "- 4 1", 1)
	for _, text := range []string{out.String(), edited} {
		read, err := pgn.NewReader(strings.NewReader(text)).Read()
		if err != nil {
			t.Fatalf("%v in\n%s", err, text)
		}
		if !slices.Equal(read.Record(), played.Record()) {
			t.Errorf("got %q from\n%s", read.Record(), text)
		}
	}
}
