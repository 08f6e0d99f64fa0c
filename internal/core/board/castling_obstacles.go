package board

// CastlingObstacles returns what keeps the side to move from castling with a
// rook: the pieces in the way, and a square of the king's path with its attackers.
func (p *Position) CastlingObstacles(rook Square) (blockers Bitboard, attacked Square, attackers Bitboard) {
	king := p.King(p.turn)
	empty, safe := (newMove(king, rook) | castlingMove).castlingPaths()
	others := p.Occupied() &^ king.Bit() &^ rook.Bit()
	for s := range safe.Squares() {
		if attackers := p.Attackers(s, p.turn.Other(), others); attackers != 0 {
			return empty & others, s, attackers
		}
	}
	return empty & others, NoSquare, 0
}
