package chess

import (
	"fmt"

	"github.com/houserook/houserook/internal/core/board"
)

// Colour is a side.
type Colour uint8

// The two sides.
const (
	White = Colour(board.White)
	Black = Colour(board.Black)
)

func (c Colour) String() string { return board.Colour(c).String() }

// Role is what a piece is, whatever its colour. The zero Role is no piece.
type Role uint8

// The six pieces of chess.
const (
	Pawn   = Role(board.Pawn)
	Knight = Role(board.Knight)
	Bishop = Role(board.Bishop)
	Rook   = Role(board.Rook)
	Queen  = Role(board.Queen)
	King   = Role(board.King)
)

// The seven ranks of Advanced Chess. What a rule set adds comes after them.
const (
	Veteran = Role(board.FirstRank) + iota
	Lancer
	Archbishop
	Bastion
	Paladin
	Emperor
	Champion
)

// String returns the name in lower case, such as "knight". Only [Position.Name] knows that of an added piece or rank.
func (r Role) String() string {
	if board.Role(r) >= board.FirstAdded {
		return "added piece"
	}
	return board.AdvancedChess().Pieces.Type(board.Role(r)).Name
}

// Piece is a role in a colour.
type Piece struct {
	Colour Colour
	Role   Role
}

// Square numbers the squares from a1 (0) along the ranks to h8 (63).
type Square uint8

// ParseSquare reads a name such as "e4".
func ParseSquare(name string) (Square, error) {
	s, ok := board.ParseSquare(name)
	if !ok {
		return 0, fmt.Errorf("%.20q is no square: they run from a1 to h8", name)
	}
	return Square(s), nil
}

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return board.Square(s).File() }

// Rank returns 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return board.Square(s).Rank() }

func (s Square) String() string { return board.Square(s).String() }
