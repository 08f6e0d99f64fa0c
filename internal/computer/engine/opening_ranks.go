package engine

import (
	"cmp"
	"context"
	"slices"

	"github.com/houserook/houserook/internal/computer/engine/eval"
	"github.com/houserook/houserook/internal/core/board"
)

// shortlist is how many choices of pawns are searched.
const shortlist = 8

// ChooseOpeningRanks returns the pawns, at most so many, that side should give the
// opening rank. It lists the choices that the evaluation likes best, and shares a
// move's nodes among them.
func ChooseOpeningRanks(ctx context.Context, p board.Position, side board.Colour, most int, endings board.Endings, level int, seed uint64) board.Bitboard {
	type choice struct {
		squares board.Bitboard
		after   board.Position
		score   Score
	}
	forSide := func(s Score) Score {
		if p.Turn() != side {
			return -s
		}
		return s
	}
	l, evaluator := levelOf(level), eval.ForGame(&p, endings, nil)
	liking := func(squares board.Bitboard) Score {
		return Score(scramble(scramble(seed)^uint64(squares)) % uint64(l.taste+1))
	}

	var choices []choice
	pawns := p.Pieces(side, board.Pawn) &^ p.Special() & board.RankSquares(side, 1)
	for _, squares := range subsets(pawns, min(max(most, 0), pawns.Count())) {
		c := choice{squares: squares, after: p}
		c.after.GiveOpeningRank(side, squares)
		c.score = forSide(Score(evaluator.Evaluate(&c.after))) + liking(squares)
		choices = append(choices, c)
	}
	byScore := func(a, b choice) int { return cmp.Compare(b.score, a.score) }
	slices.SortStableFunc(choices, byScore)
	choices = choices[:min(len(choices), shortlist)]

	engine := New(Options{TableBytes: TableBytes(level)})
	for i := range choices {
		c := &choices[i]
		result := engine.Search(ctx, Request{Position: c.after, Endings: endings, Limits: Limits{Nodes: l.nodes / (2 * shortlist)}})
		if len(result.Lines) > 0 {
			c.score += forSide(result.Lines[0].Score)
		}
	}
	return slices.MinFunc(choices, byScore).squares
}

// subsets lists the ways to take so many squares from a set.
func subsets(set board.Bitboard, size int) []board.Bitboard {
	var all []board.Bitboard
	for part := set; ; part = (part - 1) & set {
		if part.Count() == size {
			all = append(all, part)
		}
		if part == 0 {
			return all
		}
	}
}
