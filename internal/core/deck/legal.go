package deck

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Legal appends the actions open to the player to act. There are none
// while a shuffle is due, or once the game is over.
func (s *State) Legal(list []Action) []Action {
	switch {
	case s.Ending.Over() || s.ShuffleDue():
		return list
	case s.asking:
		return s.answers(list, s.hand())
	case s.DuckDue():
		return s.duckActions(list)
	case !s.Turn.Buying:
		var buffer [board.UsualMoves]board.Move
		moves := s.Moves(buffer[:0])
		if s.MustAnswerCheck() {
			return s.waysOutOfCheck(list, moves)
		}
		list = s.suitActions(s.cardActions(list, moves), moves)
	}
	return append(s.gains(list, NewAction(Buy), 0, s.Purse()), NewAction(End))
}

func (s *State) hand() *Pile { return &s.Players[s.ToAct()].Hand }

// waysOutOfCheck appends the cards that answer it or, if none can, the free escape; and in either case a diamond.
func (s *State) waysOutOfCheck(list []Action, moves []board.Move) []Action {
	start := len(list)
	for card := range s.Rules.Faces {
		if s.hand()[card] > 0 {
			list = s.checkAnswers(list, Card(card), moves)
		}
	}
	if a := NewAction(Escape); s.Rules.Unseen {
		list = append(list, a)
	} else if len(list) == start {
		for _, a.Move = range moves {
			list = append(list, a)
		}
	}
	return s.suitActions(list, moves)
}

// checkAnswers appends the ways in which a card answers a check: its first step must be a move that does.
func (t *Table) checkAnswers(list []Action, card Card, moves []board.Move) []Action {
	face := &t.Rules.Faces[card]
	if len(face.Forms) > 0 && face.Forms[0].Verb == rules.VerbMove {
		return t.Targets(list, playing(card, Move), &face.Forms[0], moves)
	}
	if s := face.AnsweringStep(); s != nil && len(t.Targets(nil, Action{}, s, moves)) > 0 {
		if s.If == "" || s.If == IfBehind && (t.Rules.Unseen || t.behind(t.Board.Turn())) {
			return append(list, playing(card, Alone))
		}
	}
	return list
}

// AnsweringStep returns the move with which a card that is played by its name could answer a check, or nil.
func (f *Face) AnsweringStep() *Step {
	if len(f.Forms) > 0 || len(f.Effects) == 0 {
		return nil
	}
	if s := &f.Steps[len(f.Steps)-len(f.Effects)]; s.Verb == rules.VerbMove && !s.Per {
		return s
	}
	return nil
}

// cardActions appends every form of every card in the hand.
func (s *State) cardActions(list []Action, moves []board.Move) []Action {
	if s.Turn.Actions == 0 {
		return list
	}
	for i, held := range s.hand()[:len(s.Rules.Faces)] {
		card, face, hasUse := Card(i), &s.Rules.Faces[i], false
		if held == 0 || !face.Playable {
			continue
		}
		for n := range face.Forms {
			form, start := &face.Forms[n], len(list)
			switch form.Verb {
			case rules.VerbGain:
				list = s.gains(list, playing(card, Gain), 0, form.Count)
			case rules.VerbUpgrade:
				list = s.upgrades(list, card, form.Count)
			default:
				list = s.Targets(list, playing(card, Move), form, moves)
			}
			// Whether a real board has a move for a card is for the players to see.
			hasUse = hasUse || len(list) > start && (!s.Rules.Unseen || !form.OnBoard())
		}
		if !s.Rules.MustMove || !hasUse {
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

func (s *State) upgrades(list []Action, card Card, by int) []Action {
	rest := *s.hand()
	rest[card]--
	for trashed := range s.Rules.Faces {
		if rest[trashed] == 0 {
			continue
		}
		a, start := playing(card, Trash), len(list)
		a.Trashed = Card(trashed)
		least, most := s.UpgradeCosts(a.Trashed, by)
		if list = s.gains(list, a, least, most); len(list) == start {
			list = append(list, a)
		}
	}
	return list
}

// suitActions appends every use of the player's suit cards.
func (s *State) suitActions(list []Action, moves []board.Move) []Action {
	if s.Turn.SuitPlayed {
		return list
	}
	a := NewAction(Move)
	for _, a.Suit = range s.Players[s.Board.Turn()].Suits.Cards() {
		if s.MustAnswerCheck() && a.Suit.Suit() != Diamonds {
			continue
		}
		for i := range suitForms[a.Suit] {
			list = s.Targets(list, a, &suitForms[a.Suit][i], moves)
		}
	}
	return list
}
