package board

import (
	"fmt"
	"strconv"
)

// FEN writes the position, with a seventh field in Advanced Chess, and the
// checks given where they count. In the middle of a long turn it ends with the moves made, as in ">1".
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
	if p.made > 0 {
		text = fmt.Appendf(text, " >%d", p.made)
	}
	return string(text)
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
