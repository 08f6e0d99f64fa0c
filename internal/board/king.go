package board

// kingMoves appends every move that takes the king somewhere: its steps, an
// Emperor's strides, castling and a Paladin's swap.
func (p *Position) kingMoves(list []Move, l *limits) []Move {
	from, them, occupied := l.king, p.turn.Other(), p.Occupied()
	lifted := occupied &^ from.Bit()

	targets := KingAttacks(from) & (^occupied | l.prey)
	if p.ranked.Has(from) {
		targets |= p.emperorStrides(from, lifted)
	}
	list = p.kingSteps(list, from, targets)

	if p.checkers == 0 {
		for rook := range (p.castling & p.sides[p.turn]).Squares() {
			if m := newMove(from, rook) | castlingMove; p.canCastle(m) {
				list = append(list, m)
			}
		}
	}

	if p.checkers == 0 || !p.variant.NoSwapInCheck {
		for paladin := range (p.Pieces(p.turn, Queen) & p.ranked &^ p.stacked).Squares() {
			if p.Attackers(paladin, them, occupied) == 0 {
				list = append(list, newMove(paladin, from)|swapMove)
			}
		}
	}
	return list
}

// kingSteps appends the king's moves to those of the targets where it is safe.
func (p *Position) kingSteps(list []Move, from Square, targets Bitboard) []Move {
	lifted := p.Occupied() &^ from.Bit()
	for to := range targets.Squares() {
		if p.Attackers(to, p.turn.Other(), lifted) == 0 {
			list = append(list, newMove(from, to))
		}
	}
	return list
}

// emperorStrides returns the empty squares two steps away that the Emperor can walk to.
func (p *Position) emperorStrides(from Square, lifted Bitboard) Bitboard {
	strides := (straightLeaps[from&63] | diagonalLeaps[from&63]) &^ lifted
	for to := range strides.Squares() {
		middle := (from + to) / 2
		if lifted.Has(middle) || p.variant.EmperorAvoidsCheck && p.Attackers(middle, p.turn.Other(), lifted) != 0 {
			strides &^= to.Bit()
		}
	}
	return strides
}

// canCastle judges castling for a king that has the right and is not in check.
func (p *Position) canCastle(m Move) bool {
	king, rook := m.From(), m.To()
	kingTo, rookTo := m.CastlingSquares()
	others := p.Occupied() &^ king.Bit() &^ rook.Bit()
	kingPath := Between(king, kingTo) | kingTo.Bit()
	if (kingPath|Between(rook, rookTo)|rookTo.Bit())&others != 0 {
		return false
	}
	for s := range kingPath.Squares() {
		if p.Attackers(s, p.turn.Other(), others) != 0 {
			return false
		}
	}
	return true
}
