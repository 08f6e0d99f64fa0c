package board

//go:generate go test -run TestMagicsFit -find-magics

// A magic maps the pieces on a slider's lines to a row of its table: it
// multiplies them by a number found by trial, and keeps the top bits.
type magic struct {
	lines  Bitboard // the squares that can block; those at the edge never do
	factor uint64
	offset uint32
	shift  uint8
}

var (
	rookMagics, bishopMagics [64]magic
	sliderAttacks            [102400 + 5248]Bitboard // the rook's rows, then the bishop's
)

func init() {
	var offset uint32
	for s := range NoSquare {
		rookMagics[s] = newMagic(s, straightSteps, rookFactors[s], &offset)
		bishopMagics[s] = newMagic(s, diagonalSteps, bishopFactors[s], &offset)
	}
}

func blockingSquares(s Square, steps []step) Bitboard {
	edges := endRanks&^RankSquares(White, s.Rank()) |
		(FileSquares(fileA)|FileSquares(fileH))&^FileSquares(s.File())
	return slide(s, 0, steps) &^ edges
}

func newMagic(s Square, steps []step, factor uint64, offset *uint32) magic {
	lines := blockingSquares(s, steps)
	m := magic{lines, factor, *offset, uint8(64 - lines.Count())}
	*offset += 1 << lines.Count()
	for blockers := lines; ; blockers = (blockers - 1) & lines {
		sliderAttacks[m.row(blockers)] = slide(s, blockers, steps)
		if blockers == 0 {
			return m
		}
	}
}

func (m *magic) row(occupied Bitboard) uint32 {
	return m.offset + uint32(uint64(occupied&m.lines)*m.factor>>(m.shift&63))
}

// RookAttacks returns the squares that a rook on s attacks.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderAttacks[rookMagics[s&63].row(occupied)]
}

// BishopAttacks returns the squares that a bishop on s attacks.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderAttacks[bishopMagics[s&63].row(occupied)]
}
