package board

// Material says how little a side can win with.
type Material uint8

const (
	// MatingMaterial is the rule of chess: a lone minor piece can't win.
	MatingMaterial Material = iota
	// AnyPiece holds where it can: by a rank, by checks or by stalemate.
	AnyPiece
	// BareKing holds where no material is too little: a king can reach the hill or heal a piece, or the goal is not to mate.
	BareKing
)

// Insufficient reports whether the game is drawn because neither side has enough left.
func (m Material) Insufficient(p *Position) bool {
	if m == BareKing || p.kinds[Pawn]|p.kinds[Rook]|p.kinds[Queen] != 0 || p.HasInventions() {
		return false
	}
	pieces := p.AllPieces() &^ p.kinds[King]
	if m == AnyPiece {
		return pieces == 0
	}
	if !pieces.Several() && p.stacked == 0 {
		return true
	}
	return p.holdsOnly(White, Bishop) && p.holdsOnly(Black, Bishop) && oneColour(pieces)
}

// CanWin reports whether c has the material to win when its opponent's time runs out.
func (m Material) CanWin(p *Position, c Colour) bool {
	them := c.Other()
	switch {
	case m == BareKing:
		return true
	case p.sides[c]&^p.kinds[King] == 0 && p.TypeAt(p.King(c)).Standard:
		return false
	case m == AnyPiece || p.HasInventions():
		return true
	case p.holdsOnly(c, Knight) && p.Count(c, Knight) == 1:
		return !p.holdsOnly(them, Queen)
	case p.holdsOnly(c, Bishop):
		bishops := p.kinds[Bishop] | p.coveredPieces(them, Bishop)
		return !oneColour(bishops) || p.Count(them, Pawn)+p.Count(them, Knight) > 0
	default:
		return true
	}
}

// HasInventions reports whether any added or changed piece is on the board. Nobody knows what it takes to mate with those.
func (p *Position) HasInventions() bool { return p.variant.Pieces.invents && p.holdsInventions() }

func (p *Position) holdsInventions() bool {
	for s := range (p.special | p.stacked).Squares() {
		if standard := p.variant.Pieces.standard; !standard.Has(p.Role(s)) || p.stacked.Has(s) && !standard.Has(p.Covered(s)) {
			return true
		}
	}
	return false
}

// holdsOnly reports whether c has nothing but its king and any number of one kind.
func (p *Position) holdsOnly(c Colour, kind Role) bool {
	return p.sides[c]&^p.kinds[King] == p.Pieces(c, kind) && p.stacked&p.sides[c] == p.coveredPieces(c, kind)
}

func oneColour(squares Bitboard) bool {
	return squares&LightSquares == 0 || squares&^LightSquares == 0
}
