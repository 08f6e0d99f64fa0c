package board

// castler returns the king that c would castle with, or [NoSquare].
func (p *Position) castler(c Colour) Square {
	if king := p.King(c); king != NoSquare {
		return king
	}
	return p.castlers[c&1]
}

// forgetCastlers keeps only those that are needed, so that equal positions compare equal.
func (p *Position) forgetCastlers() {
	for c := range Colour(2) {
		if p.castling&p.sides[c] == 0 || p.King(c) != NoSquare {
			p.castlers[c] = NoSquare
		}
	}
}

// castlingMoves appends those of the side to move.
func (p *Position) castlingMoves(list []Move) []Move {
	king, others := p.castler(p.turn), p.Occupied()&^p.castling
	for rook := range (p.castling & p.sides[p.turn]).Squares() {
		if p.checkers == 0 && Between(king, rook)&others == 0 && p.canCastle(rook) {
			list = append(list, newMove(king, rook)|castlingMove)
		}
	}
	return list
}

// canCastle judges castling with a rook, for a king that has the right and is not in check.
func (p *Position) canCastle(rook Square) bool {
	blockers, attacked, _ := p.CastlingObstacles(rook)
	return blockers == 0 && attacked == NoSquare
}

// CastlingObstacles returns what keeps the side to move from castling with a rook: the
// pieces in the way or, with none, a square of the king's path and its attackers.
func (p *Position) CastlingObstacles(rook Square) (blockers Bitboard, attacked Square, attackers Bitboard) {
	king, them := p.castler(p.turn), p.turn.Other()
	kingTo, rookTo := (newMove(king, rook) | castlingMove).CastlingSquares()
	crossed, landings := Between(king, kingTo), kingTo.Bit()|rookTo.Bit()
	others := p.Occupied() &^ king.Bit() &^ rook.Bit()
	if blockers = (crossed | Between(rook, rookTo) | landings) & others; blockers != 0 || p.King(p.turn) == NoSquare {
		return blockers, NoSquare, 0
	}
	// The squares crossed are judged without the king, and the last one after the move.
	for s := range (crossed | kingTo.Bit()).Squares() {
		occupied := others | rook.Bit()
		if s == kingTo {
			occupied = others | landings
		}
		if attackers := p.Threats(s, them, occupied); attackers != 0 {
			return 0, s, attackers
		}
	}
	return 0, NoSquare, 0
}
