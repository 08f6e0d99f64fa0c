package rulebook

import (
	"cmp"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// StartBoard returns the first field of the start position's FEN; for Chess960, an example's.
func StartBoard(set rules.Set) string {
	start := newWriter(set, nil).compiled.Start
	if set.Chess.Start == rules.StartChess960 {
		const example = 309
		start = board.Start(example, *start.Variant())
	}
	return start.Board()
}

func (w writer) setup() Section {
	entries := []Entry{w.entry(w.Say("book.term-board"), sentences(
		w.start(),
		when(w.Chess.Start == rules.StartChess960, w.Say("book.shuffled-rules")),
		when(w.compiled.Start.Shape().Squares() == board.Everywhere, w.Say("book.light-corner")),
		when(w.compiled.Start.Turn() == board.White, w.Say("book.white-begins")),
		when(!w.Base.HasDeck() && !w.longTurns(), w.Say("book.alternate")),
	), "chess.start").with(w.onOwnBoard(StartBoard(w.Set)))}

	if w.compiled.SetupRanks > 0 {
		entries = append(entries, w.setupEntry())
	}
	if w.Base.HasDeck() {
		entries = append(entries,
			w.entry(w.Say("deck.term-deck"), w.Say("deck.deal", "Deck", w.startingDeck(), "Count", w.Deck.HandSize), "deck.starting_deck", "deck.hand_size"),
			w.entry(w.Say("deck.term-piles"), w.Say("deck.piles")))
	}
	if w.Clock != "" {
		entries = append(entries, w.entry(w.Say("book.term-clock"), w.clock(), "clock", "clock_black"))
	}
	return Section{"setup", w.Say("book.section-setup"), entries}
}

// onOwnBoard returns a diagram with the game's holes and hill.
func (w writer) onOwnBoard(field string) *Diagram {
	d := &Diagram{Board: field, Hill: w.Chess.Hill, Holes: w.Chess.Holes, Finish: w.extras().Goal == board.RaceKings}
	if d.Hill {
		d.HillSquares = names(w.compiled.Start.Shape().Hill())
	}
	return d
}

func (w writer) start() string {
	switch w.Chess.Start {
	case rules.StartStandard:
		return w.Say("book.usual-start")
	case rules.StartChess960:
		return w.Say("book.shuffled")
	}
	return sentences(w.smallBoard(), cmp.Or(w.odds(), w.Say("book.own-start")),
		when(w.compiled.Start.Turn() == board.Black, w.Say("book.black-begins")), w.startNotes())
}

// odds words a position that is the usual one less a few pieces, and no other.
func (w writer) odds() string {
	const few = 6
	p := &w.compiled.Start
	usual := board.Start(board.StandardStart, w.compiled.Variant)
	if p.Shape().Squares() != board.Everywhere || p.AllPieces()&^usual.AllPieces() != 0 || (usual.AllPieces()&^p.AllPieces()).Count() > few {
		return ""
	}
	var missing [2][]message.Phrase
	for s := range usual.AllPieces().Squares() {
		switch piece := usual.Piece(s); {
		case !p.AllPieces().Has(s):
			missing[piece.Colour] = append(missing[piece.Colour], message.New("book.missing",
				"Square", when(piece.Role != board.Queen, s.String()), "Piece", usual.Type(piece.Role)))
		case p.Letters(s) != usual.Letters(s):
			return ""
		}
	}
	return sentences(
		when(p.AllPieces() == usual.AllPieces(), w.Say("book.usual-squares")),
		when(missing[board.White] != nil, w.Say("book.odds-white", "Pieces", message.And(missing[board.White]...))),
		when(missing[board.Black] != nil, w.Say("book.odds-black", "Pieces", message.And(missing[board.Black]...))))
}

func (w writer) pieces() Section {
	entries := w.pieceEntries()
	if w.hasPiece(func(t *board.PieceType) bool { return t.Kind == board.Pawn }) {
		entries = append(entries, w.promotion(), w.enPassant())
	}
	if w.hasPiece(func(t *board.PieceType) bool { return t.Kind == board.King }) {
		entries = append(entries, w.castling())
	}
	return Section{"pieces", w.Say("book.section-pieces"), entries}
}

func (w writer) promotion() Entry {
	if w.promotionEnds() {
		return w.entry(w.Say("book.term-promotion"), w.Say("goals.promote-arrives"), "chess.goal")
	}
	return w.entry(w.Say("book.term-promotion"), sentences(w.Say("book.promotion", "Pieces", w.anyOf(w.Chess.PromoteTo)),
		when(w.Chess.PromoteToLost, sentences(w.change("chess.promote_to_lost"), w.Say("special.promote-waits")))), "chess.promote_to", "chess.promote_to_lost")
}

func (w writer) enPassant() Entry {
	passant := w.entry(w.Say("book.term-en-passant"), w.change("chess.en_passant"), "chess.en_passant")
	if w.Chess.DoubleStep == "never" && w.Chess.EnPassant {
		passant.House = true
	} else if w.Chess.EnPassant {
		passant.Text = sentences(w.Say("book.en-passant"),
			either(w.Base.HasDeck(), w.Say("deck.en-passant"),
				w.Say("book.en-passant-once")))
		passant.Diagram = w.example("k7/8/8/3pP3/8/8/8/K7 w - d6", "e5", "c3", "g7")
	}
	return passant
}

func (w writer) castling() Entry {
	castling := w.entry(w.Say("book.term-castling"), w.change("chess.castling"), "chess.castling")
	if w.Chess.Castling {
		castling.Text = either(w.compiled.Start.Shape().Files < board.MaxSize, w.Say("special.castling-narrow"), w.castlingRights())
		castling.House = castling.Text != ""
	}
	if w.castles() {
		castling.Text = sentences(
			either(w.compiled.Start.Variant().Chess960,
				w.Say("book.castling-960"),
				w.Say("book.castling")),
			either(w.royal(), w.Say("book.castling-terms"),
				w.Say("special.castling-no-check")),
			when(w.royal() && !w.Chess.CastleAfterCheck, w.change("chess.castle_after_check")),
			when(w.Base.HasDeck(), w.Say("deck.castling")), castling.Text)
		castling.House = castling.House || !w.Chess.CastleAfterCheck || !w.royal()
	}
	return castling
}

func (w writer) check() Section {
	if !w.royal() {
		return Section{"check", w.Say("book.term-check"), []Entry{w.noCheck()}}
	}
	entries := []Entry{w.entry(w.Say("book.term-check"), sentences(
		w.Say("book.check"),
		when(w.Base.HasDeck(), w.Say("deck.check"))))}
	if w.Base.HasDeck() {
		entries = append(entries, w.checkWithCards()...)
	}
	return Section{"check", w.Say("book.term-check"), entries}
}

func (w writer) endings() Section {
	chess := w.Chess
	entries := w.goalEntries()
	if w.royal() && chess.MayCheck {
		entries = append(entries, w.entry(w.Say("book.term-checkmate"), sentences(w.Say("book.checkmate"),
			when(w.Base.HasDeck(), w.Say("deck.checkmate")))).
			with(w.ifUsual(&Diagram{Board: "3R2k1/5ppp/8/8/8/8/8/6K1", Crop: []string{"d4", "h8"}, Check: "g8"})))
	}
	if chess.ChecksToWin > 0 {
		entries = append(entries, w.entry(w.Say("book.term-checks"), sentences(w.Say("book.checks", "Number", chess.ChecksToWin),
			when(w.Base.HasDeck(), w.Say("deck.checks"))), "chess.checks_to_win"))
	}
	if chess.Hill {
		hill := w.entry(w.Say("book.term-hill"), w.Say("book.hill", "Squares", w.hill()), "chess.hill")
		if w.compiled.Start.Shape() == board.FullBoard {
			hill.Diagram = w.onOwnBoard("8/8/8/8/4" + string(w.typeOf(board.King).Letter) + "3/8/8/8")
			hill.Diagram.Crop = []string{"b2", "g7"}
		}
		entries = append(entries, hill)
	}
	entries = append(entries, w.entry(w.Say("book.term-stalemate"), w.Say("book.stalemate",
		"Royal", w.royal(), "Cards", w.Base.HasDeck(), "Giver", chess.Stalemate), "chess.stalemate"))

	invented := when(w.hasPiece(func(t *board.PieceType) bool { return !t.Standard }), w.Say("pieces.never-too-little"))
	switch w.compiled.Endings.Material {
	case board.BareKing: // even that can still win
	case board.AnyPiece:
		entries = append(entries, w.entry(w.Say("book.term-material"), sentences(w.Say("book.bare-kings"), invented)))
	default:
		entries = append(entries, w.entry(w.Say("book.term-material"), sentences(w.Say("book.too-little"), invented)))
	}
	counted := chess.QuietLimit > 0
	retreating := w.inPlayWhere(func(t *board.PieceType) bool { return t.Kind == board.Pawn && t.Retreats })
	entries = append(entries, w.entry(w.Say("book.term-quiet"), sentences(w.quietLimit(),
		when(counted && len(retreating) > 0, w.Say("pieces.quiet-pawns", "Pieces", oneOf(retreating...))),
		when(counted && w.Base.HasDeck(), w.Say("deck.quiet", "Heals", w.Deck.Suits)),
	), "chess.quiet_limit", "chess.claim_draws"))
	if w.Base.HasDeck() {
		entries = append(entries, w.entry(w.Say("deck.term-turn-limit"), sentences(w.change("deck.turn_limit"), w.repetition()), "deck.turn_limit"))
	} else {
		entries = append(entries, w.entry(w.Say("book.term-repetition"), w.repetition(), "chess.repetition", "chess.claim_draws"))
	}
	if w.Clock != "" {
		entries = append(entries, w.entry(w.Say("book.term-time"), either(w.compiled.Endings.Material == board.BareKing,
			w.Say("book.time"), w.Say("book.time-or-draw"))))
	}
	entries = append(entries, w.entry(w.Say("book.term-agreement"), w.Say("book.agreement")))
	return Section{"endings", w.Say("book.section-endings"), entries}
}

func (w writer) quietLimit() string {
	switch n := w.Chess.QuietLimit; {
	case n == 0:
		return w.Say("book.no-quiet-limit")
	case w.Chess.ClaimDraws:
		return w.Say("book.quiet-claim", "Count", n, "Turns", w.Base.HasDeck(), "Later", n+25)
	default:
		return w.Say("book.quiet", "Count", n, "Turns", w.Base.HasDeck())
	}
}

func (w writer) repetition() string {
	switch n := w.Chess.Repetition; {
	case !w.drawsByRepetition():
		return w.Say("book.no-repetition")
	case w.Chess.ClaimDraws:
		return w.Say("book.repetition-claim", "Number", n, "Later", n+2)
	default:
		return w.Say("book.repetition", "Number", n)
	}
}
