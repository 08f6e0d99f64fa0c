package board

import "github.com/houserook/houserook/internal/core/betza"

// addedLeaps is the fast path for a piece that moves as its kind does in chess, and
// besides has only leaps to squares that its kind never reaches. Most ranks are such.
// The orthodox moves come with all the others of the kind, and these are looked up.
type addedLeaps [2][64]struct{ steps, captures Bitboard }

// addedLeapsOf returns nil for a type that is no such piece.
func addedLeapsOf(t *PieceType) *addedLeaps {
	if !t.orthodox || t.Kind == King {
		return nil
	}
	usual, leaps := standardRays(t.Kind), &addedLeaps{}
	for _, ray := range betza.Without(t.Rays, usual) {
		// A pawn's quiet move forward might be a promotion, a double step or en passant.
		if ray.Range > 1 || ray.Way != betza.Plain || t.Kind == Pawn && ray.Moves() && ray.Rows > 0 || t.Kind != Pawn && slidesOver(usual, ray) {
			return nil
		}
		for c := range Colour(2) {
			for s := range NoSquare {
				to, at := stepOf(ray, c).from(s, 1).Bit(), &leaps[c][s]
				if ray.Moves() {
					at.steps |= to
				}
				if ray.Captures() {
					at.captures |= to
				}
			}
		}
	}
	return leaps
}

// slidesOver reports whether some rays may reach the square of a leap.
func slidesOver(rays []betza.Ray, leap betza.Ray) bool {
	for _, r := range rays {
		for n := 1; n <= r.Range; n++ {
			if n*r.Files == leap.Files && n*r.Rows == leap.Rows {
				return true
			}
		}
	}
	return false
}

// addedMoves appends the added leaps of some special pieces that are not pinned. It
// also returns those that have no fast path, of which it has appended nothing.
func (p *Position) addedMoves(list []Move, special Bitboard, l *limits) (_ []Move, slow Bitboard) {
	us, set := p.turn&1, p.variant.Pieces
	for ; special != 0; special &= special - 1 {
		from := special.First()
		leaps := set.addedLeaps[p.Role(from)%RoleLimit]
		if leaps == nil || (p.kinds[Pawn]&set.doubleFrom[us]).Has(from) && !set.doubleSteppers.Has(p.Role(from)) {
			slow |= from.Bit()
		} else if at := &leaps[us][from&63]; (at.steps&l.empty|at.captures&l.prey)&l.answers != 0 {
			list = p.appendMoves(list, from, (at.steps&l.empty|at.captures&l.prey)&l.answers, 0, l)
		}
	}
	return list, slow
}

// AddedAttacks returns what c's special piece on s attacks beyond what its family does in
// chess. It may include some of that too.
func (p *Position) AddedAttacks(c Colour, s Square, occupied Bitboard) Bitboard {
	if leaps := p.variant.Pieces.addedLeaps[p.Role(s)%RoleLimit]; leaps != nil {
		return leaps[c&1][s&63].captures
	}
	return p.TypeAt(s).Attacks(c, s, occupied)
}
