package board

// Position is a board with its side to move, rights and counters. It holds no
// pointer, so assignment copies it. Get one from [ParseFEN] or [Start].
type Position struct {
	// The bitboards hold only the top piece of a stack, under its plain kind.
	kinds     [King + 1]Bitboard
	sides     [2]Bitboard
	ranked    Bitboard
	champions Bitboard
	stacked   Bitboard
	shields   Bitboard
	castling  Bitboard // the rooks that may still castle
	checkers  Bitboard // the pieces that check the side to move
	hash      uint64

	// cells holds the top role in the low four bits, and the covered one in the high.
	cells [64]uint8

	variant    Variant
	turn       Colour
	enPassant  Square  // set only when the capture is legal
	unchecked  [2]bool // whose king has never been in check, in Advanced Chess
	checks     [2]uint8
	quiet      int32
	moveNumber int32
}

// Variant returns the rules that the position is played under.
func (p *Position) Variant() *Variant { return &p.variant }

// Turn returns the side to move.
func (p *Position) Turn() Colour { return p.turn }

// Occupied returns the squares with a piece on them.
func (p *Position) Occupied() Bitboard { return p.sides[White] | p.sides[Black] }

// Side returns the squares that c's pieces stand on.
func (p *Position) Side(c Colour) Bitboard { return p.sides[c&1] }

// Kind returns the uncovered pieces of a plain kind, in both colours, ranked or not.
func (p *Position) Kind(kind Role) Bitboard { return p.kinds[kind] }

// Pieces returns c's uncovered pieces of a plain kind, ranked or not.
func (p *Position) Pieces(c Colour, kind Role) Bitboard { return p.kinds[kind] & p.sides[c&1] }

// Ranked returns the uncovered pieces that have a rank.
func (p *Position) Ranked() Bitboard { return p.ranked }

// Stacked returns the squares that hold two pieces.
func (p *Position) Stacked() Bitboard { return p.stacked }

// King returns the square of c's king.
func (p *Position) King(c Colour) Square { return p.Pieces(c, King).First() }

// Role returns the role of the top piece on s, or [NoRole].
func (p *Position) Role(s Square) Role { return Role(p.cells[s&63] & 15) }

// Covered returns the role of the lower piece of a stack on s, or [NoRole].
func (p *Position) Covered(s Square) Role { return Role(p.cells[s&63] >> 4) }

// Piece returns the top piece on s, or the zero Piece.
func (p *Position) Piece(s Square) Piece {
	return Piece{p.Role(s), Colour(p.sides[Black] >> (s & 63) & 1)}
}

// Count returns how many pieces of a plain kind c has, ranked and covered ones included.
func (p *Position) Count(c Colour, kind Role) int {
	return p.Pieces(c, kind).Count() + p.coveredPieces(c, kind).Count()
}

func (p *Position) coveredPieces(c Colour, kind Role) Bitboard {
	var set Bitboard
	for s := range (p.stacked & p.sides[c]).Squares() {
		if p.Covered(s).Kind() == kind {
			set |= s.Bit()
		}
	}
	return set
}

// Checkers returns the pieces that check the side to move.
func (p *Position) Checkers() Bitboard { return p.checkers }

// InCheck reports whether the side to move is in check.
func (p *Position) InCheck() bool { return p.checkers != 0 }

// CastlingRooks returns the rooks that may still castle.
func (p *Position) CastlingRooks() Bitboard { return p.castling }

// EnPassant returns the square of a legal en passant capture, or [NoSquare].
func (p *Position) EnPassant() Square { return p.enPassant }

// Unchecked reports whether c's king has never been in check in Advanced Chess,
// so that its queens can still become Paladins.
func (p *Position) Unchecked(c Colour) bool { return p.unchecked[c&1] }

// Checks returns how many checks c has given, under [Variant.CountChecks].
func (p *Position) Checks(c Colour) int { return int(p.checks[c&1]) }

// Quiet returns the number of moves, by either side, since the quiet count restarted.
func (p *Position) Quiet() int { return int(p.quiet) }

// MoveNumber returns the number that starts at 1 and rises after Black's move.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// put adds a piece on s, on top of any that stands there.
func (p *Position) put(c Colour, role Role, s Square) {
	cell := p.cells[s&63]
	if cell != 0 {
		p.toggle(c, cell, s)
	}
	p.cells[s&63] = cell<<4 | uint8(role)
	p.toggle(c, p.cells[s&63], s)
}

// lift removes the top piece from s, and uncovers any below it.
func (p *Position) lift(c Colour, s Square) {
	cell := p.cells[s&63]
	p.toggle(c, cell, s)
	p.cells[s&63] = cell >> 4
	if cell>>4 != 0 {
		p.toggle(c, cell>>4, s)
	}
}

// clear removes everything from s.
func (p *Position) clear(c Colour, s Square) {
	p.toggle(c, p.cells[s&63], s)
	p.cells[s&63] = 0
}

// replace turns the top piece on s into another role.
func (p *Position) replace(c Colour, role Role, s Square) {
	p.lift(c, s)
	p.put(c, role, s)
}

// toggle adds a cell's pieces to the bitboards and the hash, or takes them out.
func (p *Position) toggle(c Colour, cell uint8, s Square) {
	bit, top := Bitboard(1)<<(s&63), Role(cell&15)
	p.sides[c&1] ^= bit
	p.kinds[top.Kind()] ^= bit
	p.hash ^= keys.top[c&1][top][s&63]
	if cell <= uint8(King) {
		return
	}
	if top.Ranked() {
		p.ranked ^= bit
	}
	if top == Champion {
		p.champions ^= bit
	}
	if covered := cell >> 4; covered != 0 {
		p.stacked ^= bit
		p.hash ^= keys.covered[covered][s&63]
	}
}

func (p *Position) findCheckers() {
	p.checkers = p.Attackers(p.King(p.turn), p.turn.Other(), p.Occupied())
}
