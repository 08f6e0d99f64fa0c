package board

import "slices"

// anyMoves is the plain generator. It covers every rule, stacks, shields and
// declined ranks among them.
func (p *Position) anyMoves(list []Move) []Move {
	start := len(list)
	limits := p.limits()
	if limits.answers != 0 {
		for from := range (p.sides[p.turn] &^ p.kinds[King]).Squares() {
			list = p.pieceMoves(list, from, &limits)
		}
		if threats := p.oddThreats(limits.king); threats != 0 {
			list = p.dropUnsafe(list, start, threats)
		}
	}
	if p.enPassant != NoSquare {
		list = p.enPassantMoves(list)
	}
	list = p.kingMoves(list, &limits)
	if p.variant.Declare {
		list = p.declinedMoves(list, start)
	}
	return list
}

// limits is what the safety of the king, and the shields, leave to the side to move.
type limits struct {
	king    Square
	empty   Bitboard // the empty squares, or none if only noisy moves are wanted
	prey    Bitboard // the enemy pieces that may be captured
	hosts   Bitboard // the own pieces that may be stacked on
	answers Bitboard // where a move must end to answer the check, if any
	pinned  Bitboard
	pinners Bitboard
}

func (p *Position) limits() limits {
	us, them := p.sides[p.turn], p.sides[p.turn.Other()]
	l := limits{king: p.King(p.turn), prey: them &^ p.kinds[King] &^ p.holdingShields(), empty: ^p.Occupied()}
	if p.variant.Stacking {
		l.hosts = us &^ p.kinds[King] &^ p.stacked
	}
	l.answers = p.answers(l.king)
	p.findPins(&l)
	return l
}

// findPins finds those by orthodox slides. Any others are left to [Position.dropUnsafe].
func (p *Position) findPins(l *limits) {
	us, them := p.sides[p.turn], p.sides[p.turn.Other()]
	sliders := RookAttacks(l.king, them|p.walls)&(p.kinds[Rook]|p.kinds[Queen]) |
		BishopAttacks(l.king, them|p.walls)&(p.kinds[Bishop]|p.kinds[Queen])
	for s := range (sliders & them &^ p.unorthodox).Squares() {
		if screen := Between(l.king, s) & us; screen != 0 && !screen.Several() {
			l.pinned |= screen
			l.pinners |= s.Bit()
		}
	}
}

// answers returns where a move must end to answer every check. A check that
// [Position.oddThreats] knows of may leave it anywhere, to be tried on the board.
func (p *Position) answers(king Square) Bitboard {
	answers := Everywhere
	for set := p.checkers; set != 0; set &= set - 1 {
		switch from := set.First(); {
		case !p.special.Has(from):
			answers &= from.Bit() | Between(king, from)
		case p.TypeAt(from).attacks[p.turn.Other()&1].at[from&63].leaps.Has(king):
			answers &= from.Bit()
		case !p.oddThreats(king).Has(from):
			answers &= from.Bit() | Between(king, from)
		}
	}
	return answers
}

// oddThreats returns the enemy pieces that might attack the king of the side to move
// by a way that can be blocked, and is no orthodox slide: a nightrider's, say, or a cannon's.
func (p *Position) oddThreats(king Square) Bitboard {
	them := p.turn.Other() & 1
	if special := p.special & p.sides[them]; special != 0 {
		return special & p.variant.Pieces.blockableOrigins[them][king&63]
	}
	return 0
}

// dropUnsafe tries the moves from list[start:] that could matter to those threats, and drops any that leave the king attacked.
func (p *Position) dropUnsafe(list []Move, start int, threats Bitboard) []Move {
	king, them, occupied := p.King(p.turn), p.turn.Other(), p.Occupied()
	var ways Bitboard
	for from := range threats.Squares() {
		ways |= p.TypeAt(from).attacks[them].way(from, king)
	}
	if p.checkers != 0 {
		ways = Everywhere
	}
	safe := slices.DeleteFunc(list[start:], func(m Move) bool {
		left, to := m.From().Bit(), m.To().Bit()
		if !m.Carries() {
			left &^= p.stacked
		}
		return (left|to)&ways != 0 && p.Attackers(king, them, occupied&^left|to)&^to != 0
	})
	return list[:start+len(safe)]
}

// lane returns where the piece on from may go without exposing its king. For a
// pinned piece that is less than the whole line: a special one could leap out of it.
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
	t, occupied := p.TypeAt(from), p.Occupied()
	attacks := t.Attacks(p.turn, from, occupied)
	steps, doubleStep := attacks, Bitboard(0)
	if t.steps != t.attacks {
		steps = t.Steps(p.turn, from, occupied)
	}
	empty := l.empty
	if t.Kind == Pawn {
		steps, doubleStep = p.pawnSteps(t, from, steps)
		empty |= p.FarRow(p.turn) &^ occupied
	}
	targets := ((steps|doubleStep)&empty | attacks&(l.prey|l.hosts)) & l.answers

	if !p.stacked.Has(from) {
		return p.appendMoves(list, from, targets&l.lane(from), 0, l)
	}
	// Stepping off a stack leaves the square filled, so no pin can hinder it.
	list = p.appendMoves(list, from, targets, 0, l)
	targets &= l.lane(from) &^ l.hosts &^ doubleStep
	if p.Type(p.Covered(from)).Kind == Pawn {
		targets &^= p.EndRows()
	}
	return p.appendMoves(list, from, targets, carryBit, l)
}

func (p *Position) appendMoves(list []Move, from Square, targets Bitboard, flags Move, l *limits) []Move {
	if far := targets & p.FarRow(p.turn); far != 0 && p.kinds[Pawn].Has(from) {
		targets &^= far
		for to := range far.Squares() {
			least := Knight
			if l.empty == 0 && !l.prey.Has(to) {
				least = Queen
			}
			list = p.appendPromotions(list, newMove(from, to)|flags, least)
		}
	}
	for ; targets != 0; targets &= targets - 1 {
		list = append(list, newMove(from, targets.First())|flags)
	}
	return list
}
