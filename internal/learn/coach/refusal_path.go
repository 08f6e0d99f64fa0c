package coach

import "github.com/houserook/houserook/internal/core/board"

// gaits says how each piece moves.
var gaits = map[string]string{
	"pawn":       "A pawn moves one square straight ahead, or two from its starting rank, and captures one square diagonally ahead.",
	"knight":     "A knight moves in an L: two squares in a straight line, then one to the side.",
	"bishop":     "A bishop moves only along diagonals.",
	"rook":       "A rook moves only in straight lines: forward, back or sideways.",
	"queen":      "A queen moves in one line: straight or diagonal.",
	"king":       "A king moves just one square, in any direction.",
	"veteran":    "A Veteran moves like a pawn, and can also capture one square straight ahead.",
	"champion":   "A Champion steps one square forward or back, and captures straight ahead or on any diagonal next to it.",
	"lancer":     "A Lancer moves like a knight, and can also capture by leaping exactly two squares.",
	"archbishop": "An Archbishop moves along diagonals, or one square in any direction.",
	"bastion":    "A Bastion moves in straight lines, or one square diagonally.",
	"paladin":    "A Paladin moves like a queen, or changes places with its king.",
	"emperor":    "An Emperor moves one square, or two in a straight or diagonal line.",
}

// pathRefusal explains a move that the piece can't make, whatever the danger to its king.
func pathRefusal(p *board.Position, from, to board.Square) (Remark, bool) {
	t, full := p.TypeAt(from), p.Occupied().Has(to)
	attacks := p.AttacksFrom(from, p.Occupied()).Has(to)
	between := board.Between(from, to)
	switch {
	case t.Kind == board.Pawn:
		return pawnRefusal(p, from, to, attacks)
	case t.Name == "emperor" && between.Count() == 1:
		return strideRefusal(p, from, to)
	case t.Name == "lancer" && attacks && !full && !board.KnightAttacks(from).Has(to):
		return say("A Lancer leaps two squares only to capture."), true
	case attacks:
		return Remark{}, false
	case p.AttacksFrom(from, 0).Has(to):
		return inTheWay(p, from, between&p.Occupied()), true
	default:
		return Remark{Text: gaits[t.Name]}, true
	}
}

// inTheWay names the blocker that is nearest to the moving piece.
func inTheWay(p *board.Position, from board.Square, blockers board.Bitboard) Remark {
	nearest := blockers.First()
	if nearest < from {
		nearest = blockers.Last()
	}
	return say("The %s is in the way, and your %s can't jump over it.", pieceOn(p, nearest), p.TypeAt(from).String())
}

func pawnRefusal(p *board.Position, from, to board.Square, attacks bool) (Remark, bool) {
	us, t, full := p.Turn(), p.TypeAt(from), p.Occupied().Has(to)
	ahead, straight := to.For(us).Rank()-from.For(us).Rank(), from.File() == to.File()
	step := straight && (ahead == 1 || ahead == -1 && t.Retreats)
	double := straight && ahead == 2 && !t.Retreats
	blockers := board.Between(from, to) & p.Occupied()
	passed := board.RankSquares(us, 5).Has(to) && ahead == 1 && p.Pieces(us.Other(), board.Pawn).Forward(us).Has(to)
	switch {
	case attacks && (full || to == p.EnPassant() && passed), step && !full:
		return Remark{}, false
	case attacks && passed && p.Variant().NoEnPassant:
		return say("These rules have no en passant."), true
	case attacks && passed:
		return say("En passant is allowed only straight after a pawn's double step, and only on that pawn."), true
	case attacks:
		return say("A %s moves diagonally only to capture, and there is nothing on %v.", t, to), true
	case ahead < 0 && !t.Retreats:
		return say("A %s never moves backwards.", t), true
	case double && from.For(us).Rank() != 1:
		return say("A %s may move two squares only from its starting rank.", t), true
	case double && blockers != 0:
		return inTheWay(p, from, blockers), true
	case double && !full:
		return Remark{}, false
	case step || double:
		return say("The %s blocks your %s, which can't capture that way.", pieceOn(p, to), t), true
	default:
		return Remark{Text: gaits[t.Name]}, true
	}
}

func strideRefusal(p *board.Position, from, to board.Square) (Remark, bool) {
	middle := board.Between(from, to)
	attackers := p.Attackers(middle.First(), p.Turn().Other(), p.Occupied()&^from.Bit())
	switch {
	case middle&p.Occupied() != 0:
		return inTheWay(p, from, middle), true
	case p.Occupied().Has(to):
		return say("An Emperor's two-square move must end on an empty square."), true
	case attackers != 0 && p.TypeAt(from).Wary:
		return say("Under these rules your Emperor can't cross an attacked square.").pointing(attackers, middle.First()), true
	default:
		return Remark{}, false
	}
}
