package deck

import (
	"slices"

	"github.com/houserook/houserook/internal/text/message"
)

// Check returns the legal action that text names, or why there is none. The
// reason may speak of the hand, so it is for the player to act alone.
func (s *State) Check(text string) (Action, error) {
	a, ok := s.Read(text)
	if s.DuckDue() && (!ok || !s.Board.DuckSquares().Has(a.Square)) {
		return a, message.New("board.duck-due")
	}
	if !ok && s.asking {
		return a, s.choiceRefusal()
	} else if !ok {
		return a, message.New("actions.unknown")
	}
	var buffer [128]Action
	if slices.Contains(s.Legal(buffer[:0]), a) {
		return a, nil
	}
	if s.asking {
		return a, s.choiceRefusal()
	}
	return a, s.refusal(a)
}

func (s *State) choiceRefusal() error {
	const enough = 8
	legal, choice := s.Legal(nil), s.top()
	var answers []string
	for _, a := range legal[max(0, len(legal)-enough):] {
		answers = append(answers, s.Write(a))
	}
	return message.New("effects.choice-pending", "Card", s.Rules.inWords(s.Rules.Name(choice.card)), "Answers", message.Or(answers...))
}

// refusal gives the first reason against an illegal action.
func (s *State) refusal(a Action) error {
	r, player := s.Rules, &s.Players[s.Board.Turn()]
	switch {
	case a.Card != NoCard && player.Hand[a.Card] == 0, a.Suit != 0 && !slices.Contains(player.Suits.Cards(), a.Suit):
		return message.New("actions.not-held", "Card", r.inWords(r.CardName(a)))
	case a.Form == Escape && !s.MustAnswerCheck():
		return message.New("actions.not-in-check")
	case a.Form == Escape:
		return message.New("actions.must-answer-by-card")
	case s.MustAnswerCheck() && (a.Form != Move || a.Suit != 0 && a.Suit.Suit() != Diamonds):
		return message.New("actions.must-answer")
	case s.Turn.Buying && a.Form != Buy:
		return message.New("actions.after-buy")
	case a.Card != NoCard && s.Turn.Actions == 0:
		return message.New("actions.no-action")
	case a.Suit != 0 && s.Turn.SuitPlayed:
		return message.New("actions.suit-played")
	case a.ChangesBoard() && s.Frozen():
		return message.New("actions.frozen")
	case a.Form == Move && !s.Board.InCheck() && s.Frost&s.Board.Side(s.Turn.Of)&(a.Move.From().Bit()|a.Move.To().Bit()) != 0:
		return message.New("effects.piece-frozen")
	case a.Gained != NoCard && s.Absent[a.Gained] > 0:
		return message.New("effects.not-in-market", "Card", r.inWords(r.Name(a.Gained)))
	case a.Card != NoCard && a.Form != Alone && len(r.Faces[a.Card].Forms) == 0 && len(r.Faces[a.Card].Effects) > 0:
		return message.New("effects.played-by-name", "Card", r.inWords(r.Name(a.Card)))
	case a.Gained != NoCard && s.Supply[a.Gained] == 0:
		return message.New("actions.pile-empty", "Card", r.inWords(r.Name(a.Gained)))
	case a.Form == Buy:
		return message.New("actions.too-dear", "Card", r.inWords(r.Name(a.Gained)), "Cost", s.Cost(a.Gained), "Coins", s.Purse())
	case a.Form == Alone && a.Card != NoCard && r.Faces[a.Card].Playable:
		return message.New("actions.must-use")
	default:
		return message.New("actions.card-cannot", "Card", r.inWords(r.CardName(a)))
	}
}

// inWords names a card, or a suit card, in a message.
func (r *Rules) inWords(name string) message.Phrase { return message.Card(name, r.Cards[name].Title) }
