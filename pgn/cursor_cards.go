package pgn

import (
	"strings"

	"github.com/houserook/houserook/chess"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/text/message"
)

const hiddenShuffle = "shuffle"

func isShuffle(action string) bool {
	return action == hiddenShuffle || strings.HasPrefix(action, hiddenShuffle+" ")
}

func (c *cursor) dealIfDue() {
	if !c.inSetup() && c.rules.Deck != nil {
		state := deck.New(c.rules.Deck, c.board)
		c.witness = new(deck.NewWitness(c.rules.Deck, c.board))
		c.cards, c.first = &state, 2*c.board.MoveNumber()+int(c.board.Turn())
	}
}

func (c *cursor) playCard(text string) (string, error) {
	next, action := *c.cards, text
	var err error
	switch {
	case text == hiddenShuffle && (c.handsHidden || next.ShuffleDue() && !next.MarketDue()):
		c.catchUp()
		next, c.handsHidden = deck.State{Open: c.witness.Open}, true
	case next.Ending.Over():
		err = message.New("actions.over")
	case next.MarketDue():
		err = next.Shuffle(text)
		c.witness = new(*c.witness)
		c.witness.Open = next.Open
	case next.ShuffleDue():
		err = next.Shuffle(text)
	case isShuffle(text):
		err = message.New("pgn.no-shuffle")
	default:
		text, shown := cutShown(text)
		if action, err = c.withCoordinates(text); err != nil {
			return "", err
		}
		if c.catchUp(); c.handsHidden {
			err = c.actUnseen(&next, action, shown)
			action += shown
		} else {
			err = c.act(&next, action)
		}
	}
	if err != nil {
		return "", c.refuse(chess.ErrIllegal, text, err)
	}
	c.cards, c.board = &next, next.Board
	return action, nil
}

// catchUp shows the witness the last action.
func (c *cursor) catchUp() {
	if c.last != nil {
		c.witness = new(*c.witness)
		c.witness.See(*c.last, c.cards.Shown())
		c.last = nil
	}
}

func (c *cursor) act(s *deck.State, action string) error {
	a, err := s.Check(action)
	if err == nil {
		s.Apply(a)
		c.last = &a
	}
	return err
}

// actUnseen plays an action of a game whose hands are hidden. It allows what some hand would allow.
func (c *cursor) actUnseen(s *deck.State, action, shown string) error {
	w := *c.witness
	a, ok := w.Read(action)
	if !ok {
		a = deck.NewAction(deck.End)
	}
	supposed := w.Suppose(a)
	if _, err := supposed.Check(action); err != nil {
		return err
	}
	var piles []deck.Pile
	for _, group := range strings.Split(shown, "(")[1:] {
		pile, known := w.Rules.PileNamed(strings.Fields(strings.TrimRight(group, ") ")))
		if !known {
			return message.New("pgn.shown-cards")
		}
		piles = append(piles, pile)
	}
	w.See(a, piles)
	c.witness, *s = &w, deck.State{Open: w.Open}
	return nil
}

// cutShown splits off the cards that an action brought to light, as in "buy silver (copper copper)".
func cutShown(text string) (action, shown string) {
	if i := strings.Index(text, " ("); i >= 0 {
		return text[:i], text[i:]
	}
	return text, ""
}

// withCoordinates turns "knight Nf3" into "knight g1f3", and leaves other forms alone.
func (c *cursor) withCoordinates(text string) (string, error) {
	if choice, pending := c.cards.Choice(); pending {
		if m, err := c.board.ParseSAN(text); err == nil && choice.Step.Gait == nil && !strings.Contains(text, " ") {
			return c.board.Coordinates(m), nil
		}
		return text, nil
	}
	card, move, found := strings.Cut(text, " ")
	if !found && c.board.PieceSet().ReadsAsMove(text) && c.cards.Rules.CardNamed(text) == deck.NoCard {
		return "", c.refuse(chess.ErrIllegal, text, message.New("pgn.name-card"))
	}
	if !found || card == "buy" || c.cards.DuckDue() || strings.Contains(move, " ") {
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
	text, shown := cutShown(action)
	a, ok := s.Read(text)
	choice, pending := s.Choice()
	switch {
	case !ok || a.Move == board.NoMove || pending && choice.Step.Gait != nil:
		return action
	case pending:
		return s.Board.SAN(a.Move) + shown
	default:
		card, _, _ := strings.Cut(text, " ")
		return card + " " + s.Board.SAN(a.Move) + shown
	}
}
