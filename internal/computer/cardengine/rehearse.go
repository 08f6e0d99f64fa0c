package cardengine

import (
	"iter"
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/computer/cardengine/chain"
	"github.com/houserook/houserook/internal/computer/cardengine/judge"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// A rehearsal turns the actions that set effects going into the first steps of a search. It plays each
// out in every imagined deal, by the rules themselves, as far as the next choice on the board.
type rehearsal struct {
	*valuer
	tree   *chain.Tree
	worlds []deck.State // one for each deal, as the player is to act
	luck   *rand.Rand
	steps  []step
	// left is how many more actions it may play out before it stops trying each option of a choice.
	left    int
	stopped func() bool
}

// rehearsed reports whether an action needs a rehearsal.
func rehearsed(sight *deck.Sight, a deck.Action) bool {
	_, pending := sight.Choice()
	return pending || a.Card != deck.NoCard && len(sight.Rules.Faces[a.Card].Effects) > 0
}

// firstLists returns the first few lists of steps. A forecast of any more would be lost in its own error.
func firstLists(lists iter.Seq[[]deck.Step]) (first [][]deck.Step) {
	const enough = 8
	for steps := range lists {
		if first = append(first, steps); len(first) == enough {
			break
		}
	}
	return first
}

// try adds the steps for some actions that are open in worlds. The real action that leads there is first, or if that is
// nil, each is real. So a card is tried together with its first move, and competes on equal terms with a card that is one.
func (h *rehearsal) try(worlds []deck.State, actions []deck.Action, first *deck.Action, branchings int) {
	// Changes to the board that are alike to the cards share a link.
	type class struct {
		card                   deck.Card
		form                   deck.Form
		captures, checks, ends bool
	}
	links := map[class]*chain.Link{}
	for _, a := range actions {
		opener := first
		if opener == nil {
			opener = new(a)
		}
		if !a.OnBoard() {
			h.tryOffBoard(h.after(worlds, a), opener, branchings)
			continue
		}
		t := *h.table
		t.Make(a)
		key := class{a.Card, a.Form, t.Turn.Captured, t.Turn.GaveCheck, t.Ending.Over()}
		if links[key] == nil {
			links[key] = h.linkOf(h.after(worlds, a))
		}
		h.steps = append(h.steps, step{a, links[key], links[key].Deals, opener})
	}
}

// tryOffBoard goes on from an action that has left the board as it was.
func (h *rehearsal) tryOffBoard(worlds []deck.State, opener *deck.Action, branchings int) {
	w := &worlds[0]
	choice, pending := w.Choice()
	switch ours := pending && choice.By == h.us && w.TurnsEnded() == h.worlds[0].TurnsEnded(); {
	case ours && choice.Step.OnBoard():
		actions := slices.DeleteFunc(w.Targets(nil, deck.NewAction(deck.Move), choice.Step, w.Moves(nil)), func(a deck.Action) bool {
			return choice.First != board.NoSquare && a.Square != choice.First && a.Other != choice.First
		})
		if done := deck.NewAction(deck.Done); branchings > 0 && slices.Contains(w.Legal(nil), done) {
			actions = append(actions, done)
		}
		h.try(worlds, actions, opener, 0)
	case ours && branchings > 0 && h.left > 0 && !h.stopped():
		h.try(worlds, w.Legal(nil), opener, branchings-1)
	default:
		link := h.linkOf(worlds)
		h.steps = append(h.steps, step{deck.NewAction(deck.Alone), link, link.Deals, opener})
	}
}

// after plays an action that is open in the first world, in each of those where it is.
func (h *rehearsal) after(worlds []deck.State, a deck.Action) []deck.State {
	h.left--
	next := slices.Clone(worlds)
	model, _ := worlds[0].Choice()
	for i := range next {
		w := &next[i]
		if choice, _ := w.Choice(); choice == model && !w.Ending.Over() && (a.OnBoard() || a.Pick() == deck.NoCard || slices.Contains(w.Legal(nil), a)) {
			w.Apply(a)
		}
		h.answerQuickly(w, h.luck)
	}
	return next
}

// answerQuickly makes the choices that need no search: all but those of the player whose turn it is that bear on the board.
func (v *valuer) answerQuickly(w *deck.State, r *rand.Rand) {
	const enough = 24
	var buffer [rules.MaxCards + 1]deck.Action
	for range enough {
		w.ShuffleWith(r)
		choice, pending := w.Choice()
		if !pending || choice.Step.OnBoard() || choice.Step.Verb == rules.VerbAgain || choice.Step.Verb == rules.VerbChoose && choice.By == w.Turn.Of {
			return
		}
		w.Apply(v.quickAnswer(w, &choice, w.Legal(buffer[:0])))
	}
	w.ShuffleWith(r)
}

// linkOf returns the link of the player's hands in some worlds, with a forecast of the steps that are still to come.
func (h *rehearsal) linkOf(worlds []deck.State) *chain.Link {
	hands := make([]chain.Hand, len(worlds))
	for i := range worlds {
		w, hand := &worlds[i], &hands[i]
		if w.TurnsEnded() == h.worlds[i].TurnsEnded() {
			own := &w.Players[h.us]
			*hand = handInPlay(&w.Table, &own.Hand, own.Draw)
			rest := h.policy.Outline(firstLists(w.Ahead())...)
			hand.Begin(h.policy, &rest)
			hand.Worth += h.gifts(rest.Gifts, h.us, &w.Owned[h.us])
		}
		hand.Worth += h.change(&h.worlds[i], w)
	}
	return h.tree.Adopt(hands)
}

// defend scores the answers to a choice in the opponent's turn, as results to expect. Each is
// judged by the hand that it leaves for the player's own turn, on the board as it stands.
func (p *Engine) defend(sight *deck.Sight, legal []deck.Action, r *rand.Rand) []float64 {
	t, us := sight.Table, sight.ToAct()
	t.NextTurn()
	s := p.newBuyPhase(&t, sight, r)
	worlds := make([]deck.State, min(8, p.Turns[0].Deals))
	for i := range worlds {
		worlds[i] = sight.Imagine(r)
	}
	j, cards := &p.graphs[0].judge, p.decks.cardsOn(&t)
	j.Network, j.RookTable = nil, false
	scores, seed := make([]float64, len(legal)), r.Uint64()
	for i, a := range legal {
		hands, luck := make([]chain.Hand, len(worlds)), rand.New(rand.NewPCG(seed, 0))
		for n, w := range worlds {
			w.Apply(a)
			s.valuer.answerQuickly(&w, luck)
			hands[n] = chain.Deal(t.Rules, &t.Turn, &w.Players[us].Hand, coming(&w.Players[us], luck)).Finished(s.valuer.policy)
			_, buys := s.finish(&hands[n])
			scores[i] += (buys + s.valuer.change(&worlds[n], &w)) / float64(len(worlds))
		}
		odds := chain.OddsOf(s.valuer.policy, hands)
		cards.Decks[us].Next = &odds
		j.Reset(&cards)
		scores[i] = judge.Expect(scores[i] + j.Score(&t.Board) + p.CardNoise*r.Float64())
	}
	return scores
}
