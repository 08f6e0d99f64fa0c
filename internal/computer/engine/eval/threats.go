package eval

import "github.com/houserook/houserook/internal/core/board"

// threats values the attacks on enemy pieces, and those that are one move away.
func (e *Evaluator) threats(us, them *army) Score {
	w, toMove := us.w, e.moving(us)
	officers := them.all &^ them.pawns
	firm := them.attacksBy[board.Pawn] | them.attacksTwice&^us.attacksTwice
	weak := them.all & us.attacks &^ firm
	byMinors := us.attacksBy[board.Knight] | us.attacksBy[board.Bishop]

	sum := e.each(&w.Restricted, them.attacks&us.attacks&^firm) +
		e.each(&w.PushThreat, officers&us.forward(beside(e.safePushes(us, them)))) +
		e.victims(&w.PawnThreat[toMove], officers&us.attacksBy[board.Pawn]) +
		e.victims(&w.MinorThreat[toMove], (officers|weak)&byMinors)
	if weak != 0 {
		sum += e.victims(&w.RookThreat[toMove], weak&us.attacksBy[board.Rook]) +
			e.each(&w.KingThreat, weak&us.attacksBy[board.King]) +
			e.each(&w.Hanging[toMove], weak&(^them.attacks|officers&us.attacksTwice))
	}
	for queen := range (them.all & e.p.Kind(board.Queen)).Squares() {
		sum += e.queenHunt(us, queen, ^(firm | us.pawns))
	}
	return sum
}

func (e *Evaluator) victims(byKind *[kinds]Score, set board.Bitboard) Score {
	var sum Score
	for s := range set.Squares() {
		sum += e.one(&byKind[e.p.Family(s)])
	}
	return sum
}

// safePushes returns the squares that a pawn can step to without being lost.
func (e *Evaluator) safePushes(us, them *army) board.Bitboard {
	pushes := us.forward(us.pawns) &^ e.occupied
	pushes |= us.forward(pushes&us.forward(e.p.DoubleStepSquares(us.colour))) &^ e.occupied
	return pushes &^ them.attacksBy[board.Pawn] & (us.attacks | ^them.attacks)
}

func (e *Evaluator) queenHunt(us *army, queen board.Square, safe board.Bitboard) Score {
	sliders := us.attacksBy[board.Bishop]&board.BishopAttacks(queen, e.occupied) |
		us.attacksBy[board.Rook]&board.RookAttacks(queen, e.occupied)
	return e.each(&us.w.KnightHunt, us.attacksBy[board.Knight]&board.KnightAttacks(queen)&safe) +
		e.each(&us.w.SliderHunt, sliders&safe&us.attacksTwice)
}
