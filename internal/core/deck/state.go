package deck

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// State is a whole game, hidden cards and all.
//
// The draw piles are never written to, only replaced or cut shorter, so copies
// of a State can share them.
type State struct {
	Open
	Players   [2]Player
	SuitDraw  []SuitCard // top first
	SuitsUsed SuitPile
	// Drawn counts every card drawn so far, suit cards included.
	Drawn int

	// What must happen before anyone can act again. A shuffle can hold it up.
	owed      [2]int
	suitOwed  bool
	dealing   bool
	marketDue bool
}

// Player is one player's cards, but for those in play.
type Player struct {
	Hand    Pile
	Discard Pile
	Draw    []Card // top first
	Suits   SuitHand
	// Exposed is the cards of the hand that the other player has seen by a look.
	Exposed Pile
}

// New begins a game, which then waits for the shuffles of the deal.
func New(r *Rules, start board.Position) State { return stateOn(newOpen(r, start)) }

// NewUneven begins a game in which each side has a starting deck of its own, and a witness of it. It serves experiments: no record can hold such a game.
func NewUneven(r *Rules, start board.Position, decks [2]Pile) (State, Witness) {
	o := newOpen(r, start)
	o.Owned = decks
	return stateOn(o), witnessOf(o)
}

func stateOn(o Open) State {
	r := o.Rules
	s := State{Open: o, owed: [2]int{r.HandSize, r.HandSize}, dealing: true, marketDue: r.market != Pile{}}
	for c := range s.Players {
		s.Players[c].Discard = s.Owned[c]
	}
	if r.Suits {
		s.SuitsUsed = AllSuitCards
	}
	s.settle()
	return s
}

// Dealing reports whether the first hands are still to be drawn.
func (s *State) Dealing() bool { return s.dealing }

// Apply plays a legal action, and carries the game on until a player must act or a shuffle is due.
func (s *State) Apply(a Action) {
	if a.Suit != 0 {
		s.Players[s.Board.Turn()].Suits.remove(a.Suit)
		s.SuitsUsed = s.SuitsUsed.With(a.Suit)
	}
	s.play(s, a)
}

// Resume carries the game on as Apply does, after a shuffle or word of an unseen board.
func (s *State) Resume() {
	s.unshare()
	s.run(s)
}

func (s *State) sizes(c board.Colour) (hand, draw, discards int) {
	p := &s.Players[c]
	return p.Hand.Size(), len(p.Draw), p.Discard.Size()
}

func (s *State) take(c board.Colour, card Card, from Place) {
	switch p := &s.Players[c]; from {
	case InHand:
		p.Hand[card]--
		p.Exposed[card] -= min(1, p.Exposed[card])
	case OnTop:
		p.Draw = p.Draw[1:]
	default:
		p.Discard[card]--
	}
}

func (s *State) put(c board.Colour, card Card, to Place) {
	switch p := &s.Players[c]; to {
	case InHand:
		p.Hand[card]++
	case OnTop:
		p.Draw = slices.Concat([]Card{card}, p.Draw)
	default:
		p.Discard[card]++
	}
}

func (s *State) draw(c board.Colour, n int) { s.owed[c] += n }

func (s *State) lay(c board.Colour) Pile {
	p := &s.Players[c]
	laid := p.Hand.only(s.Rules.money)
	p.Hand, p.Exposed = p.Hand.only(^s.Rules.money), p.Exposed.only(^s.Rules.money)
	return laid
}

func (s *State) show(c board.Colour, of cardSet, one bool) Pile {
	shown := s.Players[c].Hand.only(of)
	if one && shown != (Pile{}) {
		return PileOf(shown.Cards()[:1])
	}
	return shown
}

func (s *State) expose(c board.Colour) { s.Players[c].Exposed = s.Players[c].Hand }

func (s *State) cleanUp(c board.Colour, played *Pile, redraw bool) {
	p := &s.Players[c]
	if p.Discard.Add(played); redraw {
		p.Discard.Add(&p.Hand)
		p.Hand, p.Exposed = Pile{}, Pile{}
		s.owed[c], s.suitOwed = s.Rules.HandSize, s.Rules.Suits
	}
}

func (s *State) settle() bool {
	if s.marketDue || !s.drawOwed(board.White) || !s.drawOwed(board.Black) || !s.drawSuit() {
		return false
	}
	if s.dealing {
		s.dealing = false
		s.Ending = s.Rules.Endings.Judge(&s.Board, 0)
	}
	return true
}

// drawOwed reports false if it must wait for a shuffle.
func (s *State) drawOwed(c board.Colour) bool {
	player := &s.Players[c]
	for ; s.owed[c] > 0 && len(player.Draw) > 0; s.owed[c]-- {
		player.Hand[player.Draw[0]]++
		player.Draw = player.Draw[1:]
		s.Drawn++
	}
	if s.owed[c] > 0 && player.Discard == (Pile{}) {
		s.owed[c] = 0
	}
	return s.owed[c] == 0
}

// drawSuit reports false if it must wait for a shuffle.
func (s *State) drawSuit() bool {
	if s.suitOwed && len(s.SuitDraw) > 0 {
		if dropped := s.Players[s.Board.Turn()].Suits.take(s.SuitDraw[0]); dropped != 0 {
			s.SuitsUsed = s.SuitsUsed.With(dropped)
		}
		s.SuitDraw, s.suitOwed = s.SuitDraw[1:], false
		s.Drawn++
	}
	return !s.suitOwed
}

// Purse returns what the player whose turn it is can spend: the coins on the table and in the hand.
func (s *State) Purse() int {
	_, inHand := s.Rules.Money(&s.Players[s.Board.Turn()].Hand)
	return s.Turn.Coins + inHand
}
