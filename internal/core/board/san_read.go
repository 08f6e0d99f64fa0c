package board

import "errors"

// Why a text names no single legal move.
var (
	ErrUnreadable = errors.New("not a move")
	ErrIllegal    = errors.New("illegal move")
	ErrAmbiguous  = errors.New("ambiguous move")
)

// ParseSAN returns the legal move that text names. It reads SAN as people type
// and print it: with or without x, =, e.p. and check marks, with more of the
// first square than is needed, with figurines, with zeros for castling, and with
// the plain letter for a ranked piece where no plain piece fits. It reads
// coordinates too.
func (p *Position) ParseSAN(text string) (Move, error) {
	want := sanPattern{pieces: p.variant.Pieces}
	if !want.read(text) {
		return NoMove, ErrUnreadable
	}
	if m := p.plainMove(&want); m != NoMove {
		return m, nil
	}
	var buffer [UsualMoves]Move
	switch fits := p.fitting(&want, buffer[:0]); len(fits) {
	case 0:
		return NoMove, ErrIllegal
	case 1:
		return fits[0], nil
	default:
		return NoMove, ErrAmbiguous
	}
}

// plainMove finds the usual move of a recorded game without listing the others:
// one plain piece that goes to a square or captures there, or castling. For
// anything else it returns NoMove, and the full list decides.
func (p *Position) plainMove(want *sanPattern) Move {
	us, occupied := p.turn, p.Occupied()
	switch {
	case p.special|p.stacked|p.shields != 0 || p.variant.Extras != nil || want.drop || want.suffixes != 0 || want.promotion != NoRole:
		return NoMove
	case want.castleTo != 0:
		return p.plainCastling(want.castleTo)
	case want.to.Several() || want.to&(p.sides[us]|p.kinds[King]) != 0 || want.captures && want.to&occupied == 0:
		return NoMove
	}
	to, role := want.to.First(), want.role
	if role == NoRole {
		role = p.Role(want.from.First())
	}
	if role == NoRole || role > King || role == Pawn && (want.to&p.EndRows() != 0 || to == p.enPassant) {
		return NoMove
	}

	found := NoMove
	for set := p.origins(role, to) & want.from; set != 0; set &= set - 1 {
		from := set.First()
		if p.endangersKing(from, to) {
			continue
		}
		if found != NoMove {
			return NoMove
		}
		found = newMove(from, to)
	}
	return found
}

func (p *Position) plainCastling(kingsFile int) Move {
	for rook := range (p.castling & p.sides[p.turn]).Squares() {
		m := newMove(p.King(p.turn), rook) | castlingMove
		if m.Landing().File() == kingsFile && p.checkers == 0 && p.canCastle(rook) {
			return m
		}
	}
	return NoMove
}

// endangersKing reports whether a plain move leaves the mover's king attacked.
func (p *Position) endangersKing(from, to Square) bool {
	king := p.King(p.turn)
	if from == king {
		king = to
	} else if p.checkers == 0 && !(straightLines[king&63] | diagonalLines[king&63]).Has(from) {
		return false // off every line to the king, the piece can't be pinned
	}
	return p.plainAttackers(king, p.turn.Other(), p.Occupied()&^from.Bit()|to.Bit())&^to.Bit() != 0
}

// origins returns the plain pieces of a role, of the side to move, that reach to.
func (p *Position) origins(role Role, to Square) Bitboard {
	them, occupied, pieces := p.turn.Other(), p.Occupied(), p.Pieces(p.turn, role)
	switch role {
	case Pawn:
		if occupied.Has(to) {
			return pieces & PawnAttacks(them, to)
		}
		behind := to.Bit().Forward(them)
		return pieces & (behind | (behind&^occupied).Forward(them)&p.DoubleStepSquares(p.turn))
	case Knight:
		return pieces & KnightAttacks(to)
	case King:
		return pieces & KingAttacks(to)
	default:
		return seeing(&diagonalLines, to, pieces&^p.kinds[Rook], occupied) | seeing(&straightLines, to, pieces&^p.kinds[Bishop], occupied)
	}
}

// fitting returns the legal moves that fit a pattern, using buffer. It reads the
// pattern loosely only if no move fits it strictly.
func (p *Position) fitting(want *sanPattern, buffer []Move) []Move {
	legal := p.Moves(buffer)
	fits := legal[:0]
	for _, loosely := range [...]bool{false, true} {
		for _, m := range legal {
			if want.matches(p, m, loosely) {
				fits = append(fits, m)
			}
		}
		if len(fits) > 0 {
			break
		}
	}
	return fits
}

// matches reports whether m fits the pattern. Loosely, a plain letter stands for
// its ranks too, and castling is any move of the king's, from its named square,
// onto the rook or to where it lands.
func (want *sanPattern) matches(p *Position, m Move, loosely bool) bool {
	switch role := p.Role(m.From()); {
	case m&(carryBit|declineBit) != want.suffixes:
		return false
	case m.IsDuck(): // nothing else can be played then, so its square alone will do
		return want.to == m.To().Bit() && want.role == Pawn && !want.captures
	case m.IsDrop() || want.drop:
		return want.drop && want.to == m.To().Bit() && want.role == m.Dropped()
	case want.castleTo != 0:
		return m.IsCastling() && m.Landing().File() == want.castleTo
	case !want.from.Has(m.From()) || m.Promotion() != want.promotion || want.captures && !p.IsCapture(m):
		return false
	case m.IsCastling() && loosely:
		byKing := want.role == NoRole || want.role == King && !want.from.Several()
		return byKing && (want.to.Has(m.To()) || want.to.Has(m.Landing()))
	case m.IsCastling():
		return want.role == NoRole && want.to.Has(p.Target(m))
	default:
		return want.to.Has(m.To()) && (want.role == NoRole || role == want.role || loosely && p.Type(role).Kind == want.role)
	}
}
