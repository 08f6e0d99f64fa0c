package board

import "github.com/houserook/houserook/internal/text/message"

// Colour is a side: White or Black.
type Colour uint8

// The two sides.
const (
	White Colour = iota
	Black
)

// Other returns the opposing side.
func (c Colour) Other() Colour { return c ^ 1 }

// In names the side in a reader's language, as [message.Phrase] does.
func (c Colour) In(languages ...string) string { return message.Title(c.String()).In(languages...) }

func (c Colour) String() string {
	if c == White {
		return "White"
	}
	return "Black"
}

// Square numbers the squares from a1 (0) along the ranks to h8 (63).
type Square uint8

// NoSquare stands for the lack of a square.
const NoSquare Square = 64

// The files, as [Square.File] counts them.
const (
	fileA = iota
	fileB
	fileC
	fileD
	fileE
	fileF
	fileG
	fileH
)

// At returns the square on a file and a rank, each counted from 0.
func At(file, rank int) Square { return Square(rank<<3 | file) }

// ParseSquare reads a name such as "e4".
func ParseSquare(name string) (Square, bool) {
	if len(name) != 2 || name[0] < 'a' || name[0] > 'h' || name[1] < '1' || name[1] > '8' {
		return NoSquare, false
	}
	return At(int(name[0]-'a'), int(name[1]-'1')), true
}

// File returns 0 for the a-file to 7 for the h-file.
func (s Square) File() int { return int(s & 7) }

// Rank returns 0 for the first rank to 7 for the eighth.
func (s Square) Rank() int { return int(s >> 3) }

// For returns the square as c sees it: itself for White, mirrored top to bottom for Black.
func (s Square) For(c Colour) Square { return s ^ Square(c*56) }

// Bit returns the set that holds s alone, or the empty set for [NoSquare].
func (s Square) Bit() Bitboard { return 1 << s }

const squareNames = "a1b1c1d1e1f1g1h1a2b2c2d2e2f2g2h2a3b3c3d3e3f3g3h3a4b4c4d4e4f4g4h4" +
	"a5b5c5d5e5f5g5h5a6b6c6d6e6f6g6h6a7b7c7d7e7f7g7h7a8b8c8d8e8f8g8h8"

func (s Square) String() string {
	if s >= NoSquare {
		return "-"
	}
	return squareNames[2*int(s) : 2*int(s)+2]
}
