package board

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
)

// SANRefusal says in words why [Position.ParseSAN] finds no single legal move for text.
func (p *Position) SANRefusal(text string) *message.Message {
	want := sanPattern{pieces: p.variant.Pieces}
	if !want.read(text) {
		return p.variant.Pieces.howToWrite()
	}
	if fits := p.fitting(&want, nil); len(fits) > 0 {
		names := make([]string, len(fits))
		for i, m := range fits {
			names[i] = p.SAN(m)
		}
		return message.New("actions.could-be", "Moves", message.Or(names...))
	}

	promoting, quiet := want, want
	promoting.promotion, quiet.captures = p.variant.Pieces.Promotions[0], false
	switch {
	case p.Decided().Over():
		return message.New("board.decided")
	case p.DuckDue():
		return message.New("board.duck-due")
	case p.MustCapture() && !want.captures:
		return message.New("board.must-capture")
	case want.drop && p.Pocket(p.turn, p.Type(want.role).Kind) == 0:
		return message.New("board.not-in-pocket", "Piece", p.Type(want.role))
	case want.drop && !p.InCheck():
		return message.New("board.drop-square")
	case p.InCheck() && !p.HasMoves():
		return message.New("actions.mated", "Side", p.turn)
	case want.promotion == NoRole && len(p.fitting(&promoting, nil)) > 0:
		return message.New("actions.name-promotion", "Example", "e8=Q")
	case len(p.fitting(&quiet, nil)) > 0:
		return message.New("actions.nothing-there")
	case p.InCheck():
		return message.New("actions.in-check", "Side", p.turn)
	case want.castleTo != 0:
		return message.New("actions.no-castling", "Side", p.turn)
	case want.role == NoRole:
		return message.New("actions.nobody-can", "Side", p.turn)
	case p.onlyExposesKing(&want):
		return message.New("actions.exposes-king", "Side", p.turn)
	default:
		return message.New("actions.none-can", "Piece", message.Noun{English: p.Type(want.role).Name}, "Side", p.turn)
	}
}

// onlyExposesKing reports whether a plain piece would have the move, but for check.
func (p *Position) onlyExposesKing(want *sanPattern) bool {
	to := want.to.First()
	special := want.role > King || want.promotion != NoRole || want.suffixes != 0 || p.shields|p.special != 0 || p.variant.Extras != nil
	if special || want.to.Several() || p.sides[p.turn].Has(to) {
		return false
	}
	return p.origins(want.role, to)&want.from != 0
}

// howToWrite lists the letters of the pieces, for someone who may have used another language's.
func (set *PieceSet) howToWrite() *message.Message {
	var letters []string
	for t := range set.All() {
		if t.Role != Pawn && !t.Ranked() {
			letters = slices.Insert(letters, 0, string(t.Letter))
		}
	}
	return message.New("actions.how-to-write", "English", strings.Join(letters, "") == "KQRBN", "Letters", message.And(letters...))
}
