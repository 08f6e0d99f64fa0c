package eval

import "github.com/houserook/houserook/internal/core/board"

// pieces judges a side's knights, bishops, rooks and queens, and records their attacks.
func (e *Evaluator) pieces(us, them *army) Score {
	e.countFor(us)
	home := us.rows[1] | us.rows[2]
	stuck := us.pawns & (home | them.forward(e.occupied))
	free := ^(stuck | us.king.Bit() | e.walls | them.attacksBy[board.Pawn])
	outposts := them.half | us.rows[3]
	outposts &= us.attacksBy[board.Pawn] &^ ahead(them.colour, beside(them.pawns))
	minors := us.all & (e.p.Kind(board.Knight) | e.p.Kind(board.Bishop))

	return e.knights(us, them, free, outposts) + e.bishops(us, them, free, outposts) +
		e.rooks(us, them, free) + e.queens(us, them, free) + e.unorthodox(us, them, free) +
		e.each(&us.w.BehindPawn, minors&them.forward(e.p.Kind(board.Pawn)))
}

// material values all of a side's pieces of one kind.
func (e *Evaluator) material(us *army, kind board.Role, set board.Bitboard) Score {
	w, n := us.w, set.Count()
	sum := e.times(&w.Material[kind], n) + e.times(&w.WithPawns[kind], n*(us.pawns.Count()-5))
	if n > 1 {
		sum += e.one(&w.Pair[kind])
	}
	return sum
}

// post records one piece's attacks, and values where it stands.
func (e *Evaluator) post(us, them *army, kind board.Role, s board.Square, attacks board.Bitboard) Score {
	return e.bearing(us, them, kind, s, attacks) + e.one(&us.w.Square[kind][us.rank(s)][us.edge(s)])
}

// bearing records one piece's attacks, and values how far it is from the kings.
func (e *Evaluator) bearing(us, them *army, kind board.Role, s board.Square, attacks board.Bitboard) Score {
	if e.p.Special().Has(s) {
		attacks |= e.p.AddedAttacks(us.colour, s, e.occupied)
	}
	us.cover(kind, attacks)
	if attacks&them.zone != 0 {
		us.kingAttackers[kind]++
		us.kingHits += (attacks & them.attacksBy[board.King]).Count()
	}
	w := us.w
	return e.times(&w.OwnKingRange[kind], distance(s, us.king)-3) +
		e.times(&w.EnemyKingRange[kind], distance(s, them.king)-5)
}

func (e *Evaluator) knights(us, them *army, free, outposts board.Bitboard) Score {
	w, knights := us.w, us.all&e.p.Kind(board.Knight)&^e.p.Unorthodox()
	if knights == 0 {
		return 0
	}
	sum := e.material(us, board.Knight, knights) + e.each(&w.Outpost[board.Knight], knights&outposts)
	for s := range knights.Squares() {
		attacks := board.KnightAttacks(s)
		sum += e.post(us, them, board.Knight, s, attacks) + e.one(&w.KnightMobility[(attacks&free).Count()])
		if attacks&outposts&^us.all != 0 {
			sum += e.one(&w.OutpostInReach)
		}
	}
	return sum
}

func (e *Evaluator) bishops(us, them *army, free, outposts board.Bitboard) Score {
	w, bishops := us.w, us.all&e.p.Kind(board.Bishop)&^e.p.Unorthodox()
	if bishops == 0 {
		return 0
	}
	sum := e.material(us, board.Bishop, bishops) + e.each(&w.Outpost[board.Bishop], bishops&outposts)
	for s := range bishops.Squares() {
		attacks := board.BishopAttacks(s, e.occupied&^e.p.Kind(board.Queen))
		inTheWay := us.pawns & sameShade(s)
		sum += e.post(us, them, board.Bishop, s, attacks) + e.one(&w.BishopMobility[(attacks&free).Count()]) +
			e.each(&w.BishopPawns, inTheWay) + e.each(&w.BishopRams, inTheWay&us.centreFiles&them.forward(e.occupied))
		if (board.BishopAttacks(s, e.p.Kind(board.Pawn)) & us.centre).Several() {
			sum += e.one(&w.LongDiagonal)
		}
	}
	return sum
}

func (e *Evaluator) rooks(us, them *army, free board.Bitboard) Score {
	w, rooks := us.w, us.all&e.p.Kind(board.Rook)&^e.p.Unorthodox()
	if rooks == 0 {
		return 0
	}
	sum := e.material(us, board.Rook, rooks)
	for s := range rooks.Squares() {
		attacks := board.RookAttacks(s, e.occupied&^rooks&^e.p.Kind(board.Queen))
		mobility := (attacks & free).Count()
		sum += e.post(us, them, board.Rook, s, attacks) + e.one(&w.RookMobility[mobility])
		switch file := board.FileSquares(s.File()); {
		case file&(us.pawns|them.pawns) == 0:
			sum += e.one(&w.OpenFile)
		case file&us.pawns == 0:
			sum += e.one(&w.HalfOpenFile)
		case mobility <= 3 && e.cornered(us, s):
			sum += e.one(&w.TrappedRook)
		}
	}
	return sum
}

// cornered reports whether a rook is shut in by a king that can no longer castle.
func (e *Evaluator) cornered(us *army, rook board.Square) bool {
	king := us.king.File()
	return e.p.CastlingRooks()&us.all == 0 && (king < 4) == (rook.File() < king)
}

func (e *Evaluator) queens(us, them *army, free board.Bitboard) Score {
	w, queens := us.w, us.all&e.p.Kind(board.Queen)&^e.p.Unorthodox()
	if queens == 0 {
		return 0
	}
	sum := e.material(us, board.Queen, queens)
	for s := range queens.Squares() {
		attacks := board.BishopAttacks(s, e.occupied) | board.RookAttacks(s, e.occupied)
		sum += e.post(us, them, board.Queen, s, attacks) + e.one(&w.QueenMobility[(attacks&free).Count()])
	}
	return sum
}

// unorthodox judges the officers that don't move as their family does. Each is scored as one
// of that family, with its mobility in proportion; [Evaluator.specialPieces] adds the rest of its value,
// and [pieceTables] its square. A king that is a piece like any other has weights of its own.
func (e *Evaluator) unorthodox(us, them *army, free board.Bitboard) (sum Score) {
	w := us.w
	for s := range (e.p.Unorthodox() & us.all &^ us.pawns &^ us.king.Bit()).Squares() {
		t := e.p.TypeAt(s)
		mobility := [...][]Score{
			board.Knight: w.KnightMobility[:], board.Bishop: w.BishopMobility[:], board.Rook: w.RookMobility[:], board.Queen: w.QueenMobility[:],
		}[t.Family]
		reached := (t.Steps(us.colour, s, e.occupied) | t.Attacks(us.colour, s, e.occupied)&them.all) & free
		usual := t.Value - t.Surplus
		sum += e.one(&w.Material[t.Family]) + e.bearing(us, them, t.Family, s, 0) + e.one(capped(mobility, reached.Count()*usual/max(t.Value, 1)))
		if t.Kind == board.King {
			sum += e.one(&w.Material[board.King]) + e.one(&w.Square[board.King][us.rank(s)][us.edge(s)])
		}
	}
	return sum
}
