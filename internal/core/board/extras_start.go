package board

import (
	"cmp"
	"strings"
)

const standardFEN = "rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR"

// With returns the variant under some extra rules, for games that start from a FEN, or from
// the usual pieces if that is empty. Several rules look back at the start, and a
// start can itself call for extra rules: by lacking a king, say.
func (v Variant) With(x Extras, start string) Variant {
	v.Extras = &x
	p, fields := emptyPosition(v), append(strings.Fields(cmp.Or(start, standardFEN)), "w", "", "", "", "", "")
	if p.readBoard(fields[0]) != nil {
		p = Start(StandardStart, Variant{}) // reading the start in earnest will say what is wrong
	}
	_, _ = p.readTurn(fields[1]), p.readCounters("0", cmp.Or(fields[5], "1"))

	plain := x.isOff() && v.Pieces.isUsualBoard()
	x.firstTurn = p.ply()
	for _, c := range [...]Colour{White, Black} {
		for t := range p.PieceSet().All() {
			if !t.Ranked() {
				x.began[c][t.Role] = uint8(p.Owns(c, t.Role))
			}
			if x.began[c][t.Role] > 0 {
				x.kindsBegun[c] = x.kindsBegun[c].With(t.Role)
			}
		}
		for s := range p.sides[c].Squares() {
			x.home[c][s] = p.TypeAt(s).Kind
			x.firstRowPawns = x.firstRowPawns || p.isStrayPawn(s) && p.RowOf(c, s) == 0
		}
		plain = plain && x.began[c][King] > 0
	}
	if plain && !x.firstRowPawns {
		v.Extras = nil
	}
	return v
}

func (x *Extras) isOff() bool {
	return x.Goal == MateKing && x.Turns.single() && !x.MustCapture && !x.Explosions && !x.Drops &&
		!x.NoChecks && !x.PromoteToLost && !x.CheckEndsCastling && !x.Fog && !x.Duck && !x.DuckApart
}

func (set *PieceSet) isUsualBoard() bool { return set.geometry == newGeometry(FullBoard, FromHome) }

// Began returns how many pieces of a kind c started the game with. It is known only under extra rules.
func (p *Position) Began(c Colour, kind Role) int { return int(p.Extras().began[c&1][kind%RoleLimit]) }

// Owns returns how many pieces of a kind c has, on the board and in the pocket.
func (p *Position) Owns(c Colour, kind Role) int { return p.Count(c, kind) + p.Pocket(c, kind) }

// promotesToUnlost reports whether a move promotes to a kind of which the mover has lost none.
func (p *Position) promotesToUnlost(m Move) bool {
	kind := m.Promotion()
	return kind != NoRole && p.Owns(p.turn, kind) >= p.Began(p.turn, kind)
}

// HomeKind returns the kind of c's piece that the standard setup has on s, or [NoRole].
// A small board has no standard setup, so there it is the start's.
func (p *Position) HomeKind(c Colour, s Square) Role {
	if p.Shape().Squares() != Everywhere {
		return p.variant.Extras.home[c&1][s&63]
	}
	return HomeKind(c, s)
}

// FullCount returns how many pieces of a kind the setup of [Position.HomeKind] gives c.
func (p *Position) FullCount(c Colour, kind Role) int {
	if p.Shape().Squares() != Everywhere {
		return p.Began(c, kind)
	}
	return int([RoleLimit]uint8{Pawn: 8, Knight: 2, Bishop: 2, Rook: 2, Queen: 1, King: 1}[kind%RoleLimit])
}
