package rulebook

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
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
	// HillSquares are those of the hill, if Hill is set. Blast is what an explosion clears, and Fog what can't be seen.
	HillSquares []string `json:"hill_squares,omitempty"`
	// Finish marks the last row as the end of a race.
	Finish bool     `json:"finish,omitempty"`
	Holes  []string `json:"holes,omitempty"`
	Blast  []string `json:"blast,omitempty"`
	Fog    []string `json:"fog,omitempty"`
}

// middle is the five squares by five around e4, which leaves room for kings out of sight.
var middle = []string{"c2", "g6"}

// ifUsual returns a diagram that holds for the six pieces as chess has them, unless the set changes them.
func (w writer) ifUsual(d *Diagram) *Diagram {
	for i, usual := range board.StandardPieces() {
		if t := w.typeOf(board.Role(i + 1)); !t.Standard || t.Letter != usual.Letter {
			return nil
		}
	}
	return d
}

// example shows what the piece on a square can do, among the usual pieces. The marks
// come from the move generator, so they can't disagree with the game.
func (w writer) example(fen, from string, crop ...string) *Diagram {
	variant := board.Chess()
	variant.Stacking = w.compiled.Variant.Stacking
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
	return w.ifUsual(d)
}

// diagramOf shows a piece's moves from its own tables, with something to hop over and to capture where it needs that.
func (w writer) diagramOf(t *board.PieceType) *Diagram {
	t = w.onFullBoard(t)
	from, crop := board.At(4, 3), middle
	if w.doubleSteps(t) && !w.typeOf(t.Parent).DoubleSteps && !slices.ContainsFunc(t.Rays, func(r betza.Ray) bool { return r.Rows > 2 }) {
		from, crop = board.At(4, 1), []string{"c1", "g5"}
	}
	if slices.ContainsFunc(t.Rays, func(r betza.Ray) bool {
		long, _ := shape(r)
		return long > 2 || long > 1 && r.Range > 1 || r.Range > 2 && r.Range < betza.Unlimited || hops(r)
	}) {
		from, crop = board.At(3, 3), nil
	}
	friends, enemies := scenery(t, from)
	letters, occupied := w.compiled.Variant.Pieces.Letter, friends|enemies|from.Bit()
	moves := t.Steps(board.White, from, occupied)
	if ahead := from + 16; w.doubleSteps(t) && from.Rank() == 1 && moves.Has(from+8) && !occupied.Has(ahead) {
		moves |= ahead.Bit()
	}
	pieces := map[board.Square]byte{from: t.Letter}
	for s := range (friends | enemies).Squares() {
		piece := board.Piece{Role: board.Pawn, Colour: board.White}
		if enemies.Has(s) {
			piece.Colour = board.Black
		}
		pieces[s] = letters(piece)
	}
	if king := (from - 10); t.Swaps && !occupied.Has(king) {
		pieces[king], moves = letters(board.Piece{Role: board.King}), t.Steps(board.White, from, occupied|king.Bit())|king.Bit()
	}
	return &Diagram{
		Board: boardField(pieces), From: from.String(), Crop: crop,
		Moves: names(moves), Captures: names(t.Attacks(board.White, from, occupied) & enemies),
	}
}

// onFullBoard returns a type as it moves with no edge or hole nearby.
func (w writer) onFullBoard(t *board.PieceType) *board.PieceType {
	if w.compiled.Start.Shape() == board.FullBoard {
		return t
	}
	set := w.Set
	set.Chess.Start, set.Chess.Holes = rules.StartStandard, nil
	return set.Variant().Pieces.Type(t.Role)
}

func hops(r betza.Ray) bool { return r.Way == betza.Cannon || r.Way == betza.Grasshopper }

// scenery places a friend in the way of the first few hops, and an enemy wherever a piece can
// only capture. Failing those, one enemy shows that it captures as it moves.
func scenery(t *board.PieceType, from board.Square) (friends, enemies board.Bitboard) {
	at := func(r betza.Ray, steps int) board.Bitboard {
		file, rank := from.File()+r.Files*steps, from.Rank()+r.Rows*steps
		if min(file, rank) < 0 || max(file, rank) > 7 {
			return 0
		}
		return board.At(file, rank).Bit()
	}
	for _, r := range t.Rays {
		switch {
		case hops(r) && friends.Count() < 2:
			if friends |= at(r, 2); r.Way == betza.Cannon {
				enemies |= at(r, 4)
			}
		case !hops(r) && r.Mode == betza.CaptureOnly:
			enemies |= at(r, min(r.Range, 2))
		}
	}
	if i := slices.IndexFunc(t.Rays, betza.Ray.Captures); friends|enemies == 0 && i >= 0 && t.Kind != board.King {
		enemies = at(t.Rays[i], min(t.Rays[i].Range, 2))
	}
	if i := slices.IndexFunc(t.Rays, func(r betza.Ray) bool { return r.Files == 0 && r.Mode == betza.MoveOrCapture }); t.Kind == board.Pawn && i >= 0 {
		enemies |= at(t.Rays[i], 1) // what a pawn can't usually do
	}
	return friends, enemies &^ friends
}

func names(squares board.Bitboard) (all []string) {
	for s := range squares.Squares() {
		all = append(all, s.String())
	}
	return all
}

// boardField writes the first field of a FEN, which need not be a legal position's.
func boardField(pieces map[board.Square]byte) string {
	var field []byte
	for rank := 7; rank >= 0; rank-- {
		for file := range 8 {
			switch letter, last := pieces[board.At(file, rank)], len(field)-1; {
			case letter != 0:
				field = append(field, letter)
			case file > 0 && field[last] < '8':
				field[last]++
			default:
				field = append(field, '1')
			}
		}
		field = append(field, '/')
	}
	return string(field[:len(field)-1])
}

// letterRows draws a FEN's first field in its own letters, with dots for the empty squares.
func letterRows(field string) string {
	field = strings.NewReplacer("[]", "", "[", "/[").Replace(field)
	for n := 1; n <= 8; n++ {
		field = strings.ReplaceAll(field, strconv.Itoa(n), strings.Repeat(".", n))
	}
	return "    " + strings.ReplaceAll(field, "/", "\n    ") + "\n"
}
