package board

// guardsKing reports whether the side to move must keep a king out of attack in the usual way.
func (p *Position) guardsKing() bool {
	return p.variant.Extras == nil || p.King(p.turn) != NoSquare && !p.variant.Extras.Explosions
}

// unguardedMoves appends the moves of the pieces with no thought of check. That is all of them for a side with
// no royal king. Under explosions, where pins and answers work otherwise, each is then tried on the board.
func (p *Position) unguardedMoves(list []Move, quiets bool) []Move {
	start, us, kings := len(list), p.turn, p.OfKind(p.turn, King)
	l := limits{king: p.King(us), answers: Everywhere, empty: ^p.Occupied()}
	l.prey = p.sides[us.Other()] &^ p.kinds[King] &^ p.holdingShields()
	if p.variant.Stacking {
		l.hosts = p.sides[us] &^ kings &^ p.stacked
	}
	others := p.sides[us] &^ kings
	if p.simple() {
		if !quiets {
			l.empty = 0
		}
		plain := others &^ p.special
		list = p.pawnMoves(list, plain&p.kinds[Pawn], &l, quiets)
		list = p.officerMoves(list, plain, l.prey|l.empty, p.Occupied())
		others &^= plain
	}
	for from := range others.Squares() {
		list = p.pieceMoves(list, from, &l)
	}
	if p.enPassant != NoSquare {
		list = p.enPassantMoves(list)
	}

	if l.king != NoSquare {
		list = appendFrom(list, l.king, p.kingTargets(&l)&l.empty)
	} else {
		l.hosts = 0
		for from := range kings.Squares() {
			list = p.pieceMoves(list, from, &l)
		}
	}
	list = p.castlingMoves(list)
	for king := range kings.Squares() {
		list = p.swapMoves(list, king, false)
	}
	if p.variant.Declare {
		list = p.declinedMoves(list, start)
	}
	return list
}
