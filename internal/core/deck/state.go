package deck

import "github.com/houserook/houserook/internal/core/board"

// State is a whole game, hidden cards and all.
//
// The draw piles are never written to, only replaced or cut shorter, so copies
// of a State can share them.
type State struct {
	Table
	Players   [2]Player
	SuitDraw  []SuitCard // top first
	SuitsUsed SuitPile
	// Drawn counts every card drawn so far, suit cards included.
	Drawn int

	// What must happen before anyone can act again. A shuffle can hold it up.
	owed     [2]int
	suitOwed bool
	dealing  bool
}

// Player is one player's cards, but for those played this turn.
type Player struct {
	Hand    Pile
	Discard Pile
	Draw    []Card // top first
	Suits   SuitHand
}

// New begins a game, which then waits for the shuffles of the deal.
func New(r *Rules, start board.Position) State {
	s := State{Table: NewTable(r, start), owed: [2]int{r.HandSize, r.HandSize}, dealing: true}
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

// Apply plays a legal action, and draws what it brings as far as that needs no shuffle.
func (s *State) Apply(a Action) {
	us := s.Board.Turn()
	player := &s.Players[us]
	if a.Form == Buy {
		money, _ := s.Rules.Money(&player.Hand)
		player.Hand.Remove(&money)
		s.Lay(&money)
	}
	if a.Card != NoCard {
		player.Hand[a.Card]--
	}
	if a.Suit != 0 {
		player.Suits.remove(a.Suit)
		s.SuitsUsed = s.SuitsUsed.With(a.Suit)
	}
	if a.Trashed != NoCard {
		player.Hand[a.Trashed]--
	}
	if a.Gained != NoCard {
		player.Discard[a.Gained]++
	}

	s.Play(a)
	switch {
	case s.Ending.Over():
		return
	case a.Form == Escape && !s.Rules.RedrawAfterEscape:
	case s.Turn.Finished:
		s.cleanUp(us)
	case a.Card != NoCard:
		s.owed[us] = s.Rules.Faces[a.Card].Draw
	}
	s.settle()
}

func (s *State) cleanUp(c board.Colour) {
	player := &s.Players[c]
	player.Discard.Add(&player.Hand)
	player.Discard.Add(&s.Turn.Played)
	player.Hand, s.Turn.Played = Pile{}, Pile{}
	s.owed[c], s.suitOwed = s.Rules.HandSize, s.Rules.Suits
}

// settle draws what is owed and moves the game on, or stops where a shuffle is due.
func (s *State) settle() {
	if !s.draw(board.White) || !s.draw(board.Black) || !s.drawSuit() {
		return
	}
	switch {
	case s.dealing:
		s.dealing = false
		s.Ending = s.Rules.Endings.Judge(&s.Board, 0)
	case s.Turn.Finished:
		s.NextTurn()
	}
}

// draw reports false if it must wait for a shuffle.
func (s *State) draw(c board.Colour) bool {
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

// Purse returns what the player to act can spend: the coins on the table and in the hand.
func (s *State) Purse() int {
	_, inHand := s.Rules.Money(&s.Players[s.Board.Turn()].Hand)
	return s.Turn.Coins + inHand
}
