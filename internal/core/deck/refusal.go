package deck

import (
	"errors"
	"fmt"
	"slices"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/prose"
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
		return a, errors.New("it names no action with these cards, or no legal move on this board")
	}
	var buffer [128]Action
	if slices.Contains(s.Legal(buffer[:0]), a) {
		return a, nil
	}
	if s.asking {
		return a, s.choiceRefusal()
	}
	return a, errors.New(s.refusal(a))
}

func (s *State) choiceRefusal() error {
	const enough = 8
	legal, choice := s.Legal(nil), s.top()
	var answers []string
	for _, a := range legal[max(0, len(legal)-enough):] {
		answers = append(answers, s.Write(a))
	}
	return message.New("effects.choice-pending", "Card", s.Rules.Name(choice.card), "Answers", prose.Series(answers, "or"))
}

// refusal gives the first reason against an illegal action.
func (s *State) refusal(a Action) string {
	r, player := s.Rules, &s.Players[s.Board.Turn()]
	switch {
	case a.Card != NoCard && player.Hand[a.Card] == 0, a.Suit != 0 && !slices.Contains(player.Suits.Cards(), a.Suit):
		return fmt.Sprintf("you hold no %s card", r.CardName(a))
	case a.Form == Escape && !s.MustAnswerCheck():
		return "you are not in check"
	case a.Form == Escape:
		return "you hold a card that answers the check, and must play it"
	case s.MustAnswerCheck() && (a.Form != Move || a.Suit != 0 && a.Suit.Suit() != Diamonds):
		return "you must answer the check first"
	case s.Turn.Buying && a.Form != Buy:
		return "no card can be played after a buy"
	case a.Card != NoCard && s.Turn.Actions == 0:
		return "you have no action left"
	case a.Suit != 0 && s.Turn.SuitPlayed:
		return "you have played a suit card this turn"
	case a.ChangesBoard() && s.Frozen():
		return "the board is frozen for the rest of your turn"
	case a.Form == Move && !s.Board.InCheck() && s.Frost&s.Board.Side(s.Turn.Of)&(a.Move.From().Bit()|a.Move.To().Bit()) != 0:
		return message.New("effects.piece-frozen").In()
	case a.Gained != NoCard && s.Absent[a.Gained] > 0:
		return message.New("effects.not-in-market", "Card", r.Name(a.Gained)).In()
	case a.Card != NoCard && a.Form != Alone && len(r.Faces[a.Card].Forms) == 0 && len(r.Faces[a.Card].Effects) > 0:
		return message.New("effects.played-by-name", "Card", r.Name(a.Card)).In()
	case a.Gained != NoCard && s.Supply[a.Gained] == 0:
		return fmt.Sprintf("the %s pile is empty", r.Name(a.Gained))
	case a.Form == Buy:
		return fmt.Sprintf("%s costs %d, and you have %d", r.Name(a.Gained), s.Cost(a.Gained), s.Purse())
	case a.Form == Alone && a.Card != NoCard && r.Faces[a.Card].Playable:
		return "under must_move, a card can't be played alone while it has another use"
	default:
		return fmt.Sprintf("the %s card can't do that", r.CardName(a))
	}
}
