package coach

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// extraRefusal explains a move that the piece could make in chess, but for its king or for an extra rule.
func extraRefusal(p *board.Position, from, to board.Square) Remark {
	x, us := p.Extras(), p.Turn()
	captures, king := p.Side(us.Other()).Has(to), p.King(us)
	switch {
	case x.Explosions && captures && from == king:
		return remark(message.New("coach.king-never-captures"))
	case x.Explosions && captures && p.Blast(to).Has(king):
		return remark(message.New("coach.own-blast"))
	case p.MustCapture() && !captures:
		return mustCapture(p)
	case x.PromoteToLost && p.TypeAt(from).Kind == board.Pawn && p.FarRow(us).Has(to):
		return remark(message.New("special.promote-to-lost"))
	case x.Fog && !captures:
		return remark(message.New("coach.hidden-in-the-way"))
	}
	if king != board.NoSquare {
		if said := safetyRefusal(p, from, to); said.Threats != nil || !x.NoChecks {
			return said
		}
	}
	if x.NoChecks {
		return remark(message.New("special.no-checks"))
	}
	return remark(message.New("coach.not-allowed"))
}

// mustCapture points at the captures, one of which must be made.
func mustCapture(p *board.Position) Remark {
	said := remark(message.New("coach.must-capture"))
	for _, m := range p.Moves(nil) {
		if m.Promotion() == board.NoRole || m.Promotion() == p.PieceSet().Promotions[0] {
			said = said.pointing(m.From().Bit(), m.To())
		}
	}
	return said
}
