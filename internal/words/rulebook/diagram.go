package rulebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
)

// Diagram is a position that shows a rule.
type Diagram struct {
	// Board is the first field of a FEN.
	Board string `json:"board"`
	// Crop holds two opposite corners of the part to show, or nothing for all of it.
	Crop []string `json:"crop,omitempty"`
	// From is the square of the piece in question. It can move to Moves, and capture on Captures.
	From     string   `json:"from,omitempty"`
	Moves    []string `json:"moves,omitempty"`
	Captures []string `json:"captures,omitempty"`
	Check    string   `json:"check,omitempty"`
	Hill     bool     `json:"hill,omitempty"`
}

// middle is the five squares by five around e4, which leaves room for kings out of sight.
var middle = []string{"c2", "g6"}

// moves shows what the piece on a square can do. The marks come from the move
// generator under the set's rules, so they can't disagree with the game.
func (w writer) moves(fen, from string, crop ...string) *Diagram {
	variant := w.compiled.Variant
	variant.Chess960 = false
	p, err := board.ParseFEN(fen, variant)
	if err != nil {
		panic(fmt.Sprintf("the rulebook's diagram %s: %v", fen, err))
	}
	d := &Diagram{Board: p.Board(), From: from, Crop: crop}
	for _, m := range p.Moves(nil) {
		marks := &d.Moves
		if p.IsCapture(m) {
			marks = &d.Captures
		}
		if to := m.Landing().String(); m.From().String() == from && !slices.Contains(*marks, to) {
			*marks = append(*marks, to)
		}
	}
	return d
}

// letterRows draws a FEN's first field in its own letters, with dots for the empty squares.
func letterRows(field string) string {
	for n := 1; n <= 8; n++ {
		field = strings.ReplaceAll(field, strconv.Itoa(n), strings.Repeat(".", n))
	}
	return "    " + strings.ReplaceAll(field, "/", "\n    ") + "\n"
}
