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
	straightLeaps [64]Bitboard // two squares along a rank or file
	diagonalLeaps [64]Bitboard // two squares along a diagonal
	straightLines [64]Bitboard // a rook's attacks on an empty board
	diagonalLines [64]Bitboard
	between       [64][64]Bitboard
)

func init() {
	for s := range NoSquare {
		pawnAttacks[White][s] = leaps(s, 1, []step{{-1, 1}, {1, 1}})
		pawnAttacks[Black][s] = leaps(s, 1, []step{{-1, -1}, {1, -1}})
		knightAttacks[s] = leaps(s, 1, knightSteps)
		kingAttacks[s] = leaps(s, 1, straightSteps) | leaps(s, 1, diagonalSteps)
		straightLeaps[s] = leaps(s, 2, straightSteps)
		diagonalLeaps[s] = leaps(s, 2, diagonalSteps)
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

func leaps(s Square, n int, steps []step) Bitboard {
	var set Bitboard
	for _, d := range steps {
		set |= d.from(s, n).Bit()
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

// lineThrough returns the other squares of the line that two squares share.
func lineThrough(a, b Square) Bitboard {
	if straightLines[a&63].Has(b) {
		return straightLines[a&63] & straightLines[b&63]
	}
	return diagonalLines[a&63] & diagonalLines[b&63]
}

func (v *Variant) lancerLeaps(s Square) Bitboard {
	if v.DiagonalLancers {
		return straightLeaps[s&63] | diagonalLeaps[s&63]
	}
	return straightLeaps[s&63]
}

// Attacks returns the squares that a piece on s attacks among the given occupied squares.
func (v *Variant) Attacks(piece Piece, s Square, occupied Bitboard) Bitboard {
	switch c := piece.Colour; piece.Role {
	case Pawn:
		return PawnAttacks(c, s)
	case Veteran:
		return PawnAttacks(c, s) | s.Bit().Forward(c)
	case Champion:
		return PawnAttacks(c, s) | s.Bit().Forward(c) | PawnAttacks(c.Other(), s)
	case Knight:
		return KnightAttacks(s)
	case Lancer:
		return KnightAttacks(s) | v.lancerLeaps(s)
	case Bishop:
		return BishopAttacks(s, occupied)
	case Archbishop:
		return BishopAttacks(s, occupied) | KingAttacks(s)
	case Rook:
		return RookAttacks(s, occupied)
	case Bastion:
		return RookAttacks(s, occupied) | KingAttacks(s)
	case Queen, Paladin:
		return RookAttacks(s, occupied) | BishopAttacks(s, occupied)
	case King, Emperor:
		return KingAttacks(s)
	default:
		return 0
	}
}

// Attackers returns by's pieces that attack s, with lines blocked by occupied.
func (p *Position) Attackers(s Square, by Colour, occupied Bitboard) Bitboard {
	set := PawnAttacks(by.Other(), s)&p.kinds[Pawn] |
		KnightAttacks(s)&p.kinds[Knight] |
		KingAttacks(s)&p.kinds[King] |
		BishopAttacks(s, occupied)&(p.kinds[Bishop]|p.kinds[Queen]) |
		RookAttacks(s, occupied)&(p.kinds[Rook]|p.kinds[Queen])
	if p.ranked != 0 {
		set |= p.ranked & (s.Bit().Forward(by.Other())&p.kinds[Pawn] |
			PawnAttacks(by, s)&p.champions |
			p.variant.lancerLeaps(s)&p.kinds[Knight] |
			KingAttacks(s)&(p.kinds[Bishop]|p.kinds[Rook]))
	}
	return set & p.sides[by&1]
}
