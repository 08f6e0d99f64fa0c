package eval

import "github.com/houserook/houserook/internal/core/board"

// The divisors of [DangerCost].
const (
	MiddleDangerDivisor = 1024
	EndDangerDivisor    = 8
)

// DangerCost turns the danger to a king into a score. It grows as the square in
// the middlegame, since attackers are worth more together than apart.
func DangerCost(danger Score) Score {
	middle, end := max(danger.Middle(), 0), max(danger.End(), 0)
	return S(middle*middle/MiddleDangerDivisor, end/EndDangerDivisor)
}

// shelter judges a king's square and the pawns on the three files around it.
func (e *Evaluator) shelter(us, them *army) Score {
	if us.king == board.NoSquare {
		return 0
	}
	w := us.w
	sum := e.one(&w.Square[board.King][us.rank(us.king)][us.edge(us.king)])

	front := ^ahead(them.colour, board.RankSquares(board.White, us.king.Rank()))
	centre := us.inwards(us.king.File())
	for file := centre - 1; file <= centre+1; file++ {
		squares := front & board.FileSquares(file)
		own, enemy := us.nearestRank(squares&us.pawns), us.nearestRank(squares&them.pawns)
		edge := us.edge(board.At(file, 0))
		sum += e.one(&w.Shelter[edge][own])
		if own != 0 && enemy == own+1 {
			sum += e.one(&w.BlockedStorm[enemy])
		} else {
			sum += e.one(&w.Storm[edge][enemy])
		}
	}

	if us.pawns != 0 {
		nearest := 7
		for s := range us.pawns.Squares() {
			nearest = min(nearest, distance(us.king, s))
		}
		sum += e.times(&w.KingToPawn, nearest-1)
	}
	return sum
}

func (a *army) nearestRank(set board.Bitboard) int {
	if set == 0 {
		return 0
	}
	return a.rank(a.rearmost(set))
}

// shelterInUse judges who controls the king's flank, and whether it can still leave it.
func (e *Evaluator) shelterInUse(us, them *army) Score {
	w := us.w
	flank := us.flanks[us.king.File()] & (us.half | us.forward(us.half)) & us.squares
	return e.times(&w.FlankAttack, (flank&them.attacks).Count()+(flank&them.attacksTwice).Count()) +
		e.each(&w.FlankDefence, flank&us.attacks) +
		e.each(&w.MayCastle, e.p.CastlingRooks()&us.all)
}

// danger returns what the attack on a side's king costs it.
func (e *Evaluator) danger(us, them *army) Score {
	w, pinned := us.w, board.Bitboard(0)
	if us.royal {
		pinned = e.p.Pinned(us.colour)
	}
	pins := e.each(&w.Pinned, pinned&^us.pawns)
	if e.tracing() {
		e.counts = e.trace.Danger[us.colour]
	}

	weak := them.attacks &^ us.attacksTwice & (^us.attacks | us.attacksBy[board.King] | us.attacksBy[board.Queen])
	files := ahead(us.colour, beside(us.king.Bit())|us.king.Bit())
	open := files & e.p.FarRow(us.colour) &^ ahead(us.colour, us.pawns&files)
	danger := e.one(&w.DangerBase) + e.checks(us, them, weak) +
		e.times(&w.DangerHit, them.kingHits) +
		e.each(&w.DangerWeakSquare, weak&us.zone) +
		e.each(&w.DangerOpenFile, open) +
		e.each(&w.DangerPin, pinned)
	for kind := board.Knight; kind <= board.Queen; kind++ {
		danger += e.times(&w.DangerAttacker[kind], them.kingAttackers[kind])
	}
	if them.attacksBy[board.Queen] == 0 {
		danger += e.one(&w.DangerNoQueen)
	}
	if us.attacksBy[board.Knight]&us.attacksBy[board.King] != 0 {
		danger += e.one(&w.DangerKnightGuard)
	}
	if e.p.Variant().Advanced {
		danger += e.escapes(us)
	}
	if us.traits != 0 {
		danger += e.ruleDanger(us, them, weak)
	}
	return DangerCost(danger) - pins
}

// checks sums the danger of the checks that the enemy could give next move.
func (e *Evaluator) checks(us, them *army, weak board.Bitboard) Score {
	w := us.w
	safe := ^them.all & (^us.attacks | weak&them.attacksTwice)
	straight, diagonal := board.RookAttacks(us.king, e.occupied), board.BishopAttacks(us.king, e.occupied)
	knight := board.KnightAttacks(us.king) & them.attacksBy[board.Knight]
	bishop, rook := diagonal&them.attacksBy[board.Bishop], straight&them.attacksBy[board.Rook]
	queen := (straight | diagonal) & them.attacksBy[board.Queen]
	if knight|bishop|rook|queen == 0 {
		return 0
	}
	return e.each(&w.DangerSafeCheck[board.Knight], knight&safe) +
		e.each(&w.DangerSafeCheck[board.Bishop], bishop&safe) +
		e.each(&w.DangerSafeCheck[board.Rook], rook&safe) +
		e.each(&w.DangerSafeCheck[board.Queen], queen&safe&^us.attacksBy[board.Queen]) +
		e.each(&w.DangerUnsafeCheck, (knight|bishop|rook)&^safe&^them.all)
}
