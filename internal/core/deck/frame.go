package deck

import (
	"iter"

	"github.com/houserook/houserook/internal/core/board"
)

// A frame is a list of steps that is being carried out, or waits to be.
type frame struct {
	steps []Step // those left, starting with the one in progress
	owner board.Colour

	// The card that the steps are on. The frames of one copy of it share a serial, and agree on its place.
	card   Card
	serial uint32
	place  Place

	uncounted bool // it has yet to be counted among the turn's cards
	nested    bool // it is an option of the frame below, whose outcome it decides

	// last is the outcome of the step before, and now that of this one so far.
	last, now outcome
	begun     bool
	told      uint8 // the players' answer about an unseen board: 0 for none, 1 for yes, 2 for no
	times     int   // that the step is still to be carried out
	count     int   // the step's number, with per applied; of a pick, how many are left

	// The first half of a choice that takes two: a square, or the card trashed in an upgrade.
	halfway bool
	square  board.Square
	trashed Card
}

// An outcome is what the next step can ask of a step: whether it was done, and to how many cards or pieces.
type outcome struct {
	done    bool
	handled int
}

func (o *outcome) add(other outcome) { *o = outcome{o.done || other.done, o.handled + other.handled} }

func (f *frame) doer() board.Colour {
	if f.steps[0].Opponent {
		return f.owner.Other()
	}
	return f.owner
}

// with returns a frame for other steps of the same card.
func (f *frame) with(steps []Step) frame {
	return frame{steps: steps, owner: f.owner, card: f.card, serial: f.serial, place: f.place}
}

func (o *Open) top() *frame { return &o.frames[len(o.frames)-1] }

func (o *Open) newFrame(owner board.Colour, card Card, place Place, steps []Step) frame {
	o.serials++
	return frame{steps: steps, owner: owner, card: card, serial: o.serials, place: place}
}

// setOff begins a list that no action was spent on. It still counts as one of the turn's cards.
func (o *Open) setOff(f frame) {
	if f.uncounted = true; len(f.steps) > 0 {
		o.frames = append(o.frames, f)
	}
}

func (o *Open) allFrames() iter.Seq[*frame] {
	return func(yield func(*frame) bool) {
		for _, list := range [...][]frame{o.frames, o.due, o.waiting} {
			for i := range list {
				if !yield(&list[i]) {
					return
				}
			}
		}
	}
}

// moveCard notes the new place of a frame's card.
func (o *Open) moveCard(serial uint32, to Place) {
	for f := range o.allFrames() {
		if f.serial == serial {
			f.place = to
		}
	}
}

// loseSight is for when a player's cards in a place are disturbed, so that one which was put there can no longer be found.
func (o *Open) loseSight(c board.Colour, place Place) {
	for i := range o.frames {
		if f := &o.frames[i]; f.owner == c && f.place == place {
			f.place = elsewhere
		}
	}
}

// Ahead yields the lists of steps that are still to come in this turn, the next first. The
// first starts with the step whose choice is pending.
func (o *Open) Ahead() iter.Seq[[]Step] {
	return func(yield func([]Step) bool) {
		for i := len(o.frames) - 1; i >= 0; i-- {
			f := &o.frames[i]
			steps := f.steps
			if f.begun && f.times == 0 {
				steps = steps[1:]
			}
			if f.owner == o.Turn.Of && !yield(steps) {
				return
			}
		}
		for i := range o.due {
			if !yield(o.due[i].steps) {
				return
			}
		}
	}
}

// Waiting yields the lists of steps that wait for a player's next turn.
func (o *Open) Waiting(c board.Colour) iter.Seq[[]Step] {
	return func(yield func([]Step) bool) {
		for i := range o.waiting {
			if f := &o.waiting[i]; f.owner == c && !yield(f.steps) {
				return
			}
		}
	}
}
