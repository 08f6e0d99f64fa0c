package board

import "slices"

// StandardStart is the number of the usual start position among those of Chess960.
const StandardStart = 518

// Starts is how many start positions Chess960 has.
const Starts = 960

// Start returns a start position by its Chess960 number. Any but
// [StandardStart] needs a variant with Chess960 set.
func Start(number int, v Variant) Position {
	p := emptyPosition(v)
	for file, role := range backRank(number) {
		for _, c := range [...]Colour{White, Black} {
			p.put(c, role, At(file, 0).For(c))
			p.put(c, Pawn, At(file, 1).For(c))
		}
	}
	p.castlers = [2]Square{p.OfKind(White, King).First(), p.OfKind(Black, King).First()}
	if !v.NoCastling {
		p.castling = p.OfKind(White, Rook) | p.OfKind(Black, Rook)
	}
	p.forgetCastlers()
	p.findCheckers()
	p.hash = p.FreshHash()
	return p
}

func emptyPosition(v Variant) Position {
	if v.Pieces == nil {
		v.Pieces = chessPieces()
	}
	return Position{
		variant: v, walls: v.Pieces.walls, enPassant: NoSquare, castlers: [2]Square{NoSquare, NoSquare},
		moveNumber: 1, unchecked: [2]bool{v.Advanced, v.Advanced},
	}
}

// backRank follows Scharnagl's numbering. From the lowest digit up, the number
// places the light bishop, the dark bishop, the queen and the pair of knights;
// the king goes between the rooks on the three files left.
func backRank(number int) [8]Role {
	var rank [8]Role
	rank[number%4*2+1] = Bishop
	rank[number/4%4*2] = Bishop

	rest := []Role{Rook, King, Rook}
	knights := [10][2]int{{0, 1}, {0, 2}, {0, 3}, {0, 4}, {1, 2}, {1, 3}, {1, 4}, {2, 3}, {2, 4}, {3, 4}}[number/96]
	rest = slices.Insert(rest, knights[0], Knight)
	rest = slices.Insert(rest, knights[1], Knight)
	rest = slices.Insert(rest, number/16%6, Queen)
	for file := range rank {
		if rank[file] == NoRole {
			rank[file], rest = rest[0], rest[1:]
		}
	}
	return rank
}

// HomeKind returns the kind of c's piece that the standard setup has on s, or [NoRole].
func HomeKind(c Colour, s Square) Role {
	switch s.For(c).Rank() {
	case 0:
		return [8]Role{Rook, Knight, Bishop, Queen, King, Bishop, Knight, Rook}[s.File()]
	case 1:
		return Pawn
	default:
		return NoRole
	}
}
