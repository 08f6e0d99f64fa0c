package deck

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// advance takes the top frame one move of the interpreter further.
func (o *Open) advance(h hands) {
	switch f := o.top(); {
	case f.uncounted && o.Turn.Cards >= rules.MaxTurnCards, o.Turn.Effects >= rules.MaxTurnEffects:
		o.stop()
	case f.uncounted:
		f.uncounted = false
		o.Turn.Cards++
	case len(f.steps) == 0:
		if o.frames = o.frames[:len(o.frames)-1]; f.nested {
			o.top().now.add(f.last)
		}
	case !f.begun:
		o.begin(h, f)
	case f.times > 0:
		o.Turn.Effects++
		o.carryOut(h, f)
	default:
		if !f.steps[0].Bonus {
			f.last = f.now
		}
		f.steps, f.begun = f.steps[1:], false
	}
}

// begin works out how often a step is to be carried out.
func (o *Open) begin(h hands, f *frame) {
	s := &f.steps[0]
	holds, known := o.holds(f, s.If)
	if !known {
		o.asking = true
		return
	}
	f.begun, f.told, f.now, f.times = true, 0, outcome{}, 1
	if s.Per {
		f.times = f.last.handled
	}
	if !holds || f.times > 0 && s.attack && o.blocked(h, f) {
		f.times = 0
	}
}

// holds judges a step's condition, unless the players must be asked about their board.
func (o *Open) holds(f *frame, condition string) (holds, known bool) {
	switch {
	case condition == "":
		return true, true
	case condition == IfPrevious:
		return f.last.done, true
	case condition != IfBehind && (f.owner != o.Turn.Of || o.Turn.Changes == 0):
		return false, true
	case condition == IfChecked && o.Turn.GaveCheck:
		return true, true
	case o.Rules.Unseen:
		return f.told == 1, f.told != 0
	case condition == IfBehind:
		return o.behind(f.owner), true
	default:
		return condition == ifTook || condition == IfCaptured && o.Turn.Captured, true
	}
}

func (t *Table) behind(c board.Colour) bool {
	count := func(side board.Bitboard) int { return side.Count() + (side & t.Board.Stacked()).Count() }
	return count(t.Board.Side(c)) < count(t.Board.Side(c.Other()))
}

// blocked has the other player show a card that blocks, if they hold one. Everyone knows whether they own any.
func (o *Open) blocked(h hands, f *frame) bool {
	them := f.owner.Other()
	if !o.owns(them, o.Rules.blockers) {
		return false
	}
	shown := h.show(them, o.Rules.blockers, true)
	o.Notes = append(o.Notes, Note{Verb: Blocked, By: them, Card: f.card, Cards: shown})
	return shown != Pile{}
}

// carryOut does a step once, or stops for its choice. A step that can't be done is skipped.
func (o *Open) carryOut(h hands, f *frame) {
	s, by := &f.steps[0], f.doer()
	f.count = s.Count
	switch s.Verb {
	case rules.VerbDraw, rules.VerbActions, rules.VerbBuys, rules.VerbCoins, rules.VerbDiscount, rules.VerbTrash, rules.VerbDiscard:
		f.count, f.times = s.Count*f.times, 1 // all at once
	}
	if s.Asks() {
		if o.asking = o.canAsk(h, f); !o.asking {
			f.times = 0
		}
		return
	}
	f.times--
	note := Note{Verb: s.Verb, By: by, Card: f.card, Count: f.count}
	result := outcome{done: true}
	switch s.Verb {
	case rules.VerbDraw:
		note.Count = o.draw(h, by, f.count)
		result = outcome{note.Count > 0, note.Count}
	case rules.VerbGain:
		result = once(o.Supply[s.Card] > 0)
		note.Cards[s.Card] = 1
	case rules.VerbTrash:
		result = once(o.trashSelf(h, f))
		note.Cards[f.card] = 1
	case rules.VerbLook:
		h.expose(by.Other())
		result.handled, _, _ = h.sizes(by.Other())
	case rules.VerbNextTurn:
		o.keep(f)
	case Avenged:
		o.avenge(h, by.Other())
		return
	default:
		if by != o.Turn.Of {
			f.now.done = true
			o.waiting = append(o.waiting, o.newFrame(by, f.card, elsewhere, []Step{{Verb: s.Verb, Count: f.count, Card: NoCard}}))
			return
		}
		*o.Turn.counter(s.Verb) += f.count
	}
	if f.now.add(result); result.done && !s.Bonus {
		o.Notes = append(o.Notes, note)
	}
	if s.Verb == rules.VerbGain && result.done {
		o.gain(h, by, s.Card, s.To)
	}
}

func once(done bool) outcome {
	if done {
		return outcome{true, 1}
	}
	return outcome{}
}

func (t *Turn) counter(verb rules.Verb) *int {
	switch verb {
	case rules.VerbActions:
		return &t.Actions
	case rules.VerbBuys:
		return &t.Buys
	case rules.VerbCoins:
		return &t.Coins
	default:
		return &t.Discount
	}
}

// draw returns how many cards there are to draw, of the n that are due.
func (o *Open) draw(h hands, c board.Colour, n int) int {
	_, pile, discards := h.sizes(c)
	if o.loseSight(c, OnTop); n > pile {
		o.loseSight(c, InDiscards)
	}
	h.draw(c, n)
	return min(n, pile+discards)
}

// trashSelf reports whether the frame's card was still there to be trashed.
func (o *Open) trashSelf(h hands, f *frame) bool {
	switch f.place {
	case elsewhere:
		return false
	case inPlay:
		o.Turn.Played[f.card]--
	case kept:
		o.Kept[f.owner][f.card]--
	default:
		h.take(f.owner, f.card, f.place)
	}
	o.trash(f.owner, f.card)
	o.moveCard(f.serial, elsewhere)
	return true
}

// keep leaves a card in play, with a list for its owner's next turn.
func (o *Open) keep(f *frame) {
	if f.place == inPlay {
		o.Turn.Played[f.card]--
		o.Kept[f.owner][f.card]++
		o.moveCard(f.serial, kept)
	}
	o.waiting = append(o.waiting, f.with(f.steps[0].Lists[0]))
}

// avenge sets off every card of a hand that answers the loss of a piece, in order of name.
func (o *Open) avenge(h hands, c board.Colour) {
	shown := h.show(c, o.Rules.avengers, false)
	o.Notes = append(o.Notes, Note{Verb: Avenged, By: c, Card: NoCard, Cards: shown})
	for _, card := range slices.Backward(shown.Cards()) {
		o.setOff(o.newFrame(c, card, InHand, o.Rules.Faces[card].WhenLosing))
	}
}
