package board

import (
	"fmt"
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
)

// SANRefusal says in words why [Position.ParseSAN] finds no single legal move for text.
func (p *Position) SANRefusal(text string) string {
	want := sanPattern{pieces: p.variant.Pieces}
	if !want.read(text) {
		return "a move is written like e4, Nxf3, O-O or e8=Q, with the " + p.variant.Pieces.lettersInWords()
	}
	if fits := p.fitting(&want, nil); len(fits) > 0 {
		names := make([]string, len(fits))
		for i, m := range fits {
			names[i] = p.SAN(m)
		}
		return "it could be " + strings.Join(names, " or ")
	}

	promoting, quiet := want, want
	promoting.promotion, quiet.captures = p.variant.Pieces.Promotions[0], false
	switch {
	case p.Decided().Over():
		return message.New("board.decided").Error()
	case p.DuckDue():
		return message.New("board.duck-due").Error()
	case p.MustCapture() && !want.captures:
		return message.New("board.must-capture").Error()
	case want.drop && p.Pocket(p.turn, p.Type(want.role).Kind) == 0:
		return message.New("board.not-in-pocket", "Piece", p.Type(want.role).String()).Error()
	case want.drop && !p.InCheck():
		return message.New("board.drop-square").Error()
	case p.InCheck() && !p.HasMoves():
		return fmt.Sprintf("%v is checkmated", p.turn)
	case want.promotion == NoRole && len(p.fitting(&promoting, nil)) > 0:
		return "a promotion names its piece, as in e8=Q"
	case len(p.fitting(&quiet, nil)) > 0:
		return "there is nothing to capture there"
	case p.InCheck():
		return fmt.Sprintf("%v is in check, and that is no legal answer", p.turn)
	case want.castleTo != 0:
		return fmt.Sprintf("%v can't castle on that side now", p.turn)
	case want.role == NoRole:
		return fmt.Sprintf("no piece of %v's has that move", p.turn)
	case p.onlyExposesKing(&want):
		return fmt.Sprintf("it would put %v's king in check", p.turn)
	default:
		return fmt.Sprintf("no %v of %v's has that move", p.Type(want.role).Name, p.turn)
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

// lettersInWords lists the letters of the pieces, for someone who may have used another language's.
func (set *PieceSet) lettersInWords() string {
	var letters []string
	for t := range set.All() {
		if t.Role != Pawn && !t.Ranked() {
			letters = slices.Insert(letters, 0, string(t.Letter))
		}
	}
	if strings.Join(letters, "") == "KQRBN" {
		return "English letters K, Q, R, B and N"
	}
	return "letters " + prose.Series(letters, "and")
}
