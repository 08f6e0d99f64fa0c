package board

// canCastle judges castling with a rook, for a king that has the right and is not in check.
func (p *Position) canCastle(rook Square) bool {
	blockers, attacked, _ := p.CastlingObstacles(rook)
	return blockers == 0 && attacked == NoSquare
}

// CastlingObstacles returns what keeps the side to move from castling with a rook: the
// pieces in the way or, with none, a square of the king's path and its attackers.
func (p *Position) CastlingObstacles(rook Square) (blockers Bitboard, attacked Square, attackers Bitboard) {
	king, them := p.King(p.turn), p.turn.Other()
	kingTo, rookTo := (newMove(king, rook) | castlingMove).CastlingSquares()
	crossed, landings := Between(king, kingTo), kingTo.Bit()|rookTo.Bit()
	others := p.Occupied() &^ king.Bit() &^ rook.Bit()
	if blockers = (crossed | Between(rook, rookTo) | landings) & others; blockers != 0 {
		return blockers, NoSquare, 0
	}
	// The squares crossed are judged without the king, and the last one after the move.
	for s := range (crossed | kingTo.Bit()).Squares() {
		occupied := others | rook.Bit()
		if s == kingTo {
			occupied = others | landings
		}
		if attackers := p.Attackers(s, them, occupied); attackers != 0 {
			return 0, s, attackers
		}
	}
	return 0, NoSquare, 0
}
