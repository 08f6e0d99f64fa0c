package rulebook

import (
	"cmp"
	"fmt"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/rules"
)

// StartBoard returns the first field of the start position's FEN; for Chess960, an example's.
func StartBoard(set rules.Set) string {
	start := newWriter(set).compiled.Start
	if set.Chess.Start == rules.StartChess960 {
		const example = 309
		start = board.Start(example, *start.Variant())
	}
	return start.Board()
}

func (w writer) setup() Section {
	entries := []Entry{w.entry("The board", sentences(
		w.start(),
		when(w.Chess.Start == rules.StartChess960, "The bishops stand on opposite colours, the king is between the rooks, and Black mirrors White. This is one of the 960 ways."),
		when(w.compiled.Start.Shape().Squares() == board.Everywhere, "Each player has a light square at their right hand."),
		when(w.compiled.Start.Turn() == board.White, "White begins."),
		when(!w.Base.HasDeck() && !w.longTurns(), "The players take turns to make one move."),
	), "chess.start").with(w.onOwnBoard(StartBoard(w.Set)))}

	if w.compiled.SetupRanks > 0 {
		entries = append(entries, w.setupEntry())
	}
	if w.Base.HasDeck() {
		entries = append(entries,
			w.entry("Your deck", "Each player takes "+w.startingDeck()+", not from the piles, shuffles, and draws a hand of up to "+
				prose.Count(w.Deck.HandSize, "card")+".", "deck.starting_deck", "deck.hand_size"),
			w.entry("The piles", "The cards on sale lie face up in piles, in order of cost. An empty pile ends nothing."))
	}
	if w.Clock != "" {
		entries = append(entries, w.entry("The clock", w.clock(), "clock", "clock_black"))
	}
	return Section{"setup", "Setting up", entries}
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
		return "The pieces stand as usual, each queen on her own colour."
	case rules.StartChess960:
		return "The back rank is shuffled for each game, as in Chess960."
	}
	return sentences(w.smallBoard(), cmp.Or(w.odds(), "The game starts from a position of its own."),
		when(w.compiled.Start.Turn() == board.Black, "Black begins."), w.startNotes())
}

// odds words a position that is the usual one less a few pieces, and no other.
func (w writer) odds() string {
	const few = 6
	p := &w.compiled.Start
	usual := board.Start(board.StandardStart, w.compiled.Variant)
	if p.Shape().Squares() != board.Everywhere || p.AllPieces()&^usual.AllPieces() != 0 || (usual.AllPieces()&^p.AllPieces()).Count() > few {
		return ""
	}
	var missing [2][]string
	for s := range usual.AllPieces().Squares() {
		switch piece := usual.Piece(s); {
		case !p.AllPieces().Has(s):
			missing[piece.Colour] = append(missing[piece.Colour], when(piece.Role != board.Queen, s.String()+" ")+usual.Type(piece.Role).String())
		case p.Letters(s) != usual.Letters(s):
			return ""
		}
	}
	return sentences(
		when(p.AllPieces() == usual.AllPieces(), "The pieces start on their usual squares."),
		when(missing[board.White] != nil, "White starts without the "+prose.Series(missing[board.White], "and")+"."),
		when(missing[board.Black] != nil, "Black starts without the "+prose.Series(missing[board.Black], "and")+"."))
}

func (w writer) pieces() Section {
	entries := w.pieceEntries()
	if w.hasPiece(func(t *board.PieceType) bool { return t.Kind == board.Pawn }) {
		entries = append(entries, w.promotion(), w.enPassant())
	}
	if w.hasPiece(func(t *board.PieceType) bool { return t.Kind == board.King }) {
		entries = append(entries, w.castling())
	}
	return Section{"pieces", "How the pieces move", entries}
}

func (w writer) promotion() Entry {
	if w.promotionEnds() {
		return w.entry("Promotion", message.New("goals.promote-arrives").In(), "chess.goal")
	}
	return w.entry("Promotion", sentences("A pawn that reaches the far rank becomes "+w.anyOf(w.Chess.PromoteTo)+".",
		when(w.Chess.PromoteToLost, sentences(w.change("chess.promote_to_lost"), message.New("special.promote-waits").In()))), "chess.promote_to", "chess.promote_to_lost")
}

func (w writer) enPassant() Entry {
	passant := w.entry("En passant", w.change("chess.en_passant"), "chess.en_passant")
	if w.Chess.DoubleStep == "never" && w.Chess.EnPassant {
		passant.House = true
	} else if w.Chess.EnPassant {
		passant.Text = sentences("A pawn that has just stepped two squares may be captured by a pawn as if it had stepped one.",
			either(w.Base.HasDeck(), "The step must be the last change to the board in its turn, and the capture the first in the next.",
				"The chance lasts for one move."))
		passant.Diagram = w.example("k7/8/8/3pP3/8/8/8/K7 w - d6", "e5", "c3", "g7")
	}
	return passant
}

func (w writer) castling() Entry {
	castling := w.entry("Castling", w.change("chess.castling"), "chess.castling")
	if w.Chess.Castling {
		castling.Text = either(w.compiled.Start.Shape().Files < board.MaxSize, message.New("special.castling-narrow").In(), w.castlingRights())
		castling.House = castling.Text != ""
	}
	if w.castles() {
		castling.Text = sentences(
			either(w.compiled.Start.Variant().Chess960,
				"Wherever they start, the king and a rook may move at once to the g and f files, or to the c and d files.",
				"The king may move two squares towards a rook, which then stands on the square that the king crossed."),
			either(w.royal(), "Neither may have moved, their way must be clear, and the king may not be in check, cross an attacked square or land on one.",
				message.New("special.castling-no-check").In()),
			when(w.royal() && !w.Chess.CastleAfterCheck, w.change("chess.castle_after_check")),
			when(w.Base.HasDeck(), "It is a king move."), castling.Text)
		castling.House = castling.House || !w.Chess.CastleAfterCheck || !w.royal()
	}
	return castling
}

