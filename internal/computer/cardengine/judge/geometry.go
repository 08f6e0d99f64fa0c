package judge

import "github.com/houserook/houserook/internal/core/board"

const (
	notA  = ^board.Bitboard(0x0101010101010101)
	notH  = ^board.Bitboard(0x8080808080808080)
	notAB = ^board.Bitboard(0x0303030303030303)
	notGH = ^board.Bitboard(0xc0c0c0c0c0c0c0c0)
)

// Spread returns the squares that plain pieces of one kind attack from a set of squares.
func Spread(kind board.Role, c board.Colour, from, occupied board.Bitboard) (to board.Bitboard) {
	switch kind {
	case board.Pawn:
		return sideways(from.Forward(c))
	case board.Knight:
		one, two := sideways(from), from&notAB>>2|from&notGH<<2
		return one<<16 | one>>16 | two<<8 | two>>8
	case board.King:
		row := from | sideways(from)
		return sideways(from) | row<<8 | row>>8
	}
	for ; from != 0; from &= from - 1 {
		if kind != board.Rook {
			to |= board.BishopAttacks(from.First(), occupied)
		}
		if kind != board.Bishop {
			to |= board.RookAttacks(from.First(), occupied)
		}
	}
	return to
}

func sideways(set board.Bitboard) board.Bitboard { return set&notA>>1 | set&notH<<1 }

// pawnPushes returns where c's pawns can step.
func pawnPushes(c board.Colour, pawns, occupied board.Bitboard) board.Bitboard {
	single := pawns.Forward(c) &^ occupied
	return single | (single&board.RankSquares(c, 2)).Forward(c)&^occupied
}

// checkSquares returns, for each kind, where a plain piece of c's would give check.
func checkSquares(p *board.Position, c board.Colour) (squares [board.King + 1]board.Bitboard) {
	king := p.King(c.Other())
	squares[board.Pawn] = board.PawnAttacks(c.Other(), king)
	squares[board.Knight] = board.KnightAttacks(king)
	squares[board.Bishop] = board.BishopAttacks(king, p.Occupied())
	squares[board.Rook] = board.RookAttacks(king, p.Occupied())
	squares[board.Queen] = squares[board.Bishop] | squares[board.Rook]
	return squares
}

// apart counts a king's steps between two squares, and a little more for those that are diagonal.
func apart(a, b board.Square) float64 {
	files, ranks := max(a.File()-b.File(), b.File()-a.File()), max(a.Rank()-b.Rank(), b.Rank()-a.Rank())
	return float64(max(files, ranks)) + float64(min(files, ranks))/4
}

// offCentre returns how far a square is from the four middle ones.
func offCentre(s board.Square) (files, ranks int) {
	return max(3-s.File(), s.File()-4), max(3-s.Rank(), s.Rank()-4)
}

func count(set board.Bitboard) float64 { return float64(set.Count()) }
