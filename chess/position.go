package chess

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/rules"
)

// Position is a board with its side to move, rights and counters, under the
// rules that it was made with. The zero Position is the start of standard chess.
type Position struct{ inner board.Position }

var standardStart = board.Start(board.StandardStart, board.Variant{})

// raw returns a copy of the board, for the caller to read or play on.
func (p *Position) raw() board.Position {
	if p.inner.PieceSet() == nil {
		return standardStart
	}
	return p.inner
}

// Start returns the start position of standard chess.
func Start() Position { return Position{standardStart} }

// StartUnder returns the position that a rule set starts from, before any
// opening ranks are chosen. Under Chess960 it is the usual one.
func StartUnder(set rules.Set) (Position, error) {
	r, err := compile.New(set)
	if err != nil {
		return Position{}, err
	}
	return Position{r.Start}, nil
}

// ParseFEN reads a position of standard chess. It refuses one that no game could
// use, with every reason, and drops stale castling and en passant fields.
// Castling rights named by file, as in HAha, are taken for Chess960.
func ParseFEN(fen string) (Position, error) {
	p, err := board.ParseFEN(fen, board.Variant{})
	return Position{p}, err
}

// ParseFENUnder is [ParseFEN] for a position under a rule set, which may allow
// ranks, stacks, counted checks or Chess960's reading of KQkq.
func ParseFENUnder(set rules.Set, fen string) (Position, error) {
	r, err := compile.New(set)
	if err != nil {
		return Position{}, err
	}
	p, err := board.ParseFEN(fen, r.Variant)
	return Position{p}, err
}

// FEN writes the position. It names an en passant square only where the capture is legal.
func (p Position) FEN() string {
	b := p.raw()
	return b.FEN()
}

// String returns the FEN.
func (p Position) String() string { return p.FEN() }

// Turn returns the side to move.
func (p Position) Turn() Colour {
	b := p.raw()
	return Colour(b.Turn())
}

// At returns the piece on a square, the top one of a stack, and whether there is one.
func (p Position) At(s Square) (Piece, bool) {
	b := p.raw()
	if !b.AllPieces().Has(board.Square(s)) {
		return Piece{}, false
	}
	piece := b.Piece(board.Square(s))
	return Piece{Colour(piece.Colour), Role(piece.Role)}, true
}

// Name returns a role's name under the position's rules.
func (p Position) Name(r Role) string {
	b := p.raw()
	return b.Type(board.Role(r)).Name
}

// InCheck reports whether the side to move is in check.
func (p Position) InCheck() bool {
	b := p.raw()
	return b.InCheck()
}

// IsCheckmate reports whether the side to move is in check and has no legal move.
func (p Position) IsCheckmate() bool {
	b := p.raw()
	return b.InCheck() && !b.HasMoves()
}

// IsStalemate reports whether the side to move is not in check and has no legal move.
func (p Position) IsStalemate() bool {
	b := p.raw()
	return !b.InCheck() && !b.HasMoves()
}
