package board

// Duck returns the square of the duck, or [NoSquare] before it is first placed.
func (p *Position) Duck() Square { return (p.walls &^ p.variant.Pieces.walls).First() }

// DuckDue reports whether the side to move has made its moves, and must now move the duck.
func (p *Position) DuckDue() bool { return p.made > 0 && int(p.made) == p.TurnLength() }

// DuckSquares returns those that the side to move could put the duck on.
func (p *Position) DuckSquares() Bitboard { return p.placeable() }

func (p *Position) duckMoves(list []Move) []Move {
	for s := range p.DuckSquares().Squares() {
		list = append(list, newDrop(NoRole, s))
	}
	return list
}

// PutDuck moves the duck, and changes nothing else.
func (p *Position) PutDuck(s Square) {
	p.hash ^= duckKey(p.Duck()) ^ duckKey(s)
	p.walls = p.variant.Pieces.walls | s.Bit()
}

// playDuck ends a turn. The double step before it can be taken en passant, unless the duck is in the way.
func (p *Position) playDuck(s Square) {
	passed := p.enPassant
	p.setEnPassant(NoSquare)
	p.PutDuck(s)
	p.hash ^= p.turnKey()
	p.made = 0
	p.moveNumber += int32(p.turn)
	p.SwitchTurn()
	if p.hash ^= p.turnKey(); passed != NoSquare && passed != s {
		p.offerEnPassant(passed)
	}
}
