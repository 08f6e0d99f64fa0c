package board

import (
	"fmt"
	"strconv"
)

// Board returns the first field of the FEN.
func (p *Position) Board() string {
	return string(p.appendBoard(make([]byte, 0, 96)))
}

// FEN writes the position, with a seventh field in Advanced Chess, and the
// checks given where they count.
func (p *Position) FEN() string {
	text := p.appendBoard(make([]byte, 0, 128))
	text = append(text, ' ', "wb"[p.turn], ' ')
	text = append(p.appendCastling(text), ' ')
	text = append(append(text, p.enPassant.String()...), ' ')
	text = append(strconv.AppendInt(text, int64(p.quiet), 10), ' ')
	text = strconv.AppendInt(text, int64(p.moveNumber), 10)
	if p.variant.Advanced {
		text = p.appendUnchecked(append(text, ' '))
	}
	if p.variant.CountChecks {
		text = fmt.Appendf(text, " +%d+%d", p.checks[White], p.checks[Black])
	}
	return string(text)
}

// Letters returns the FEN letters of the pieces on s, top first.
func (p *Position) Letters(s Square) string {
	return string(p.appendLetters(nil, s))
}

func (p *Position) appendLetters(text []byte, s Square) []byte {
	top := p.Piece(s)
	if top.Role != NoRole {
		text = append(text, p.variant.Pieces.Letter(top))
	}
	if covered := p.Covered(s); covered != NoRole {
		text = append(text, p.variant.Pieces.Letter(Piece{covered, top.Colour}))
	}
	return text
}

func (p *Position) appendBoard(text []byte) []byte {
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch s := At(file, rank); {
			case p.stacked.Has(s):
				text = append(p.appendLetters(append(text, '('), s), ')')
			case p.Role(s) != NoRole:
				text = p.appendLetters(text, s)
			case file > 0 && p.Role(s-1) == NoRole:
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		if rank > 0 {
			text = append(text, '/')
		}
	}
	return text
}

func (p *Position) appendUnchecked(text []byte) []byte {
	if p.unchecked == [2]bool{} {
		return append(text, '-')
	}
	for c, unchecked := range p.unchecked {
		if unchecked {
			text = append(text, "Dd"[c])
		}
	}
	return text
}
