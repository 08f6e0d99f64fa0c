package board

import "slices"

// Extras holds the rules that standard chess never thinks of. A position without them
// takes the fast paths; with them, its moves pass through each rule that is on.
// They are shared, and never change.
type Extras struct {
	Goal              Goal
	MustCapture       bool
	Explosions        bool
	Drops             bool
	NoChecks          bool // no move may attack the enemy king
	PromoteToLost     bool
	CheckEndsCastling bool
	Fog               bool
	Duck              bool
	Turns             Turns
	// DuckApart is set where there is a duck, but the turns of a game with cards say when it moves.
	DuckApart bool

	// What [Variant.With] has learnt of the start.
	began         [2][RoleLimit]uint8 // the count of each kind
	home          [2][64]Role         // the kind on each square
	firstRowPawns bool
	firstTurn     int // as [Position.ply] numbers it
}

var noExtras Extras

// Extras returns the position's extra rules, which in standard chess are all off.
func (p *Position) Extras() *Extras {
	if p.variant.Extras == nil {
		return &noExtras
	}
	return p.variant.Extras
}

// extraMoves is [Position.Moves] under extra rules. Drops are left out unless asked for.
func (p *Position) extraMoves(list []Move, drops bool) []Move {
	if p.Decided().Over() {
		return list
	}
	return p.undecidedMoves(list, drops)
}

func (p *Position) undecidedMoves(list []Move, drops bool) []Move {
	if p.DuckDue() {
		return p.duckMoves(list)
	}
	x, start := p.variant.Extras, len(list)
	if p.guardsKing() {
		list = p.usualMoves(list)
	} else {
		list = p.unguardedMoves(list)
	}
	if x.Drops && drops {
		list = p.dropMoves(list)
	}
	legal := p.allowed(list[start:])
	if x.MustCapture && slices.ContainsFunc(legal, p.IsCapture) {
		legal = slices.DeleteFunc(legal, func(m Move) bool { return !p.IsCapture(m) })
	}
	return list[:start+len(legal)]
}

// MustCapture reports whether the side to move has a capture, and is bound to make one.
func (p *Position) MustCapture() bool {
	var buffer [UsualMoves]Move
	return p.Extras().MustCapture && slices.ContainsFunc(p.Moves(buffer[:0]), p.IsCapture)
}

// allowed keeps the moves that pass the extra rules which judge one move at a time.
func (p *Position) allowed(moves []Move) []Move {
	x := p.variant.Extras
	if x.Explosions && p.King(p.turn) != NoSquare {
		moves = slices.DeleteFunc(moves, p.losesKing)
	}
	if x.PromoteToLost {
		moves = slices.DeleteFunc(moves, p.promotesToUnlost)
	}
	if x.NoChecks {
		moves = slices.DeleteFunc(moves, p.attacksKing)
	}
	return moves
}

// attacksKing reports whether an enemy king, royal or not, is attacked after a move.
func (p *Position) attacksKing(m Move) bool {
	next := *p
	next.play(m)
	return next.KingAttacked(p.turn.Other())
}

// KingAttacked reports whether any king of c's is attacked, whether or not that is check.
func (p *Position) KingAttacked(c Colour) bool {
	for s := range p.OfKind(c, King).Squares() {
		if p.Threats(s, c.Other(), p.Occupied()) != 0 {
			return true
		}
	}
	return false
}

// afterMove does what extra rules add to a move of a piece, before any rank is earned.
func (p *Position) afterMove(m Move, captured bool) {
	touched := m.From().Bit() | m.To().Bit()
	if captured && p.variant.Extras.Explosions {
		touched |= p.explode(m.To())
	}
	p.dropCastling(touched)
	for c, king := range p.castlers {
		if touched.Has(king) || p.castler(Colour(c)) == NoSquare {
			p.dropCastling(p.Row(Colour(c), 0))
		}
	}
	p.forgetCastlers()
}
