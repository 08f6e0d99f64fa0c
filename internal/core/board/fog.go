package board

// Seen returns the squares that c sees under fog: those of its pieces, those that they can move
// to, and that of a pawn which they may take en passant. The duck and the holes are no secret.
func (p *Position) Seen(c Colour) Bitboard {
	q := *p
	if q.turn != c || q.DuckDue() {
		q.turn, q.enPassant = c, NoSquare
	}
	var buffer [UsualMoves]Move
	seen := p.sides[c&1] | p.walls
	q.variant.Declare = false
	for _, m := range q.allowed(q.unguardedMoves(buffer[:0], true)) {
		seen |= m.Landing().Bit() | q.Victim(m).Bit()
	}
	return seen & p.Shape().Squares()
}

// placeable returns the squares on which the side to move can put a piece or the duck: the
// empty ones. Under fog they must be seen, or the list of moves would give the others away.
func (p *Position) placeable() Bitboard {
	if p.Extras().Fog {
		return p.Seen(p.turn) &^ p.Occupied()
	}
	return ^p.Occupied()
}

// InFog returns the position as someone knows it who sees only some squares, and only
// the pockets and castling rights of some sides. It is built by listing what they know.
func (p *Position) InFog(seen Bitboard, own ...Colour) Position {
	q := emptyPosition(p.variant)
	q.turn, q.moveNumber, q.made, q.walls = p.turn, p.moveNumber, p.made, p.walls
	for s := range (p.AllPieces() & seen).Squares() {
		piece := p.Piece(s)
		if covered := p.Covered(s); covered != NoRole {
			q.put(piece.Colour, covered, s)
		}
		q.put(piece.Colour, piece.Role, s)
	}
	for _, c := range own {
		q.pockets[c], q.castlers[c] = p.pockets[c], p.castlers[c]
		q.castling |= p.castling & p.sides[c]
		q.promoted[0] |= p.promoted[0] & p.sides[c]
		q.promoted[1] |= p.promoted[1] & p.sides[c]
		if c == p.turn {
			q.enPassant = p.enPassant
		}
	}
	q.shields = p.shields & seen
	q.hash = q.FreshHash()
	return q
}

// Imagine adds a piece to a position that [Position.InFog] has left it out of.
func (p *Position) Imagine(piece Piece, s Square) { p.put(piece.Colour, piece.Role, s) }
