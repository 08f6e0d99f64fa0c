package board

import "testing"

func TestRunningOutOfTimeIsADrawOnlyAgainstTooLittle(t *testing.T) {
	for _, c := range []struct {
		name, fen string
		material  Material
		whiteWins bool
	}{
		{"a bare king", "k7/q7/8/8/8/8/8/7K w", MatingMaterial, false},
		{"a bare king that can reach the hill", "k7/q7/8/8/8/8/8/7K w", BareKing, true},
		{"a bare king in Advanced Chess", "k7/q7/8/8/8/8/8/7K w", AnyPiece, false},
		{"a pawn", "k7/8/8/8/8/8/P7/7K w", MatingMaterial, true},
		{"a knight against queens", "k7/qq6/8/8/8/8/6N1/7K w", MatingMaterial, false},
		{"a knight that can be a Lancer", "k7/q7/8/8/8/8/6N1/7K w", AnyPiece, true},
		{"a knight against a rook", "k7/r7/8/8/8/8/6N1/7K w", MatingMaterial, true},
		{"a knight against a covered rook", "k7/(qr)7/8/8/8/8/6N1/7K w", MatingMaterial, true},
		{"two knights in a stack", "k7/q7/8/8/8/8/6(NN)1/7K w", MatingMaterial, true},
		{"a bishop against a rook", "k7/r7/8/8/8/8/7B/7K w", MatingMaterial, false},
		{"a bishop against one of its colour", "k7/b7/8/8/8/8/7B/7K w", MatingMaterial, false},
		{"a bishop against one of the other", "k7/7b/8/8/8/8/7B/7K w", MatingMaterial, true},
		{"a bishop against a pawn", "k7/p7/8/8/8/8/7B/7K w", MatingMaterial, true},
		{"a bishop against a knight", "k7/n7/8/8/8/8/7B/7K w", MatingMaterial, true},
	} {
		p := mustParse(t, c.fen, Variant{Stacking: true})
		if got := c.material.CanWin(&p, White); got != c.whiteWins {
			t.Errorf("%s: CanWin is %v", c.name, got)
		}
	}
}

func TestPlayingAndGeneratingMovesAllocatesNothing(t *testing.T) {
	declare := everything
	declare.Declare = true
	for _, v := range []Variant{{}, AdvancedChess(), declare} {
		p := mustParse(t, "r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq", v)
		moves := make([]Move, 0, UsualMoves)
		allocations := testing.AllocsPerRun(5, func() {
			for _, m := range p.Moves(moves) {
				next := p
				next.Play(m)
				StandardEndings.Judge(&next, 1)
			}
		})
		if allocations != 0 {
			t.Errorf("%+v: %v allocations", v, allocations)
		}
	}
}
