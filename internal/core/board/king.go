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
	middles := KingAttacks(from) &^ lifted
	if p.variant.EmperorAvoidsCheck {
		for s := range middles.Squares() {
			if p.Attackers(s, p.turn.Other(), lifted) != 0 {
				middles &^= s.Bit()
			}
		}
	}
	return strides(from, middles) &^ lifted
}

// strides returns the squares two steps in a line from a square, by way of one of the middles.
func strides(from Square, middles Bitboard) Bitboard {
	var set Bitboard
	for middle := range (middles & KingAttacks(from)).Squares() {
		set |= (2*middle - from).Bit()
	}
	return set & (straightLeaps[from&63] | diagonalLeaps[from&63])
}

// castlingPaths returns the squares that castling needs empty of other pieces, and those that it needs safe.
func (m Move) castlingPaths() (empty, safe Bitboard) {
	king, rook := m.From(), m.To()
	kingTo, rookTo := m.CastlingSquares()
	safe = Between(king, kingTo) | kingTo.Bit()
	return (safe | Between(rook, rookTo) | rookTo.Bit()) &^ king.Bit() &^ rook.Bit(), safe
}

// canCastle judges castling for a king that has the right and is not in check.
func (p *Position) canCastle(m Move) bool {
	empty, safe := m.castlingPaths()
	others := p.Occupied() &^ m.From().Bit() &^ m.To().Bit()
	if empty&others != 0 {
		return false
	}
	for s := range safe.Squares() {
		if p.Attackers(s, p.turn.Other(), others) != 0 {
			return false
		}
	}
	return true
}
