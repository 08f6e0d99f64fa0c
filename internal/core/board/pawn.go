package board

// pawnSteps returns where a pawn of any rank may go without capturing, if the square is empty.
func (p *Position) pawnSteps(from Square, role Role) (single, double Bitboard) {
	ahead := from.Bit().Forward(p.turn)
	switch {
	case role == Champion:
		return ahead | from.Bit().Forward(p.turn.Other()), 0
	case from.For(p.turn).Rank() == 1:
		return ahead, (ahead &^ p.Occupied()).Forward(p.turn)
	default:
		return ahead, 0
	}
}

func (p *Position) appendPromotions(list []Move, m Move) []Move {
	for role := Queen; role >= Knight; role-- {
		if !p.variant.NoPromotionTo.Has(role) {
			list = append(list, m.promoting(role))
		}
	}
	return list
}

// enPassantMoves tries each capture on the board, since taking two pieces off
// one rank can expose the king in a way that no pin shows.
func (p *Position) enPassantMoves(list []Move) []Move {
	to, us, them := p.enPassant, p.turn, p.turn.Other()
	// In a turn of several moves, the square may be the mover's own.
	if !RankSquares(us, 5).Has(to) {
		return list
	}
	victim := to.Bit().Forward(them)
	if victim&p.holdingShields() != 0 {
		return list
	}
	king, after := p.King(us), p.Occupied()&^victim|to.Bit()
	safe := func(occupied Bitboard) bool { return p.Attackers(king, them, occupied)&^victim == 0 }

	for from := range (PawnAttacks(them, to) & p.Pieces(us, Pawn)).Squares() {
		m := newMove(from, to) | enPassantMove
		if p.stacked.Has(from) {
			if safe(after) {
				list = append(list, m)
			}
			m |= carryBit
		}
		if safe(after &^ from.Bit()) {
			list = append(list, m)
		}
	}
	return list
}

// offerEnPassant records the square that an enemy pawn has just passed over, if
// the side to move can capture there.
func (p *Position) offerEnPassant(s Square) {
	if p.variant.NoEnPassant || PawnAttacks(p.turn.Other(), s)&p.Pieces(p.turn, Pawn) == 0 {
		return
	}
	p.setEnPassant(s)
	var buffer [4]Move
	if len(p.enPassantMoves(buffer[:0])) == 0 {
		p.setEnPassant(NoSquare)
	}
}
