package engine

import "github.com/houserook/houserook/internal/core/board"

// attacksKing reports whether c has the makings of a mating attack: a queen or two
// rooks, and enough pieces that bear on the squares around the enemy king. Material
// says little of such a position, so the search prunes it less for both sides.
func attacksKing(p *board.Position, c board.Colour) bool {
	queens, rooks := p.Pieces(c, board.Queen), p.Pieces(c, board.Rook)
	if queens == 0 && !rooks.Several() || p.Pieces(c.Other(), board.King) == 0 {
		return false
	}
	diagonal, straight := queens|p.Pieces(c, board.Bishop), queens|rooks
	ring := board.KingAttacks(p.King(c.Other()))
	occupied := p.Occupied() &^ (diagonal | straight) // a slider behind another counts too

	attackers := 0
	for s := range p.Pieces(c, board.Pawn).Squares() {
		attackers += oneIf(board.PawnAttacks(c, s)&ring != 0)
	}
	for s := range p.Pieces(c, board.Knight).Squares() {
		attackers += oneIf(board.KnightAttacks(s)&ring != 0)
	}
	for s := range (diagonal | straight).Squares() {
		attackers += oneIf(diagonal.Has(s) && board.BishopAttacks(s, occupied)&ring != 0 ||
			straight.Has(s) && board.RookAttacks(s, occupied)&ring != 0)
	}
	return attackers >= kingAttackers
}
