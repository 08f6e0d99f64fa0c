package coach

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/words/rulebook"
	"github.com/houserook/houserook/rules"
)

// suitUses says which moves each suit makes.
var suitUses = [...]*message.Message{
	deck.Clubs:    message.New("coach.clubs"),
	deck.Diamonds: message.New("coach.diamonds"),
	deck.Hearts:   message.New("coach.hearts"),
	deck.Spades:   message.New("coach.spades"),
}

// cardRefusal explains a move in a game with cards, where picked is the card that the player chose, if any.
func (s *situation) cardRefusal(from, to board.Square, picked string) Remark {
	p, r := &s.Board, s.Cards.Rules
	kind := p.TypeAt(from).Kind
	fitting := s.cardFor(kind)
	switch {
	case s.Cards.Turn.Buying:
		return remark(message.New("coach.bought"))
	case s.Cards.Frozen() && s.view.Check != "" && r.CheckEndsMoves:
		return remark(message.New("coach.gave-check"))
	case s.Cards.Frozen():
		return remark(message.New("coach.no-more-moves"))
	case s.Cards.Frost.Has(from) && !p.InCheck():
		return remark(message.New("coach.cause", "Cause", message.New("effects.piece-frozen")))
	case picked == "" && fitting == "" && s.effectFor(kind) != "":
		return remark(message.New("coach.play-card-first", "Card", s.card(s.effectFor(kind))))
	case r.CardNamed(picked) != deck.NoCard && picked == s.effectFor(kind):
		return remark(message.New("coach.play-card-first", "Card", s.card(picked)))
	case picked == "" && fitting == "" && !p.InCheck():
		return remark(message.New("coach.card-needed", "Piece", s.Board.Type(kind)))
	}

	moves := p.Moves(nil)
	i := slices.IndexFunc(moves, func(m board.Move) bool { return m.From() == from && (m.To() == to || m.Landing() == to) })
	suit, card := deck.ParseSuitCard(picked), r.CardNamed(picked)
	switch {
	case i < 0:
		return boardRefusal(p, from, to)
	case suit != 0 && !p.InCheck() && !s.Cards.Turn.SuitPlayed && !suit.Reaches(kind) && suit.Suit() != deck.Hearts:
		return remark(message.New("coach.suit-low", "Piece", s.Board.Type(kind)))
	case suit != 0 && !s.Cards.Turn.SuitPlayed && (!p.InCheck() || suit.Suit() == deck.Diamonds):
		return remark(suitUses[suit.Suit()])
	case card != deck.NoCard && !r.Faces[card].Kinds.Has(kind):
		return remark(message.New("coach.wrong-card", "Card", s.card(picked), "Piece", s.Board.Type(kind)))
	case suit == 0 && card == deck.NoCard && fitting == "":
		return s.answerRefusal(kind)
	case suit == 0 && card == deck.NoCard:
		picked = fitting
	}

	// What is legal doesn't depend on the hidden cards, so any game that looks like this one gives the reason.
	state := s.Cards.Imagine(rand.New(rand.NewPCG(0, 0)))
	if _, err := state.Check(picked + " " + p.Coordinates(moves[i])); err != nil {
		return remark(message.New("coach.cause", "Cause", err))
	}
	return Remark{}
}

func (s *situation) card(name string) message.Phrase {
	return message.Card(name, s.Rules.Set.Deck.Cards[name].Title)
}

// cardFor names a card in the hand that moves a kind of piece, if there is one.
func (s *situation) cardFor(kind board.Role) string {
	for card, face := range s.Cards.Rules.Faces {
		if s.Cards.Hand[card] > 0 && face.Kinds.Has(kind) {
			return face.Name
		}
	}
	return ""
}

// answerRefusal explains why a move that would end the check is not free.
func (s *situation) answerRefusal(kind board.Role) Remark {
	i := slices.IndexFunc(s.view.Options, func(o game.Option) bool { return s.Cards.Rules.CardNamed(o.Card) != deck.NoCard })
	if i < 0 {
		return remark(message.New("coach.no-card", "Piece", s.Board.Type(kind)))
	}
	return remark(message.New("coach.no-escape", "Piece", s.Board.Type(kind), "Card", s.card(s.view.Options[i].Card)))
}

// effectFor names a card that can be played now, and whose effects move a kind of piece, if there is one.
func (s *situation) effectFor(kind board.Role) string {
	moves := func(step *deck.Step) bool { return step.Verb == rules.VerbMove && step.Kinds.Has(kind) }
	for _, face := range s.Cards.Rules.Faces {
		if len(face.Forms) == 0 && slices.Contains(s.view.Legal, face.Name) && slices.ContainsFunc(face.All, moves) {
			return face.Name
		}
	}
	return ""
}

// choiceRefusal says what a card is waiting for.
func choiceRefusal(view *game.View) Remark {
	return remark(message.Func(func(languages ...string) string {
		choice, cards := view.Cards.Choice, rulebook.Cards(view.Rules, languages...)
		card := cards[slices.IndexFunc(cards, func(c rulebook.Card) bool { return c.Name == choice.Card })]
		return message.New("coach.choice-pending", "Card", card.Title, "Prompt", card.Asks(choice.Step, choice.Gaining)).In(languages...)
	}))
}
