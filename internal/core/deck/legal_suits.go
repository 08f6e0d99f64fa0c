package deck

import "github.com/houserook/houserook/internal/core/board"

// suitActions appends every use of the player's suit cards.
func (s *State) suitActions(list []Action, moves []board.Move) []Action {
	if s.Turn.SuitPlayed {
		return list
	}
	for _, card := range s.Players[s.Board.Turn()].Suits.Cards() {
		switch {
		case s.MustAnswerCheck() && card.Suit() != Diamonds:
		case card.Suit() == Hearts:
			list = s.shields(s.heals(list, card), card)
		default:
			a := NewAction(Move)
			a.Suit = card
			for _, a.Move = range moves {
				if s.suitAllows(card, a.Move) {
					list = append(list, a)
				}
			}
		}
	}
	return list
}

func (s *State) suitAllows(card SuitCard, m board.Move) bool {
	kind := s.Board.TypeAt(m.From()).Kind
	switch card.Suit() {
	case Spades:
		return card.Reaches(kind) && s.Board.IsCapture(m)
	case Clubs:
		return card.Reaches(kind) && m.From() == s.Turn.LastMoved && !s.Board.IsCapture(m)
	default:
		return (card.Reaches(kind) || kind == board.King) && board.Half(s.Board.Turn()).Has(m.Landing())
	}
}

func (s *State) heals(list []Action, card SuitCard) []Action {
	if s.Frozen() {
		return list
	}
	a, us := NewAction(Heal), s.Board.Turn()
	a.Suit = card
	home := board.RankSquares(us, 0) | board.RankSquares(us, 1)
	for a.Square = range (home &^ s.Board.Occupied()).Squares() {
		if a.Kind = board.HomeKind(us, a.Square); card.Reaches(a.Kind) && s.HasLost(a.Kind) && s.Board.SafeToFill(a.Square) {
			list = append(list, a)
		}
	}
	return list
}

func (s *State) shields(list []Action, card SuitCard) []Action {
	a := NewAction(Shield)
	a.Suit = card
	for a.Square = range (s.Board.Side(s.Board.Turn()) &^ s.Board.Kind(board.King)).Squares() {
		if card.Reaches(s.Board.TypeAt(a.Square).Kind) {
			list = append(list, a)
		}
	}
	return list
}
