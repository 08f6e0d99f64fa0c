package coach

import "github.com/houserook/houserook/internal/core/board"

// gaits says how each piece moves.
var gaits = map[board.Role]string{
	board.Pawn:       "A pawn moves one square straight ahead, or two from its starting rank, and captures one square diagonally ahead.",
	board.Knight:     "A knight moves in an L: two squares in a straight line, then one to the side.",
	board.Bishop:     "A bishop moves only along diagonals.",
	board.Rook:       "A rook moves only in straight lines: forward, back or sideways.",
	board.Queen:      "A queen moves in one line: straight or diagonal.",
	board.King:       "A king moves just one square, in any direction.",
	board.Veteran:    "A Veteran moves like a pawn, and can also capture one square straight ahead.",
	board.Champion:   "A Champion steps one square forward or back, and captures straight ahead or on any diagonal next to it.",
	board.Lancer:     "A Lancer moves like a knight, and can also capture by leaping exactly two squares.",
	board.Archbishop: "An Archbishop moves along diagonals, or one square in any direction.",
	board.Bastion:    "A Bastion moves in straight lines, or one square diagonally.",
	board.Paladin:    "A Paladin moves like a queen, or changes places with its king.",
	board.Emperor:    "An Emperor moves one square, or two in a straight or diagonal line.",
}

// pathRefusal explains a move that the piece can't make, whatever the danger to its king.
func pathRefusal(p *board.Position, from, to board.Square) (Remark, bool) {
	piece, full := p.Piece(from), p.Occupied().Has(to)
	attacks := p.Variant().Attacks(piece, from, p.Occupied()).Has(to)
	between := board.Between(from, to)
	switch {
	case piece.Role.Kind() == board.Pawn:
		return pawnRefusal(p, from, to, attacks)
	case piece.Role == board.Emperor && between.Count() == 1:
		return strideRefusal(p, from, to)
	case piece.Role == board.Lancer && attacks && !full && !board.KnightAttacks(from).Has(to):
		return say("A Lancer leaps two squares only to capture."), true
	case attacks:
		return Remark{}, false
	case p.Variant().Attacks(piece, from, 0).Has(to):
		return inTheWay(p, from, between&p.Occupied()), true
	default:
		return Remark{Text: gaits[piece.Role]}, true
	}
}

// inTheWay names the blocker that is nearest to the moving piece.
func inTheWay(p *board.Position, from board.Square, blockers board.Bitboard) Remark {
	nearest := blockers.First()
	if nearest < from {
		nearest = blockers.Last()
	}
	return say("The %s is in the way, and your %s can't jump over it.", pieceOn(p, nearest), name(p.Role(from)))
}

func pawnRefusal(p *board.Position, from, to board.Square, attacks bool) (Remark, bool) {
	us, role, full := p.Turn(), p.Role(from), p.Occupied().Has(to)
	ahead, straight := to.For(us).Rank()-from.For(us).Rank(), from.File() == to.File()
	step := straight && (ahead == 1 || ahead == -1 && role == board.Champion)
	double := straight && ahead == 2 && role != board.Champion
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
		return say("A %s moves diagonally only to capture, and there is nothing on %v.", name(role), to), true
	case ahead < 0 && role != board.Champion:
		return say("A %s never moves backwards.", name(role)), true
	case double && from.For(us).Rank() != 1:
		return say("A %s may move two squares only from its starting rank.", name(role)), true
	case double && blockers != 0:
		return inTheWay(p, from, blockers), true
	case double && !full:
		return Remark{}, false
	case step || double:
		return say("The %s blocks your %s, which can't capture that way.", pieceOn(p, to), name(role)), true
	default:
		return Remark{Text: gaits[role]}, true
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
	case attackers != 0 && p.Variant().EmperorAvoidsCheck:
		return say("Under these rules your Emperor can't cross an attacked square.").pointing(attackers, middle.First()), true
	default:
		return Remark{}, false
	}
}
