package board

import "slices"

// UsualMoves is room for the moves of any position that a game of chess can
// reach. Stacks, declined ranks or a crowded start position can exceed it.
const UsualMoves = 256

// Moves appends the legal moves to list. It allocates only if list is too short.
func (p *Position) Moves(list []Move) []Move {
	if p.variant.Extras != nil {
		return p.extraMoves(list, true)
	}
	return p.usualMoves(list)
}

// usualMoves appends the moves of a side that guards its king in the usual way.
func (p *Position) usualMoves(list []Move) []Move {
	if !p.simple() {
		return p.anyMoves(list)
	}
	start := len(list)
	list = p.simpleMoves(list, true)
	if p.variant.Declare {
		list = p.declinedMoves(list, start)
	}
	return list
}

// NoisyMoves appends the legal moves that [Position.IsNoisy], without their :decline forms.
func (p *Position) NoisyMoves(list []Move) []Move {
	start := len(list)
	switch {
	case p.variant.Extras != nil:
		list = p.extraMoves(list, false)
	case p.simple():
		return p.simpleMoves(list, false)
	default:
		list = p.anyMoves(list)
	}
	noisy := slices.DeleteFunc(list[start:], func(m Move) bool { return m.Declines() || !p.IsNoisy(m) })
	return list[:start+len(noisy)]
}

// HasMoves reports whether the side to move has a legal move.
func (p *Position) HasMoves() bool {
	if x := p.variant.Extras; x == nil && p.hasEasyMove() || x != nil && p.hasEasyExtraMove() {
		return true
	}
	var buffer [UsualMoves]Move
	return len(p.Moves(buffer[:0])) > 0
}

// hasEasyMove looks for a pawn's push or a king's step.
func (p *Position) hasEasyMove() bool {
	king := p.King(p.turn)
	pushes := (p.Pieces(p.turn, Pawn) &^ p.unorthodox &^ p.Pinned(p.turn)).Forward(p.turn) &^ p.Occupied()
	if p.checkers == 0 && pushes != 0 && p.oddThreats(king) == 0 {
		return true
	}
	for to := range (KingAttacks(king) &^ p.Occupied()).Squares() {
		if !p.unorthodox.Has(king) && p.Attackers(to, p.turn.Other(), p.Occupied()&^king.Bit()) == 0 {
			return true
		}
	}
	return false
}

// hasEasyExtraMove is hasEasyMove under extra rules. With no king to guard, any piece's step will do.
func (p *Position) hasEasyExtraMove() bool {
	x := p.variant.Extras
	if x.NoChecks || x.PromoteToLost || p.DuckDue() || p.Decided().Over() {
		return false
	}
	if p.King(p.turn) != NoSquare {
		return p.guardsKing() && p.hasEasyMove()
	}
	for s := range p.sides[p.turn].Squares() {
		if p.TypeAt(s).Steps(p.turn, s, p.Occupied())&^p.FarRow(p.turn)&^p.enPassant.Bit() != 0 {
			return true
		}
	}
	return false
}

// simple reports whether the position has neither stacks nor shields to think of.
func (p *Position) simple() bool { return !p.variant.Stacking && p.shields|p.stacked == 0 }

// simpleMoves is the fast generator. It works on whole sets of pieces, and
// leaves only the pinned and the unusual ones to the plain generator's way.
func (p *Position) simpleMoves(list []Move, quiets bool) []Move {
	us, occupied := p.sides[p.turn&1], p.Occupied()
	l := limits{king: p.King(p.turn), prey: p.Side(p.turn.Other()) &^ p.kinds[King], empty: ^occupied}
	l.answers = p.answers(l.king)
	if !quiets {
		l.empty = 0
	}

	if l.answers != 0 {
		start, pinned := len(list), p.Pinned(p.turn)
		if pinned != 0 {
			p.findPins(&l)
		}
		single := pinned
		if special := p.special & us &^ pinned &^ p.kinds[King]; special != 0 {
			list, special = p.addedMoves(list, special, &l)
			single |= special
		}
		for set := single; set != 0; set &= set - 1 {
			list = p.pieceMoves(list, set.First(), &l)
		}
		list = p.pawnMoves(list, us&^single&p.kinds[Pawn], &l, quiets)
		list = p.officerMoves(list, us&^single, (l.prey|l.empty)&l.answers, occupied)
		if threats := p.oddThreats(l.king); threats != 0 {
			list = p.dropUnsafe(list, start, threats)
		}
	}
	if p.enPassant != NoSquare {
		list = p.enPassantMoves(list)
	}
	if quiets {
		return p.kingMoves(list, &l)
	}
	return p.kingSteps(list, l.king, p.kingTargets(&l))
}

// officerMoves appends the moves to targets of the knights, bishops, rooks and queens in a set.
func (p *Position) officerMoves(list []Move, set, targets, occupied Bitboard) []Move {
	for from := range (set & p.kinds[Knight]).Squares() {
		list = appendFrom(list, from, KnightAttacks(from)&targets)
	}
	for from := range (set & (p.kinds[Bishop] | p.kinds[Queen])).Squares() {
		list = appendFrom(list, from, BishopAttacks(from, occupied)&targets)
	}
	for from := range (set & (p.kinds[Rook] | p.kinds[Queen])).Squares() {
		list = appendFrom(list, from, RookAttacks(from, occupied)&targets)
	}
	return list
}

func appendFrom(list []Move, from Square, targets Bitboard) []Move {
	for ; targets != 0; targets &= targets - 1 {
		list = append(list, newMove(from, targets.First()))
	}
	return list
}

// pawnMoves appends the orthodox moves of pawns that are not pinned, en passant aside.
func (p *Position) pawnMoves(list []Move, pawns Bitboard, l *limits, quiets bool) []Move {
	us, up := p.turn, 8-16*int(p.turn)
	empty, prey := ^p.Occupied(), l.prey&l.answers

	ahead := pawns.Forward(us)
	west, east, single := ahead&notFileA>>1&prey, ahead&notFileH<<1&prey, ahead&empty&l.answers
	double := ((pawns & p.DoubleStepSquares(us)).Forward(us) & empty).Forward(us) & empty & l.answers
	far := p.FarRow(us)
	if (west|east|single|double)&far == 0 {
		list = appendSteps(appendSteps(list, west, up-1), east, up+1)
		if !quiets {
			return list
		}
		return appendSteps(appendSteps(list, single, up), double, 2*up)
	}
	list = p.appendPawns(p.appendPawns(list, west, up-1, Knight), east, up+1, Knight)
	if !quiets {
		return p.appendPawns(p.appendPawns(list, single&far, up, Queen), double&far, 2*up, Queen)
	}
	return p.appendPawns(p.appendPawns(list, single, up, Knight), double, 2*up, Knight)
}

// appendPawns is appendSteps for forward moves, which on the far rank promote to the roles from least up.
func (p *Position) appendPawns(list []Move, targets Bitboard, step int, least Role) []Move {
	for far := targets & p.FarRow(p.turn); far != 0; far &= far - 1 {
		list = p.appendPromotions(list, newMove(far.First()-Square(step), far.First()), least)
	}
	return appendSteps(list, targets&^p.FarRow(p.turn), step)
}

// appendSteps appends a move to each target, from the square so many before it.
func appendSteps(list []Move, targets Bitboard, step int) []Move {
	for ; targets != 0; targets &= targets - 1 {
		to := targets.First()
		list = append(list, newMove(to-Square(step), to))
	}
	return list
}
