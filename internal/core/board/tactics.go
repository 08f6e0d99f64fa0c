package board

import "math/bits"

// What a search asks about a position, beyond its moves.

// PawnKey is a hash of where the pawns of each colour stand, whatever their ranks.
func (p *Position) PawnKey() uint64 {
	high, low := bits.Mul64(uint64(p.Pieces(White, Pawn))^0xa0761d6478bd642f, uint64(p.Pieces(Black, Pawn))^0xe7037ed1a0b428db)
	return (high ^ low) * 0x9e3779b97f4a7c15
}

// IsNoisy reports whether m captures, or makes a queen or an added piece.
func (p *Position) IsNoisy(m Move) bool {
	const noisySorts = 1<<(enPassantMove>>12) | 1<<7
	return (p.sides[p.turn.Other()&1]>>m.To()|noisySorts>>(m>>12&7))&1 != 0
}

// Pinned returns c's pieces that alone stand between its king and an orthodox enemy slider.
func (p *Position) Pinned(c Colour) Bitboard {
	sliders := p.Side(c.Other()) &^ p.unorthodox
	return screens(p.King(c), sliders&(p.kinds[Rook]|p.kinds[Queen]), sliders&(p.kinds[Bishop]|p.kinds[Queen]), p.Occupied()) & p.Side(c)
}

// screens returns the pieces that alone stand between a king and one of the sliders.
func screens(king Square, straight, diagonal, occupied Bitboard) Bitboard {
	var set Bitboard
	for sliders := straightLines[king&63]&straight | diagonalLines[king&63]&diagonal; sliders != 0; sliders &= sliders - 1 {
		if screen := Between(king, sliders.First()) & occupied; !screen.Several() {
			set |= screen
		}
	}
	return set
}

// CheckSquares returns, for each of the standard six, the squares from which the side to
// move would check with it.
func (p *Position) CheckSquares() [King + 1]Bitboard {
	them := p.turn.Other()
	king, occupied := p.King(them), p.Occupied()
	diagonal, straight := BishopAttacks(king, occupied), RookAttacks(king, occupied)
	return [...]Bitboard{
		Pawn: PawnAttacks(them, king), Knight: KnightAttacks(king),
		Bishop: diagonal, Rook: straight, Queen: diagonal | straight, King: 0,
	}
}

// ChecksDirectly reports whether the piece that m moves attacks the enemy king
// from its new square, with the powers that it has now.
func (p *Position) ChecksDirectly(m Move) bool {
	if m.IsDuck() {
		return false
	}
	attacks := p.Type(p.Mover(m)).Attacks(p.turn, m.To(), p.Occupied())
	return attacks&p.Pieces(p.turn.Other(), King) != 0
}

// AllAttackers returns the pieces of both colours that attack s, with lines blocked by occupied.
func (p *Position) AllAttackers(s Square, occupied Bitboard) Bitboard {
	if p.special != 0 {
		return p.Attackers(s, White, occupied) | p.Attackers(s, Black, occupied)
	}
	return (PawnAttacks(Black, s)&p.sides[White]|PawnAttacks(White, s)&p.sides[Black])&p.kinds[Pawn] |
		KnightAttacks(s)&p.kinds[Knight] |
		KingAttacks(s)&p.kinds[King] |
		BishopAttacks(s, occupied)&(p.kinds[Bishop]|p.kinds[Queen]) |
		RookAttacks(s, occupied)&(p.kinds[Rook]|p.kinds[Queen])
}

// Unmaskers returns the pieces of the side to move that alone stand between one
// of its orthodox sliders and the enemy king.
func (p *Position) Unmaskers() Bitboard {
	own := p.Side(p.turn) &^ p.unorthodox
	return screens(p.King(p.turn.Other()), own&(p.kinds[Rook]|p.kinds[Queen]), own&(p.kinds[Bishop]|p.kinds[Queen]), p.Occupied()) & p.Side(p.turn)
}
