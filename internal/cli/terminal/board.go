package terminal

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"charm.land/lipgloss/v2"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
)

// The squares are of middling lightness, so that white and black pieces both stand out.
var (
	squareColours = [2]color.Color{lipgloss.Color("94"), lipgloss.Color("137")} // dark, light
	movedColours  = [2]color.Color{lipgloss.Color("64"), lipgloss.Color("106")}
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

// cells reads a FEN's first field: the letters on each square, top first.
func cells(field string) (letters [64]string) {
	for i, row := range strings.Split(field, "/") {
		for s := board.At(0, 7-i); row != ""; s++ {
			switch first := row[0]; {
			case first == '(':
				letters[s], row = row[1:3], row[4:]
			case first <= '8':
				s, row = s+board.Square(first-'1'), row[1:]
			default:
				letters[s], row = row[:1], row[1:]
			}
		}
	}
	return letters
}

// shown returns the square in a column and row of the screen.
func shown(column, row int, flipped bool) board.Square {
	if flipped {
		return board.At(7-column, row)
	}
	return board.At(column, 7-row)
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
	letters, width := cells(v.Board), 2
	if strings.Contains(v.Board, "(") {
		width = 3
	}
	var lines []string
	files := "  "
	for row := range 8 {
		line := fmt.Sprintf("%d ", shown(0, row, flipped).Rank()+1)
		for column := range 8 {
			line += fmt.Sprintf("%-*s", width, max(".", letters[shown(column, row, flipped)]))
		}
		lines = append(lines, strings.TrimRight(line, " "))
		files += fmt.Sprintf("%-*c", width, 'a'+shown(row, 0, flipped).File())
	}
	return strings.Join(append(lines, strings.TrimRight(files, " ")), "\n")
}

// colourBoard draws squares of an odd height. A piece has its rank's letter to
// its right, and any piece that it covers to its left.
func colourBoard(v *table.View, flipped bool, height int) string {
	letters, moved, width := cells(v.Board), lastChanged(v), 2*height+1
	pieces := piecesOf(v)
	var rows []string
	files := "  "
	for row := range 8 {
		squares := []string{faint.Width(2).Height(height).AlignVertical(lipgloss.Center).Render(fmt.Sprint(shown(0, row, flipped).Rank() + 1))}
		for column := range 8 {
			s := shown(column, row, flipped)
			style := lipgloss.NewStyle().Background(background(v, s, moved)).Foreground(whiteInk)
			if letters[s] >= "a" {
				style = style.Foreground(blackInk)
			}
			squares = append(squares, style.Padding(height/2, height-1).Render(picture(pieces, letters[s])))
		}
		rows = append(rows, lipgloss.JoinHorizontal(lipgloss.Top, squares...))
		files += lipgloss.PlaceHorizontal(width, lipgloss.Center, shown(row, 0, flipped).String()[:1])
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
			squares = append(squares, e.From, e.To)
		}
	}
	return squares
}

// boardNotes spells out the stacks and shields, which a square is too small to tell in full.
func boardNotes(v *table.View) []string {
	var notes, stacks []string
	for s, letters := range cells(v.Board) {
		if len(letters) > 1 {
			stacks = append(stacks, fmt.Sprintf("%v %v on %v", board.Square(s), typeOf(piecesOf(v), letters[0]).Name, typeOf(piecesOf(v), letters[1]).Name))
		}
	}
	if len(stacks) > 0 {
		notes = append(notes, "Stacks: "+strings.Join(stacks, ", "))
	}
	if v.Cards != nil && len(v.Cards.Shields) > 0 {
		notes = append(notes, "Shields: "+strings.Join(v.Cards.Shields, ", "))
	}
	return notes
}
