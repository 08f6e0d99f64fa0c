package sparring

import "github.com/houserook/houserook/internal/core/board"

// A won game, and each piece, in pawns.
const won = 80

var worth = [...]float64{board.Pawn: 1, board.Knight: 5, board.Bishop: 3, board.Rook: 4, board.Queen: 8, board.King: 0}

// score judges a board for one side, by material and by nearness to the enemy king.
func score(p *board.Position, ending board.Ending, us board.Colour) float64 {
	switch {
	case !ending.Over():
		return sideScore(p, us) - sideScore(p, us.Other())
	case !ending.Decisive:
		return 0
	case ending.Winner == us:
		return won
	default:
		return -won
	}
}

func sideScore(p *board.Position, c board.Colour) float64 {
	king, prey := p.King(c.Other()), p.Side(c.Other())&^p.Kind(board.Pawn)
	total := 0.0
	for kind := board.Pawn; kind < board.King; kind++ {
		total += worth[kind] * float64(p.Count(c, kind))
	}
	for rank := 2; rank < 7; rank++ {
		total += 0.012 * float64(rank*rank*(p.Pieces(c, board.Pawn)&board.RankSquares(c, rank)).Count())
	}
	for s := range (p.Side(c) &^ p.Kind(board.Pawn)).Squares() {
		files, ranks := s.File()-king.File(), s.Rank()-king.Rank()
		total -= 0.04 * float64(max(files, -files, ranks, -ranks))
		attacks := p.AttacksFrom(s, p.Occupied())
		total += 0.15*float64((attacks&prey).Count()) + 0.1*float64((attacks&board.KingAttacks(king)).Count())
	}
	return total
}
