package board

import (
	"iter"
	"math/bits"
)

// Bitboard is a set of squares, one bit each.
type Bitboard uint64

// Sets that the rules name.
const (
	Everywhere   Bitboard = 1<<64 - 1
	LightSquares Bitboard = 0x55aa55aa55aa55aa
	Centre       Bitboard = 0x0000001818000000 // d4, e4, d5 and e5
	notFileA     Bitboard = 0xfefefefefefefefe
	notFileH     Bitboard = 0x7f7f7f7f7f7f7f7f
)

// FileSquares returns the squares of a file, counted from 0.
func FileSquares(file int) Bitboard { return 0x0101010101010101 << uint(file) }

// RankSquares returns the squares of a rank as c sees it, counted from 0.
func RankSquares(c Colour, rank int) Bitboard { return 0xff << At(0, rank).For(c) }

// Half returns the four ranks nearest to c.
func Half(c Colour) Bitboard { return 0xffffffff << (32 * uint(c)) }

// Has reports whether s is in the set.
func (b Bitboard) Has(s Square) bool { return b&s.Bit() != 0 }

// Count returns the number of squares in the set.
func (b Bitboard) Count() int { return bits.OnesCount64(uint64(b)) }

// Several reports whether the set holds more than one square.
func (b Bitboard) Several() bool { return b&(b-1) != 0 }

// First returns the lowest square, or [NoSquare] for the empty set.
func (b Bitboard) First() Square { return Square(bits.TrailingZeros64(uint64(b))) }

// Last returns the highest square of a set that is not empty.
func (b Bitboard) Last() Square { return Square(bits.Len64(uint64(b)) - 1) }

// Squares yields the squares from the lowest up.
func (b Bitboard) Squares() iter.Seq[Square] {
	return func(yield func(Square) bool) {
		for b != 0 && yield(b.First()) {
			b &= b - 1
		}
	}
}

// Forward returns the set moved one rank towards c's far rank.
func (b Bitboard) Forward(c Colour) Bitboard {
	if c == White {
		return b << 8
	}
	return b >> 8
}
