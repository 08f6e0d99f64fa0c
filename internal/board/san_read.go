package board

import (
	"errors"
	"strings"
)

// Why a text names no single legal move.
var (
	ErrUnreadable = errors.New("not a move")
	ErrIllegal    = errors.New("illegal move")
	ErrAmbiguous  = errors.New("ambiguous move")
)

// ParseSAN returns the legal move that text names. It reads SAN as people type
// it: with or without x, = and check marks, with more of the first square than
// is needed, with zeros for castling, and with the plain letter for a ranked
// piece where no plain piece fits. It reads coordinates too.
func (p *Position) ParseSAN(text string) (Move, error) {
	want, ok := readSAN(text)
	if !ok {
		return NoMove, ErrUnreadable
	}
	var buffer [UsualMoves]Move
	legal := p.Moves(buffer[:0])
	for _, anyRank := range [...]bool{false, true} {
		found := NoMove
		for _, m := range legal {
			if !want.matches(p, m, anyRank) {
				continue
			}
			if found != NoMove {
				return NoMove, ErrAmbiguous
			}
			found = m
		}
		if found != NoMove {
			return found, nil
		}
	}
	return NoMove, ErrIllegal
}

// sanPattern is what a text says of a move.
type sanPattern struct {
	castleTo  int  // the king's new file when castling, else 0
	role      Role // NoRole for coordinates, which fit any piece
	from      Bitboard
	to        Square
	captures  bool
	promotion Role
	suffixes  Move
}

func readSAN(text string) (want sanPattern, ok bool) {
	text = strings.TrimRight(strings.TrimSpace(text), "+#!?")
	if text, ok = strings.CutSuffix(text, ":decline"); ok {
		want.suffixes |= declineBit
	}
	if text, ok = strings.CutSuffix(text, ":carry"); ok {
		want.suffixes |= carryBit
	}
	switch text {
	case "O-O", "0-0", "o-o":
		want.castleTo = fileG
		return want, true
	case "O-O-O", "0-0-0", "o-o-o":
		want.castleTo = fileC
		return want, true
	}

	if last := len(text) - 1; last >= 2 && text[last] > '9' {
		want.promotion = pieceOfLetter(text[last]).Role
		if want.promotion < Knight || want.promotion > Queen {
			return want, false
		}
		text = strings.TrimSuffix(text[:last], "=")
	}
	split := max(0, len(text)-2)
	if want.to, ok = ParseSquare(text[split:]); !ok {
		return want, false
	}
	text, want.captures = strings.CutSuffix(text[:split], "x")
	return want, want.readOrigin(strings.TrimSuffix(text, "-"))
}

// readOrigin reads the piece's letter, file and rank, any of which may be missing.
func (want *sanPattern) readOrigin(text string) bool {
	if from, ok := ParseSquare(text); ok {
		want.from = from.Bit()
		return true
	}
	want.role, want.from = Pawn, Everywhere
	switch {
	case text == "":
		if !want.captures {
			want.from = FileSquares(want.to.File())
		}
	case RoleOfLetter(text[0]) != NoRole:
		want.role, text = RoleOfLetter(text[0]), text[1:]
	}
	if text != "" && text[0] >= 'a' && text[0] <= 'h' {
		want.from, text = want.from&FileSquares(int(text[0]-'a')), text[1:]
	}
	if text != "" && text[0] >= '1' && text[0] <= '8' {
		want.from, text = want.from&RankSquares(White, int(text[0]-'1')), text[1:]
	}
	return text == ""
}

func (want *sanPattern) matches(p *Position, m Move, anyRank bool) bool {
	if m&(carryBit|declineBit) != want.suffixes {
		return false
	}
	if want.castleTo != 0 {
		return m.IsCastling() && m.Landing().File() == want.castleTo
	}
	if p.Target(m) != want.to || !want.from.Has(m.From()) || m.Promotion() != want.promotion {
		return false
	}
	if want.captures && !p.IsCapture(m) {
		return false
	}
	role := p.Role(m.From())
	return want.role == NoRole || !m.IsCastling() && (role == want.role || anyRank && role.Kind() == want.role)
}
