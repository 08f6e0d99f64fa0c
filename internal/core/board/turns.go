package board

// What Deck Chess needs of the board: turns of several changes or none, pieces
// that appear without moving, and shields.

// SwitchTurn gives the move to the other side and changes nothing else. After
// [Position.Play] it hands the move back, for a turn of several moves.
func (p *Position) SwitchTurn() {
	p.turn = p.turn.Other()
	p.hash ^= keys.black
	p.findCheckers()
}

// Pass gives the move to the other side with no change to the board, which
// forfeits an en passant capture.
func (p *Position) Pass() {
	p.setEnPassant(NoSquare)
	p.SwitchTurn()
}

// Place puts a plain piece of the side to move on s, in place of the top piece
// if there is one. Like a move, it gives the turn to the other side.
func (p *Position) Place(kind Role, s Square) {
	p.quiet = 0
	promotes := p.Role(s) != NoRole
	if promotes {
		p.lift(p.turn, s)
	}
	p.putMarked(p.turn, kind, s, promotes && p.Extras().Drops)
	p.endChange()
}

// SafeToFill reports whether the king of the side to move is safe with one more piece of its own, on s.
// It may not be, since a cannon needs a piece to jump.
func (p *Position) SafeToFill(s Square) bool {
	king := p.King(p.turn)
	return p.special|p.checkers == 0 || king == NoSquare || p.Threats(king, p.turn.Other(), p.Occupied()|s.Bit()) == 0
}

// Shields returns the squares that have a shield.
func (p *Position) Shields() Bitboard { return p.shields }

// Shield protects the piece on s from capture.
func (p *Position) Shield(s Square) { p.shields |= s.Bit() }

// DropShields removes the shields of c's pieces.
func (p *Position) DropShields(c Colour) { p.shields &^= p.sides[c] }

// holdingShields leaves out the shields of pieces that give check.
func (p *Position) holdingShields() Bitboard { return p.shields &^ p.checkers }
