// Package eval judges a position without searching it. The judgement is a sum
// of hand-designed terms, each with one weight for the middlegame and one for
// the endgame, which tools/tune fits.
//
// Which terms count, and with what weights, follows from the [Traits] of the
// compiled rules. A piece that is not one of the six is estimated from its
// tables, and a [Refinement] corrects the estimates for one game.
package eval

import (
	"cmp"

	"github.com/houserook/houserook/internal/core/board"
)

// Most is the largest size of an evaluation, which leaves room above it for mates.
const Most = 20_000

// FullPhase is the phase of a board with all its pieces; a pawn ending has 0.
const FullPhase = 24

// An Evaluator judges the positions of one game, for one search thread.
type Evaluator struct {
	endings    board.Endings
	structures [1 << structureBits]structure
	tables     *pieceTables // nil where the weights say it all
	deeds      deeds

	// What one evaluation has learnt so far.
	p        *board.Position
	occupied board.Bitboard
	walls    board.Bitboard
	armies   [2]army
	pockets  [2]pocket
	runs     [2]run
	trace    *Trace
	counts   Counts // where terms are being counted, if there is a trace
}

// army is what the terms share about one side.
type army struct {
	*ground
	w      *Weights
	traits Traits
	colour board.Colour
	stance
}

// stance is how an army stands in the position in hand.
type stance struct {
	king    board.Square // NoSquare if it has none to look after
	royal   bool
	maySwap bool // now, or after its king's first check
	all     board.Bitboard
	pawns   board.Bitboard
	zone    board.Bitboard // the squares around the king

	attacks      board.Bitboard
	attacksTwice board.Bitboard
	attacksBy    [board.King + 1]board.Bitboard

	kingAttackers [board.King + 1]int // the pieces of each kind that bear on the enemy's zone
	kingHits      int                 // their attacks on the squares next to the enemy king
}

// ForGame returns an evaluator for the games under a position's rules, with the shipped weights.
// With no refinement given it takes the shipped one, if there is any.
func ForGame(p *board.Position, endings board.Endings, refinement *Refinement) *Evaluator {
	if refinement == nil && p.PieceSet().Invents() {
		refinement, _ = ShippedRefinement(p, endings)
	}
	return New(p, endings, Shipped.Sides(p, endings), refinement)
}

// New is [ForGame] with other weights for White and Black. The refinement may be nil.
func New(p *board.Position, endings board.Endings, sides [2]*Weights, refinement *Refinement) *Evaluator {
	e := &Evaluator{endings: endings, deeds: deedsOf(p)}
	for i, w := range sides {
		c := board.Colour(i)
		traits := TraitsOf(p, endings, c)
		e.armies[c] = army{ground: groundOf(p, traits, c), w: w, traits: traits, colour: c}
	}
	e.tables = e.tablesOf(p.PieceSet(), refinement)
	return e
}

// Evaluate returns the worth of p to the side to move, in about hundredths of a pawn.
func (e *Evaluator) Evaluate(p *board.Position) int {
	e.p, e.occupied = p, p.Occupied()
	e.walls = e.occupied &^ p.AllPieces()
	white, black := e.survey(board.White), e.survey(board.Black)

	structure := e.structure(white, black)
	sum := structure.score + e.pieces(white, black) - e.pieces(black, white)
	if white.goal != 0 {
		e.runs = [...]run{e.runOf(white, black), e.runOf(black, white)}
	}
	sum += e.prospects(white, black, structure.passed) - e.prospects(black, white, structure.passed)

	phase, scale := e.phase(), e.scale(cmp.Or(sum.End(), sum.Middle()))
	value := (sum.Middle()*phase*FullScale + sum.End()*(FullPhase-phase)*scale) / (FullPhase * FullScale)
	if scale < hopeless {
		value = value * scale / hopeless
	}
	hunt, tables := e.hunt(white, black)-e.hunt(black, white), 0
	if e.tables != nil {
		tables = (e.tables.sum(p, white) - e.tables.sum(p, black)) * scale / FullScale
	}
	if e.tracing() {
		e.trace.Phase, e.trace.Scale, e.trace.Tables, e.trace.Special = phase, scale, tables, hunt != 0 || scale < hopeless
	}

	value = min(max(value+hunt+tables, -Most), Most)
	if p.Turn() == board.Black {
		return -value
	}
	return value
}

// survey starts a side's stance with its king and pawns.
func (e *Evaluator) survey(c board.Colour) *army {
	p, a := e.p, &e.armies[c&1]
	a.stance = stance{king: p.King(c), all: p.Side(c), pawns: p.Pieces(c, board.Pawn)}
	if a.royal = a.king != board.NoSquare; !a.royal && (a.traits&(captureKing|extinction) != 0 || a.goal != 0) {
		a.king = p.OfKind(c, board.King).First()
	}
	a.zone = a.zones[a.king]

	ahead := a.pawns.Forward(c)
	a.cover(board.Pawn, west(ahead))
	a.cover(board.Pawn, east(ahead))
	for s := range (a.pawns & p.Special()).Squares() {
		a.cover(board.Pawn, p.AddedAttacks(c, s, e.occupied)&^board.PawnAttacks(c, s))
	}
	if p.Special().Has(a.king) {
		a.cover(board.King, p.AttacksFrom(a.king, e.occupied))
	} else if a.royal {
		a.cover(board.King, board.KingAttacks(a.king))
	}
	if a.traits&drops != 0 {
		e.countPocket(a)
	}
	return a
}

// cover records the attacks of one more piece.
func (a *army) cover(kind board.Role, attacks board.Bitboard) {
	attacks &= a.squares
	a.attacksTwice |= a.attacks & attacks
	a.attacks |= attacks
	a.attacksBy[kind] |= attacks
}

// prospects sums the terms that need the attacks of both sides.
func (e *Evaluator) prospects(us, them *army, passed board.Bitboard) Score {
	e.countFor(us)
	sum := e.threats(us, them) + e.passers(us, them, passed&us.pawns) + e.space(us, them)
	if e.p.Turn() == us.colour {
		sum += e.one(&us.w.Tempo)
	}
	if special := e.p.Special() & us.all; special != 0 {
		sum += e.specialPieces(us, special)
	}
	if e.p.Variant().Advanced {
		sum += e.ranksToCome(us, them)
	}
	if us.traits != 0 {
		sum += e.ruleTerms(us, them, passed)
	}
	if us.king == board.NoSquare {
		return sum
	}
	return sum + e.shelterInUse(us, them) - e.danger(us, them)
}

// phase counts the officers. With drops none is ever gone, so there is no endgame.
func (e *Evaluator) phase() int {
	p := e.p
	if e.armies[board.White].traits&drops != 0 {
		return FullPhase
	}
	minors := p.Kind(board.Knight) | p.Kind(board.Bishop)
	return min(minors.Count()+2*p.Kind(board.Rook).Count()+4*p.Kind(board.Queen).Count(), FullPhase)
}
