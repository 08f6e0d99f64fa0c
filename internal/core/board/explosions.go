package board

// Blast returns the squares that an explosion on s clears: s, and those around it that hold a piece other than a pawn.
// A stack goes or stays by its top piece, and a shield holds against a blast.
func (p *Position) Blast(s Square) Bitboard {
	return KingAttacks(s)&p.AllPieces()&^p.kinds[Pawn]&^p.holdingShields() | s.Bit()
}

// explode clears the blast of a capturer that has landed on s, and returns its squares.
func (p *Position) explode(s Square) Bitboard {
	blast := p.Blast(s)
	for square := range blast.Squares() {
		if p.kinds[King].Has(square) {
			p.dropCastling(p.Side(p.Piece(square).Colour))
		}
		p.clear(p.Piece(square).Colour, square)
	}
	p.shields &^= blast
	return blast
}

// Threats is [Position.Attackers] for a square on which a king stands, or would. Under explosions
// a royal king never captures, and nothing captures beside its own.
func (p *Position) Threats(s Square, by Colour, occupied Bitboard) Bitboard {
	attackers := p.Attackers(s, by, occupied)
	if !p.Extras().Explosions {
		return attackers
	}
	king := p.Pieces(by, King)
	if KingAttacks(s)&king != 0 {
		return 0
	}
	return attackers &^ king
}

// losesKing reports whether a move blows up the mover's king, or leaves it attacked while the enemy's still stands.
func (p *Position) losesKing(m Move) bool {
	if m.IsDrop() || m.IsCastling() {
		return false // they are judged as they are generated
	}
	us, them, next := p.turn, p.turn.Other(), *p
	next.variant.Advanced = false // a rank that the move gives the enemy has no bearing
	next.play(m)
	if next.King(us) == NoSquare {
		return true
	}
	return next.King(them) == p.King(them) && next.KingAttackers(us) != 0
}
