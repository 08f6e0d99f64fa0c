package board

import (
	"iter"
	"math/bits"
)

// Role is what a piece is, whatever its colour: its place in the game's [PieceSet].
type Role uint8

// The six pieces are the first roles of every game.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
)

// The standard ranks have the roles from FirstRank on, and what a rule set adds
// those from FirstAdded on. RoleLimit is above them all.
const (
	FirstRank  Role = King + 1
	FirstAdded Role = FirstRank + 7
	RoleLimit  Role = 32
)

// Roles is a set of roles.
type Roles uint32

// With returns the set with r added.
func (set Roles) With(r Role) Roles { return (set | 1<<r) &^ (1 << NoRole) }

// Has reports whether r is in the set.
func (set Roles) Has(r Role) bool { return set&(1<<(r%RoleLimit)) != 0 }

// All yields the roles from the lowest up.
func (set Roles) All() iter.Seq[Role] {
	return func(yield func(Role) bool) {
		for left := set; left != 0 && yield(Role(bits.TrailingZeros32(uint32(left)))); {
			left &= left - 1
		}
	}
}

// Piece is a role in a colour. The zero Piece stands for an empty square.
type Piece struct {
	Role   Role
	Colour Colour
}
