package board

// How ranks are earned in Advanced Chess, by Patrick Buckendorf / Laughing Gnome
// Games (CC BY 4.0; see NOTICE). What each rank adds is in [Variant.Attacks],
// pawnSteps and kingMoves.

// earnByDeed gives the piece that moved its next rank, if the move earned it.
// role is what it was before the move, and taken the cell that it captured.
func (p *Position) earnByDeed(m Move, role Role, taken uint8) bool {
	rank := p.rankByDeed(m, role, taken)
	if rank == NoRole || m.Promotion() != NoRole {
		return false
	}
	p.replace(p.turn, rank, m.Landing())
	return true
}

// rankByDeed returns the rank that a move earns unless it promotes, or [NoRole].
func (p *Position) rankByDeed(m Move, role Role, taken uint8) Role {
	rank := NoRole
	switch reached := m.To().For(p.turn).Rank(); {
	case role == Pawn && reached >= 4:
		rank = Veteran
	case role == Veteran && (Role(taken&15).Kind() > Pawn || Role(taken>>4).Kind() > Pawn):
		rank = Champion
	case role == Knight && reached == 7:
		rank = Lancer
	case role == Bishop && reached >= 6:
		rank = Archbishop
	case role == King && m.IsCastling():
		rank = Emperor
	}
	if !p.variant.Earnable.Has(rank) {
		return NoRole
	}
	return rank
}

// earnBastions ranks every plain rook of the mover's that attacks the enemy king.
func (p *Position) earnBastions() bool {
	if !p.variant.Earnable.Has(Bastion) {
		return false
	}
	rooks := RookAttacks(p.King(p.turn.Other()), p.Occupied()) & p.Pieces(p.turn, Rook) &^ p.ranked
	for s := range rooks.Squares() {
		p.replace(p.turn, Bastion, s)
	}
	return rooks != 0
}

// earnPaladins spends the first check of the side to move, which ranks all its queens.
func (p *Position) earnPaladins() {
	us := p.turn
	p.unchecked[us] = false
	p.hash ^= keys.unchecked[us]
	if !p.variant.Earnable.Has(Paladin) {
		return
	}
	for s := range p.Pieces(us, Queen).Squares() {
		p.replace(us, Paladin, s)
	}
	for s := range p.coveredPieces(us, Queen).Squares() {
		top := p.Role(s)
		p.clear(us, s)
		p.put(us, Paladin, s)
		p.put(us, top, s)
	}
}

// declinedMoves appends the :decline form of each move from list[start:] that earns a rank.
func (p *Position) declinedMoves(list []Move, start int) []Move {
	for _, m := range list[start:] {
		if next := *p; next.play(m) {
			list = append(list, m|declineBit)
		}
	}
	return list
}

// MakeVeterans turns c's pawns on the given squares into its opening Veterans.
func (p *Position) MakeVeterans(c Colour, squares Bitboard) {
	for s := range (squares & p.Pieces(c, Pawn)).Squares() {
		p.replace(c, Veteran, s)
	}
}
