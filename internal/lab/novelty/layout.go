package novelty

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/lab/stats"
	"github.com/houserook/houserook/rules"
)

// A layout is a start position that can be edited.
type layout struct {
	cells   []string // as a FEN writes each, from the far row on; "" is empty
	files   int
	pockets string
	fields  []string // of the FEN, after the board
}

var cellText = regexp.MustCompile(`\d|\([^)]*\)|[^/]~?`)

// layoutOf returns a set's start; for Chess960, the usual one.
func layoutOf(set rules.Set) layout {
	fields := strings.Fields(compile.Valid(set).Start.FEN())
	rows, pockets, has := strings.Cut(fields[0], "[")
	l := layout{fields: fields[1:], pockets: strings.Repeat("[", stats.OneIf(has)) + pockets}
	for _, cell := range cellText.FindAllString(rows, -1) {
		if empty, err := strconv.Atoi(cell); err == nil {
			l.cells = append(l.cells, make([]string, empty)...)
		} else {
			l.cells = append(l.cells, cell)
		}
	}
	l.files = len(l.cells) / (1 + strings.Count(rows, "/"))
	return l
}

func (l layout) clone() layout {
	l.cells = slices.Clone(l.cells)
	return l
}

func letterOf(c board.Colour, letter string) string {
	if c == board.Black {
		return strings.ToLower(letter)
	}
	return letter
}

// places lists the cells that hold a side's pieces of one letter.
func (l layout) places(c board.Colour, letter string) (places []int) {
	for i, cell := range l.cells {
		if cell == letterOf(c, letter) {
			places = append(places, i)
		}
	}
	return places
}

// replace turns a side's pieces of one letter into another, or for "" takes them off.
func (l layout) replace(c board.Colour, letter, by string) {
	for _, i := range l.places(c, letter) {
		l.cells[i] = letterOf(c, by)
	}
}

// A yardPiece is one whose usual value others are measured by.
type yardPiece struct {
	letter string
	pawns  int
}

// forfeit takes pieces worth up to so many pawns from a side, the dearest first, and returns their worth.
// It leaves half the pawns, and takes those of the knights' files first, which opens the fewest lines.
func (l layout) forfeit(c board.Colour, pawns int, yard []yardPiece) (taken int) {
	for _, piece := range yard {
		places := l.places(c, piece.letter)
		if piece.pawns == 1 {
			fromEdge := func(i int) int { return (min(i%l.files, l.files-1-i%l.files) + l.files/2 - 1) % max(l.files/2, 1) }
			slices.SortStableFunc(places, func(a, b int) int { return fromEdge(a) - fromEdge(b) })
			places = places[:len(places)/2]
		}
		for _, i := range places {
			if taken+piece.pawns <= pawns {
				l.cells[i], taken = "", taken+piece.pawns
			}
		}
	}
	return taken
}

var empties = regexp.MustCompile(` +`)

// startOf returns a set that starts from the layout, with its rights to castle if it still allows them.
func (l layout) startOf(set rules.Set) (rules.Set, bool) {
	var rows []string
	for row := range slices.Chunk(l.cells, l.files) {
		var text strings.Builder
		for _, cell := range row {
			text.WriteString(cell + strings.Repeat(" ", stats.OneIf(cell == "")))
		}
		rows = append(rows, empties.ReplaceAllStringFunc(text.String(), func(run string) string { return strconv.Itoa(len(run)) }))
	}
	valid := func(rights string) bool {
		set.Chess.Start = strings.Join(slices.Concat([]string{strings.Join(rows, "/") + l.pockets, l.fields[0], rights}, l.fields[2:]), " ")
		return set.Validate() == nil
	}
	ok := valid(l.fields[1]) || valid("-")
	return set, ok
}
