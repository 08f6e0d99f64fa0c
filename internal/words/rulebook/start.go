package rulebook

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// A start position can take away what a rule gives. This file works out what is
// left, so that a book promises nothing else.

// startNotes says what a FEN changes that its board doesn't show.
func (w writer) startNotes() string {
	p := &w.compiled.Start
	ready, _ := board.ParseFEN(p.Board()+" "+strings.Fields(p.FEN())[1]+" KQkq", w.compiled.Variant)
	lost := oneOf(slices.DeleteFunc(w.types(), func(t *board.PieceType) bool { return t.Earned != board.ByFirstCheck || t.Unearnable || !w.royal() })...)
	return sentences(
		when(ready.CastlingRooks()&^p.CastlingRooks() != 0, w.castlingRights()),
		when(p.EnPassant() != board.NoSquare, w.Say("rulebook.en-passant-open", "Square", p.EnPassant())),
		when(p.Checks(board.White)+p.Checks(board.Black) > 0,
			w.Say("rulebook.checks-given", "White", p.Checks(board.White), "Black", p.Checks(board.Black))),
		when(p.Quiet() > 0 && w.Chess.QuietLimit > 0, w.Say("rulebook.quiet-already", "Moves", p.Quiet())),
		when(lost != nil && !p.Unchecked(board.White), w.Say("rulebook.checked-white", "Ranks", lost)),
		when(lost != nil && !p.Unchecked(board.Black), w.Say("rulebook.checked-black", "Ranks", lost)),
		when(p.Pocketed(board.White) != 0, w.Say("special.pocket-white", "Pieces", w.pocket(board.White))),
		when(p.Pocketed(board.Black) != 0, w.Say("special.pocket-black", "Pieces", w.pocket(board.Black))),
		when(w.setupLost(), w.noSetup()))
}

// pocket lists what a side has to drop at the start.
func (w writer) pocket(c board.Colour) message.Phrase {
	var held []message.Phrase
	for _, t := range w.types() {
		if !t.Ranked() && w.compiled.Start.Pocketed(c).Has(t.Role) {
			held = append(held, message.New("book.some-pieces", "Count", w.compiled.Start.Pocket(c, t.Role), "Piece", t))
		}
	}
	return message.And(held...)
}

func (w writer) castles() bool { return w.compiled.Start.CastlingRooks() != 0 }

// castlingRights names the rooks that may castle, unless all four may.
func (w writer) castlingRights() string {
	var squares []string
	for s := range w.compiled.Start.CastlingRooks().Squares() {
		squares = append(squares, s.String())
	}
	switch len(squares) {
	case 0:
		return w.Say("rulebook.castling-none")
	case 4:
		return ""
	}
	return w.Say("rulebook.castling-only", "Count", len(squares), "Squares", message.And(squares...))
}

func (w writer) inGame(card string) bool {
	return w.Deck.Cards[card].Pile+w.Deck.StartingDeck[card] > 0
}

// hasCard reports whether some card of the game is of a sort.
func (w writer) hasCard(of func(rules.Card) bool) bool {
	return w.Base.HasDeck() && slices.ContainsFunc(w.byCost(), func(name string) bool { return w.inGame(name) && of(w.Deck.Cards[name]) })
}

// idle reports whether a rule is about something that the game lacks.
func (w writer) idle(path string) bool {
	switch path {
	case "chess.claim_draws":
		return w.Chess.QuietLimit == 0 && !w.drawsByRepetition()
	case "chess.castle_after_check":
		return !w.royal() || !w.castles()
	case "advanced.declare":
		return !w.hasPiece(func(t *board.PieceType) bool { return t.Earned != board.ByFirstCheck && w.earnable(t) })
	case linesKey, swapKey, crossKey:
		return len(w.switched(path)) == 0
	case "deck.remodel":
		return !w.hasVerb(rules.VerbUpgrade)
	case "deck.king_card":
		return !w.hasVerb(rules.VerbPromote)
	case "deck.market":
		return w.Deck.Market >= len(w.Deck.MarketCards())
	}
	return false
}

func (w writer) drawsByRepetition() bool { return w.Chess.Repetition > 0 && !w.Base.HasDeck() }
