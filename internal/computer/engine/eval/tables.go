package eval

import "github.com/houserook/houserook/internal/core/board"

// pieceTables hold, for each colour and role, what it is worth on each square beyond its family's weights.
type pieceTables struct {
	squares [2][board.RoleLimit][64]int16
	inHand  [board.RoleLimit]int
}

// tablesOf estimates the squares of the officers that move like none of the six, and adds a refinement, if there is one.
func (e *Evaluator) tablesOf(set *board.PieceSet, refinement *Refinement) *pieceTables {
	var tables *pieceTables
	for t := range set.All() {
		estimated := isOdd(t)
		if !estimated && refinement == nil {
			continue
		}
		if tables == nil {
			tables = new(pieceTables)
		}
		for c := range e.armies {
			us, table := &e.armies[c], &tables.squares[c][t.Role]
			if estimated {
				*table = us.estimateSquares(t)
			}
			if refinement == nil {
				continue
			}
			tables.inHand[t.Role] = refinement[t.Role][itsValue]
			for s := range us.squares.Squares() {
				for aspect, n := range us.aspects(s) {
					table[s] += int16(n * refinement[t.Role][aspect])
				}
			}
		}
	}
	return tables
}

// isOdd reports whether a type is an officer for which its family's square table says little.
func isOdd(t *board.PieceType) bool {
	return !t.Orthodox() && t.Kind != board.Pawn && t.Kind != board.King
}

// crowds returns boards a third full, on which a piece's reach is counted, and an empty one. They look the same from either side.
func (g *ground) crowds() (crowds [4]board.Bitboard) {
	for s := range g.squares.Squares() {
		crowds[(g.rank(s)+g.edge(s))%3] |= s.Bit()
	}
	return crowds
}

// estimateSquares values a square by how far the piece reaches from it, beside its mean. A fifth
// of its value for twice the reach is what the fitted tables of the knight and the bishop come to.
func (a *army) estimateSquares(t *board.PieceType) (table [64]int16) {
	var reach [64]int
	total, crowds := 0, a.crowds()
	for s := range a.squares.Squares() {
		for _, crowd := range crowds {
			reach[s] += (t.Attacks(a.colour, s, crowd) & a.squares).Count() + (t.Steps(a.colour, s, crowd) & a.squares).Count()
		}
		total += reach[s]
	}
	const share, dearest = 5, 500
	worth := min(t.Value, dearest) * a.w.Material[t.Family].Middle() / (t.Value - t.Surplus)
	for s := range a.squares.Squares() {
		table[s] = int16(worth * min(reach[s]*a.squares.Count()-total, total) / (share * max(total, 1)))
	}
	return table
}

func (t *pieceTables) sum(p *board.Position, us *army) (sum int) {
	tables := &t.squares[us.colour&1]
	for s := range us.all.Squares() {
		sum += int(tables[p.Role(s)%board.RoleLimit][s&63])
	}
	if us.traits&drops != 0 {
		for kind := range p.Pocketed(us.colour).All() {
			sum += t.inHand[kind] * p.Pocket(us.colour, kind)
		}
	}
	return sum
}
