package pgn

import (
	"errors"
	"math"
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

const hiddenShuffle = "shuffle"

func isShuffle(action string) bool {
	return action == hiddenShuffle || strings.HasPrefix(action, hiddenShuffle+" ")
}

func (c *cursor) dealIfDue() {
	if !c.inSetup() && c.rules.Deck != nil {
		state := deck.New(c.rules.Deck, c.board)
		c.cards, c.first = &state, 2*c.board.MoveNumber()+int(c.board.Turn())
	}
}

func (c *cursor) playCard(text string) (string, error) {
	next, action := *c.cards, text
	var err error
	switch {
	case text == hiddenShuffle && (c.handsHidden || next.ShuffleDue()):
		next, c.handsHidden = hideCards(next), true
	case next.Ending.Over():
		err = errors.New("the game is over")
	case next.ShuffleDue():
		err = next.Shuffle(text)
	case isShuffle(text):
		err = errors.New("no shuffle of known cards is due")
	default:
		if action, err = c.withCoordinates(text); err != nil {
			return "", err
		}
		err = act(&next, action, c.handsHidden)
	}
	if err != nil {
		return "", c.refuse(chess.ErrIllegal, text, err.Error())
	}
	c.cards, c.board = &next, next.Board
	return action, nil
}

// hideCards keeps the table alone. With no cards to draw, a finished turn gives way to the next at once.
func hideCards(s deck.State) deck.State {
	if s.Turn.Finished && !s.Ending.Over() {
		s.NextTurn()
	}
	return deck.State{Table: s.Table}
}

// act plays a player's action. With the hands hidden, it allows what some hand would allow.
func act(s *deck.State, action string, handsHidden bool) error {
	if !handsHidden {
		a, err := s.Check(action)
		if err == nil {
			s.Apply(a)
		}
		return err
	}
	supposed := *s
	if a, ok := s.Read(action); ok {
		player := &supposed.Players[s.Board.Turn()]
		for _, card := range [...]deck.Card{a.Card, a.Trashed} {
			if card != deck.NoCard {
				player.Hand[card]++
			}
		}
		player.Suits = deck.SuitHand{a.Suit}
		supposed.Turn.Coins = math.MaxInt32
	}
	a, err := supposed.Check(action)
	if err != nil {
		return err
	}
	s.Play(a)
	*s = hideCards(*s)
	return nil
}

// withCoordinates turns "knight Nf3" into "knight g1f3", and leaves other forms alone.
func (c *cursor) withCoordinates(text string) (string, error) {
	card, move, found := strings.Cut(text, " ")
	if !found && c.board.PieceSet().ReadsAsMove(text) && c.cards.Rules.CardNamed(text) == deck.NoCard {
		return "", c.refuse(chess.ErrIllegal, text, "a move names its card, as in <pawn e4>")
	}
	if !found || card == "buy" || strings.Contains(move, " ") {
		return text, nil
	}
	m, err := c.board.ParseSAN(move)
	if err != nil {
		return "", c.refuse(err, text, c.board.SANRefusal(move))
	}
	return card + " " + c.board.Coordinates(m), nil
}

// withSAN undoes withCoordinates, for a legal action.
func withSAN(s *deck.State, action string) string {
	if a, ok := s.Read(action); ok && a.Move != board.NoMove {
		card, _, _ := strings.Cut(action, " ")
		return card + " " + s.Board.SAN(a.Move)
	}
	return action
}
