package deck

import "github.com/houserook/houserook/internal/core/board"

// Legal appends the actions open to the player whose turn it is. There are none
// while a shuffle is due, or once the game is over.
func (s *State) Legal(list []Action) []Action {
	if s.Ending.Over() || s.ShuffleDue() {
		return list
	}
	if !s.Turn.Buying {
		var buffer [board.UsualMoves]board.Move
		var moves []board.Move
		if !s.Frozen() {
			moves = s.Board.Moves(buffer[:0])
		}
		if s.MustAnswerCheck() {
			return s.answers(list, moves)
		}
		list = s.suitActions(s.cardActions(list, moves), moves)
	}
	return append(s.gains(list, NewAction(Buy), 0, s.Purse()), NewAction(End))
}

// MustAnswerCheck reports whether the player's turn opens in check. A check that comes
// later in it, from a rank that their own check gave the enemy, waits for their next turn.
func (t *Table) MustAnswerCheck() bool { return t.Board.InCheck() && t.Turn.Changes == 0 }

// answers appends the ways out of check: a card if one can, else the free
// escape, and in either case a diamond.
func (s *State) answers(list []Action, moves []board.Move) []Action {
	start := len(list)
	for card := range s.Rules.Faces {
		if s.hand()[card] > 0 {
			list = s.cardMoves(list, Card(card), moves)
		}
	}
	if len(list) == start {
		a := NewAction(Escape)
		for _, a.Move = range moves {
			list = append(list, a)
		}
	}
	return s.suitActions(list, moves)
}

func (s *State) hand() *Pile { return &s.Players[s.Board.Turn()].Hand }

// cardActions appends every form of every card in the hand.
func (s *State) cardActions(list []Action, moves []board.Move) []Action {
	if s.Turn.Actions == 0 {
		return list
	}
	for i := range s.Rules.Faces {
		card, face, start := Card(i), &s.Rules.Faces[i], len(list)
		if s.hand()[card] == 0 || !face.Playable {
			continue
		}
		list = s.cardMoves(list, card, moves)
		if face.Gain > 0 {
			list = s.gains(list, playing(card, Gain), 0, face.Gain)
		}
		if face.Promote && !s.Frozen() {
			list = s.promotions(list, card)
		}
		if face.Upgrade > 0 {
			list = s.upgrades(list, card)
		}
		if !s.Rules.MustMove || len(list) == start {
			list = append(list, playing(card, Alone))
		}
	}
	return list
}

func playing(card Card, form Form) Action {
	a := NewAction(form)
	a.Card = card
	return a
}

func (s *State) cardMoves(list []Action, card Card, moves []board.Move) []Action {
	a, kinds := playing(card, Move), s.Rules.Faces[card].Kinds
	for _, a.Move = range moves {
		if kinds.Has(s.Board.TypeAt(a.Move.From()).Kind) {
			list = append(list, a)
		}
	}
	return list
}

// gains appends a once for each card on sale whose cost is within the bounds.
func (s *State) gains(list []Action, a Action, least, most int) []Action {
	for _, a.Gained = range s.Rules.ByCost {
		if cost := s.Rules.Faces[a.Gained].Cost; cost >= least && cost <= most && s.Supply[a.Gained] > 0 {
			list = append(list, a)
		}
	}
	return list
}

func (s *State) promotions(list []Action, card Card) []Action {
	a, us := playing(card, Promote), s.Board.Turn()
	for a.Kind = board.Knight; a.Kind <= board.Rook; a.Kind++ {
		if s.Rules.KingCard == "any" || s.HasLost(a.Kind) {
			for a.Square = range s.Board.Pieces(us, board.Pawn).Squares() {
				list = append(list, a)
			}
		}
	}
	return list
}

// HasLost reports whether the player has fewer of a kind than chess starts with.
func (t *Table) HasLost(kind board.Role) bool {
	full := [...]int{board.Pawn: 8, board.Knight: 2, board.Bishop: 2, board.Rook: 2, board.Queen: 1, board.King: 1}
	return t.Board.Count(t.Board.Turn(), kind) < full[kind]
}

func (s *State) upgrades(list []Action, card Card) []Action {
	rest := *s.hand()
	rest[card]--
	for trashed := range s.Rules.Faces {
		if rest[trashed] == 0 {
			continue
		}
		a, start := playing(card, Trash), len(list)
		a.Trashed = Card(trashed)
		most := s.Rules.Faces[trashed].Cost + s.Rules.Faces[card].Upgrade
		least := most
		if s.Rules.Remodel == "up-to" {
			least = 0
		}
		if list = s.gains(list, a, least, most); len(list) == start {
			list = append(list, a)
		}
	}
	return list
}
