// Package opening is the step before the first move of Advanced Chess, in which
// each player gives some pawns the opening rank: "veterans cdef", or "veterans -".
package opening

import (
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Word starts the action.
const Word = "veterans"

// Most returns how many pawns each player may choose, in a game that has the step.
func Most(set rules.Set) int { return set.Advanced.OpeningVeterans }

// Action returns the action that chooses some pawns, which stand on one row.
func Action(pawns board.Bitboard) string {
	if pawns == 0 {
		return Word + " -"
	}
	action := Word + " "
	for square := range pawns.Squares() {
		action += square.String()[:1]
	}
	return action
}

// Pawns returns the squares that an action chooses for a side, and whether it names
// at most so many files, each once. The files may come in any order.
func Pawns(action string, side board.Colour, most int) (pawns board.Bitboard, ok bool) {
	files, ok := strings.CutPrefix(action, Word+" ")
	for i, file := range "abcdefgh" {
		if strings.ContainsRune(files, file) {
			pawns |= board.At(i, 1).For(side).Bit()
		}
	}
	return pawns, ok && (files == "-" || files != "" && len(files) == pawns.Count()) && pawns.Count() <= most
}
