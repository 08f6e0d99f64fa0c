package eval

import "github.com/houserook/houserook/internal/core/board"

// specialPieces values what some of a side's pieces have beyond their family: a standard
// rank by its fitted weight, and anything else by the estimate that comes with its tables.
func (e *Evaluator) specialPieces(us *army, special board.Bitboard) (sum Score) {
	w, opening := us.w, e.p.PieceSet().Opening
	for s := range special.Squares() {
		t := e.p.TypeAt(s)
		us.maySwap = us.maySwap || t.Swaps
		if !t.Standard {
			sum += e.estimated(us, us.surplus(t))
			continue
		}
		if sum += e.one(&w.Rank[t.Role]); t.Role == opening {
			sum += e.one(&w.OpeningRankFile[us.edge(s)]) + e.one(&w.OpeningRankRow[us.rank(s)])
		}
	}
	return sum
}

// surplus is how far a type's estimate is above its family's, on the scale of the family's weight.
func (a *army) surplus(t *board.PieceType) Score {
	unit, usual := a.w.Material[t.Family], t.Value-t.Surplus
	if t.Family == board.King {
		unit, usual = a.w.Material[board.Pawn], 100
	}
	return S(unit.Middle()*t.Surplus/usual, unit.End()*t.Surplus/usual)
}

// deeds says how the six plain pieces of a set earn their ranks.
type deeds struct {
	rows     [2][kinds]board.Bitboard // where a move earns one, by colour
	check    board.Roles
	castling bool
	swaps    []board.Role // those that learn to swap by their king's first check
}

func deedsOf(p *board.Position) (d deeds) {
	for kind := board.Pawn; kind <= board.King; kind++ {
		for _, rank := range p.Type(kind).Ranks {
			switch rank.Earned {
			case board.ByRow:
				for row := rank.Row - 1; row < p.Shape().Rows; row++ {
					d.rows[board.White][kind] |= p.Row(board.White, row)
					d.rows[board.Black][kind] |= p.Row(board.Black, row)
				}
			case board.ByCheck:
				d.check = d.check.With(kind)
			case board.ByCastling:
				d.castling = d.castling || kind == board.King || kind == board.Rook
			case board.ByFirstCheck:
				if rank.Swaps {
					d.swaps = append(d.swaps, kind)
				}
			}
		}
	}
	return d
}

// ranksToCome counts the plain pieces that one safe move would give a rank, and a swap that a check would bring.
func (e *Evaluator) ranksToCome(us, them *army) (sum Score) {
	w, p, d := us.w, e.p, &e.deeds
	plain, safe, rows := us.all&^p.Special(), ^(us.all | them.attacks), &d.rows[us.colour&1]
	for kind := board.Knight; kind <= board.Queen; kind++ {
		if plain&p.Kind(kind) == 0 {
			continue
		}
		squares := rows[kind]
		if d.check.Has(kind) && them.royal {
			squares |= p.Type(kind).Attacks(them.colour, them.king, e.occupied)
		}
		if us.attacksBy[kind]&squares&safe != 0 {
			sum += e.one(&w.RankInReach[kind])
		}
	}
	if crossings := us.forward(plain&us.pawns&^rows[board.Pawn]) & rows[board.Pawn]; crossings != 0 {
		sum += e.each(&w.RankInReach[board.Pawn], crossings&e.safePushes(us, them))
	}
	if d.castling && p.CastlingRooks()&us.all != 0 {
		sum += e.one(&w.RankInReach[board.King])
	}
	for _, kind := range d.swaps {
		if p.Unchecked(us.colour) && us.all&p.Kind(kind) != 0 {
			us.maySwap = true
			sum += e.one(&w.SwapToCome)
		}
	}
	return sum
}

// escapes is what a swap or a king's own rank takes off the danger to it.
func (e *Evaluator) escapes(us *army) Score {
	var sum Score
	if us.maySwap {
		sum += e.one(&us.w.DangerSwap)
	}
	if e.p.Special().Has(us.king) {
		sum += e.one(&us.w.DangerRankedKing)
	}
	return sum
}
