package rulebook

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
)

func (w writer) ranks() Section {
	tiers := w.hasPiece(func(t *board.PieceType) bool { return w.typeOf(t.Parent).Ranked() })
	declare := w.Advanced.Declare && !w.idle("advanced.declare")
	entries := []Entry{w.entry("Earning a rank", sentences(
		"A piece earns a rank by a deed, one step in a move at most, and keeps every move that it had. Put a token under it.",
		when(tiers, message.New("pieces.tiers").In()),
		either(declare, "You may decline the ranks that your move would earn, and earn them again later.", "Ranks are taken automatically."),
		when(declare && w.hasPiece(w.comesWithFirstCheck), message.New("pieces.never-declined").In()),
		w.ranksChange(),
	), "advanced.declare", "advanced.ranks")}

	for _, t := range w.inPlayWhere((*board.PieceType).Ranked) {
		earned := either(w.earnable(t), w.deedOf(t), message.New("pieces.only-at-start").In())
		if !w.earnable(t) && (w.byRankCard(board.White, t) || w.byRankCard(board.Black, t)) {
			earned = message.New("cards.rank-by-card", "Piece", oneOf(w.typeOf(t.Parent))).In()
		}
		entries = append(entries, w.pieceEntry(t, sentences(earned, w.precedence(t)), append(switchesOf(t), tableOf(t))...))
	}
	entries = append(entries, w.entry("New powers count at once", sentences(
		"Every added capture is an attack: it gives check"+either(w.castles(), ", guards squares and bars castling", " and guards squares")+", from the move that earned it.",
		"A pawn of any rank promotes to a plain piece.",
		when(w.Base.HasDeck(), "A ranked piece answers to the card of its plain kind, and a piece that a card brings back is plain."))))
	return Section{"ranks", "Ranks", entries}
}

func (w writer) comesWithFirstCheck(t *board.PieceType) bool {
	return t.Earned == board.ByFirstCheck && w.earnable(t)
}

// deedOf says who earns a rank.
func (w writer) deedOf(t *board.PieceType) string {
	const enemyHalf, farTwo, far = 5, 7, 8
	who := prose.Capital(oneOf(w.typeOf(t.Parent)))
	switch row, capture := t.Earned == board.ByRow, t.Earned == board.ByCapture; {
	case row && t.Row == enemyHalf:
		return message.New("pieces.by-enemy-half", "Piece", who).In()
	case row && t.Row == farTwo:
		return message.New("pieces.by-far-two", "Piece", who).In()
	case row && t.Row == far:
		return message.New("pieces.by-far-row", "Piece", who).In()
	case row:
		return message.New("pieces.by-row", "Piece", who, "Row", ordinal(t.Row)).In()
	case capture && t.Prey == board.Officers:
		return message.New("pieces.by-capturing-officer", "Piece", who, "Pawn", oneOf(w.typeOf(board.Pawn))).In()
	case capture && t.Prey != board.AnyPrey && t.Prey != "":
		return message.New("pieces.by-capturing", "Piece", who, "Prey", w.anyOf(t.Prey)).In()
	case capture:
		return message.New("pieces.by-capture", "Piece", who).In()
	case t.Earned == board.ByCastling:
		return message.New("pieces.by-castling", "Piece", who).In()
	case t.Earned == board.ByFirstCheck:
		return message.New("pieces.by-first-check", "Piece", who).In()
	case t.Kind == board.Rook && w.castles():
		return message.New("pieces.by-check-or-castling", "Piece", who).In()
	}
	return message.New("pieces.by-check", "Piece", who).In()
}

// precedence says which rank a piece takes when one move would earn it this one and another.
func (w writer) precedence(t *board.PieceType) string {
	byMoving := func(t *board.PieceType) bool { return t.Earned != board.ByCheck && t.Earned != board.ByFirstCheck }
	for _, other := range w.typeOf(t.Parent).Ranks {
		if other.Name < t.Name && byMoving(t) && byMoving(other) && w.earnable(t) && w.earnable(other) {
			return message.New("pieces.one-of-two", "First", other, "Second", t).In()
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
		return message.New("pieces.earnable", "Count", len(earned)).In()
	case len(earned) == 0:
		return "No rank can be earned."
	case len(earned) < len(left):
		return "Only " + prose.Series(titles(earned), "and") + " can be earned."
	}
	return "No piece can become " + oneOf(left...) + "."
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
