package deck

import (
	"math/rand/v2"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
)

// Witness follows a game from what is done in the open alone, and counts the
// cards. It needs no word of the shuffles: the sizes of the piles tell when
// they fall. Assignment copies it.
type Witness struct {
	Open
	counts [2]count
	shown  []Pile // what the action that it is following has yet to show
}

// NewWitness begins to watch a game whose first hands have been drawn. Tell it of a random market by [Open.Stock].
func NewWitness(r *Rules, start board.Position) Witness { return witnessOf(newOpen(r, start)) }

func witnessOf(o Open) Witness {
	w := Witness{Open: o}
	for c := range w.counts {
		w.counts[c].discarded = w.Owned[c]
		w.counts[c].draw(o.Rules.HandSize, w.Owned[c])
	}
	return w
}

// See follows a legal action. shown is what [Open.Shown] gives after it, and after any shuffles that it causes.
func (w *Witness) See(a Action, shown []Pile) {
	if a.Form == Escape {
		var buffer [board.UsualMoves]board.Move
		moves := w.Moves(buffer[:0])
		for card := range w.Rules.Faces {
			if len(w.checkAnswers(nil, Card(card), moves)) > 0 {
				w.counts[w.Turn.Of].lacks |= 1 << card
			}
		}
	}
	w.shown = shown
	w.play(w, a)
	w.shown = nil
}

// Guess deals out a player's cards, but for those in play, at random, in
// a way that fits all that has been seen. It leaves out their suit cards.
func (w *Witness) Guess(c board.Colour, r *rand.Rand) Player {
	return w.counts[c].imagine(r, w.offTable(c))
}

// Suppose returns a game in which the player to act holds whatever an action needs, and nothing
// else. It serves to judge an action that was made with a hand unknown.
func (w *Witness) Suppose(a Action) State {
	const plenty = 1 << 14
	s := State{Open: w.Open}
	player := &s.Players[w.ToAct()]
	for _, card := range [...]Card{a.Card, a.Trashed, a.Picked} {
		if card != NoCard {
			player.Hand[card]++
		}
	}
	if w.asking && a.Pick() != NoCard {
		player.Hand[a.Pick()] = plenty
	}
	player.Suits, s.Turn.Coins = SuitHand{a.Suit}, plenty
	return s
}

func (w *Witness) sizes(c board.Colour) (hand, draw, discards int) {
	count, all := &w.counts[c], w.offTable(c)
	return count.handSize, count.drawSize, all.Size() - count.handSize - count.drawSize
}

func (w *Witness) take(c board.Colour, card Card, from Place) {
	switch count := &w.counts[c]; from {
	case InHand:
		count.leave(card, 1)
	case OnTop:
		count.top, count.drawSize = count.top[1:], count.drawSize-1
	default:
		count.discarded[card]--
	}
}

func (w *Witness) put(c board.Colour, card Card, to Place) {
	switch count := &w.counts[c]; to {
	case InHand:
		count.sure[card]++
		count.handSize++
	case OnTop:
		count.top, count.drawSize = slices.Concat([]Card{card}, count.top), count.drawSize+1
	default:
		count.discarded[card]++
	}
}

func (w *Witness) draw(c board.Colour, n int) { w.counts[c].draw(n, w.offTable(c)) }

func (w *Witness) nextShown(of cardSet) (cards Pile) {
	if len(w.shown) > 0 {
		cards, w.shown = w.shown[0].only(of), w.shown[1:]
	}
	return cards
}

func (w *Witness) lay(c board.Colour) Pile {
	laid := w.nextShown(w.Rules.money)
	for card, n := range laid[:len(w.Rules.Faces)] {
		w.counts[c].leave(Card(card), n)
	}
	w.counts[c].lacks |= w.Rules.money
	return laid
}

func (w *Witness) show(c board.Colour, of cardSet, one bool) Pile {
	shown := w.nextShown(of)
	if w.counts[c].sure.cover(&shown); !one || shown == (Pile{}) {
		w.counts[c].lacks |= of
	}
	return shown
}

func (*Witness) expose(board.Colour) {}
func (*Witness) settle() bool        { return true }

func (w *Witness) cleanUp(c board.Colour, played *Pile, redraw bool) {
	if w.counts[c].discarded.Add(played); redraw {
		w.counts[c].discardHand()
		w.draw(c, w.Rules.HandSize)
	}
}
