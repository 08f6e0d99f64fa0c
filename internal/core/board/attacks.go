package board

// step is a move of so many files and ranks.
type step struct{ files, ranks int }

var (
	straightSteps = []step{{1, 0}, {-1, 0}, {0, 1}, {0, -1}}
	diagonalSteps = []step{{1, 1}, {1, -1}, {-1, 1}, {-1, -1}}
	knightSteps   = []step{{1, 2}, {2, 1}, {2, -1}, {1, -2}, {-1, -2}, {-2, -1}, {-2, 1}, {-1, 2}}
)

var (
	pawnAttacks   [2][64]Bitboard
	knightAttacks [64]Bitboard
	kingAttacks   [64]Bitboard
	straightLines [64]Bitboard // a rook's attacks on an empty board
	diagonalLines [64]Bitboard
	between       [64][64]Bitboard
)

func init() {
	for s := range NoSquare {
		pawnAttacks[White][s] = leaps(s, []step{{-1, 1}, {1, 1}})
		pawnAttacks[Black][s] = leaps(s, []step{{-1, -1}, {1, -1}})
		knightAttacks[s] = leaps(s, knightSteps)
		kingAttacks[s] = leaps(s, straightSteps) | leaps(s, diagonalSteps)
		straightLines[s], diagonalLines[s] = slide(s, 0, straightSteps), slide(s, 0, diagonalSteps)
		fillBetween(s, straightSteps)
		fillBetween(s, diagonalSteps)
	}
}

// from returns the square n such steps from s, or NoSquare beyond the edge.
func (d step) from(s Square, n int) Square {
	file, rank := s.File()+n*d.files, s.Rank()+n*d.ranks
	if file < 0 || file > 7 || rank < 0 || rank > 7 {
		return NoSquare
	}
	return At(file, rank)
}

func leaps(s Square, steps []step) Bitboard {
	var set Bitboard
	for _, d := range steps {
		set |= d.from(s, 1).Bit()
	}
	return set
}

// slide walks the rays from s, each up to and including its first occupied square.
func slide(s Square, occupied Bitboard, steps []step) Bitboard {
	var set Bitboard
	for _, d := range steps {
		for to := d.from(s, 1); to != NoSquare; to = d.from(to, 1) {
			set |= to.Bit()
			if occupied.Has(to) {
				break
			}
		}
	}
	return set
}

func fillBetween(s Square, steps []step) {
	for _, d := range steps {
		var passed Bitboard
		for to := d.from(s, 1); to != NoSquare; to = d.from(to, 1) {
			between[s][to] = passed
			passed |= to.Bit()
		}
	}
}

// PawnAttacks returns the two squares diagonally ahead of a pawn of colour c.
func PawnAttacks(c Colour, s Square) Bitboard { return pawnAttacks[c&1][s&63] }

// KnightAttacks returns the squares a knight's move from s.
func KnightAttacks(s Square) Bitboard { return knightAttacks[s&63] }

// KingAttacks returns the squares next to s.
func KingAttacks(s Square) Bitboard { return kingAttacks[s&63] }

// Between returns the squares strictly between two that share a line, else none.
func Between(a, b Square) Bitboard { return between[a&63][b&63] }

// AttacksFrom returns the squares that the top piece on s attacks, with lines blocked by occupied.
func (p *Position) AttacksFrom(s Square, occupied Bitboard) Bitboard {
	return p.TypeAt(s).Attacks(p.Piece(s).Colour, s, occupied)
}

// Attacked returns the squares that by's pieces attack.
func (p *Position) Attacked(by Colour) Bitboard {
	pawns, occupied := p.Pieces(by, Pawn)&^p.special, p.Occupied()
	ahead := pawns.Forward(by)
	set := ahead&notFileA>>1 | ahead&notFileH<<1
	for s := range (p.Side(by) &^ pawns).Squares() {
		set |= p.variant.Pieces.attacks[p.Role(s)%RoleLimit][by&1].targets(s, occupied)
	}
	return set
}

// Attackers returns by's pieces that attack s, with lines blocked by occupied.
func (p *Position) Attackers(s Square, by Colour, occupied Bitboard) Bitboard {
	set := PawnAttacks(by.Other(), s)&p.kinds[Pawn] |
		KnightAttacks(s)&p.kinds[Knight] |
		KingAttacks(s)&p.kinds[King] |
		BishopAttacks(s, occupied)&(p.kinds[Bishop]|p.kinds[Queen]) |
		RookAttacks(s, occupied)&(p.kinds[Rook]|p.kinds[Queen])
	set &= p.sides[by&1]
	if p.special == 0 {
		return set
	}
	set &^= p.unorthodox
	for others := p.special & p.sides[by&1] & p.variant.Pieces.extraOrigins[by&1][s&63] &^ set; others != 0; others &= others - 1 {
		if from := others.First(); p.variant.Pieces.attacks[p.Role(from)%RoleLimit][by&1].reaches(from, s, occupied) {
			set |= from.Bit()
		}
	}
	return set
}
