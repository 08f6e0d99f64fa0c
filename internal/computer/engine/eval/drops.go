package eval

import "github.com/houserook/houserook/internal/core/board"

// A pocket counts the pieces in a side's hand by family.
type pocket struct {
	counts  [kinds]int
	surplus Score // of the pieces that are not one of the six
}

func (e *Evaluator) countPocket(us *army) {
	hand := &e.pockets[us.colour&1]
	*hand = pocket{}
	for kind := range e.p.Pocketed(us.colour).All() {
		t, n := e.p.Type(kind), e.p.Pocket(us.colour, kind)
		if hand.counts[t.Family] += n; t.Surplus != 0 {
			hand.surplus += us.surplus(t) * Score(n)
		}
	}
}

// pocketTerms values the pieces in hand, and the squares on which they can be put to use.
func (e *Evaluator) pocketTerms(us, them *army) Score {
	w, hand := us.w, &e.pockets[us.colour&1]
	sum := e.estimated(us, hand.surplus)
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		if n := hand.counts[kind]; n > 0 {
			sum += e.times(&w.Material[kind], n) + e.times(&w.Pocketed[kind], n) + e.one(&w.FirstPocketed[kind])
		}
	}
	return sum + e.each(&w.Promoted, e.p.Promoted()&us.all) +
		e.each(&w.Foothold, them.half&us.attacks&^them.attacks&^e.occupied) +
		e.each(&w.Unguarded, us.all&^us.attacks&^us.king.Bit())
}

// dropDanger is the danger to a king from the enemy's pocket, and from what may come into it.
func (e *Evaluator) dropDanger(us, them *army, weak board.Bitboard) Score {
	w, hand := us.w, &e.pockets[them.colour&1]
	from, safe := e.checkSquares(us), (^us.attacks|weak)&^e.occupied
	from[board.Pawn] &^= e.p.EndRows()
	ring := board.KingAttacks(us.king)
	sum := e.each(&w.DangerHole, ring&weak&^e.occupied) + e.times(&w.DangerAdvance, min(us.rank(us.king), 3))
	for kind := board.Pawn; kind <= board.Queen; kind++ {
		n, checks := hand.counts[kind], from[kind]&safe
		sum += e.times(&w.DangerPocket[kind], min(n, 3))
		switch {
		case checks == 0:
		case n == 0:
			sum += e.one(&w.DangerLaterDrop[kind])
		case checks&ring != 0:
			sum += e.one(&w.DangerCloseDrop[kind])
		default:
			sum += e.one(&w.DangerDrop[kind])
		}
	}
	return sum
}