func (w writer) check() Section {
	if !w.royal() {
		return Section{"check", "Check", []Entry{w.noCheck()}}
	}
	entries := []Entry{w.entry("Check", sentences(
		"A king that an enemy piece attacks is in check. No move may leave your own king in check, and a king is never captured.",
		when(w.Base.HasDeck(), "Pieces attack whatever cards their owner holds.")))}
	if w.Base.HasDeck() {
		entries = append(entries, w.checkWithCards()...)
	}
	return Section{"check", "Check", entries}
}

func (w writer) endings() Section {
	chess := w.Chess
	entries := w.goalEntries()
	if w.royal() && chess.MayCheck {
		entries = append(entries, w.entry("Checkmate", sentences("You win when the enemy king is in check and no move gets it out.",
			when(w.Base.HasDeck(), "Every chess move counts as a way out, whatever the hands hold."))).
			with(w.ifUsual(&Diagram{Board: "3R2k1/5ppp/8/8/8/8/8/6K1", Crop: []string{"d4", "h8"}, Check: "g8"})))
	}
	if chess.ChecksToWin > 0 {
		entries = append(entries, w.entry("Checks", sentences("You win on giving your "+ordinal(chess.ChecksToWin)+" check.",
			when(w.Base.HasDeck(), "A turn counts as one check at most.")), "chess.checks_to_win"))
	}
	if chess.Hill {
		hill := w.entry("The hill", "You win when your king reaches "+w.hill()+".", "chess.hill")
		if w.compiled.Start.Shape() == board.FullBoard {
			hill.Diagram = w.onOwnBoard("8/8/8/8/4" + string(w.typeOf(board.King).Letter) + "3/8/8/8")
			hill.Diagram.Crop = []string{"b2", "g7"}
		}
		entries = append(entries, hill)
	}
	result := map[string]string{"draw": "the game is drawn.", "win": "that player loses.", "loss": "that player wins."}[chess.Stalemate]
	entries = append(entries, w.entry("Stalemate", "If the player to move "+when(w.royal(), "is not in check and ")+"has no legal "+when(w.Base.HasDeck(), "chess ")+"move, "+result, "chess.stalemate"))

	invented := when(w.hasPiece(func(t *board.PieceType) bool { return !t.Standard }), message.New("pieces.never-too-little").In())
	switch w.compiled.Endings.Material {
	case board.BareKing: // even that can still win
	case board.AnyPiece:
		entries = append(entries, w.entry("Too little material", sentences("The game is drawn when only the two kings are left.", invented)))
	default:
		entries = append(entries, w.entry("Too little material", sentences("The game is drawn when all that is left beside the kings is one knight, "+
			"or bishops that all stand on one colour, or nothing.", invented)))
	}
	counted := chess.QuietLimit > 0
	retreating := w.inPlayWhere(func(t *board.PieceType) bool { return t.Kind == board.Pawn && t.Retreats })
	entries = append(entries, w.entry("Quiet play", sentences(w.quietLimit(),
		when(counted && len(retreating) > 0, message.New("pieces.quiet-pawns", "Pieces", oneOf(retreating...)).In()),
		when(counted && w.Base.HasDeck(), "A promotion"+when(w.Deck.Suits, " or a heal")+" starts the count again too."),
	), "chess.quiet_limit", "chess.claim_draws"))
	if w.Base.HasDeck() {
		entries = append(entries, w.entry("Turn limit", w.change("deck.turn_limit")+" Repeating a position never draws.", "deck.turn_limit"))
	} else {
		entries = append(entries, w.entry("Repetition", w.repetition(), "chess.repetition", "chess.claim_draws"))
	}
	if w.Clock != "" {
		entries = append(entries, w.entry("Time", "You lose if your time runs out"+
			either(w.compiled.Endings.Material == board.BareKing, ".", ", unless the other player has too little material to win: that is a draw.")))
	}
	entries = append(entries, w.entry("By agreement", "You may resign, or agree to a draw, at any time."))
	return Section{"endings", "How the game ends", entries}
}

func (w writer) quietLimit() string {
	switch n := w.Chess.QuietLimit; {
	case n == 0:
		return "The game goes on however long there is no capture or pawn move."
	case w.Chess.ClaimDraws:
		return fmt.Sprintf("A draw may be claimed after %s each with no capture or pawn move, and needs no claim after %d.", prose.Count(n, either(w.Base.HasDeck(), "turn", "move")), n+25)
	default:
		return "The game is drawn after " + prose.Count(n, either(w.Base.HasDeck(), "turn", "move")) + " each with no capture or pawn move."
	}
}

func (w writer) repetition() string {
	switch n := w.Chess.Repetition; {
	case !w.drawsByRepetition():
		return "Repeating a position never draws."
	case w.Chess.ClaimDraws:
		return "A draw may be claimed when the same position arises for the " + ordinal(n) + " time, and needs no claim the " + ordinal(n+2) + " time."
	default:
		return "The same position for the " + ordinal(n) + " time is a draw."
	}
}
