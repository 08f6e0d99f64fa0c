package board

// Move packs a move: six bits for each square, three for its sort, and one each
// for :decline and :carry. Only a drop, and a promotion to more than a queen, need more than
// those 17 bits. Castling goes from the king to its rook, a swap onto the king, and a drop from its square to the same.
type Move uint32

// NoMove is the zero Move, which is never legal.
const NoMove Move = 0

const (
	enPassantMove Move = 1 << 12
	castlingMove  Move = 2 << 12
	swapMove      Move = 3 << 12
	promotionMove Move = 4 << 12 // plus 0 to 3, for a knight to a queen or beyond
	sortBits      Move = 7 << 12
	declineBit    Move = 1 << 15
	carryBit      Move = 1 << 16
	beyondQueen        = 17 // where the rest of a promotion's role starts
	dropBit       Move = 1 << 22
	droppedRole        = 23 // where it starts; the duck has none
)

func newMove(from, to Square) Move { return Move(from) | Move(to)<<6 }

func newDrop(kind Role, s Square) Move { return newMove(s, s) | dropBit | Move(kind)<<droppedRole }

func (m Move) promoting(role Role) Move {
	return m | promotionMove | Move(min(role, Queen)-Knight)<<12 | Move(max(role, Queen)-Queen)<<beyondQueen
}

// From returns the square that the moving piece leaves.
func (m Move) From() Square { return Square(m & 63) }

// To returns the square that it goes to; for castling, that of the rook.
func (m Move) To() Square { return Square(m >> 6 & 63) }

// Promotion returns what a pawn becomes on the far rank, or [NoRole].
func (m Move) Promotion() Role {
	if m&promotionMove == 0 {
		return NoRole
	}
	return Knight + Role(m>>12&3+m>>beyondQueen)
}

// IsEnPassant reports whether the move captures en passant.
func (m Move) IsEnPassant() bool { return m&sortBits == enPassantMove }

// IsCastling reports whether the move castles.
func (m Move) IsCastling() bool { return m&sortBits == castlingMove }

// IsSwap reports whether a piece changes places with its king.
func (m Move) IsSwap() bool { return m&sortBits == swapMove }

// IsDrop reports whether the move puts down a piece from the pocket, or the duck.
func (m Move) IsDrop() bool { return m&dropBit != 0 }

// IsDuck reports whether it puts down the duck.
func (m Move) IsDuck() bool { return m.IsDrop() && m.Dropped() == NoRole }

// Dropped returns the kind that a drop puts down, or [NoRole].
func (m Move) Dropped() Role { return Role(m >> droppedRole) }

// Mover returns the role of the piece that m moves or drops.
func (p *Position) Mover(m Move) Role { return p.Role(m.From()) | m.Dropped() }

// ShortMoveBits is the size of [Move.Short].
const ShortMoveBits = 17

// shortDrop marks a short drop by bits that no move has together.
const shortDrop = swapMove | carryBit

// Short returns the move in fewer bits, for a table. A promotion to more than a queen becomes one to a queen.
func (m Move) Short() Move {
	if m.IsDrop() {
		return shortDrop | newMove(Square(m.Dropped()), m.To())
	}
	return m & (1<<ShortMoveBits - 1)
}

// Long undoes [Move.Short].
func (m Move) Long() Move {
	if m&(sortBits|carryBit) == shortDrop {
		return newDrop(Role(m.From()), m.To())
	}
	return m
}

// Declines reports whether the move gives up the ranks that it would earn.
func (m Move) Declines() bool { return m&declineBit != 0 }

// Carries reports whether the top of a stack takes the covered piece along.
func (m Move) Carries() bool { return m&carryBit != 0 }

// Landing returns the square that the moving piece ends on.
func (m Move) Landing() Square {
	if m.IsCastling() {
		king, _ := m.CastlingSquares()
		return king
	}
	return m.To()
}

// CastlingSquares returns where castling leaves the king and the rook.
func (m Move) CastlingSquares() (king, rook Square) {
	rank := m.From().Rank()
	if m.To() > m.From() {
		return At(fileG, rank), At(fileF, rank)
	}
	return At(fileC, rank), At(fileD, rank)
}

// Victim returns the square of what m captures, or [NoSquare].
func (p *Position) Victim(m Move) Square {
	switch {
	case m.IsEnPassant():
		return At(m.To().File(), m.From().Rank())
	case p.sides[p.turn.Other()&1].Has(m.To()):
		return m.To()
	default:
		return NoSquare
	}
}

// IsCapture reports whether m takes a piece.
func (p *Position) IsCapture(m Move) bool { return p.Victim(m) != NoSquare }

// Target returns the second square of m in coordinates: for castling, the
// king's new square, or its rook's in Chess960 and for a king that could go two squares sideways anyway.
func (p *Position) Target(m Move) Square {
	if p.variant.Chess960 || !m.IsCastling() || p.TypeAt(m.From()).stepsSideways2 {
		return m.To()
	}
	return m.Landing()
}

// DuckWord starts the action that moves the duck.
const DuckWord = "duck "

// Coordinates writes m as an action: "e2e4", "e7e8q:carry:decline", "N@f3", "duck e5".
func (p *Position) Coordinates(m Move) string { return m.Coordinates(p.Target(m), p.NewLetter(m)) }

// NewLetter returns the capital of the piece that m drops or promotes to, or 0.
func (p *Position) NewLetter(m Move) byte { return p.Type(m.Promotion() | m.Dropped()).Letter }

// Coordinates is [Position.Coordinates] for a caller that knows the move's target and its [Position.NewLetter].
func (m Move) Coordinates(target Square, letter byte) string {
	switch {
	case m.IsDuck():
		return DuckWord + target.String()
	case m.IsDrop():
		return string(letter) + "@" + target.String()
	}
	text := append(append(make([]byte, 0, 24), m.From().String()...), target.String()...)
	if letter != 0 {
		text = append(text, letter+'a'-'A')
	}
	return string(m.appendSuffixes(text))
}

func (m Move) appendSuffixes(text []byte) []byte {
	if m.Carries() {
		text = append(text, ":carry"...)
	}
	if m.Declines() {
		text = append(text, ":decline"...)
	}
	return text
}

// FindMove returns the legal move that [Position.Coordinates] writes as text.
func (p *Position) FindMove(text string) (Move, bool) {
	var buffer [UsualMoves]Move
	return p.FindAmong(p.Moves(buffer[:0]), text)
}

// FindAmong is [Position.FindMove] for a caller that has the legal moves at hand.
func (p *Position) FindAmong(legal []Move, text string) (Move, bool) {
	from, ok := ParseSquare(text[:min(2, len(text))])
	if !ok { // a drop ends with its square
		from, _ = ParseSquare(text[max(0, len(text)-2):])
	}
	for _, m := range legal {
		if m.From() == from && p.Coordinates(m) == text {
			return m, true
		}
	}
	return NoMove, false
}
