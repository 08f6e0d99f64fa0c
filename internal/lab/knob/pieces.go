package knob

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// pieceKnobs lists how each piece moves, and what each rank adds and how it is earned.
func pieceKnobs(set rules.Set) (knobs []Knob) {
	for t := range set.Variant().Pieces.All() {
		name, table, group := prose.Capital(t.String()), "pieces.*.", " piece"
		if t.Ranked() {
			table, group = "ranks.*.", " rank"
		}
		for _, key := range rules.Keys() {
			field, inTable := strings.CutPrefix(key.Path, table)
			if !inTable || !bearsOnPlay(field, t) {
				continue
			}
			k := plainKnob(set, key, strings.Replace(key.Path, "*", t.Name, 1), name+": "+strings.ToLower(key.Label), name+group)
			switch k.ofPiece = true; field {
			case "moves", "adds":
				k.Values = strongerMoves(k.Value, t)
			case "prey":
				k.Values = slices.Compact([]string{board.AnyPrey, k.Value, board.Officers})
			}
			k.Values = slices.DeleteFunc(k.Values, func(value string) bool {
				_, err := k.Turn(set, value)
				return err != nil
			})
			if len(k.Values) > 1 {
				knobs = append(knobs, k)
			}
		}
	}
	return knobs
}

func bearsOnPlay(field string, t *board.PieceType) bool {
	return slices.Contains([]string{"moves", "adds", "swap", "earned"}, field) ||
		field == "row" && t.Earned == board.ByRow || field == "prey" && t.Earned == board.ByCapture
}

// strongerMoves returns some moves as they are, and then with each short leap that the piece lacks.
func strongerMoves(moves string, t *board.PieceType) []string {
	values := []string{moves}
	for _, leap := range []string{"W", "F", "D", "N"} {
		if rays, _ := betza.Parse(leap); len(betza.Without(rays, t.Rays)) > 0 {
			values = append(values, strings.TrimSpace(moves+" "+leap))
		}
	}
	return values
}
