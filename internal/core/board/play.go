package board

// Play makes a legal move. That gives the other side the turn, unless the mover has more to do in it.
func (p *Position) Play(m Move) {
	if x := p.variant.Extras; x != nil && x.LongTurns() {
		p.playInLongTurn(m)
	} else if _, passed := p.play(m); passed != NoSquare {
		p.offerEnPassant(passed)
	}
}

// play changes the board, and gives the other side the turn. It reports whether the
// mover earned a rank, and returns the square that a double step has passed over, if any.
func (p *Position) play(m Move) (ranked bool, passed Square) {
	us, from, to, extras := p.turn, m.From(), m.To(), p.variant.Extras
	passed = NoSquare
	if (to-from)&31 == 16 && p.kinds[Pawn].Has(from) && !m.Carries() && p.doubleStep(p.TypeAt(from), from).Has(to) {
		passed = (from + to) / 2
	}
	if p.enPassant != NoSquare {
		p.setEnPassant(NoSquare)
	}
	p.quiet++
	p.moveNumber += int32(us)

	lost := from.Bit() | to.Bit()
	if lost&p.kinds[King] != 0 { // by a king's move, or a swap
		lost |= p.sides[us&1]
	}
	if p.castling&lost != 0 {
		p.dropCastling(lost)
	}

	var taken Roles
	switch {
	case m&(sortBits|carryBit) == 0 && extras == nil && p.plain(from, to):
		taken = p.movePlain(from, to)
	case m.IsCastling():
		kingTo, rookTo := m.CastlingSquares()
		p.movePair(from, kingTo, to, rookTo)
	case m.IsSwap():
		p.movePair(from, to, to, from)
	case m.IsDrop():
		p.drop(m.Dropped(), to)
	default:
		taken = p.moveOne(m)
	}
	if extras != nil {
		p.afterMove(m, taken != 0)
	}

	var earned Bitboard
	earning := p.variant.Advanced && !m.Declines()
	if earning && !m.IsDrop() {
		earned = p.earnByMove(m, taken)
	}
	if p.SwitchTurn(); p.checkers != 0 {
		if earning {
			earned |= p.earnByCheck(us, p.checkers&^earned)
		}
		p.countCheck()
	}
	return earned != 0, passed
}

// plain reports whether a move between two squares has no special piece, stack or shield to mind.
func (p *Position) plain(from, to Square) bool {
	return (p.special|p.stacked|p.shields)&(from.Bit()|to.Bit())|p.sides[p.turn&1]&to.Bit() == 0
}

// movePlain is a short way through moveOne for the commonest moves.
func (p *Position) movePlain(from, to Square) (taken Roles) {
	us, them := p.turn&1, p.turn.Other()&1
	role, prey := p.Role(from), p.Role(to)
	if prey != NoRole {
		p.sides[them] ^= to.Bit()
		p.kinds[prey] ^= to.Bit()
		p.hash ^= keys.top[them][prey][to&63]
	}
	if prey != NoRole || role == Pawn {
		p.quiet = 0
	}
	p.sides[us] ^= from.Bit() | to.Bit()
	p.kinds[role] ^= from.Bit() | to.Bit()
	p.hash ^= keys.top[us][role][from&63] ^ keys.top[us][role][to&63]
	p.roles[from&63], p.roles[to&63] = NoRole, role
	return Roles(0).With(prey)
}

// moveOne moves a piece, or a whole stack, and returns the roles that it captured.
func (p *Position) moveOne(m Move) (taken Roles) {
	us, from, to := p.turn, m.From(), m.To()
	role, promoted := p.Role(from), p.promoted[0].Has(from)
	if victim := p.Victim(m); victim != NoSquare {
		if p.Extras().Drops {
			p.pocketAll(victim)
		}
		taken = p.clear(us.Other(), victim)
		p.shields &^= victim.Bit()
		p.quiet = 0
	}
	if t := p.Type(role); t.Kind == Pawn && !t.Retreats && from.Rank() != to.Rank() {
		p.quiet = 0
	}
	if promotion := m.Promotion(); promotion != NoRole {
		role, promoted, p.quiet = promotion, p.marksPromotions(), 0
	}

	p.shields &^= from.Bit()
	p.lift(us, from)
	if m.Carries() {
		p.putMarked(us, p.Role(from), to, p.promoted[0].Has(from))
		p.lift(us, from)
	}
	p.putMarked(us, role, to, promoted)
	return taken
}

// movePair moves two lone pieces at once; either may land where the other stood.
func (p *Position) movePair(from1, to1, from2, to2 Square) {
	first, second, promoted := p.Role(from1), p.Role(from2), p.promoted[0]
	p.lift(p.turn, from1)
	p.lift(p.turn, from2)
	p.putMarked(p.turn, first, to1, promoted.Has(from1))
	p.putMarked(p.turn, second, to2, promoted.Has(from2))
	p.shields &^= from1.Bit()
	if to2 != from2 { // in Chess960 a rook may castle without leaving its square
		p.shields &^= from2.Bit()
	}
}

// countCheck does what a check on the side to move brings with it.
func (p *Position) countCheck() {
	if giver := p.turn.Other(); p.variant.CountChecks {
		p.SetChecks(giver, p.Checks(giver)+1)
	}
	if p.Extras().CheckEndsCastling {
		p.dropCastling(p.sides[p.turn])
	}
	if p.unchecked[p.turn] && p.variant.Advanced {
		p.earnByFirstCheck()
	}
}
