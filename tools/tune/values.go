package main

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"strconv"
	"strings"

	"github.com/houserook/houserook/internal/computer/engine"
	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

// An appraisal finds what each role is worth in play. No one weight says that,
// since a piece also counts for its square, its moves and its threats. So each
// piece is taken off the board, or stripped of its rank, to see what is lost.
type appraisal struct {
	evaluator *eval.Evaluator
	lost      [board.RoleLimit]float64
	seen      [board.RoleLimit]float64
}

// lopsided keeps out positions, where a piece more or less matters little.
const lopsided = 0.25

func (a *appraisal) add(s engine.Sample) {
	p := &s.Position
	if math.Abs(s.Outlook-0.5) > lopsided {
		return
	}
	value := a.evaluator.Evaluate(p)
	for square := range p.Side(p.Turn()).Squares() {
		role, lesser := p.Role(square), board.NoRole
		if t := p.Type(role); t.Ranked() {
			lesser = t.Kind
		}
		if without, err := withRole(p, square, lesser); err == nil { // a board needs its king
			a.lost[role] += float64(value - a.evaluator.Evaluate(&without))
			a.seen[role]++
		}
	}
}

var emptyRun = regexp.MustCompile(`\.+`)

// withRole returns p with another role of the same colour on a square, or with nothing there.
func withRole(p *board.Position, square board.Square, role board.Role) (board.Position, error) {
	rows := make([]string, p.Shape().Rows)
	for s := range p.Shape().Squares().Squares() {
		piece := p.Piece(s)
		if s == square {
			piece.Role = role
		}
		letter := "."
		if piece.Role != board.NoRole {
			letter = string(p.PieceSet().Letter(piece))
		}
		rows[len(rows)-1-s.Rank()] += letter
	}
	field := emptyRun.ReplaceAllStringFunc(strings.Join(rows, "/"), func(run string) string { return strconv.Itoa(len(run)) })
	_, rest, _ := strings.Cut(p.FEN(), " ")
	return board.ParseFEN(field+" "+rest, *p.Variant())
}

// print gives each role's worth in pawns. A rank's is what it adds to its plain kind.
func (a *appraisal) print(out io.Writer, set *board.PieceSet) {
	pawn := a.lost[board.Pawn] / a.seen[board.Pawn]
	for t := range set.All() {
		role, format := t.Role, "%-10v  %5.2f  (%.0f seen)\n"
		if t.Ranked() {
			format = "%-10v  %+5.2f  (%.0f seen)\n"
		}
		if a.seen[role] > 0 {
			fmt.Fprintf(out, format, t.Name, a.lost[role]/a.seen[role]/pawn, a.seen[role])
		}
	}
}
