package puzzle

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// WithCards returns the puzzle that a board and a hand hold, if the shortest mate
// within the turn takes at most [Longest] cards, and only one order of actions gives
// it. The hand is the whole deck, so nothing depends on the luck of a draw.
func WithCards(p board.Position, hand map[string]int) (Puzzle, bool) {
	puzzle := Puzzle{FEN: p.FEN(), Hand: hand}
	state := deck.New(compile.Valid(puzzle.Rules(rules.BaseDeck)).Deck, p)
	state.ShuffleWith(rand.New(rand.NewPCG(0, 0)))
	for puzzle.Length = 1; puzzle.Length <= Longest; puzzle.Length++ {
		if mates := matingChains(&state, puzzle.Length); len(mates) > 0 {
			puzzle.ID, puzzle.Solution = puzzle.name(), mates[0]
			return puzzle, len(mates) == 1
		}
	}
	return Puzzle{}, false
}

// matingChains lists the ways to mate in so many more actions, and stops at two.
func matingChains(s *deck.State, left int) (found [][]string) {
	for _, a := range s.Legal(nil) {
		if a.Card == deck.NoCard || left == 1 && !a.ChangesBoard() {
			continue
		}
		after := *s
		after.Apply(a)
		switch {
		case after.Ending.Reason == board.Checkmate:
			found = append(found, []string{s.Write(a)})
		case left > 1 && !after.Ending.Over() && after.Turn.Actions > 0 && !after.Frozen():
			for _, rest := range matingChains(&after, left-1) {
				found = append(found, slices.Insert(rest, 0, s.Write(a)))
			}
		}
		if len(found) > 1 {
			break
		}
	}
	return found
}
