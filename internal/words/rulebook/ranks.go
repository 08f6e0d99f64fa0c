package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
)

func (w writer) ranks() Section {
	tiers := w.hasPiece(func(t *board.PieceType) bool { return w.typeOf(t.Parent).Ranked() })
	declare := w.Advanced.Declare && !w.idle("advanced.declare")
	entries := []Entry{w.entry(w.Say("book.term-earning"), sentences(
		w.Say("book.earning"),
		when(tiers, w.Say("pieces.tiers")),
		either(declare, w.Say("book.declining"), w.Say("book.automatic")),
		when(declare && w.hasPiece(w.comesWithFirstCheck), w.Say("pieces.never-declined")),
		w.ranksChange(),
	), "advanced.declare", "advanced.ranks")}

	for _, t := range w.inPlayWhere((*board.PieceType).Ranked) {
		earned := either(w.earnable(t), w.deedOf(t), w.Say("pieces.only-at-start"))
		if !w.earnable(t) && (w.byRankCard(board.White, t) || w.byRankCard(board.Black, t)) {
			earned = w.Say("cards.rank-by-card", "Piece", oneOf(w.typeOf(t.Parent)))
		}
		entries = append(entries, w.pieceEntry(t, sentences(earned, w.precedence(t)), append(switchesOf(t), tableOf(t))...))
	}
	entries = append(entries, w.entry(w.Say("book.term-powers"), sentences(
		w.Say("book.powers", "Castling", w.castles()),
		w.Say("book.ranked-promotion"),
		when(w.Base.HasDeck(), w.Say("deck.ranked-cards")))))
	return Section{"ranks", w.Say("book.section-ranks"), entries}
}

func (w writer) comesWithFirstCheck(t *board.PieceType) bool {
	return t.Earned == board.ByFirstCheck && w.earnable(t)
}

// deedOf says who earns a rank.
func (w writer) deedOf(t *board.PieceType) string {
	const enemyHalf, farTwo, far = 5, 7, 8
	who := w.typeOf(t.Parent)
	switch row, capture := t.Earned == board.ByRow, t.Earned == board.ByCapture; {
	case row && t.Row == enemyHalf:
		return w.Say("pieces.by-enemy-half", "Piece", who)
	case row && t.Row == farTwo:
		return w.Say("pieces.by-far-two", "Piece", who)
	case row && t.Row == far:
		return w.Say("pieces.by-far-row", "Piece", who)
	case row:
		return w.Say("pieces.by-row", "Piece", who, "Row", t.Row)
	case capture && t.Prey == board.Officers:
		return w.Say("pieces.by-capturing-officer", "Piece", who, "Pawn", oneOf(w.typeOf(board.Pawn)))
	case capture && t.Prey != board.AnyPrey && t.Prey != "" && len(t.Prey) < len(w.PieceNames()):
		return w.Say("pieces.by-capturing", "Piece", who, "Prey", w.anyOf(t.Prey))
	case capture:
		return w.Say("pieces.by-capture", "Piece", who)
	case t.Earned == board.ByCastling:
		return w.Say("pieces.by-castling", "Piece", who)
	case t.Earned == board.ByFirstCheck:
		return w.Say("pieces.by-first-check", "Piece", who)
	case t.Kind == board.Rook && w.castles():
		return w.Say("pieces.by-check-or-castling", "Piece", who)
	}
	return w.Say("pieces.by-check", "Piece", who)
}

// precedence says which rank a piece takes when one move would earn it this one and another.
func (w writer) precedence(t *board.PieceType) string {
	byMoving := func(t *board.PieceType) bool { return t.Earned != board.ByCheck && t.Earned != board.ByFirstCheck }
	for _, other := range w.typeOf(t.Parent).Ranks {
		if other.Name < t.Name && byMoving(t) && byMoving(other) && w.earnable(t) && w.earnable(other) {
			return w.Say("pieces.one-of-two", "First", other, "Second", t)
		}
	}
	return ""
}

// ranksChange says which of the ranks can be earned.
func (w writer) ranksChange() string {
	var earned, left []*board.PieceType
	for _, t := range w.types() {
		if w.earnable(t) {
			earned = append(earned, t)
		} else if t.Ranked() {
			left = append(left, t)
		}
	}
	switch {
	case len(left) == 0:
		return w.Say("pieces.earnable", "Count", len(earned))
	case len(earned) == 0:
		return w.Say("book.no-ranks")
	case len(earned) < len(left):
		return w.Say("book.only-ranks", "Ranks", message.And(earned...))
	}
	return w.Say("book.not-ranks", "Ranks", oneOf(left...))
}

// tokens counts a token for each piece of the start that has a rank or could earn it, and one for a
// rank that only a promoted or healed piece could. A higher rank stands on the tokens of those before it.
func (w writer) tokens() []Token {
	tokens := []Token{}
	for _, t := range w.types() {
		if total := w.holders(board.White, t) + w.holders(board.Black, t); t.Ranked() && total > 0 {
			tokens = append(tokens, Token{t.Name, total})
		}
	}
	return tokens
}

// holders counts the pieces of a side that may come to be of a type, or of a rank above it.
func (w writer) holders(c board.Colour, t *board.PieceType) int {
	if w.earnableBy(c, t) || w.byRankCard(c, t) {
		return max(1, w.holders(c, w.typeOf(t.Parent)))
	}
	line := append(w.grownFrom(t.Role), t)
	return len(w.startSquares(c, func(other *board.PieceType) bool { return slices.Contains(line, other) }))
}
