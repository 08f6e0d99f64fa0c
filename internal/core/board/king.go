package board

import "github.com/houserook/houserook/internal/core/betza"

// kingMoves appends every move that takes the king somewhere: its own, castling and swaps.
func (p *Position) kingMoves(list []Move, l *limits) []Move {
	list = p.kingSteps(list, l.king, p.kingTargets(l))
	if p.castling != 0 {
		list = p.castlingMoves(list)
	}
	if p.variant.Pieces.swappers != 0 {
		list = p.swapMoves(list, l.king, true)
	}
	return list
}

// swapMoves appends the swaps with a king; if it is guarded, only those that take it to safety.
func (p *Position) swapMoves(list []Move, king Square, guarded bool) []Move {
	if p.checkers != 0 && p.variant.NoSwapInCheck {
		return list
	}
	for s := range (p.special & p.sides[p.turn] &^ p.stacked &^ p.kinds[Pawn]).Squares() {
		if p.variant.Pieces.swappers.Has(p.Role(s)) && (!guarded || p.Attackers(s, p.turn.Other(), p.Occupied()) == 0) {
			list = append(list, newMove(s, king)|swapMove)
		}
	}
	return list
}

// kingTargets returns the squares that the king could go to, if they were safe.
func (p *Position) kingTargets(l *limits) Bitboard {
	if !p.special.Has(l.king) {
		return KingAttacks(l.king) & (l.empty | l.prey)
	}
	t, occupied := p.TypeAt(l.king), p.Occupied()
	if t.waryRays == nil {
		return t.Steps(p.turn, l.king, occupied)&l.empty | t.Attacks(p.turn, l.king, occupied)&l.prey
	}
	var targets Bitboard
	for _, ray := range t.safeRays {
		targets |= p.rayTargets(ray, l)
	}
	for _, ray := range t.waryRays {
		targets |= p.shortOfAttack(ray, l.king, p.rayTargets(ray, l))
	}
	return targets
}

func (p *Position) rayTargets(ray betza.Ray, l *limits) (set Bitboard) {
	w := walkOf(ray, p.turn).within(p.variant.Pieces.walls)
	reached := w.targets(l.king, p.Occupied())
	if ray.Moves() {
		set |= reached & l.empty
	}
	if ray.Captures() {
		set |= reached & l.prey
	}
	return set
}

// shortOfAttack drops the targets of a king's ray that lie beyond an attacked square, with the king lifted off the board.
func (p *Position) shortOfAttack(ray betza.Ray, king Square, targets Bitboard) Bitboard {
	step, lifted := stepOf(ray, p.turn), p.Occupied()&^king.Bit()
	var passed Bitboard
	for s := step.from(king, 1); s != NoSquare && targets&^passed != 0 && p.Threats(s, p.turn.Other(), lifted) == 0; s = step.from(s, 1) {
		passed |= s.Bit()
	}
	return targets & passed
}

// kingSteps appends the king's moves to those of the targets where it is safe.
func (p *Position) kingSteps(list []Move, from Square, targets Bitboard) []Move {
	lifted := p.Occupied() &^ from.Bit()
	for to := range targets.Squares() {
		if p.Attackers(to, p.turn.Other(), lifted) == 0 {
			list = append(list, newMove(from, to))
		}
	}
	return list
}
