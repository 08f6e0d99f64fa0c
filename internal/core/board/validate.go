package board

import "github.com/houserook/houserook/internal/text/message"

// validate lists every reason why no game could use the position.
func (p *Position) validate() error {
	var faults []error
	x := p.Extras()
	for _, c := range [...]Colour{White, Black} {
		needed := p.variant.Extras == nil || x.Goal.Royal() && !x.Explosions && x.began[c][King] > 0
		switch n := p.Count(c, King); {
		case n == 0 && needed:
			faults = append(faults, message.New("fen.no-king", "Side", c))
		case n > 1 && x.Goal.OneKing():
			faults = append(faults, message.New("fen.kings", "Side", c, "Number", n))
		case p.Pocket(c, King) > 0 && x.Goal.OneKing():
			faults = append(faults, message.New("board.pocketed-king"))
		}
	}
	if len(faults) == 0 && p.checksOutOfTurn() && !p.Decided().Over() {
		faults = append(faults, message.New("fen.check-out-of-turn", "Side", p.turn.Other(), "Other", p.turn))
	}
	for s := range p.AllPieces().Squares() {
		if p.isStrayPawn(s) && (!x.firstRowPawns || p.RowOf(p.Piece(s).Colour, s) != 0) {
			faults = append(faults, message.New("fen.stray-pawn", "Piece", message.Noun{English: p.pawnOn(s).Name}, "Square", s))
		}
	}
	return oneError(faults...)
}

// isStrayPawn reports whether s holds a pawn on an end row, where it can't have stepped back to.
func (p *Position) isStrayPawn(s Square) bool {
	home := p.RowOf(p.Piece(s).Colour, s) == 0
	stray := func(t *PieceType) bool { return t.Kind == Pawn && (!t.Retreats || !home) }
	return p.EndRows().Has(s) && (stray(p.TypeAt(s)) || stray(p.Type(p.Covered(s))))
}

// pawnOn returns the type of the upper pawn on s.
func (p *Position) pawnOn(s Square) *PieceType {
	if t := p.TypeAt(s); t.Kind == Pawn {
		return t
	}
	return p.Type(p.Covered(s))
}

// checksOutOfTurn reports whether the side to move attacks the enemy king. That can be so only where
// it is in check itself, and the attackers have just earned their ranks by that.
func (p *Position) checksOutOfTurn() bool {
	inCheck := p.KingAttackers(p.turn) != 0
	king := p.King(p.turn.Other())
	for s := range p.KingAttackers(p.turn.Other()).Squares() {
		t := p.TypeAt(s)
		if !inCheck || t.Earned != ByFirstCheck || p.Type(t.Parent).Attacks(p.turn, s, p.Occupied()).Has(king) {
			return true
		}
	}
	return false
}
