package board

import (
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
)

// A reference is the rules' text, followed square by square with no tables, masks or pins.
type reference struct {
	p      *Position
	pieces [64]*PieceType // nil for an empty square
	black  [64]bool
}

func referenceOf(p *Position) *reference {
	r := &reference{p: p}
	for s := range p.Occupied().Squares() {
		r.pieces[s], r.black[s] = p.TypeAt(s), p.Piece(s).Colour == Black
	}
	return r
}

// reach lists where a ray of the piece on from ends, on a full square or an empty one.
func (r *reference) reach(from Square, ray betza.Ray) (squares []Square) {
	if r.black[from] {
		ray.Files, ray.Rows = -ray.Files, -ray.Rows
	}
	passed := 0
	for n := 1; n <= ray.Range; n++ {
		file, rank := from.File()+n*ray.Files, from.Rank()+n*ray.Rows
		if file < 0 || file > 7 || rank < 0 || rank > 7 {
			break
		}
		to := At(file, rank)
		open := passed == 0
		switch ray.Way {
		case betza.Lame:
			open = r.pieces[At(from.File()+ray.Files/2, from.Rank()+ray.Rows/2)] == nil
		case betza.Cannon:
			open = passed == 1
		case betza.Grasshopper:
			open = passed == 1 && r.pieces[At(file-ray.Files, rank-ray.Rows)] != nil
		}
		if open {
			squares = append(squares, to)
		}
		if r.pieces[to] != nil {
			passed++
		}
	}
	return squares
}

func (r *reference) attacks(from, to Square) bool {
	return slices.ContainsFunc(r.pieces[from].Rays, func(ray betza.Ray) bool {
		return ray.Captures() && slices.Contains(r.reach(from, ray), to)
	})
}

func (r *reference) attacked(s Square) bool {
	for from := range NoSquare {
		if r.pieces[from] != nil && r.black[from] != (r.p.turn == Black) && r.attacks(from, s) {
			return true
		}
	}
	return false
}

// after returns the board with some squares emptied, and then some filled with the mover's pieces.
func (r reference) after(emptied []Square, filled map[Square]*PieceType) *reference {
	for _, s := range emptied {
		r.pieces[s] = nil
	}
	for s, t := range filled {
		r.pieces[s], r.black[s] = t, r.p.turn == Black
	}
	return &r
}

func (r *reference) kingIsSafe() bool {
	for s, t := range r.pieces {
		if t != nil && t.Kind == King && r.black[s] == (r.p.turn == Black) {
			return !r.attacked(Square(s))
		}
	}
	panic("no king")
}

func (r *reference) shielded(s Square) bool {
	return r.p.shields.Has(s) && !r.attacks(s, r.p.King(r.p.turn))
}

// moves lists the legal moves, without their :decline forms.
func (r *reference) moves() (moves []Move) {
	p, king := r.p, r.p.King(r.p.turn)
	for from := range p.Side(p.turn).Squares() {
		t := r.pieces[from]
		for to := range NoSquare {
			moves = append(moves, r.movesBetween(from, to)...)
		}
		swapped := r.after(nil, map[Square]*PieceType{from: r.pieces[king], king: t})
		if t.Swaps && !p.stacked.Has(from) && swapped.kingIsSafe() && (!p.variant.NoSwapInCheck || r.kingIsSafe()) {
			moves = append(moves, newMove(from, king)|swapMove)
		}
		if m := newMove(king, from) | castlingMove; p.castling.Has(from) && r.castles(m) {
			moves = append(moves, m)
		}
	}
	return moves
}

func (r *reference) castles(m Move) bool {
	king, rook := m.From(), m.To()
	kingTo, rookTo := m.CastlingSquares()
	for s := min(king, rook, kingTo, rookTo); s <= max(king, rook, kingTo, rookTo); s++ {
		if r.pieces[s] != nil && s != king && s != rook {
			return false
		}
	}
	for s := range Between(king, kingTo).Squares() {
		if r.after([]Square{king}, nil).attacked(s) {
			return false
		}
	}
	return r.kingIsSafe() && r.after([]Square{king, rook}, map[Square]*PieceType{kingTo: r.pieces[king], rookTo: r.pieces[rook]}).kingIsSafe()
}

// steps reports whether the piece has a ray to an empty square, or one that captures on a full one.
func (r *reference) steps(from, to Square) bool {
	has := func(rays []betza.Ray, wary bool) bool {
		return slices.ContainsFunc(rays, func(ray betza.Ray) bool {
			line := r.reach(from, ray)
			i := slices.Index(line, to)
			return i >= 0 && (r.pieces[to] == nil && ray.Moves() || r.pieces[to] != nil && ray.Captures()) &&
				(!wary || !slices.ContainsFunc(line[:i], r.after([]Square{from}, nil).attacked))
		})
	}
	return has(r.pieces[from].safeRays, false) || has(r.pieces[from].waryRays, true)
}

func (r *reference) movesBetween(from, to Square) (moves []Move) {
	p, t, there := r.p, r.pieces[from], r.pieces[to]
	row := func(s Square) int { return s.For(p.turn).Rank() + 1 }
	own, m, taken := p.Side(p.turn).Has(to), newMove(from, to), []Square{}
	double := t.DoubleSteps && row(from) == 2 && row(to) == 4 && from.File() == to.File() && there == nil && r.pieces[(from+to)/2] == nil
	switch {
	case t.TakesEnPassant && to == p.enPassant && PawnAttacks(p.turn, from).Has(to):
		if m, taken = m|enPassantMove, []Square{to ^ 8}; r.shielded(to ^ 8) {
			return nil
		}
	case !double && !r.steps(from, to), there != nil && there.Kind == King, there != nil && !own && r.shielded(to),
		own && (!p.variant.Stacking || t.Kind == King || p.stacked.Has(to)):
		return nil
	}

	landed, below := map[Square]*PieceType{to: t}, p.Type(p.Covered(from))
	whole := r.after(append(taken, from), landed).kingIsSafe()
	if !p.stacked.Has(from) && whole || p.stacked.Has(from) && r.after(taken, landed).kingIsSafe() {
		moves = append(moves, m)
	}
	if p.stacked.Has(from) && whole && !own && !double && (below.Kind != Pawn || row(to) > 1 && row(to) < 8) {
		moves = append(moves, m|carryBit)
	}
	if t.Kind != Pawn || row(to) < 8 {
		return moves
	}
	var promotions []Move
	for _, m := range moves {
		for _, role := range p.PieceSet().Promotions {
			promotions = append(promotions, m.promoting(role))
		}
	}
	return promotions
}
