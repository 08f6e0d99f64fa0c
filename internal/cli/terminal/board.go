package terminal

import (
	"cmp"
	"fmt"
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// The squares are of middling lightness, so that white and black pieces both stand out.
var (
	squareColours = [2]color.Color{lipgloss.Color("94"), lipgloss.Color("137")} // dark, light
	movedColours  = [2]color.Color{lipgloss.Color("64"), lipgloss.Color("106")}
	fogColours    = [2]color.Color{lipgloss.Color("238"), lipgloss.Color("240")}
	duckInk       = lipgloss.Color("226")
	checkColour   = lipgloss.Color("160")
	shieldColour  = lipgloss.Color("32")
	whiteInk      = lipgloss.Color("231")
	blackInk      = lipgloss.Color("16")

	bold     = lipgloss.NewStyle().Bold(true)
	faint    = lipgloss.NewStyle().Faint(true)
	playable = lipgloss.NewStyle().Foreground(lipgloss.Green)
	money    = lipgloss.NewStyle().Foreground(lipgloss.Yellow)
	mistake  = lipgloss.NewStyle().Foreground(lipgloss.Red)
)

// The marks for what is no piece.
const (
	emptyMark = "."
	duckMark  = "*"
	holeMark  = "#"
	fogMark   = "?"
)

// boardOf reads the view's board, which under fog or in a turn with cards need not be a legal position.
func boardOf(v *table.View) *board.Position {
	p, _ := board.ParseBoard(v.Board, v.Rules.Variant())
	return &p
}

// markOn returns what stands on a square: its pieces' letters, top first, or one of the marks.
func markOn(v *table.View, p *board.Position, s board.Square) string {
	switch {
	case s == p.Duck():
		return duckMark
	case p.Shape().Holes.Has(s):
		return holeMark
	case slices.Contains(v.Fog, s.String()):
		return fogMark
	default:
		return cmp.Or(p.Letters(s), emptyMark)
	}
}

// shown returns the square in a column and row of the screen.
func shown(shape board.Shape, column, row int, flipped bool) board.Square {
	if flipped {
		return board.At(shape.Files-1-column, row)
	}
	return board.At(column, shape.Rows-1-row)
}

func piecesOf(v *table.View) *board.PieceSet { return v.Rules.Variant().Pieces }

func typeOf(pieces *board.PieceSet, letter byte) *board.PieceType {
	return pieces.Type(pieces.PieceOf(letter).Role)
}

// figurine returns the solid shape of a letter's kind, or the letter of an added kind; the ink tells the sides apart.
func figurine(pieces *board.PieceSet, letter byte) rune {
	if kind := typeOf(pieces, letter).Kind; kind > board.King {
		return rune(pieces.Type(kind).Letter)
	}
	return []rune(" ♟♞♝♜♛♚")[typeOf(pieces, letter).Kind]
}

// letterBoard draws in FEN's letters, with a stack's top piece first.
func letterBoard(v *table.View, flipped bool) string {
	p, width := boardOf(v), 2
	if p.Stacked() != 0 {
		width = 3
	}
	var lines []string
	shape, files := p.Shape(), "  "
	for row := range shape.Rows {
		line := fmt.Sprintf("%d ", shown(shape, 0, row, flipped).Rank()+1)
		for column := range shape.Files {
			line += fmt.Sprintf("%-*s", width, markOn(v, p, shown(shape, column, row, flipped)))
		}
		lines = append(lines, strings.TrimRight(line, " "))
	}
	for column := range shape.Files {
		files += fmt.Sprintf("%-*c", width, 'a'+shown(shape, column, 0, flipped).File())
	}
	return strings.Join(append(lines, strings.TrimRight(files, " ")), "\n")
}

// colourBoard draws squares of an odd height. A piece has its rank's letter to
// its right, and any piece that it covers to its left.
func colourBoard(v *table.View, flipped bool, height int) string {
	p, moved, width := boardOf(v), lastChanged(v), 2*height+1
	var rows []string
	shape, files := p.Shape(), "  "
	for row := range shape.Rows {
		squares := []string{faint.Width(2).Height(height).AlignVertical(lipgloss.Center).Render(fmt.Sprint(shown(shape, 0, row, flipped).Rank() + 1))}
		for column := range shape.Files {
			s := shown(shape, column, row, flipped)
			style, text := lipgloss.NewStyle().Background(background(v, s, moved)).Foreground(whiteInk), picture(p.PieceSet(), p.Letters(s))
			switch mark := markOn(v, p, s); {
			case mark == duckMark:
				style, text = style.Foreground(duckInk).Bold(true), " "+mark+" "
			case mark == holeMark:
				style = lipgloss.NewStyle()
			case mark == fogMark:
				style = style.Background(fogColours[(s.File()+s.Rank())%2])
			case p.Piece(s).Colour == board.Black:
				style = style.Foreground(blackInk)
			}
			squares = append(squares, style.Padding(height/2, height-1).Render(text))
		}
		rows = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, squares...))
	}
	for column := range shape.Files {
		files += lipgloss.PlaceHorizontal(width, lipgloss.Center, shown(shape, column, 0, flipped).String()[:1])
	}
	return strings.Join(append(rows, faint.Render(files)), "\n")
}

func picture(pieces *board.PieceSet, letters string) string {
	cell := []rune("   ")
	if letters != "" {
		cell[1] = figurine(pieces, letters[0])
		if t := typeOf(pieces, letters[0]); t.Ranked() {
			cell[2] = rune(t.Letter)
		}
	}
	if len(letters) > 1 {
		cell[0] = figurine(pieces, letters[1])
	}
	return string(cell)
}

func background(v *table.View, s board.Square, moved []string) color.Color {
	switch light := (s.File() + s.Rank()) % 2; {
	case s.String() == v.Check:
		return checkColour
	case v.Cards != nil && slices.Contains(v.Cards.Shields, s.String()):
		return shieldColour
	case slices.Contains(moved, s.String()):
		return movedColours[light]
	default:
		return squareColours[light]
	}
}

// lastChanged returns the squares of the last turn that changed the board.
func lastChanged(v *table.View) []string {
	var squares []string
	for _, e := range slices.Backward(v.Log) {
		if e.EndsTurn && len(squares) > 0 {
			break
		}
		if e.SAN != "" {
			squares = slices.Concat(squares, []string{e.From, e.To}, e.Blast, e.Lost)
		}
	}
	return squares
}

// boardNotes spells out the stacks and shields, which a square is too small to tell in full.
func boardNotes(v *table.View) []string {
	var notes, stacks []string
	p := boardOf(v)
	for s := range p.Stacked().Squares() {
		stacks = append(stacks, fmt.Sprintf("%v %v on %v", s, p.TypeAt(s).Name, p.Type(p.Covered(s)).Name))
	}
	if len(stacks) > 0 {
		notes = append(notes, "Stacks: "+strings.Join(stacks, ", "))
	}
	if v.Cards != nil && len(v.Cards.Shields) > 0 {
		notes = append(notes, "Shields: "+strings.Join(v.Cards.Shields, ", "))
	}
	if v.Cards != nil && len(v.Cards.Frost) > 0 {
		notes = append(notes, message.New("terminal.frost", "Squares", strings.Join(v.Cards.Frost, ", ")).In())
	}
	return notes
}
