package eval

import "github.com/houserook/houserook/internal/core/board"

// ground is the board as one side sees it. The tables of weights are those
// of a chessboard, so the rows and files of a smaller one are stretched to fit them.
type ground struct {
	ranks, edges [64]uint8          // the places of a square in those tables
	zones        [65]board.Bitboard // the nine squares around a king, moved inwards at an edge
	rows         [ranks]board.Bitboard
	flanks       [8]board.Bitboard // the files of a king's side of the board, by its file

	squares, half, centre, centreFiles board.Bitboard
	lastFile, lastRow                  int
	goal                               board.Bitboard // where the king wins
}

func groundOf(p *board.Position, traits Traits, c board.Colour) *ground {
	shape := p.Shape()
	g := &ground{squares: shape.Squares() &^ shape.Holes, half: p.OwnHalf(c), centre: shape.Hill(), lastFile: shape.Files - 1, lastRow: shape.Rows - 1}
	facing := c
	if traits&hill != 0 {
		g.goal = g.centre
	}
	if traits&race != 0 {
		if g.goal |= p.FarRow(board.White); p.Began(c, board.Pawn) == 0 {
			facing = board.White
		}
	}
	for row := range shape.Rows {
		g.rows[row] = p.Row(facing, row)
	}
	for s := range shape.Squares().Squares() {
		g.ranks[s] = uint8(stretchRow(p.RowOf(facing, s), g.lastRow))
		g.edges[s] = uint8(stretch(min(s.File(), g.lastFile-s.File()), g.lastFile/2, files-1))
		centre := board.At(g.inwards(s.File()), min(max(s.Rank(), 1), g.lastRow-1))
		g.zones[s] = board.KingAttacks(centre) | centre.Bit()
		if g.edges[s] >= 2 {
			g.centreFiles |= s.Bit()
		}
	}
	for file := range shape.Files {
		west := aFile * (1<<((shape.Files+1)/2) - 1)
		if file == 0 || file == g.lastFile {
			west &= aFile * 0x07
		}
		if g.flanks[file] = west; 2*file > g.lastFile {
			g.flanks[file] = west << (shape.Files - west.Count()/8)
		}
		if g.edges[file] == files-1 {
			g.flanks[file] = g.centreFiles
		}
	}
	return g
}

// stretchRow keeps the two rows at each end, where pawns start and promote.
func stretchRow(row, last int) int {
	switch {
	case row <= 1:
		return row
	case row >= last-1:
		return ranks - 1 - (last - row)
	default:
		return stretch(row, last, ranks-1)
	}
}

func stretch(n, last, to int) int { return (2*n*to + last) / (2 * last) }

// inwards returns the nearest file that has another on each side.
func (g *ground) inwards(file int) int { return min(max(file, 1), g.lastFile-1) }

func (g *ground) rank(s board.Square) int { return int(g.ranks[s&63] % ranks) }

func (g *ground) edge(s board.Square) int { return int(g.edges[s&63] % files) }

// centrality is 0 in a corner, and 6 in the middle.
func (g *ground) centrality(s board.Square) int { return g.edge(s) + fromEdge(g.rank(s)) }
