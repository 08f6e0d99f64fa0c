package board

// pawnSteps takes from a pawn's steps one that would be en passant, and also returns its double step.
func (p *Position) pawnSteps(t *PieceType, from Square, steps Bitboard) (single, double Bitboard) {
	if t.TakesEnPassant && p.enPassantVictim() != 0 {
		steps &^= PawnAttacks(p.turn, from) & p.enPassant.Bit()
	}
	return steps, p.doubleStep(t, from)
}

// doubleStep returns the square that a pawn of the side to move could reach by one, if any.
func (p *Position) doubleStep(t *PieceType, from Square) Bitboard {
	if !t.DoubleSteps || !p.DoubleStepSquares(p.turn).Has(from) {
		return 0
	}
	empty := ^p.Occupied()
	return (from.Bit().Forward(p.turn) & empty).Forward(p.turn) & empty
}

// appendPromotions appends a move's promotions to the roles from least up.
func (p *Position) appendPromotions(list []Move, m Move, least Role) []Move {
	for _, role := range p.variant.Pieces.Promotions {
		if role >= least {
			list = append(list, m.promoting(role))
		}
	}
	return list
}

// enPassantVictim returns the pawn that has just stepped past, unless it is the mover's own, as in a turn of several moves.
func (p *Position) enPassantVictim() Bitboard {
	return p.enPassant.Bit().Forward(p.turn.Other()) & p.Side(p.turn.Other())
}

// enPassantMoves tries each capture on the board, since taking two pieces off
// one rank can expose the king in a way that no pin shows.
func (p *Position) enPassantMoves(list []Move) []Move {
	to, us, them := p.enPassant, p.turn, p.turn.Other()
	victim := p.enPassantVictim()
	if victim&^p.holdingShields() == 0 {
		return list
	}
	king, after := p.King(us), p.Occupied()&^victim|to.Bit()
	safe := func(occupied Bitboard) bool { return !p.guardsKing() || p.Attackers(king, them, occupied)&^victim == 0 }

	for from := range (PawnAttacks(them, to) & p.Pieces(us, Pawn)).Squares() {
		if !p.TypeAt(from).TakesEnPassant {
			continue
		}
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
	if p.variant.NoEnPassant || PawnAttacks(p.turn.Other(), s)&p.Pieces(p.turn, Pawn) == 0 || !p.mayTakeOn(s) {
		return
	}
	p.setEnPassant(s)
	var buffer [4]Move
	captures := p.enPassantMoves(buffer[:0])
	if p.variant.Extras != nil {
		captures = p.allowed(captures)
	}
	if len(captures) == 0 {
		p.setEnPassant(NoSquare)
	}
}

// mayTakeOn reports whether en passant is ever open on a square. A double step from the first row can't be taken so, nor one that promotes.
func (p *Position) mayTakeOn(passed Square) bool {
	return passed.Rank() >= 2 && passed.Rank() < p.Shape().Rows-2
}
