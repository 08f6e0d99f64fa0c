package board

// The fewest and the most files, and rows, that a board can have.
const (
	MinSize = 4
	MaxSize = 8
)

// Shape is a board's size and its holes. A small board is the corner of a1 on a full one.
type Shape struct {
	Files, Rows int
	Holes       Bitboard
}

// FullBoard is the shape of a chessboard.
var FullBoard = Shape{Files: MaxSize, Rows: MaxSize}

// Squares returns the whole board, its holes included.
func (s Shape) Squares() Bitboard {
	return FileSquares(0) * (1<<s.Files - 1) & (Everywhere >> (64 - 8*s.Rows))
}

// Hill returns the middle of the board: four squares or, where a side is odd, two or one.
func (s Shape) Hill() Bitboard {
	files := FileSquares((s.Files-1)/2) | FileSquares(s.Files/2)
	return files & (RankSquares(White, (s.Rows-1)/2) | RankSquares(White, s.Rows/2)) &^ s.Holes
}

// DoubleStep says from where a pawn may step two squares.
type DoubleStep uint8

// The values of DoubleStep.
const (
	FromHome DoubleStep = iota // its first two rows
	FromAnywhere
	FromNowhere
)

// geometry is what moves ask of a shape.
type geometry struct {
	shape      Shape
	walls      Bitboard             // the holes, and all beyond the edge
	rows       [2][MaxSize]Bitboard // as each side counts them
	far        [2]Bitboard
	doubleFrom [2]Bitboard
}

func newGeometry(shape Shape, step DoubleStep) geometry {
	g := geometry{shape: shape, walls: ^shape.Squares() | shape.Holes}
	for row := range shape.Rows {
		squares := RankSquares(White, row) & shape.Squares()
		g.rows[White][row], g.rows[Black][shape.Rows-1-row] = squares, squares
	}
	for c, rows := range g.rows {
		g.far[c] = rows[shape.Rows-1]
		g.doubleFrom[c] = [...]Bitboard{FromHome: rows[0] | rows[1], FromAnywhere: Everywhere, FromNowhere: 0}[step]
	}
	return g
}

// Shape returns the size and the holes of the board.
func (p *Position) Shape() Shape { return p.variant.Pieces.shape }

// Row returns the squares of a row, counted from 0 on c's side.
func (p *Position) Row(c Colour, row int) Bitboard { return p.variant.Pieces.rows[c&1][row&7] }

// RowOf returns the row of a square, counted from 0 on c's side.
func (p *Position) RowOf(c Colour, s Square) int {
	if c == White {
		return s.Rank()
	}
	return p.Shape().Rows - 1 - s.Rank()
}

// FarRow returns the squares on which c's pawns promote.
func (p *Position) FarRow(c Colour) Bitboard { return p.variant.Pieces.far[c&1] }

// EndRows returns the first row and the last, where no pawn may be put.
func (p *Position) EndRows() Bitboard { return p.FarRow(White) | p.FarRow(Black) }

// OwnHalf returns the rows nearer to c. A middle row is nobody's.
func (p *Position) OwnHalf(c Colour) (half Bitboard) {
	for row := range p.Shape().Rows / 2 {
		half |= p.Row(c, row)
	}
	return half
}

// DoubleStepSquares returns those from which c's pawns may step two squares.
func (p *Position) DoubleStepSquares(c Colour) Bitboard { return p.variant.Pieces.doubleFrom[c&1] }
