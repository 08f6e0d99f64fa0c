package board

// anyMoves is the plain generator. It covers every rule, stacks, shields and
// declined ranks among them, and is the reference for the fast one.
func (p *Position) anyMoves(list []Move) []Move {
	start := len(list)
	limits := p.limits()
	if limits.answers != 0 {
		for from := range (p.sides[p.turn] &^ p.kinds[King]).Squares() {
			list = p.pieceMoves(list, from, &limits)
		}
	}
	list = p.enPassantMoves(list)
	list = p.kingMoves(list, &limits)
	if p.variant.Declare {
		list = p.declinedMoves(list, start)
	}
	return list
}

// limits is what the safety of the king, and the shields, leave to the side to move.
type limits struct {
	king    Square
	prey    Bitboard // the enemy pieces that may be captured
	hosts   Bitboard // the own pieces that may be stacked on
	answers Bitboard // where a move must end to answer the check, if any
	pinned  Bitboard
	pinners Bitboard
}

func (p *Position) limits() limits {
	us, them := p.sides[p.turn], p.sides[p.turn.Other()]
	l := limits{king: p.King(p.turn), prey: them &^ p.kinds[King] &^ p.holdingShields()}
	if p.variant.Stacking {
		l.hosts = us &^ p.kinds[King] &^ p.stacked
	}

	l.answers = p.answers(l.king)

	sliders := RookAttacks(l.king, them)&(p.kinds[Rook]|p.kinds[Queen]) |
		BishopAttacks(l.king, them)&(p.kinds[Bishop]|p.kinds[Queen])
	for s := range (sliders & them).Squares() {
		if screen := Between(l.king, s) & us; screen != 0 && !screen.Several() {
			l.pinned |= screen
			l.pinners |= s.Bit()
		}
	}
	return l
}

// answers returns where a move must end to answer the check, if there is one.
func (p *Position) answers(king Square) Bitboard {
	switch {
	case p.checkers == 0:
		return Everywhere
	case p.checkers.Several():
		return 0
	case p.checkers&p.kinds[Knight] != 0: // a Lancer leaps along a line, but can't be blocked
		return p.checkers
	default:
		return p.checkers | Between(king, p.checkers.First())
	}
}

// lane returns where the piece on from may go without exposing its king. For a
// pinned piece that is less than the whole line: a Lancer could leap out of it.
func (l *limits) lane(from Square) Bitboard {
	if l.pinned.Has(from) {
		for s := range l.pinners.Squares() {
			if lane := Between(l.king, s); lane.Has(from) {
				return lane | s.Bit()
			}
		}
	}
	return Everywhere
}

// pieceMoves appends the moves of any piece but the king, en passant and swaps aside.
func (p *Position) pieceMoves(list []Move, from Square, l *limits) []Move {
	role, occupied := p.Role(from), p.Occupied()
	attacks := p.variant.Attacks(Piece{role, p.turn}, from, occupied)
	steps, doubleStep := attacks, Bitboard(0)
	switch role.Kind() {
	case Pawn:
		steps, doubleStep = p.pawnSteps(from, role)
	case Knight:
		steps = KnightAttacks(from)
	}
	targets := ((steps|doubleStep)&^occupied | attacks&(l.prey|l.hosts)) & l.answers

	if !p.stacked.Has(from) {
		return p.appendMoves(list, from, targets&l.lane(from), 0)
	}
	// Stepping off a stack leaves the square filled, so no pin can hinder it.
	list = p.appendMoves(list, from, targets, 0)
	targets &= l.lane(from) &^ l.hosts &^ doubleStep
	if p.Covered(from).Kind() == Pawn {
		targets &^= endRanks
	}
	return p.appendMoves(list, from, targets, carryBit)
}

func (p *Position) appendMoves(list []Move, from Square, targets Bitboard, flags Move) []Move {
	if p.kinds[Pawn].Has(from) {
		far := targets & RankSquares(p.turn, 7)
		targets &^= far
		for to := range far.Squares() {
			list = p.appendPromotions(list, newMove(from, to)|flags)
		}
	}
	for ; targets != 0; targets &= targets - 1 {
		list = append(list, newMove(from, targets.First())|flags)
	}
	return list
}
