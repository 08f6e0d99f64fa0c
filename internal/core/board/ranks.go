package board

// How ranks are earned. The deeds are those of Advanced Chess, by Patrick
// Buckendorf / Laughing Gnome Games (CC BY 4.0; see NOTICE).

// moveDeeds sums up the moves by which a role earns any rank, so that most are ruled out at a glance.
type moveDeeds struct {
	rows [2]Bitboard
	prey Roles
}

func (d *moveDeeds) add(rank *PieceType, g *geometry) {
	switch rank.Earned {
	case ByRow:
		for row := g.rowFor(rank); row < g.shape.Rows; row++ {
			d.rows[White] |= g.rows[White][row]
			d.rows[Black] |= g.rows[Black][row]
		}
	case ByCapture:
		d.prey |= rank.prey
	}
}

// rowFor returns the row that earns a rank, counted from 0. One beyond the board means the far row.
func (g *geometry) rowFor(rank *PieceType) int { return min(rank.Row, g.shape.Rows) - 1 }

// earnByMove gives the piece that moved, and a castling rook, any rank that the move earns
// them. taken holds the roles that it captured. It returns the squares of those that earned one.
func (p *Position) earnByMove(m Move, taken Roles) (earned Bitboard) {
	to := m.Landing()
	deeds := &p.variant.Pieces.deeds[p.Role(to)%RoleLimit]
	if m.Promotion() != NoRole || !m.IsCastling() && !deeds.rows[p.turn&1].Has(to) && deeds.prey&taken == 0 {
		return 0
	}
	earn := func(s Square, moved bool) {
		for _, rank := range p.TypeAt(s).Ranks {
			if rank.Earned == ByCastling && m.IsCastling() ||
				moved && (rank.Earned == ByRow && p.RowOf(p.turn, s) >= p.variant.Pieces.rowFor(rank) || rank.Earned == ByCapture && rank.prey&taken != 0) {
				p.replace(p.turn, rank.Role, s)
				earned |= s.Bit()
				return
			}
		}
	}
	earn(to, true)
	if m.IsCastling() {
		_, rook := m.CastlingSquares()
		earn(rook, false)
	}
	return earned
}

// RankBy returns the role that a piece of this type has after a deed: a rank's, or else its own.
func (t *PieceType) RankBy(deed Deed) Role {
	for _, rank := range t.Ranks {
		if rank.Earned == deed {
			return rank.Role
		}
	}
	return t.Role
}

// earnByCheck gives some of c's pieces, which attack the enemy king, any rank for that.
func (p *Position) earnByCheck(c Colour, checkers Bitboard) (earned Bitboard) {
	for s := range checkers.Squares() {
		if rank := p.TypeAt(s).RankBy(ByCheck); rank != p.Role(s) {
			p.replace(c, rank, s)
			earned |= s.Bit()
		}
	}
	return earned
}

// earnByFirstCheck spends the first check of the side to move, on its covered pieces too.
func (p *Position) earnByFirstCheck() {
	us := p.turn
	p.unchecked[us] = false
	p.hash ^= keys.unchecked[us]
	for s := range p.sides[us].Squares() {
		top, covered := p.TypeAt(s).RankBy(ByFirstCheck), p.Type(p.Covered(s)).RankBy(ByFirstCheck)
		if top == p.Role(s) && covered == p.Covered(s) {
			continue
		}
		promoted := p.promoted
		if p.clear(us, s); covered != NoRole {
			p.putMarked(us, covered, s, promoted[1].Has(s))
		}
		p.putMarked(us, top, s, promoted[0].Has(s))
	}
}

// declinedMoves appends the :decline form of each move from list[start:] that earns a rank.
func (p *Position) declinedMoves(list []Move, start int) []Move {
	for _, m := range list[start:] {
		next := *p
		if ranked, _ := next.play(m); ranked {
			list = append(list, m|declineBit)
		}
	}
	return list
}

// GiveOpeningRank gives [PieceSet.Opening] to c's pawns on some squares.
func (p *Position) GiveOpeningRank(c Colour, squares Bitboard) {
	for s := range (squares & p.Pieces(c, Pawn)).Squares() {
		p.replace(c, p.variant.Pieces.Opening, s)
	}
	p.findCheckers()
}
