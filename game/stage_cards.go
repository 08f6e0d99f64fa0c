package game

import (
	"math/rand/v2"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/compile"
	"github.com/houserook/houserook/internal/core/deck"
)

// cardPlay is a game with cards, from the deal on.
type cardPlay struct {
	state deck.State
	// firstTurn numbers the first turn among those of both players, from 2 for White's move 1.
	firstTurn int
}

func newCardPlay(r *compile.Rules, start board.Position) *cardPlay {
	return &cardPlay{state: deck.New(r.Deck, start), firstTurn: 2*start.MoveNumber() + int(start.Turn())}
}

func (c *cardPlay) position() *board.Position { return &c.state.Board }
func (c *cardPlay) ending() board.Ending      { return c.state.Ending }
func (c *cardPlay) roll(r *rand.Rand) string  { return c.state.Roll(r) }

func (c *cardPlay) clone() stage {
	other := *c
	return &other
}

func (c *cardPlay) turn() int {
	if c.state.Dealing() {
		return 0
	}
	return (c.firstTurn + c.state.Turns) / 2
}

func (c *cardPlay) toAct() Seat {
	if c.state.ShuffleDue() {
		return Chance
	}
	return seatOf(c.state.ToAct())
}

func (c *cardPlay) phase() Phase {
	switch {
	case c.state.ShuffleDue():
		return PhaseChance
	case c.choice() != nil:
		return PhaseChoice
	case c.state.DuckDue():
		return PhaseDuck
	case c.state.MustAnswerCheck():
		return PhaseAnswer
	case c.state.Turn.Buying:
		return PhaseBuys
	default:
		return PhaseActions
	}
}

func (c *cardPlay) claimable() board.Reason {
	return c.state.Rules.Endings.Claimable(c.state.Quiet, 0)
}

func (c *cardPlay) legal() []string {
	actions := c.state.Legal(nil)
	legal := make([]string, len(actions))
	for i, a := range actions {
		legal[i] = c.state.Write(a)
	}
	return legal
}

func (c *cardPlay) options() []Option {
	actions, moves := c.state.Legal(nil), c.state.Board.Moves(nil)
	options := make([]Option, len(actions))
	for i, a := range actions {
		options[i] = c.describe(a, moves)
	}
	return options
}

var kinds = [...]Kind{
	deck.End: KindEnd, deck.Buy: KindBuy, deck.Alone: KindPlay, deck.Move: KindMove,
	deck.Gain: KindGain, deck.Promote: KindPromote, deck.Trash: KindTrash,
	deck.Escape: KindEscape, deck.Heal: KindHeal, deck.Shield: KindShield, deck.Duck: KindDuck,
}

func (c *cardPlay) describe(a deck.Action, moves []board.Move) Option {
	if choice, pending := c.state.Choice(); pending {
		return c.describeAnswer(a, &choice, moves)
	}
	r, p := c.state.Rules, &c.state.Board
	o := Option{
		Action: c.state.Write(a), Kind: kinds[a.Form],
		Card: r.CardName(a), Gained: r.Name(a.Gained), Trashed: r.Name(a.Trashed),
	}
	switch {
	case a.Move != board.NoMove:
		o.describeMove(p, a.Move, moves)
	case a.ChangesBoard():
		o.describePlacing(p, a)
	case a.Form == deck.Duck:
		o.To, o.SAN = a.Square.String(), "@"+a.Square.String()
	case a.Form == deck.Shield:
		o.To = a.Square.String()
	}
	return o
}

func (c *cardPlay) apply(action string, event *Event) (stage, error) {
	s := &c.state
	drawn, turns, noted, act := s.Drawn, s.TurnsEnded(), 0, c.act
	if s.ShuffleDue() {
		noted, act = len(s.Notes), c.shuffle
	}
	if err := act(action, event); err != nil {
		return nil, err
	}
	event.Drew = s.Drawn - drawn
	event.EndsTurn = s.TurnsEnded() > turns || s.Ending.Over() && event.By != Chance
	for i := noted; i < len(s.Notes); i++ {
		if note := &s.Notes[i]; note.Verb == deck.Laid {
			event.Laid = namesIfAny(s.Rules, &note.Cards)
		} else {
			event.Notes = append(event.Notes, Note{note.Verb, seatOf(note.By), s.Rules.Name(note.Card), note.Count, namesIfAny(s.Rules, &note.Cards)})
		}
	}
	return c, nil
}

func (c *cardPlay) shuffle(action string, event *Event) error {
	event.Option = Option{Action: "shuffle", Kind: KindShuffle}
	if c.state.MarketDue() {
		market, _ := c.state.Rules.ReadMarket(action)
		event.Option, event.Market = Option{Action: action, Kind: KindMarket}, namesIfAny(c.state.Rules, &market)
	} else if owner, ok := c.state.Shuffler(); ok {
		event.Owner = seatOf(owner)
	}
	return c.state.Shuffle(action)
}

func (c *cardPlay) act(action string, event *Event) error {
	s := &c.state
	a, err := s.Check(action)
	if err != nil {
		return err
	}
	var buffer [board.UsualMoves]board.Move
	moves := buffer[:0]
	if a.Move != board.NoMove {
		moves = s.Board.Moves(moves)
	}
	event.Option, event.OutOfTurn = c.describe(a, moves), s.ToAct() != s.Turn.Of
	s.Apply(a)
	if a.ChangesBoard() || a.Form == deck.Duck {
		event.Board = s.Board.Board()
	}
	return nil
}

func namesIfAny(r *deck.Rules, cards *deck.Pile) []string {
	if *cards == (deck.Pile{}) {
		return nil
	}
	return r.Names(cards.Cards())
}

// played returns the cards that a player has on the table.
func (c *cardPlay) played(side board.Colour) []string {
	if side != c.state.Turn.Of {
		return []string{}
	}
	return c.state.Rules.Names(c.state.Turn.Played.Cards())
}
