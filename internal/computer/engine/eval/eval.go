// Package eval judges a position without searching it. The judgement is a sum
// of hand-designed terms, each with one weight for the middlegame and one for
// the endgame; the tuner beside this package fits the weights.
package eval

import (
	"cmp"

	"github.com/houserook/houserook/internal/core/board"
)

// Most is the largest size of an evaluation, which leaves room above it for mates.
const Most = 20_000

// FullPhase is the phase of a board with all its pieces; a pawn ending has 0.
const FullPhase = 24

// An Evaluator judges positions for one search thread.
type Evaluator struct {
	weights    *Weights
	endings    board.Endings
	structures [1 << structureBits]structure

	deeds deeds

	// What one evaluation has learnt so far.
	p        *board.Position
	occupied board.Bitboard
	armies   [2]army
	trace    *Trace
	counts   Counts // where terms are being counted, if there is a trace
}

// army is what the terms share about one side.
type army struct {
	colour board.Colour
	king   board.Square
	all    board.Bitboard
	pawns  board.Bitboard
	zone   board.Bitboard // the squares around the king

	maySwap bool // now, or after its king's first check

	attacks      board.Bitboard
	attacksTwice board.Bitboard
	attacksBy    [board.King + 1]board.Bitboard

	kingAttackers [board.King + 1]int // the pieces of each kind that bear on the enemy's zone
	kingHits      int                 // their attacks on the squares next to the enemy king
}

// New returns an evaluator for games that end by the given rules.
func New(weights *Weights, endings board.Endings) *Evaluator {
	return &Evaluator{weights: weights, endings: endings}
}

// Evaluate returns the worth of p to the side to move, in about hundredths of a pawn.
func (e *Evaluator) Evaluate(p *board.Position) int {
	e.p, e.occupied = p, p.Occupied()
	white, black := e.newArmy(board.White), e.newArmy(board.Black)

	structure := e.structure(white, black)
	sum := structure.score + e.pieces(white, black) - e.pieces(black, white)
	sum += e.prospects(white, black, structure.passed) - e.prospects(black, white, structure.passed)

	phase, scale := phaseOf(p), e.scale(cmp.Or(sum.End(), sum.Middle()))
	value := (sum.Middle()*phase*FullScale + sum.End()*(FullPhase-phase)*scale) / (FullPhase * FullScale)
	if scale < hopeless {
		value = value * scale / hopeless
	}
	unfitted := e.goals(white, black) - e.goals(black, white)
	if e.tracing() {
		e.trace.Phase, e.trace.Scale, e.trace.Special = phase, scale, unfitted != 0 || scale < hopeless
	}

	value = min(max(value+unfitted, -Most), Most)
	if p.Turn() == board.Black {
		return -value
	}
	return value
}

// newArmy starts a side's army with its king and pawns.
func (e *Evaluator) newArmy(c board.Colour) *army {
	p, a := e.p, &e.armies[c&1]
	*a = army{colour: c, king: p.King(c), all: p.Side(c), pawns: p.Pieces(c, board.Pawn)}
	if a.king == board.NoSquare { // it is not royal
		a.king = p.OfKind(c, board.King).First()
	}
	a.zone = kingZones[a.king&63]

	ahead := a.pawns.Forward(c)
	a.cover(board.Pawn, west(ahead))
	a.cover(board.Pawn, east(ahead))
	for s := range (a.pawns & p.Special()).Squares() {
		a.cover(board.Pawn, p.AddedAttacks(c, s, e.occupied)&^board.PawnAttacks(c, s))
	}
	if p.Special().Has(a.king) {
		a.cover(board.King, p.AttacksFrom(a.king, e.occupied))
	} else {
		a.cover(board.King, board.KingAttacks(a.king))
	}
	return a
}

// cover records the attacks of one more piece.
func (a *army) cover(kind board.Role, attacks board.Bitboard) {
	a.attacksTwice |= a.attacks & attacks
	a.attacks |= attacks
	a.attacksBy[kind] |= attacks
}

// prospects sums the terms that need the attacks of both sides.
func (e *Evaluator) prospects(us, them *army, passed board.Bitboard) Score {
	e.countFor(us)
	sum := e.threats(us, them) + e.passers(us, them, passed&us.pawns) + e.space(us, them)
	if e.p.Turn() == us.colour {
		sum += e.one(&e.weights.Tempo)
	}
	if special := e.p.Special() & us.all; special != 0 {
		sum += e.specialPieces(us, special)
	}
	if e.p.Variant().Advanced {
		sum += e.ranksToCome(us, them)
	}
	return sum + e.shelterInUse(us, them) - e.danger(us, them)
}

func phaseOf(p *board.Position) int {
	minors := p.Kind(board.Knight) | p.Kind(board.Bishop)
	return min(minors.Count()+2*p.Kind(board.Rook).Count()+4*p.Kind(board.Queen).Count(), FullPhase)
}
