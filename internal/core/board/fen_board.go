package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// The marks in a FEN's first field that are no piece.
const (
	duckMark     = '*'
	promotedMark = '~'
)

// maxPocket is how many pieces a FEN's pockets may hold, so that no count can overflow.
const maxPocket = 100

// SizeOf returns the board that a FEN seems to draw, within the sizes allowed. It goes
// by the commonest width, so that reading the FEN blames the row that is odd.
func SizeOf(fen string) Shape {
	squares, _, _ := strings.Cut(strings.TrimSpace(fen), " ")
	squares, _, _ = strings.Cut(squares, "[")
	rows := strings.Split(squares, "/")
	var votes [MaxSize + 1]int
	for _, row := range rows {
		width := -strings.Count(row, "(")
		for _, sign := range row {
			if sign >= '1' && sign <= '9' {
				width += int(sign - '0')
			} else if !strings.ContainsRune("()~", sign) {
				width++
			}
		}
		votes[min(max(width, MinSize), MaxSize)]++
	}
	files := MaxSize
	for width := MaxSize; width >= MinSize; width-- {
		if votes[width] > votes[files] {
			files = width
		}
	}
	if len(rows) < MinSize {
		return Shape{Files: files, Rows: MaxSize}
	}
	return Shape{Files: files, Rows: min(len(rows), MaxSize)}
}

// ParseBoard reads a FEN's first field alone, for drawing it. It need not be a position that a game could use.
func ParseBoard(field string, v Variant) (Position, error) {
	p := emptyPosition(v)
	err := p.readBoard(field)
	return p, err
}

// readBoard reads the squares and any pockets. Those may also come as a ninth row, as lichess writes them.
func (p *Position) readBoard(field string) error {
	squares, pockets, bracketed := strings.Cut(field, "[")
	rows, height := strings.Split(squares, "/"), p.Shape().Rows
	if p.Extras().Drops && !bracketed && len(rows) == MaxSize+1 {
		rows, pockets, bracketed = rows[:MaxSize], rows[MaxSize]+"]", true
	}
	if len(rows) != height {
		return message.New("fen.ranks", "Needed", height, "Given", len(rows))
	}
	for i, row := range rows {
		if err := p.readRank(row, height-1-i); err != nil {
			return message.New("fen.in-rank", "Rank", height-i, "Cause", err)
		}
	}
	if bracketed {
		return p.readPockets(pockets)
	}
	return nil
}

func (p *Position) readPockets(text string) error {
	letters, closed := strings.CutSuffix(text, "]")
	letters = strings.TrimPrefix(letters, "-")
	switch {
	case !p.Extras().Drops:
		return message.New("board.pockets-need-drops")
	case !closed || len(letters) > maxPocket:
		return message.New("board.pockets-form", "Most", maxPocket)
	}
	for _, letter := range letters {
		piece := p.variant.Pieces.PieceOf(byte(min(letter, 127)))
		if piece.Role == NoRole || p.Type(piece.Role).Ranked() {
			return message.New("board.pocket-letter", "Letter", fmt.Sprintf("%q", letter))
		}
		p.addToPocket(piece.Colour, piece.Role, 1)
	}
	return nil
}

func (p *Position) readRank(row string, rank int) error {
	file, width := 0, p.Shape().Files
	for row != "" {
		if row[0] >= '1' && row[0] <= '8' {
			file, row = file+int(row[0]-'0'), row[1:]
			continue
		}
		s := NoSquare
		if file < width {
			s = At(file, rank)
		}
		if p.Shape().Holes.Has(s) {
			return message.New("board.piece-in-hole", "Square", s.String())
		}
		rest, err := p.readSquare(row, s)
		if err != nil {
			return err
		}
		file, row = file+1, rest
	}
	if file != width {
		return message.New("fen.squares", "Given", file, "Needed", width)
	}
	return nil
}

