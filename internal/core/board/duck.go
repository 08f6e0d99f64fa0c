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

// PutDuck moves the duck, which may bar an en passant capture.
func (p *Position) PutDuck(s Square) {
	if s == p.enPassant {
		p.setEnPassant(NoSquare)
	}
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

// DuckWorth estimates what each square is worth to the side to move as a place for the duck: most
// if it shields a piece, a king above all, and then by how many enemy pieces could land on it.
func (p *Position) DuckWorth() (worth [64]int) {
	const kingWorth, landingWorth = 10_000, 20
	us, them, occupied := p.turn, p.turn.Other(), p.Occupied()&^p.Duck().Bit()
	for from := range p.Side(them).Squares() {
		t := p.TypeAt(from)
		for s := range t.Steps(them, from, occupied).Squares() {
			worth[s] += landingWorth
		}
		for prey := range (t.Attacks(them, from, occupied) & p.Side(us)).Squares() {
			loss := p.TypeAt(prey).Value
			if p.TypeAt(prey).Kind == King {
				loss = kingWorth
			} else if p.Attackers(prey, us, occupied) != 0 {
				loss = max(loss-t.Value, 0)
			}
			for s := range Between(from, prey).Squares() {
				worth[s] += loss
			}
		}
	}
	return worth
}
