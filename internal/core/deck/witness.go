package deck

import (
	"math/rand/v2"

	"github.com/houserook/houserook/internal/core/board"
)

// Witness follows a game from the players' open actions alone, and counts the
// cards. It needs no word of the shuffles: the sizes of the piles tell when
// they fall. Assignment copies it.
type Witness struct {
	Table
	counts [2]count
}

// NewWitness begins to watch a game whose first hands have been drawn.
func NewWitness(r *Rules, start board.Position) Witness {
	w := Witness{Table: NewTable(r, start)}
	for c := range w.counts {
		w.counts[c].discarded = w.Owned[c]
		w.counts[c].draw(r.HandSize, w.Owned[c])
	}
	return w
}

// See follows a legal action. laid is the cards put down to pay for a buy.
func (w *Witness) See(a Action, laid *Pile) {
	us := w.Board.Turn()
	c := &w.counts[us]
	switch a.Form {
	case Buy:
		for card, n := range laid {
			c.show(Card(card), n)
		}
		c.lacks |= w.Rules.cardsThat(func(f *Face) bool { return f.Coins > 0 })
		w.Lay(laid)
	case Escape:
		c.lacks |= w.answeringCards()
	default:
	}
	c.show(a.Card, 1)
	c.show(a.Trashed, 1)
	if a.Gained != NoCard {
		c.discarded[a.Gained]++
	}

	w.Play(a)
	if w.Ending.Over() {
		return
	}
	switch {
	case a.Form == Escape && !w.Rules.RedrawAfterEscape:
	case w.Turn.Finished:
		c.cleanUp(&w.Turn.Played)
		c.draw(w.Rules.HandSize, w.Owned[us])
	case a.Card != NoCard:
		offTable := w.Owned[us]
		offTable.Remove(&w.Turn.Played)
		c.draw(w.Rules.Faces[a.Card].Draw, offTable)
	}
	if w.Turn.Finished {
		w.NextTurn()
	}
}

// Guess deals out the cards of a player who has none on the table, at random, in
// a way that fits all that has been seen. It leaves out their suit cards.
func (w *Witness) Guess(c board.Colour, r *rand.Rand) Player {
	return w.counts[c].imagine(r, w.Owned[c])
}

// answeringCards returns the cards that could answer the check.
func (t *Table) answeringCards() cardSet {
	var buffer [board.UsualMoves]board.Move
	var kinds board.Roles
	for _, m := range t.Board.Moves(buffer[:0]) {
		kinds = kinds.With(t.Board.TypeAt(m.From()).Kind)
	}
	return t.Rules.cardsThat(func(f *Face) bool { return f.Kinds&kinds != 0 })
}
