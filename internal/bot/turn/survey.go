package turn

import (
	"math/rand/v2"

	"github.com/houserook/houserook/internal/board"
	"github.com/houserook/houserook/internal/bot/chain"
	"github.com/houserook/houserook/internal/bot/judge"
	"github.com/houserook/houserook/internal/deck"
)

// A Surveyor looks at a game between its turns as a spectator would, for the
// network to learn from. Its search has the effort of the level's first turn.
type Surveyor struct {
	Level

	decks       decks
	graph       graph
	usual, next [2]*chain.Odds // of the last survey
}

// A Survey gives a board, and three results for the side to move to expect there.
type Survey struct {
	judge.Study
	Searched float64 // by a search of its turn, over the hands that it may hold
	Judged   float64 // by the judge
	Foreseen float64 // by the judge with the decks of the last survey, whose search may have met this board
}

// Survey looks at the start of a turn.
func (s *Surveyor) Survey(w *deck.Witness, r *rand.Rand) (survey Survey) {
	s.decks.use(w.Rules, s.Hands)
	g, mover, waiter := &s.graph, w.Board.Turn(), w.Board.Turn().Other()
	g.Effort, g.judge.Network = s.Turns[0], s.network()
	var usual, next [2]*chain.Odds
	for c := range board.Colour(2) {
		h := holdingOf(&w.Table, c)
		hands, suits := guessHands(w, c, g.Deals, r)
		odds := chain.OddsOf(s.decks.habitsOf(h), hands)
		usual[c], next[c] = &s.decks.profileOf(h).Odds, &odds
		if c == mover {
			g.cards.deal(s.decks.habitsOf(h), hands, suits)
		}
	}

	if w.Turns > 0 {
		s.next[waiter] = next[waiter] // what it has drawn since is luck
		g.judge.Reset(w.Rules, s.usual, s.next)
		survey.Foreseen = judge.Expect(g.judge.Score(&w.Board) * patience(&w.Table))
	}
	g.judge.Reset(w.Rules, usual, next)
	survey.Study, survey.Judged = g.judge.Study(&w.Board), judge.Expect(g.judge.Score(&w.Board))

	next[mover] = usual[mover]
	s.usual, s.next = usual, next
	g.judge.Reset(w.Rules, usual, next)
	g.grow(&w.Table)
	for _, o := range g.backUp() {
		survey.Searched += judge.Expect(g.nodes[o.stop].score) / float64(g.Deals)
	}
	return survey
}

// guessHands gives each hand two suit cards, as a player usually has.
func guessHands(w *deck.Witness, c board.Colour, deals int, r *rand.Rand) ([]chain.Hand, []deck.SuitHand) {
	fresh, all := deck.Turn{Actions: w.Rules.Actions, Buys: w.Rules.Buys}, deck.AllSuitCards.Cards()
	hands, suits := make([]chain.Hand, deals), make([]deck.SuitHand, deals)
	for i := range hands {
		cards := w.Guess(c, r)
		hands[i] = chain.Deal(w.Rules, &fresh, &cards.Hand, coming(&cards, r))
		if w.Rules.Suits {
			suits[i] = deck.SuitHand{all[r.IntN(len(all))], all[r.IntN(len(all))]}
		}
	}
	return hands, suits
}
