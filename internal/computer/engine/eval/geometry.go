package eval

import "github.com/houserook/houserook/internal/core/board"

const (
	aFile       board.Bitboard = 0x0101010101010101
	hFile                      = aFile << 7
	centreFiles board.Bitboard = 0x3c3c3c3c3c3c3c3c
)

var (
	// kingZones holds the nine squares around a king, moved inwards at an edge.
	kingZones [64]board.Bitboard
	distances [64][64]uint8
)

func init() {
	for s := range board.NoSquare {
		centre := board.At(min(max(s.File(), 1), 6), min(max(s.Rank(), 1), 6))
		kingZones[s] = board.KingAttacks(centre) | centre.Bit()
		for t := range board.NoSquare {
			distances[s][t] = uint8(max(abs(s.File()-t.File()), abs(s.Rank()-t.Rank())))
		}
	}
}

func abs(n int) int { return max(n, -n) }

// distance counts a king's steps from a to b.
func distance(a, b board.Square) int { return int(distances[a&63][b&63]) }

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

// rank returns the rank of s as the army sees it.
func (a *army) rank(s board.Square) int { return s.For(a.colour).Rank() & 7 }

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
