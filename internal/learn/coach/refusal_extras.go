package coach

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

// wallOn names what fills a square that has no piece.
func wallOn(p *board.Position, s board.Square) *message.Message {
	if s == p.Duck() {
		return message.New("coach.duck-on", "Square", s)
	}
	return message.New("coach.hole-on", "Square", s)
}

// extraRefusal explains a move that the piece could make in chess, but for its king or for an extra rule.
func extraRefusal(p *board.Position, from, to board.Square) Remark {
	x, us := p.Extras(), p.Turn()
	captures, king := p.Side(us.Other()).Has(to), p.King(us)
	switch {
	case x.Explosions && captures && from == king:
		return Remark{Text: message.New("coach.king-never-captures").In()}
	case x.Explosions && captures && p.Blast(to).Has(king):
		return Remark{Text: message.New("coach.own-blast").In()}
	case p.MustCapture() && !captures:
		return mustCapture(p)
	case x.PromoteToLost && p.TypeAt(from).Kind == board.Pawn && p.FarRow(us).Has(to):
		return Remark{Text: message.New("special.promote-to-lost").In()}
	case x.Fog && !captures:
		return Remark{Text: message.New("coach.hidden-in-the-way").In()}
	}
	if king != board.NoSquare {
		if remark := safetyRefusal(p, from, to); remark.Threats != nil || !x.NoChecks {
			return remark
		}
	}
	if x.NoChecks {
		return Remark{Text: message.New("special.no-checks").In()}
	}
	return say("These rules don't allow that move.")
}

// mustCapture points at the captures, one of which must be made.
func mustCapture(p *board.Position) Remark {
	remark := Remark{Text: message.New("coach.must-capture").In()}
	for _, m := range p.Moves(nil) {
		if m.Promotion() == board.NoRole || m.Promotion() == p.PieceSet().Promotions[0] {
			remark = remark.pointing(m.From().Bit(), m.To())
		}
	}
	return remark
}
