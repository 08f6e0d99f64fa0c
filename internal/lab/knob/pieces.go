package knob

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// pieceKnobs lists how each piece moves, and what each rank adds and how it is earned.
func pieceKnobs(set rules.Set, l labeller) (knobs []Knob) {
	for t := range set.Variant().Pieces.All() {
		name := prose.Capital(message.Noun{English: t.String()}.In(l.Speaker...))
		table, group := "pieces.*.", l.Say("knob.piece", "Owner", name)
		if t.Ranked() {
			table, group = "ranks.*.", l.Say("knob.rank", "Owner", name)
		}
		for _, key := range rules.Keys() {
			field, inTable := strings.CutPrefix(key.Path, table)
			if !inTable || !bearsOnPlay(field, t) {
				continue
			}
			k := plainKnob(set, key, strings.Replace(key.Path, "*", t.Name, 1), l.key(name, key), group)
			switch k.ofPiece = true; field {
			case "moves", "adds":
				k.Values = append(strongerMoves(k.Value, t), weakerMoves(k.Value, t)...)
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

// weakerMoves returns the moves of an invented piece or rank without each of its leaps, with shorter rides, and forwards alone.
func weakerMoves(moves string, t *board.PieceType) (values []string) {
	const most = 8
	rays, _ := betza.Parse(moves)
	offer := func(change func(*betza.Ray) (keep bool)) {
		var kept []betza.Ray
		for _, ray := range rays {
			if change(&ray) {
				kept = append(kept, ray)
			}
		}
		text, err := betza.Format(betza.Tidy(kept))
		if err == nil && !t.Standard && len(kept) > 0 && len(betza.Without(rays, kept)) > 0 && !slices.Contains(values, text) {
			values = append(values, text)
		}
	}
	leap := func(r *betza.Ray) [2]int {
		files, rows := max(r.Files, -r.Files), max(r.Rows, -r.Rows)
		return [2]int{min(files, rows), max(files, rows)}
	}
	for _, same := range []bool{false, true} { // without one leap, and with it alone
		for _, ray := range rays {
			offer(func(r *betza.Ray) bool { return (leap(r) == leap(&ray)) == same })
		}
	}
	for _, reach := range []int{3, 1} {
		offer(func(r *betza.Ray) bool {
			r.Range = min(r.Range, reach)
			return true
		})
	}
	offer(func(r *betza.Ray) bool { return r.Rows > 0 })
	return values[:min(len(values), most)]
}
