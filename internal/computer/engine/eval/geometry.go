package eval

import "github.com/houserook/houserook/internal/core/board"

const (
	aFile board.Bitboard = 0x0101010101010101
	hFile                = aFile << 7
)

// distances has a middling one for a king that is not there.
var distances [128][128]uint8

func init() {
	const middling = 4
	for s := range board.NoSquare + 1 {
		for t := range board.NoSquare + 1 {
			if distances[s][t] = middling; max(s, t) < board.NoSquare {
				distances[s][t] = uint8(max(abs(s.File()-t.File()), abs(s.Rank()-t.Rank())))
			}
		}
	}
}

func abs(n int) int { return max(n, -n) }

// distance counts a king's steps from a to b.
func distance(a, b board.Square) int { return int(distances[a&127][b&127]) }

// fromEdge turns a file or a rank into its distance from the nearer edge.
func fromEdge(line int) int { return min(line, 7-line) & 3 }

func west(b board.Bitboard) board.Bitboard   { return b &^ aFile >> 1 }
func east(b board.Bitboard) board.Bitboard   { return b &^ hFile << 1 }
func beside(b board.Bitboard) board.Bitboard { return west(b) | east(b) }

// ahead returns every square in front of those in b, as c sees it.
func ahead(c board.Colour, b board.Bitboard) board.Bitboard {
	if c == board.White {
		b |= b << 8
		b |= b << 16
		return (b | b<<32) << 8
	}
	b |= b >> 8
	b |= b >> 16
	return (b | b>>32) >> 8
}

// rearmost returns the square of a set that is nearest to the army's home.
func (a *army) rearmost(set board.Bitboard) board.Square {
	if a.colour == board.White {
		return set.First()
	}
	return set.Last()
}

func (a *army) forward(set board.Bitboard) board.Bitboard { return set.Forward(a.colour) }

// sameShade returns the squares of the colour of s.
func sameShade(s board.Square) board.Bitboard {
	if board.LightSquares.Has(s) {
		return board.LightSquares
	}
	return ^board.LightSquares
}
