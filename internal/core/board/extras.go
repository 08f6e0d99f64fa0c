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
	kindsBegun    [2]Roles
	home          [2][64]Role // the kind on each square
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

// KindsBegun returns the kinds of piece that c started the game with.
func (x *Extras) KindsBegun(c Colour) Roles { return x.kindsBegun[c&1] }

// extraMoves is [Position.Moves] under extra rules. Without quiets it may leave out the moves that are not noisy.
func (p *Position) extraMoves(list []Move, quiets bool) []Move {
	if p.Decided().Over() {
		return list
	}
	return p.undecidedMoves(list, quiets)
}

func (p *Position) undecidedMoves(list []Move, quiets bool) []Move {
	if p.DuckDue() {
		return p.duckMoves(list)
	}
	x, start := p.variant.Extras, len(list)
	if x.MustCapture && p.capturesFreely() {
		quiets = quiets && !p.attacksAnything()
	}
	switch {
	case !p.guardsKing():
		list = p.unguardedMoves(list, quiets)
	case !quiets && p.simple():
		list = p.simpleMoves(list, false)
	default:
		list = p.usualMoves(list)
	}
	if x.Drops && quiets {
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
	if !p.Extras().MustCapture || p.DuckDue() {
		return false
	}
	if p.capturesFreely() {
		return p.attacksAnything() && !p.Decided().Over()
	}
	var buffer [UsualMoves]Move
	return slices.ContainsFunc(p.NoisyMoves(buffer[:0]), p.IsCapture)
}

// capturesFreely reports whether every attack on a piece is a legal capture, and no other is.
func (p *Position) capturesFreely() bool {
	x := p.variant.Extras
	return !x.Goal.Royal() && !x.NoChecks && !x.PromoteToLost && p.simple() && p.enPassant == NoSquare
}

func (p *Position) attacksAnything() bool { return p.Attacked(p.turn)&p.Side(p.turn.Other()) != 0 }

// allowed keeps the moves that pass the extra rules which judge one move at a time.
func (p *Position) allowed(moves []Move) []Move {
	x := p.variant.Extras
	if x.Explosions && p.King(p.turn) != NoSquare {
		risky := p.mayExpose(p.Pinned(p.turn) | p.King(p.turn).Bit())
		moves = slices.DeleteFunc(moves, func(m Move) bool { return (risky.Has(m.From()) || p.IsCapture(m)) && p.losesKing(m) })
	}
	if x.PromoteToLost {
		moves = slices.DeleteFunc(moves, p.promotesToUnlost)
	}
	if x.NoChecks {
		moves = p.withoutChecks(moves)
	}
	return moves
}

// mayExpose returns the squares from which a move has to be tried on the board to see what it does to a king:
// only the given ones, so long as the pieces and their attacks are those of chess and no king is attacked now.
func (p *Position) mayExpose(usual Bitboard) Bitboard {
	if p.special|p.checkers != 0 || !p.simple() || p.variant.Advanced {
		return Everywhere
	}
	return usual
}

// withoutChecks keeps the moves after which no enemy king is attacked.
func (p *Position) withoutChecks(moves []Move) []Move {
	if p.King(p.turn.Other()) == NoSquare || p.variant.Extras.Explosions || p.KingAttacked(p.turn.Other()) {
		return slices.DeleteFunc(moves, p.attacksKing)
	}
	risky, checks := p.mayExpose(p.Unmaskers()), p.CheckSquares()
	return slices.DeleteFunc(moves, func(m Move) bool {
		if m&sortBits != 0 || m.IsDrop() || risky.Has(m.From()) {
			return p.attacksKing(m)
		}
		return checks[p.Family(m.From())].Has(m.To())
	})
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