// readSquare reads the piece, the stack or the duck at the start of row, and puts it on s unless that is [NoSquare].
func (p *Position) readSquare(row string, s Square) (rest string, err error) {
	if row[0] == duckMark {
		if !p.Extras().Duck && !p.Extras().DuckApart || p.Duck() != NoSquare {
			return "", message.New("board.stray-duck")
		}
		p.PutDuck(s)
		return row[1:], nil
	}
	rest, stack := strings.CutPrefix(row, "(")
	if stack && !p.variant.Stacking {
		return "", message.New("fen.stack-off")
	}
	if inner, _, closed := strings.Cut(rest, ")"); stack && (!closed || len(strings.ReplaceAll(inner, "~", "")) != 2) {
		return "", message.New("fen.stack-form")
	}
	top, topPromoted, rest, err := p.readPiece(rest)
	if err == nil && stack {
		rest, err = p.readCovered(rest, top, s)
	}
	if err == nil && s != NoSquare {
		p.putMarked(top.Colour, top.Role, s, topPromoted)
	}
	return rest, err
}

// readCovered reads the lower piece of a stack, and the closing bracket.
func (p *Position) readCovered(text string, top Piece, s Square) (rest string, err error) {
	covered, promoted, rest, err := p.readPiece(text)
	switch {
	case err != nil:
		return "", err
	case covered.Colour != top.Colour:
		return "", message.New("fen.stack-colours")
	case p.Type(top.Role).Kind == King || p.Type(covered.Role).Kind == King:
		return "", message.New("fen.stack-king")
	case s != NoSquare:
		p.putMarked(covered.Colour, covered.Role, s, promoted)
	}
	return strings.TrimPrefix(rest, ")"), nil
}

func (p *Position) readPiece(text string) (piece Piece, promoted bool, rest string, err error) {
	if piece = p.variant.Pieces.PieceOf(text[0]); piece.Role != NoRole {
		rest, promoted = strings.CutPrefix(text[1:], string(promotedMark))
		return piece, promoted && p.Extras().Drops && p.Type(piece.Role).Kind != Pawn, rest, nil
	}
	if rank := advancedPieces().PieceOf(text[0]).Role; rank >= FirstRank && !p.variant.Advanced {
		return piece, false, "", message.New("fen.ranked", "Piece", message.Noun{English: advancedPieces().Type(rank).Name}, "Letter", string(text[0]))
	}
	return piece, false, "", message.New("fen.no-piece", "Letter", fmt.Sprintf("%q", []rune(text)[0]))
}

// Board returns the first field of the FEN.
func (p *Position) Board() string { return string(p.appendBoard(make([]byte, 0, 96))) }

// Letters returns the FEN letters of the pieces on s, top first.
func (p *Position) Letters(s Square) string { return string(p.appendLetters(nil, s, false)) }

func (p *Position) appendLetters(text []byte, s Square, marks bool) []byte {
	for layer, role := range [...]Role{p.Role(s), p.Covered(s)} {
		if role != NoRole {
			text = append(text, p.variant.Pieces.Letter(Piece{role, p.Piece(s).Colour}))
		}
		if marks && p.promoted[layer].Has(s) {
			text = append(text, promotedMark)
		}
	}
	return text
}

func (p *Position) appendBoard(text []byte) []byte {
	duck, drops := p.Duck(), p.Extras().Drops
	for rank := p.Shape().Rows - 1; rank >= 0; rank-- {
		for file := range p.Shape().Files {
			switch s := At(file, rank); {
			case p.stacked.Has(s):
				text = append(p.appendLetters(append(text, '('), s, drops), ')')
			case p.Role(s) != NoRole:
				text = p.appendLetters(text, s, drops)
			case s == duck:
				text = append(text, duckMark)
			case file > 0 && p.Role(s-1) == NoRole && s-1 != duck:
				text[len(text)-1]++
			default:
				text = append(text, '1')
			}
		}
		if rank > 0 {
			text = append(text, '/')
		}
	}
	if drops {
		text = append(append(append(append(text, '['), p.PocketLetters(White)...), p.PocketLetters(Black)...), ']')
	}
	return text
}

// PocketLetters returns the FEN letters of c's pocket, in the order QRBNP and then the alphabet.
func (p *Position) PocketLetters(c Colour) string {
	var letters []byte
	for place, n := range &p.pockets[c&1] {
		for range n {
			letters = append(letters, p.Type(pocketKind(place)).Letter)
		}
	}
	const order = "QRBNPABCDEFGHIJKLMNOPQRSTUVWXYZ"
	slices.SortFunc(letters, func(a, b byte) int { return strings.IndexByte(order, a) - strings.IndexByte(order, b) })
	if c == Black {
		return strings.ToLower(string(letters))
	}
	return string(letters)
}
