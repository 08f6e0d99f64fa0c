package board

// Position is a board with its side to move, rights and counters. Assignment
// copies it. Get one from [ParseFEN] or [Start].
type Position struct {
	// The bitboards hold only the top piece of a stack, under its [PieceType.Family].
	kinds      [King + 1]Bitboard
	sides      [2]Bitboard
	special    Bitboard
	unorthodox Bitboard
	stacked    Bitboard
	shields    Bitboard
	castling   Bitboard // the rooks that may still castle
	checkers   Bitboard // the pieces that check the side to move
	walls      Bitboard // the holes, all beyond the edge, and the duck
	hash       uint64

	roles [64]Role // of the top pieces
	// covered holds the roles of the lower pieces of stacks, one board for each binary digit.
	covered [5]Bitboard

	variant    Variant
	turn       Colour
	enPassant  Square  // set only when the capture is legal
	unchecked  [2]bool // whose king has never been in check, in Advanced Chess
	checks     [2]uint8
	quiet      int32
	moveNumber int32

	// Only extra rules need these.
	made     uint16      // the moves of this turn so far
	castlers [2]Square   // the kings that castle, where they are not royal
	promoted [2]Bitboard // the top pieces that were once pawns, and the covered ones
	pockets  [2]pocket
}

// Variant returns the rules that the position is played under.
func (p *Position) Variant() *Variant { return &p.variant }

// Turn returns the side to move.
func (p *Position) Turn() Colour { return p.turn }

// Occupied returns the squares that are not empty: those of the pieces, and of the walls, which block as pieces do.
func (p *Position) Occupied() Bitboard { return p.sides[White] | p.sides[Black] | p.walls }

// AllPieces returns the squares with a piece on them.
func (p *Position) AllPieces() Bitboard { return p.sides[White] | p.sides[Black] }

// Side returns the squares that c's pieces stand on.
func (p *Position) Side(c Colour) Bitboard { return p.sides[c&1] }

// Kind returns the uncovered pieces of a family, in both colours.
func (p *Position) Kind(family Role) Bitboard { return p.kinds[family] }

// Pieces returns c's uncovered pieces of a family.
func (p *Position) Pieces(c Colour, family Role) Bitboard { return p.kinds[family] & p.sides[c&1] }

// OfKind returns c's uncovered pieces of a kind, ranked or not.
func (p *Position) OfKind(c Colour, kind Role) Bitboard {
	family := p.variant.Pieces.families[kind%RoleLimit]
	set := p.Pieces(c, family)
	if kind != family {
		set &= p.unorthodox
	}
	for s := range (set & p.unorthodox).Squares() {
		if p.TypeAt(s).Kind != kind {
			set &^= s.Bit()
		}
	}
	return set
}

// Special returns the uncovered pieces that are not the standard six: the ranked,
// the changed and the added. They move by their tables.
func (p *Position) Special() Bitboard { return p.special }

// Unorthodox returns the special pieces that lack some move of their family's standard piece, or are of an added kind.
func (p *Position) Unorthodox() Bitboard { return p.unorthodox }

// Stacked returns the squares that hold two pieces.
func (p *Position) Stacked() Bitboard { return p.stacked }

// King returns the square of c's royal king, or [NoSquare] if it has none.
func (p *Position) King(c Colour) Square { return p.Pieces(c, King).First() }

// Role returns the role of the top piece on s, or [NoRole].
func (p *Position) Role(s Square) Role { return p.roles[s&63] }

// Covered returns the role of the lower piece of a stack on s, or [NoRole].
func (p *Position) Covered(s Square) (role Role) {
	if p.stacked.Has(s) {
		for digit, squares := range p.covered {
			role |= Role(squares>>(s&63)&1) << digit
		}
	}
	return role
}

// PieceSet returns the game's pieces and ranks.
func (p *Position) PieceSet() *PieceSet { return p.variant.Pieces }

// Type returns what a role is in this game.
func (p *Position) Type(r Role) *PieceType { return p.variant.Pieces.Type(r) }

// TypeAt returns the type of the top piece on s.
func (p *Position) TypeAt(s Square) *PieceType { return p.Type(p.Role(s)) }

