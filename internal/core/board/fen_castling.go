package board

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// readCastling keeps the rights that the board bears out.
//
// KQkq with a king or rook off its usual square is either Chess960 or a field
// that nobody updated. It is taken for Chess960 if the variant says so, if the
// field names a file, or if the two sides mirror each other as they do there.
func (p *Position) readCastling(field string) error {
	p.castlers = [2]Square{p.findCastler(White), p.findCastler(Black)}
	rooks, _, err := p.namedRooks(field)
	if err != nil || p.variant.NoCastling {
		return err
	}
	usual := p.usualRooks(rooks)
	if rooks != usual && (strings.Trim(field, "KQkq") != "" || p.mirrored(rooks)) {
		p.variant.Chess960 = true
	}
	p.castling = usual
	if p.variant.Chess960 {
		p.castling = rooks
	}
	if p.checkers != 0 && p.Extras().CheckEndsCastling {
		p.castling &^= p.sides[p.turn]
	}
	return nil
}

// findCastler returns c's king on its first row. Of several it is the one on the e-file, or else the first.
func (p *Position) findCastler(c Colour) Square {
	kings := p.OfKind(c, King) & p.Row(c, 0)
	return cmp.Or(kings&FileSquares(fileE), kings).First()
}

// LooksLikeChess960 reports whether every castling right in a FEN has its king
// and rook, and some of them stand where only Chess960 would have them.
func LooksLikeChess960(fen string, v Variant) bool {
	fields := strings.Fields(fen)
	p, err := ParseFEN(fen, v)
	if err != nil || len(fields) < 3 {
		return false
	}
	rooks, stale, _ := p.namedRooks(fields[2])
	return !stale && rooks != p.usualRooks(rooks)
}

// namedRooks returns the rooks that a castling field names, at most one on each
// side of a king, and whether any of its letters names none.
func (p *Position) namedRooks(field string) (rooks Bitboard, stale bool, err error) {
	if field == "-" {
		return 0, false, nil
	}
	for _, letter := range field {
		c := White
		if letter >= 'a' && letter <= 'z' {
			c, letter = Black, letter+'A'-'a'
		}
		west, east := p.homeRooks(c)
		var rook Bitboard
		switch {
		case letter == 'K' && east != 0:
			rook = east.Last().Bit()
		case letter == 'Q' && west != 0:
			rook = west.First().Bit()
		case letter >= 'A' && letter <= 'H':
			rook = (west | east) & FileSquares(int(letter-'A'))
		case letter != 'K' && letter != 'Q':
			return 0, false, message.New("fen.castling", "Field", fmt.Sprintf("%q", field))
		}
		stale = stale || rook == 0
		if rook&west != 0 && rooks&west == 0 || rook&east != 0 && rooks&east == 0 {
			rooks |= rook
		}
	}
	return rooks, stale, nil
}

// homeRooks returns the lone rooks on either side of a king on its first rank that may never have moved. A narrow board has no castling.
func (p *Position) homeRooks(c Colour) (west, east Bitboard) {
	king, home := p.castler(c), p.Row(c, 0)
	if !home.Has(king) || p.Shape().Files < MaxSize || !p.TypeAt(king).MayBeUnmoved {
		return 0, 0
	}
	rooks := p.OfKind(c, Rook) & home &^ p.stacked
	west = rooks & (king.Bit() - 1)
	return west, rooks &^ west
}

// usualRooks keeps the rooks in the corners whose king is on the e-file.
func (p *Position) usualRooks(rooks Bitboard) Bitboard {
	for _, c := range [...]Colour{White, Black} {
		if p.castler(c).File() != fileE {
			rooks &^= p.sides[c]
		}
	}
	return rooks & (FileSquares(fileA) | FileSquares(fileH))
}

// mirrored reports whether both sides have both rights, on the same files, with the kings on one too.
func (p *Position) mirrored(rooks Bitboard) bool {
	return rooks.Count() == 4 && rooks&0xff == rooks>>At(0, p.Shape().Rows-1) && p.castler(White).File() == p.castler(Black).File()
}

// appendCastling writes X-FEN: K or Q for the outermost rook on a wing, else the rook's file.
func (p *Position) appendCastling(text []byte) []byte {
	if p.castling == 0 {
		return append(text, '-')
	}
	for _, c := range [...]Colour{White, Black} {
		west, east := p.homeRooks(c)
		lower := byte(c) * ('a' - 'A')
		if rook := east & p.castling; rook != 0 {
			text = append(text, castlingLetter('K', rook.First(), east.Last())+lower)
		}
		if rook := west & p.castling; rook != 0 {
			text = append(text, castlingLetter('Q', rook.First(), west.First())+lower)
		}
	}
	return text
}

func castlingLetter(wing byte, rook, outermost Square) byte {
	if rook == outermost {
		return wing
	}
	return 'A' + byte(rook.File())
}

// StartFEN writes a FEN that keeps its castling rights under any rules: in
// Chess960 it names the rooks' files, since KQkq could be taken for stale.
func (p *Position) StartFEN() string {
	fields := strings.Fields(p.FEN())
	if p.variant.Chess960 && p.castling != 0 {
		fields[2] = ""
		for rook := range p.castling.Squares() {
			fields[2] += string(rune("Aa"[p.Piece(rook).Colour] + byte(rook.File())))
		}
	}
	return strings.Join(fields, " ")
}
