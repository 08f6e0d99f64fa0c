package chess_test

import (
	"errors"
	"testing"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/rules"
)

func TestTheZeroPositionIsTheStart(t *testing.T) {
	var p chess.Position
	if p.FEN() != chess.Start().FEN() || len(p.Moves()) != 20 || p.Turn() != chess.White {
		t.Errorf("the zero position is %v", p)
	}
}

func TestAMoveFromAnotherPositionIsRefused(t *testing.T) {
	m, _ := chess.Start().ParseMove("e4")
	after, _ := chess.Start().Play(m)
	for _, m := range []chess.Move{m, {}} {
		if p, err := after.Play(m); !errors.Is(err, chess.ErrIllegal) || p != after {
			t.Errorf("Play(%v) gave %v, %v", m, p, err)
		}
		if _, err := after.SAN(m); !errors.Is(err, chess.ErrIllegal) {
			t.Errorf("SAN(%v) gave %v", m, err)
		}
	}
}

func TestCastlingIsWrittenAsTheGameWritesIt(t *testing.T) {
	chess960, _ := rules.Preset("chess960")
	for want, set := range map[string]rules.Set{"e1g1": rules.Default(rules.BaseChess), "e1h1": chess960} {
		p, _ := chess.ParseFENUnder(set, "4k3/8/8/8/8/8/8/4K2R w K")
		m, err := p.ParseMove("O-O")
		if err != nil || m.String() != want || m.To().String() != "g1" || !m.IsCastling() {
			t.Errorf("got %v to %v (%v), want %s", m, m.To(), err, want)
		}
	}
}

func TestValuesOutOfRangeAreRefused(t *testing.T) {
	if _, err := chess.StartUnder(rules.Set{}); err == nil {
		t.Error("the zero rule set was accepted")
	}
	if _, err := chess.ParseSquare("i9"); err == nil {
		t.Error("i9 was accepted")
	}
	if piece, ok := chess.Start().At(64); ok {
		t.Errorf("square 64 holds %v", piece)
	}
}
