package sparring

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// A won game, and each piece, in pawns.
const won = 50

var worth = [...]float64{board.Pawn: 1, board.Knight: 3, board.Bishop: 2.5, board.Rook: 4, board.Queen: 8, board.King: 0}

// An evaluator judges boards, given what each side's next hand can do.
type evaluator struct{ next [2]odds }

// reach is the squares that one side's pieces attack, by family and all together.
type reach struct {
	by         [board.King + 1]board.Bitboard
	all, twice board.Bitboard
}

// judge returns the score of a side that ends its turn on a table, and a guess at its score after moves with the odds left, if any.
func (e *evaluator) judge(t *deck.Table, us board.Colour, left *odds) (score, hope float64) {
	switch {
	case t.Ending.Decisive && t.Ending.Winner == us:
		return won, won
	case t.Ending.Decisive:
		return -won, -won
	case t.Ending.Over():
		return 0, 0
	}
	p, them := &t.Board, us.Other()
	var r [2]reach
	score = e.placing(p, us, &r[us]) - e.placing(p, them, &r[them])
	score += siege(p, us, &r) - siege(p, them, &r)
	if r[them].by[board.King]&^p.Side(them)&^r[us].all == 0 && p.Side(them).Count() < 8 && isDrawn(*t) {
		return 0, score
	}
	danger := e.threat(p, them, &r, &e.next[them])
	if king := p.King(them); king != board.NoSquare && r[us].all.Has(king) { // the check costs them the turn, unless its piece hangs
		danger = danger/2 - 0.3
		checker := p.Attackers(king, us, p.Occupied()).First()
		if r[them].twice.Has(checker) || r[them].all.Has(checker) && (!r[them].by[board.King].Has(checker) || !r[us].all.Has(checker)) {
			danger = max(danger, e.value(p, us, p.Family(checker)))
		}
	}
	if left != nil {
		hope = score - danger/2 + 0.75*e.threat(p, us, &r, left)
	}
	return score - danger + 0.15*e.threat(p, us, &r, &e.next[us]), hope
}

// isDrawn reports whether ending the turn would end the game with no winner.
func isDrawn(t deck.Table) bool {
	t.NextTurn()
	return t.Ending.Over() && !t.Ending.Decisive
}

// value is what a side would lose with a piece. The last knight takes the worth of the knight cards with it.
func (e *evaluator) value(p *board.Position, c board.Colour, kind board.Role) float64 {
	if kind != board.Knight {
		return worth[kind] * (1 + e.next[c][kind][0]/3*float64(min(kind-board.Pawn, 1)))
	}
	if p.Pieces(c, kind).Several() {
		return worth[kind] + 0.6*e.moves(c, kind)
	}
	return worth[kind] + 1.2*e.moves(c, kind)
}

func (e *evaluator) moves(c board.Colour, kind board.Role) (mean float64) {
	for _, chance := range e.next[c][kind] {
		mean += chance
	}
	return mean
}

// placing adds up a side's pieces and their freedom, and notes their reach.
func (e *evaluator) placing(p *board.Position, c board.Colour, r *reach) (total float64) {
	bare := max(0, 1-float64(p.Side(c.Other()).Count())/12)
	for kind := board.Pawn; kind <= board.King; kind++ {
		each := e.value(p, c, kind)
		for s := range p.Pieces(c, kind).Squares() {
			attacks := p.AttacksFrom(s, p.Occupied())
			r.by[kind], r.twice, r.all = r.by[kind]|attacks, r.twice|r.all&attacks, r.all|attacks
			if total += each; kind == board.Pawn {
				rows := float64(max(0, p.RowOf(c, s)-1))
				total += 0.03 * rows * rows * (1 + 2*bare)
			} else if kind != board.King {
				total += (0.015 + 0.02*e.next[c][kind][0]) * float64((attacks &^ p.Side(c)).Count())
			}
		}
	}
	if p.Pieces(c, board.Knight).Several() {
		total += 0.6 * e.moves(c, board.Knight)
	}
	return total
}

// siege is a side's hold on the squares round the enemy king, which it drives to the edge once that is nearly alone.
func siege(p *board.Position, c board.Colour, r *[2]reach) float64 {
	ring, enemy := r[c.Other()].by[board.King], p.Side(c.Other())
	flights := (ring &^ enemy &^ r[c].all).Count()
	total := 0.1*float64((ring&r[c].all).Count()) + 0.22*float64((ring&r[c].twice&^r[c.Other()].twice).Count()) - 0.12*float64(min(flights, 2))
	if own, king := p.King(c), p.King(c.Other()); enemy.Count() < 5 && p.Side(c).Count() > enemy.Count() && own != board.NoSquare && king != board.NoSquare {
		apart := max(own.File()-king.File(), king.File()-own.File()) + max(own.Rank()-king.Rank(), king.Rank()-own.Rank())
		inside := min(king.File(), 7-king.File()) + min(king.Rank(), 7-king.Rank())
		total += 2 - 0.08*float64(apart+flights+2*inside)
	}
	return total
}

// threat is what a side can expect to take in a turn with some odds.
func (e *evaluator) threat(p *board.Position, c board.Colour, r *[2]reach, o *odds) float64 {
	them := c.Other()
	var expected [board.NoSquare]float64
	var hit board.Bitboard
	prey, promoting := p.Side(them)&^p.Kind(board.King), 0.0
	for kind := board.Pawn; kind <= board.King; kind++ {
		from, wave, met := p.Pieces(c, kind), r[c].by[kind], board.Bitboard(0)
		for n := 0; n < len(o[kind])-1 && o[kind][n] > 0.05 && from != 0; n++ {
			for s := range (wave & prey &^ met).Squares() {
				gain := e.value(p, them, p.Family(s))
				stays := gain // if it has no move left to get away with
				if r[them].all.Has(s) {
					stays = max(0, gain-0.6*max(e.value(p, c, kind), won*float64(kind/board.King)))
				}
				expected[s], hit = max(expected[s], o[kind][n+1]*gain+(o[kind][n]-o[kind][n+1])*stays), hit|s.Bit()
			}
			met |= wave
			if kind != board.Pawn {
				from = wave &^ p.Side(c) &^ p.Kind(board.King)
			} else if from = wave&prey | from.Forward(c)&^p.Occupied(); from&p.Row(them, 0) != 0 {
				promoting = max(promoting, 5*o[kind][n])
			}
			wave = spread(kind, c, from)
		}
	}
	most, sum := promoting, promoting
	for s := range hit.Squares() {
		most, sum = max(most, expected[s]), sum+expected[s]
	}
	return most + min((sum-most)/4, 0.6*most)
}

// spread returns what pawns or knights attack from some squares. Other pieces are followed for one move only.
func spread(kind board.Role, c board.Colour, from board.Bitboard) (to board.Bitboard) {
	for s := range from.Squares() {
		switch kind {
		case board.Pawn:
			to |= board.PawnAttacks(c, s)
		case board.Knight:
			to |= board.KnightAttacks(s)
		default:
			return 0
		}
	}
	return to
}
