package deck

import (
	"errors"
	"fmt"
	"slices"
)

// Check returns the legal action that text names, or why there is none. The
// reason may speak of the hand, so it is for the player to act alone.
func (s *State) Check(text string) (Action, error) {
	a, ok := s.Read(text)
	if !ok {
		return a, errors.New("it names no action with these cards, or no legal move on this board")
	}
	var buffer [128]Action
	if slices.Contains(s.Legal(buffer[:0]), a) {
		return a, nil
	}
	return a, errors.New(s.refusal(a))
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
	case a.Gained != NoCard && s.Supply[a.Gained] == 0:
		return fmt.Sprintf("the %s pile is empty", r.Name(a.Gained))
	case a.Form == Buy:
		return fmt.Sprintf("%s costs %d, and you have %d", r.Name(a.Gained), r.Faces[a.Gained].Cost, s.Purse())
	case a.Form == Alone && a.Card != NoCard && r.Faces[a.Card].Playable:
		return "under must_move, a card can't be played alone while it has another use"
	default:
		return fmt.Sprintf("the %s card can't do that", r.CardName(a))
	}
}
