package cardengine

import (
	"context"
	"math/rand/v2"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

// A Labeller makes training data for the network. It searches each turn as a spectator
// would, over the hands that the player may hold. Its effort is that of the level's first turn.
type Labeller struct {
	Level

	decks decks
	graph graph
	cards judge.Cards // of the last label
}

// A Label gives a board, and two results for the side to move to expect there.
type Label struct {
	judge.Features
	Searched float64 // by a search of its turn, over the hands that it may hold
	Foreseen float64 // by the judge with the decks of the last label, whose search may have met this board
}

// Label looks at the start of a turn.
func (s *Labeller) Label(w *deck.Witness, r *rand.Rand) (label Label) {
	s.decks.use(w.Rules, s.Hands)
	g, mover, waiter := &s.graph, w.Board.Turn(), w.Board.Turn().Other()
	g.Effort, g.judge.Network = s.Turns[0], s.network()
	cards := s.decks.cardsOn(&w.Table)
	for c := range board.Colour(2) {
		h := holdingOf(&w.Table, c)
		hands, suits := guessHands(w, c, g.Deals, r)
		odds := chain.OddsOf(s.decks.policyOf(h), hands)
		cards.Decks[c].Next = &odds
		if c == mover {
			g.cards.deal(s.decks.policyOf(h), hands, suits)
		}
	}

	if w.Turns > 0 {
		s.cards.Decks[waiter].Next = cards.Decks[waiter].Next // what it has drawn since is luck
		g.judge.Reset(&s.cards)
		label.Foreseen = judge.Expect(g.judge.Score(&w.Board) * quietDiscount(&w.Table))
	}
	g.judge.Reset(&cards)
	label.Features = g.judge.Features(&w.Board)

	cards.Decks[mover].Next = &cards.Decks[mover].Usual.Odds
	s.cards = cards
	g.judgeBy(s.network(), &cards)
	label.Searched = s.search(&w.Table)
	return label
}

// Forgone returns what the player to act gives up on the board by changing it no
// more. It must follow [Labeller.Label] for that turn.
func (s *Labeller) Forgone(sight *deck.Sight, r *rand.Rand) float64 {
	const deals = 4
	if sight.Frozen() {
		return 0
	}
	hands := make([]chain.Hand, deals)
	for i := range hands {
		own := sight.Imagine(r).Players[sight.Board.Turn()]
		hands[i] = chain.Deal(sight.Rules, &sight.Turn, &own.Hand, coming(&own, r))
	}
	s.graph.cards.deal(s.decks.policyOf(holdingOf(&sight.Table, sight.Board.Turn())), hands, nil)
	return s.search(&sight.Table) - judge.Expect(s.graph.nodes[root].score)
}

// search returns the result to expect from the boards that a turn would leave.
func (s *Labeller) search(t *deck.Table) (expected float64) {
	g := &s.graph
	g.ctx = context.Background()
	g.grow(t)
	for _, o := range g.backUp() {
		expected += judge.Expect(g.nodes[o.stop].score) / float64(g.cards.tree.Size)
	}
	return expected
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