// Family returns that of the top piece on s, or [NoRole].
func (p *Position) Family(s Square) Role { return p.variant.Pieces.families[p.Role(s)%RoleLimit] }

// Piece returns the top piece on s, or the zero Piece.
func (p *Position) Piece(s Square) Piece {
	return Piece{p.Role(s), Colour(p.sides[Black] >> (s & 63) & 1)}
}

// Count returns how many pieces of a kind c has, ranked and covered ones included.
func (p *Position) Count(c Colour, kind Role) int {
	return p.OfKind(c, kind).Count() + p.coveredPieces(c, kind).Count()
}

func (p *Position) coveredPieces(c Colour, kind Role) Bitboard {
	var set Bitboard
	for s := range (p.stacked & p.sides[c]).Squares() {
		if p.Type(p.Covered(s)).Kind == kind {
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

// Unchecked reports whether c's king has never been in check in a game with ranks,
// so that its side can still earn those of [ByFirstCheck].
func (p *Position) Unchecked(c Colour) bool { return p.unchecked[c&1] }

// Checks returns how many checks c has given, under [Variant.CountChecks].
func (p *Position) Checks(c Colour) int { return int(p.checks[c&1]) }

// Quiet returns the number of moves, by either side, since the quiet count restarted.
func (p *Position) Quiet() int { return int(p.quiet) }

// MoveNumber returns the number that starts at 1 and rises after Black's move.
func (p *Position) MoveNumber() int { return int(p.moveNumber) }

// put adds a piece on s, on top of any that stands there.
func (p *Position) put(c Colour, role Role, s Square) {
	if below := p.Role(s); below != NoRole {
		p.toggle(c, below, s)
		p.toggleCovered(below, s)
		p.setPromoted(s, false, p.promoted[0].Has(s))
	}
	p.roles[s&63] = role
	p.toggle(c, role, s)
}

// lift removes the top piece from s, and uncovers any below it.
func (p *Position) lift(c Colour, s Square) {
	p.toggle(c, p.Role(s), s)
	if (p.promoted[0] | p.promoted[1]).Has(s) {
		p.setPromoted(s, p.promoted[1].Has(s), false)
	}
	below := p.Covered(s)
	if p.roles[s&63] = below; below != NoRole {
		p.toggleCovered(below, s)
		p.toggle(c, below, s)
	}
}

// clear removes everything from s, and returns what that was.
func (p *Position) clear(c Colour, s Square) (removed Roles) {
	for p.Role(s) != NoRole {
		removed = removed.With(p.Role(s))
		p.lift(c, s)
	}
	return removed
}

// replace turns the top piece on s into another role.
func (p *Position) replace(c Colour, role Role, s Square) {
	p.toggle(c, p.Role(s), s)
	p.roles[s&63] = role
	p.toggle(c, role, s)
}

// toggle adds a top piece to the bitboards and the hash, or takes it out.
func (p *Position) toggle(c Colour, role Role, s Square) {
	set, bit := p.variant.Pieces, Bitboard(1)<<(s&63)
	role %= RoleLimit
	p.sides[c&1] ^= bit
	p.kinds[set.families[role]] ^= bit
	p.hash ^= keys.top[c&1][role][s&63]
	p.special ^= Bitboard(set.special>>role&1) << (s & 63)
	p.unorthodox ^= Bitboard(set.unorthodox>>role&1) << (s & 63)
}

// toggleCovered is toggle for the lower piece of a stack.
func (p *Position) toggleCovered(role Role, s Square) {
	p.stacked ^= s.Bit()
	p.hash ^= keys.covered[role][s&63]
	for digit := range p.covered {
		p.covered[digit] ^= Bitboard(role>>digit&1) << (s & 63)
	}
}

func (p *Position) findCheckers() {
	if p.variant.Extras != nil {
		p.checkers = p.KingAttackers(p.turn)
		return
	}
	p.checkers = p.Attackers(p.King(p.turn), p.turn.Other(), p.Occupied())
}

// KingAttackers returns the pieces that check c, whoever is to move.
func (p *Position) KingAttackers(c Colour) Bitboard {
	if king := p.King(c); king != NoSquare {
		return p.Threats(king, c.Other(), p.Occupied())
	}
	return 0
}
