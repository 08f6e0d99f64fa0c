package rulebook

import (
	"reflect"
	"slices"

	"github.com/houserook/houserook/internal/core/betza"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// clause words one step, without its conditions, as the reader does it or as they, the opponent, do.
func (w writer) clause(s *deck.Step, they bool) string {
	if s.OnBoard() {
		return w.boardClause(s).In()
	}
	var where string
	switch s.To {
	case deck.InHand:
		where = message.New("cards.into-hand", "They", they).In()
	case deck.OnTop:
		where = message.New("cards.onto-pile", "They", they).In()
	}
	const anyNumber = 99
	some := func(n int) string {
		return message.New("cards.some-cards", "Count", n, "Card", w.titleOf(s.Card), "Exactly", s.Exactly, "Any", n == anyNumber).In()
	}
	may := s.Optional && (they || s.Count == 1)
	switch s.Verb {
	case rules.VerbDraw:
		return message.New("cards.draw", "Count", s.Count, "They", they).In()
	case rules.VerbActions:
		return message.New("cards.actions", "Count", s.Count).In()
	case rules.VerbBuys:
		return message.New("cards.buys", "Count", s.Count).In()
	case rules.VerbCoins:
		return message.New("cards.coins", "Count", s.Count).In()
	case rules.VerbDiscount:
		return message.New("cards.discount", "Number", s.Count).In()
	case rules.VerbGain:
		return message.New("cards.gain", "They", they, "Card", w.titleOf(s.Card), "Number", s.Count, "Where", where).In()
	case rules.VerbTrash:
		return either(s.Self, message.New("cards.trash-self").In(), message.New("cards.trash", "They", they, "May", may, "Cards", some(s.Count)).In())
	case rules.VerbDiscard:
		return message.New("cards.discard", "They", they, "May", may, "Cards", some(s.Count)).In()
	case rules.VerbDiscardTo:
		return message.New("cards.discard-to", "Count", s.Count, "They", they).In()
	case rules.VerbUpgrade:
		return message.New("cards.upgrade", "They", they, "Cards", some(1), "UpTo", w.Deck.Remodel == "up-to", "Number", s.Count, "Where", where).In()
	case rules.VerbLook:
		return message.New("cards.look", "They", they).In()
	case rules.VerbAgain:
		return message.New("cards.again", "Count", s.Count).In()
	case rules.VerbNextTurn:
		return message.New("cards.next-turn", "Effects", w.inOrder(s.Lists[0])).In()
	}
	options := w.inOrder(s.Lists[0])
	for _, list := range s.Lists[1:] {
		options = message.New("cards.or", "First", options, "Second", w.inOrder(list)).In()
	}
	return message.New("cards.choose", "They", they, "Options", options).In()
}

func (w writer) boardClause(s *deck.Step) *message.Message {
	kinds := slices.DeleteFunc(w.types(), func(t *board.PieceType) bool { return t.Ranked() || !s.Kinds.Has(t.Role) })
	pieces, choosy := message.New("cards.a-piece").In(), len(kinds) > 0 && len(kinds) < len(w.PieceNames())
	if choosy {
		pieces = oneOf(kinds...)
	}
	switch s.Verb {
	case rules.VerbMove:
		return message.New("cards.move", "Only", s.Only, "Piece", s.Piece, "Pieces", pieces, "Choosy", choosy, "As", w.gait(s.As))
	case rules.VerbPromote:
		return message.New("cards.promote", "Lost", w.Deck.KingCard != "any")
	case rules.VerbRevive:
		return message.New("cards.revive", "Pieces", pieces)
	case rules.VerbShield:
		return message.New("cards.shield", "Pieces", pieces)
	case rules.VerbFreeze:
		return message.New("cards.freeze", "Pieces", pieces)
	case rules.VerbSwap:
		return message.New("cards.swap", "Pieces", pieces, "Choosy", choosy)
	case rules.VerbSacrifice:
		return message.New("cards.sacrifice", "Pieces", pieces)
	default:
		return message.New("cards.rank", "Pieces", pieces)
	}
}

// gait names the piece of the game that moves by a text in Betza's notation, or else describes those moves.
func (w writer) gait(text string) string {
	if text == "" {
		return ""
	}
	rays, _ := betza.Parse(text)
	for _, t := range w.types() {
		if !t.Ranked() && reflect.DeepEqual(t.Rays, rays) {
			return oneOf(t)
		}
	}
	return message.New("cards.gait", "Moves", Moves(rays)).In()
}
