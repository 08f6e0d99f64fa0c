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

// tableRows is the 107,648 rows in use, rounded up so that a mask can stand in for a bounds check.
const tableRows = 1 << 17

var (
	rookMagics, bishopMagics [64]magic
	sliderAttacks            [tableRows]Bitboard
)

func init() {
	var offset uint32
	for s := range NoSquare {
		rookMagics[s] = newMagic(s, straightSteps, rookFactors[s], &offset)
		bishopMagics[s] = newMagic(s, diagonalSteps, bishopFactors[s], &offset)
	}
}

func blockingSquares(s Square, steps []step) Bitboard {
	edges := (RankSquares(White, 0)|RankSquares(Black, 0))&^RankSquares(White, s.Rank()) |
		(FileSquares(fileA)|FileSquares(fileH))&^FileSquares(s.File())
	return slide(s, 0, steps) &^ edges
}

func newMagic(s Square, steps []step, factor uint64, offset *uint32) magic {
	lines := blockingSquares(s, steps)
	m := magic{lines, factor, *offset, uint8(64 - lines.Count())}
	*offset += 1 << lines.Count()
	var rays [4]Bitboard
	for i := range rays {
		rays[i] = slide(s, 0, steps[i:i+1])
	}
	for blockers := lines; ; blockers = (blockers - 1) & lines {
		sliderAttacks[m.row(blockers)] = cut(rays[0], s, blockers) | cut(rays[1], s, blockers) |
			cut(rays[2], s, blockers) | cut(rays[3], s, blockers)
		if blockers == 0 {
			return m
		}
	}
}

// cut ends a ray from s at its nearest blocker. It fills the table many times
// sooner than slide would, which every start of the program waits for.
func cut(ray Bitboard, s Square, blockers Bitboard) Bitboard {
	switch blockers &= ray; {
	case blockers == 0:
		return ray
	case ray > s.Bit():
		return ray & (blockers ^ (blockers - 1))
	default:
		return ray &^ (blockers.Last().Bit() - 1)
	}
}

func (m *magic) row(occupied Bitboard) uint32 {
	return (m.offset + uint32(uint64(occupied&m.lines)*m.factor>>(m.shift&63))) % tableRows
}

// RookAttacks returns the squares that a rook on s attacks.
func RookAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderAttacks[rookMagics[s&63].row(occupied)]
}

// BishopAttacks returns the squares that a bishop on s attacks.
func BishopAttacks(s Square, occupied Bitboard) Bitboard {
	return sliderAttacks[bishopMagics[s&63].row(occupied)]
}
