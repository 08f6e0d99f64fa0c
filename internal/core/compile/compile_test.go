package compile

import (
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

func TestAGamesOwnFENReadsBackUnderItsRules(t *testing.T) {
	for start, castling := range map[string]string{
		"r3k3/8/8/8/8/8/8/1R3K1R w HBa - 0 1":   "f1h1",
		"r2k3r/8/8/8/8/8/8/R2K3R w KQkq - 0 1":  "d1h1",
		"r3k2r/8/8/8/8/8/8/R3K2R w HAha - 0 1":  "e1g1",
		"1r2k2r/8/8/8/8/8/8/R3K2R w KQkq - 0 1": "e1g1",
		"1r2k2r/8/8/8/8/8/8/R3K2R w HAhb - 0 1": "e1h1",
	} {
		set := rules.Default(rules.BaseChess)
		set.Chess.Start = start
		r, err := New(set)
		if err != nil {
			t.Fatal(err)
		}
		p := r.Start
		m, ok := p.FindMove(castling)
		if !ok || !m.IsCastling() {
			t.Fatalf("%s: %s does not castle", start, castling)
		}
		p.Play(m)
		if again, err := board.ParseFEN(p.FEN(), r.Variant); err != nil || again != p {
			t.Errorf("%s: %s reads back as %s (%v), or castles another way", start, p.FEN(), again.FEN(), err)
		}
	}
}
