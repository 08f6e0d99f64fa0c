package eval

import (
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"sync"

	"github.com/houserook/houserook/internal/core/board"
)

// The things about a piece that a [Refinement] weighs.
const (
	itsValue = iota
	itsCentrality
	itsAdvance
	Aspects
)

// A Refinement says what each role is worth beyond the weights and the estimates, in hundredths of
// a pawn: wherever it is, for each step that it stands from a corner, and for each row that it has come.
type Refinement [board.RoleLimit][Aspects]int

// Doubts returns by how much each aspect of a type's estimate may well be wrong.
func Doubts(t *board.PieceType) [Aspects]float64 {
	if t.Standard {
		return [...]float64{itsValue: 10 + float64(t.Value)/8, itsCentrality: 3, itsAdvance: 3}
	}
	return [...]float64{itsValue: 50 + float64(t.Value)/4, itsCentrality: 6, itsAdvance: 6}
}

// RefinementsFile holds the refinements of the presets, by [Fingerprint]. A game that its traits' weights were fitted on has null.
const RefinementsFile = "refinements.json"

var shippedRefinements = sync.OnceValue(func() (all map[string]*Refinement) {
	text, _ := shippedFiles.ReadFile("weights/" + RefinementsFile)
	if err := json.Unmarshal(text, &all); err != nil {
		panic(err)
	}
	return all
})

// ShippedRefinement returns the refinement of a game like a preset, which is nil if it needs none.
func ShippedRefinement(p *board.Position, endings board.Endings) (r *Refinement, ok bool) {
	r, ok = shippedRefinements()[Fingerprint(p, endings)]
	return r, ok
}

// Fingerprint describes what the worth of a game's pieces depends on: its board, its weights, and the pieces that are not standard.
func Fingerprint(p *board.Position, endings board.Endings) string {
	shape := p.Shape()
	words := slices.Concat([]string{fmt.Sprintf("%dx%d", shape.Files, shape.Rows)}, FilesOf(p, endings, board.White))
	if shape.Holes != 0 {
		words = append(words, fmt.Sprintf("holes=%x", uint64(shape.Holes)))
	}
	for t := range p.PieceSet().All() {
		if !t.Standard {
			words = append(words, fmt.Sprintf("%d=%d+%s", t.Role, t.Parent, t.Moves))
		}
	}
	return strings.Join(words, " ")
}

// Aspects returns how many times a position counts each number of a [Refinement] for White, less for Black.
func (e *Evaluator) Aspects(p *board.Position) (counts Refinement) {
	for c, sign := range [...]int{1, -1} {
		us := &e.armies[c]
		for s := range p.Side(us.colour).Squares() {
			for aspect, n := range us.aspects(s) {
				counts[p.Role(s)][aspect] += sign * n
			}
		}
		for kind := range p.Pocketed(us.colour).All() {
			counts[kind][itsValue] += sign * p.Pocket(us.colour, kind)
		}
	}
	return counts
}

func (g *ground) aspects(s board.Square) [Aspects]int {
	return [...]int{itsValue: 1, itsCentrality: g.centrality(s) - 3, itsAdvance: g.rank(s) - 2}
}
