package coach

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
)

// usualMoves says how each of the six moves in chess, in a beginner's words.
var usualMoves = [...]*message.Message{
	board.Pawn:   message.New("coach.how-pawn"),
	board.Knight: message.New("coach.how-knight"),
	board.Bishop: message.New("coach.how-bishop"),
	board.Rook:   message.New("coach.how-rook"),
	board.Queen:  message.New("coach.how-queen"),
	board.King:   message.New("coach.how-king"),
}

func howItMoves(t *board.PieceType) Remark {
	if t.Standard && !t.Ranked() && t.Title == "" {
		return remark(usualMoves[t.Role])
	}
	moves := message.Func(func(languages ...string) string { return rulebook.Moves(t.Rays, languages...) })
	return remark(message.New("coach.cant-go-there", "Piece", t, "Moves", moves))
}

// ownMove reports whether a piece's own moves take it to an empty square.
func ownMove(p *board.Position, from, to board.Square) bool {
	return p.TypeAt(from).Steps(p.Turn(), from, p.Occupied()).Has(to)
}

// pathRefusal explains a move that the piece can't make, whatever the danger to its king.
func pathRefusal(p *board.Position, from, to board.Square) (Remark, bool) {
	t, us, full := p.TypeAt(from), p.Turn(), p.Occupied().Has(to)
	attacks, steps := t.Attacks(us, from, p.Occupied()).Has(to), t.Steps(us, from, p.Occupied()&^to.Bit()).Has(to)
	ahead := p.RowOf(us, to) - p.RowOf(us, from)
	switch {
	case full && attacks || !full && steps:
		return crossingRefusal(p, from, to)
	case t.Kind == board.Pawn && t.Standard, t.DoubleSteps && from.File() == to.File() && ahead == 2 && !attacks,
		t.TakesEnPassant && attacks && board.PawnAttacks(us, from).Has(to):
		return pawnRefusal(p, from, to, attacks)
	case attacks:
		return remark(message.New("coach.only-to-capture", "Piece", t, "Square", to)), true
	case steps:
		return remark(message.New("coach.never-to-capture", "Piece", t)), true
	}
	reaches := func(occupied board.Bitboard) bool {
		return (t.Attacks(us, from, occupied) | t.Steps(us, from, occupied)).Has(to)
	}
	var blockers board.Bitboard
	for s := range (p.Occupied() &^ from.Bit() &^ to.Bit()).Squares() {
		if reaches(0) && !reaches(s.Bit()) {
			blockers |= s.Bit()
		}
	}
	if blockers == 0 && t.Standard && t.Family >= board.Bishop && t.Family <= board.Queen && !t.Ranked() && board.Chess().Pieces.Type(t.Role).Attacks(us, from, 0).Has(to) {
		blockers = board.Between(from, to) & p.Shape().Holes // its own tables stop short of a hole
	}
	if blockers != 0 {
		return inTheWay(p, from, blockers), true
	}
	return howItMoves(t), true
}

// inTheWay names the blocker that is nearest to the moving piece.
func inTheWay(p *board.Position, from board.Square, blockers board.Bitboard) Remark {
	nearest := blockers.First()
	if nearest < from {
		nearest = blockers.Last()
	}
	return remark(message.New("coach.in-the-way", "Blocker", pieceOn(p, nearest), "Piece", p.TypeAt(from)))
}

func pawnRefusal(p *board.Position, from, to board.Square, attacks bool) (Remark, bool) {
	us, t, full := p.Turn(), p.TypeAt(from), p.Occupied().Has(to)
	ahead, straight := p.RowOf(us, to)-p.RowOf(us, from), from.File() == to.File()
	step := straight && (ahead == 1 || ahead == -1 && t.Retreats)
	double := straight && ahead == 2 && !t.Retreats
	blockers := board.Between(from, to) & p.Occupied()
	passed := p.DoubleStepSquares(us.Other()).Forward(us.Other()).Has(to) && ahead == 1 && p.Pieces(us.Other(), board.Pawn).Forward(us).Has(to)
	switch {
	case attacks && (full || to == p.EnPassant() && passed), step && !full:
		return Remark{}, false
	case attacks && passed && p.Variant().NoEnPassant:
		return remark(message.New("coach.no-en-passant")), true
	case attacks && passed:
		return remark(message.New("coach.en-passant-late")), true
	case attacks:
		return remark(message.New("coach.pawn-diagonal", "Piece", t, "Square", to)), true
	case ahead < 0 && !t.Retreats:
		return remark(message.New("coach.pawn-back", "Piece", t)), true
	case double && p.DoubleStepSquares(us) == 0:
		return remark(message.New("special.double-step-never")), true
	case double && !p.DoubleStepSquares(us).Has(from):
		return remark(message.New("coach.pawn-double", "Piece", t)), true
	case double && blockers != 0:
		return inTheWay(p, from, blockers), true
	case double && !full:
		return Remark{}, false
	case step || double:
		return remark(message.New("coach.pawn-blocked", "Blocker", pieceOn(p, to), "Piece", t)), true
	default:
		return howItMoves(t), true
	}
}

// crossingRefusal explains a king's long move over an attacked square, where the rules forbid that.
func crossingRefusal(p *board.Position, from, to board.Square) (Remark, bool) {
	wary := false
	for t := p.TypeAt(from); t.Ranked(); t = p.Type(t.Parent) {
		wary = wary || t.Wary
	}
	for s := range board.Between(from, to).Squares() {
		if attackers := p.Attackers(s, p.Turn().Other(), p.Occupied()&^from.Bit()); wary && attackers != 0 {
			return remark(message.New("coach.wary", "Piece", p.TypeAt(from))).pointing(attackers, s), true
		}
	}
	return Remark{}, false
}
