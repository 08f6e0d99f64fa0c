package board

import "strings"

// Role is what a piece is, whatever its colour: a plain kind or a rank.
type Role uint8

// The six plain kinds, then the seven ranks of Advanced Chess.
const (
	NoRole Role = iota
	Pawn
	Knight
	Bishop
	Rook
	Queen
	King
	Veteran
	Lancer
	Archbishop
	Bastion
	Paladin
	Emperor
	Champion
)

const roleLetters = " PNBRQKVLATDEC"

var (
	roleNames = [16]string{
		"", "pawn", "knight", "bishop", "rook", "queen", "king",
		"veteran", "lancer", "archbishop", "bastion", "paladin", "emperor", "champion",
	}
	plainKinds = [16]Role{
		NoRole, Pawn, Knight, Bishop, Rook, Queen, King,
		Pawn, Knight, Bishop, Rook, Queen, King, Pawn,
	}
)

// RoleOfLetter returns the role with an upper-case letter, or [NoRole].
func RoleOfLetter(letter byte) Role {
	return Role(max(0, strings.IndexByte(roleLetters, letter)))
}

// RoleOfName returns the role with a lower-case name, or [NoRole].
func RoleOfName(name string) Role {
	for r := Pawn; r <= Champion; r++ {
		if roleNames[r] == name {
			return r
		}
	}
	return NoRole
}

// Kind returns the plain piece that a rank was earned from; a plain role is its own kind.
func (r Role) Kind() Role { return plainKinds[r&15] }

// Worth returns the usual count of a piece in pawns, by its kind. A king has none.
func (r Role) Worth() int {
	return [...]int{Pawn: 1, Knight: 3, Bishop: 3, Rook: 5, Queen: 9, King: 0}[r.Kind()]
}

// Ranked reports whether r is one of the seven ranks.
func (r Role) Ranked() bool { return r >= Veteran }

// Letter returns the role's upper-case letter in FEN and SAN.
func (r Role) Letter() byte { return roleLetters[r] }

func (r Role) String() string { return roleNames[r&15] }

// Roles is a set of roles.
type Roles uint16

// AllRanks holds the seven ranks.
const AllRanks Roles = 1<<(Champion+1) - 1<<Veteran

// RolesOf returns the roles whose upper-case letters are in letters.
func RolesOf(letters string) Roles {
	var set Roles
	for i := range len(letters) {
		set = set.With(RoleOfLetter(letters[i]))
	}
	return set
}

// With returns the set with r added.
func (set Roles) With(r Role) Roles { return (set | 1<<r) &^ (1 << NoRole) }

// Has reports whether r is in the set.
func (set Roles) Has(r Role) bool { return set&(1<<r) != 0 }

// Piece is a role in a colour. The zero Piece stands for an empty square.
type Piece struct {
	Role   Role
	Colour Colour
}

// Letter returns the piece's letter in FEN: upper case for White, lower for Black.
func (p Piece) Letter() byte {
	if p.Colour == White {
		return p.Role.Letter()
	}
	return p.Role.Letter() + 'a' - 'A'
}

func pieceOfLetter(letter byte) Piece {
	if letter >= 'a' && letter <= 'z' {
		return Piece{RoleOfLetter(letter + 'A' - 'a'), Black}
	}
	return Piece{RoleOfLetter(letter), White}
}
