package eval

import "github.com/houserook/houserook/internal/core/board"

// blastTerms values what a side could blow up, and how its own pieces stand to be.
func (e *Evaluator) blastTerms(us, them *army, moving int) Score {
	p, w := e.p, us.w
	var ours, theirs board.Bitboard // the squares beside each royal king
	if us.royal {
		ours = board.KingAttacks(us.king)
	}
	if them.royal {
		theirs = board.KingAttacks(them.king)
	}
	by := &us.attacksBy
	attacks := by[board.Pawn] | by[board.Knight] | by[board.Bishop] | by[board.Rook] | by[board.Queen]
	targets, best := them.all&attacks&^ours, 0
	for s := range targets.Squares() {
		cheapest := board.Pawn
		for !by[cheapest].Has(s) {
			cheapest++
		}
		gain := -roundValues[cheapest]
		for lost := range p.Blast(s).Squares() {
			if them.all.Has(lost) {
				gain += roundValues[p.Family(lost)]
			} else {
				gain -= roundValues[p.Family(lost)]
			}
		}
		best = max(best, gain)
	}

	officers := us.all &^ us.pawns &^ us.king.Bit()
	wide := us.all | beside(us.all)
	sum := e.times(&w.BlastGain[moving], best) + e.each(&w.BesideKing, ours&us.all) +
		e.each(&w.Crowded, officers&(beside(us.all)|wide<<8|wide>>8))
	if targets&theirs != 0 {
		sum += e.one(&w.BlastKing[moving])
	}
	var posts board.Bitboard // from which a piece would threaten the king's neighbours
	for s := range (theirs & them.all).Squares() {
		posts |= board.KnightAttacks(s)&by[board.Knight] |
			board.BishopAttacks(s, e.occupied)&(by[board.Bishop]|by[board.Queen]) | board.RookAttacks(s, e.occupied)&(by[board.Rook]|by[board.Queen])
	}
	sum += e.one(capped(w.BlastPosts[moving][:], (posts &^ e.occupied).Count()))
	if theirs&us.king.Bit() != 0 { // kings that touch are safe from all, which suits the weaker side
		sum += e.times(&w.KingsTouch, e.force(us))
	}
	return sum
}

// roundValues are in pawns.
var roundValues = [kinds]int{board.Pawn: 1, board.Knight: 3, board.Bishop: 3, board.Rook: 5, board.Queen: 9}
