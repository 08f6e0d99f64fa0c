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
		return w.boardClause(s).In(w.Speaker...)
	}
	var where string
	switch s.To {
	case deck.InHand:
		where = w.Say("cards.into-hand", "They", they)
	case deck.OnTop:
		where = w.Say("cards.onto-pile", "They", they)
	}
	const anyNumber = 99
	some := func(n int) string {
		return w.Say("cards.some-cards", "Count", n, "Card", w.titleOf(s.Card), "Exactly", s.Exactly, "Any", n == anyNumber)
	}
	may := s.Optional && (they || s.Count == 1)
	switch s.Verb {
	case rules.VerbDraw:
		return w.Say("cards.draw", "Count", s.Count, "They", they)
	case rules.VerbActions:
		return w.Say("cards.actions", "Count", s.Count)
	case rules.VerbBuys:
		return w.Say("cards.buys", "Count", s.Count)
	case rules.VerbCoins:
		return w.Say("cards.coins", "Count", s.Count)
	case rules.VerbDiscount:
		return w.Say("cards.discount", "Number", s.Count)
	case rules.VerbGain:
		return w.Say("cards.gain", "They", they, "Card", w.titleOf(s.Card), "Number", s.Count, "Where", where)
	case rules.VerbTrash:
		return either(s.Self, w.Say("cards.trash-self"), w.Say("cards.trash", "They", they, "May", may, "Cards", some(s.Count)))
	case rules.VerbDiscard:
		return w.Say("cards.discard", "They", they, "May", may, "Cards", some(s.Count))
	case rules.VerbDiscardTo:
		return w.Say("cards.discard-to", "Count", s.Count, "They", they)
	case rules.VerbUpgrade:
		return w.Say("cards.upgrade", "They", they, "Cards", some(1), "UpTo", w.Deck.Remodel == "up-to", "Number", s.Count, "Where", where)
	case rules.VerbLook:
		return w.Say("cards.look", "They", they)
	case rules.VerbAgain:
		return w.Say("cards.again", "Count", s.Count)
	case rules.VerbNextTurn:
		return w.Say("cards.next-turn", "Effects", w.inOrder(s.Lists[0]))
	}
	options := w.inOrder(s.Lists[0])
	for _, list := range s.Lists[1:] {
		options = w.Say("cards.or", "First", options, "Second", w.inOrder(list))
	}
	return w.Say("cards.choose", "They", they, "Options", options)
}

func (w writer) boardClause(s *deck.Step) *message.Message {
	kinds := slices.DeleteFunc(w.types(), func(t *board.PieceType) bool { return t.Ranked() || !s.Kinds.Has(t.Role) })
	pieces, choosy := message.Nouns{{English: "piece"}}, len(kinds) > 0 && len(kinds) < len(w.PieceNames())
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
			return w.Say("cards.as-piece", "Piece", t)
		}
	}
	return w.Say("cards.gait", "Moves", Moves(rays, w.Speaker...))
}
