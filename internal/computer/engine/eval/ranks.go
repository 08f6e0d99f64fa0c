package eval

import "github.com/houserook/houserook/internal/core/board"

// ranks values the ranks that a side has in Advanced Chess, and those within its reach.
func (e *Evaluator) ranks(us, them *army) Score {
	w := e.weights
	var sum Score
	for s := range (e.p.Ranked() & us.all).Squares() {
		role := e.p.Role(s)
		sum += e.one(&w.Rank[role])
		if role == board.Veteran {
			sum += e.one(&w.VeteranFile[fromEdge(s.File())]) + e.one(&w.VeteranRank[us.rank(s)])
		}
	}
	if e.paladinToCome(us) {
		sum += e.one(&w.PaladinToCome)
	}
	return sum + e.ranksInReach(us, them)
}

// ranksInReach counts the plain pieces that one safe move would give a rank.
func (e *Evaluator) ranksInReach(us, them *army) Score {
	w, p := e.weights, e.p
	earnable, plain, safe := p.Variant().Earnable, us.all&^p.Ranked(), ^(us.all | them.attacks)
	far := board.RankSquares(us.colour, 7)

	var sum Score
	inReach := func(rank board.Role, deeds board.Bitboard) {
		if kind := rank.Kind(); earnable.Has(rank) && plain&p.Kind(kind) != 0 && us.attacksBy[kind]&deeds&safe != 0 {
			sum += e.one(&w.RankInReach[kind])
		}
	}
	inReach(board.Lancer, far)
	inReach(board.Archbishop, far|them.forward(far))
	inReach(board.Bastion, board.RookAttacks(them.king, e.occupied))
	if earnable.Has(board.Veteran) {
		crossings := us.forward(plain&us.pawns) & board.RankSquares(us.colour, 4)
		sum += e.each(&w.RankInReach[board.Pawn], crossings&e.safePushes(us, them))
	}
	if earnable.Has(board.Emperor) && p.CastlingRooks()&us.all != 0 {
		sum += e.one(&w.RankInReach[board.King])
	}
	return sum
}

func (e *Evaluator) paladinToCome(us *army) bool {
	p := e.p
	return p.Unchecked(us.colour) && us.all&p.Kind(board.Queen) != 0 && p.Variant().Earnable.Has(board.Paladin)
}

// escapes is what a swap or an Emperor's stride takes off the danger to a king.
func (e *Evaluator) escapes(us *army) Score {
	var sum Score
	if e.paladinToCome(us) || us.all&e.p.Kind(board.Queen)&e.p.Ranked() != 0 {
		sum += e.one(&e.weights.DangerPaladin)
	}
	if e.p.Ranked().Has(us.king) {
		sum += e.one(&e.weights.DangerEmperor)
	}
	return sum
}
