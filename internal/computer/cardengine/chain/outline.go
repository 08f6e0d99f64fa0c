package chain

import (
	"cmp"
	"math"
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/rules"
)

// An Outline is a forecast of one way to play some steps, in the few numbers that a
// [Hand] keeps. Package deck has the rules; this only says what they will come to.
type Outline struct {
	Yield
	// Then is the first thing that it lets its player do on the board.
	Then *Grant
	// Again is how many times it plays the next card.
	Again int32
	// Gifts is its steps that add cards to a deck or take them out, whose worth depends on the game.
	Gifts []Gift
	// Risky is set if it can do its player harm, or is best played at some moment of the turn.
	Risky bool
	// Once is set if it trashes its own card.
	Once bool
	// Attack is the part of its Worth that a card which blocks would stop.
	Attack float64

	card   deck.Card
	simple bool // it has one grant, from which nothing follows
}

// Yield is what some steps add to a turn.
type Yield struct {
	Draw, Actions, Buys, Coins int32
	// Strips is how many cards of a full hand the opponent must discard.
	Strips int32
	// Worth is all the rest, in units of score.
	Worth float64
}

// A Grant is a step on the board, with what follows from doing it.
type Grant struct {
	Step *deck.Step
	Yield
	Then *Grant

	id    uint64
	kinds board.Roles // the uses that it serves with no strings attached; else it is one of [Policy.Specials]
	reach board.Roles // the uses that it counts as in the odds
	moves bool        // it moves a piece that the player has
	usual float64     // what it is worth beyond that, on a board unknown
}

// A Gift is a step that changes a deck, and how often it is carried out in one play.
type Gift struct {
	Step  *deck.Step
	Times float64
}

// What things are worth in a usual turn, in units of score. They are set by reasoning from the
// judge's worth of a move, and serve only where no search can tell.
const (
	CardWorth   = 0.09
	CoinWorth   = 0.05
	LookWorth   = 0.015
	actionWorth = 0.03
	buyWorth    = 0.02
	moveWorth   = 0.1

	// A player gives up their worst cards, which are worth this part of a usual one.
	worstCard = 0.5
)

var (
	likelihoods = map[string]float64{"": 1, deck.IfCaptured: 0.3, deck.IfChecked: 0.15, deck.IfBehind: 0.3}
	grantWorths = map[rules.Verb]float64{
		rules.VerbFreeze: 0.03, rules.VerbShield: 0.03, rules.VerbSwap: 0.08, rules.VerbRank: 0.06, rules.VerbRevive: 0.05, rules.VerbSacrifice: -0.2,
	}
)

func (y *Yield) value() float64 {
	return y.Worth + CardWorth*float64(y.Draw) + CoinWorth*float64(y.Coins) + actionWorth*float64(y.Actions) + buyWorth*float64(y.Buys)
}

// Value is a guess at the worth of it all, but for its gifts.
func (o *Outline) Value() float64 {
	value := o.value() + CardWorth*float64(max(0, o.Again-1))
	for g := o.Then; g != nil; g = g.Then {
		if value += g.usual + g.value(); g.moves {
			value += moveWorth
		}
	}
	return value
}

// add counts whole things as such, and any part of one by its worth.
func (y *Yield) add(to *int32, amount, worth float64) {
	whole := max(-float64(*to), math.Floor(min(amount, 99)))
	*to += int32(whole)
	y.Worth += (min(amount, 99) - whole) * worth
}

// A likely step is one with the chance that its list is reached.
type likelyStep struct {
	*deck.Step
	chance float64
}

// outlines returns the ways to play some steps, one for each option of the player's own choices, up to a few.
func (h *Policy) outlines(steps []deck.Step) (ways []Outline) {
	for _, line := range h.lines(steps, 1) {
		ways = append(ways, h.outline(line))
	}
	return ways
}

// Outline returns the best way to play some lists of steps, one after another.
func (h *Policy) Outline(lists ...[]deck.Step) Outline {
	var line []likelyStep
	for _, steps := range lists {
		line = append(line, slices.MaxFunc(h.lines(steps, 1), h.compareLines)...)
	}
	return h.outline(line)
}

func (h *Policy) compareLines(a, b []likelyStep) int {
	x, y := h.outline(a), h.outline(b)
	return cmp.Compare(x.Value(), y.Value())
}

// lines unfolds the choices in a list. The opponent is taken to pick the worst.
func (h *Policy) lines(steps []deck.Step, chance float64) [][]likelyStep {
	const most = rules.MaxOptions
	lines := [][]likelyStep{nil}
	for i := range steps {
		s := &steps[i]
		endings := [][]likelyStep{{{s, chance}}}
		if s.Verb == rules.VerbChoose {
			endings = nil
			for _, list := range s.Lists {
				endings = append(endings, h.lines(list, chance*cmp.Or(likelihoods[s.If], 1))...)
			}
			if s.Opponent {
				endings = [][]likelyStep{slices.MinFunc(endings, h.compareLines)}
			}
		}
		var longer [][]likelyStep
		for _, line := range lines {
			for _, ending := range endings[:min(len(endings), most-len(longer))] {
				longer = append(longer, slices.Concat(line, ending))
			}
		}
		lines = longer
	}
	return lines
}

func (h *Policy) outline(line []likelyStep) (o Outline) {
	tail := &o.Then
	var cause *Grant          // that the step before was, or followed from
	done, handled := 0.0, 0.0 // by the step before, on average
	for i, s := range line {
		times, into := s.chance*likelihoods[s.If], &o.Yield
		if s.If == deck.IfPrevious {
			times = s.chance * done
		}
		if s.Per {
			times *= handled
		}
		if follows(s.Step) && cause != nil {
			into = &cause.Yield
		} else if !s.Bonus {
			cause = nil
		}
		o.Risky = o.Risky || s.If == deck.IfCaptured || s.If == deck.IfChecked
		each := 1.0
		switch {
		case s.OnBoard() && times < 0.5:
			into.Worth += times * (moveWorth + grantWorths[s.Verb])
		case s.OnBoard():
			cause = h.grant(s.Step, len(line)-i)
			*tail, tail, times = cause, &cause.Then, 1
			o.Risky = o.Risky || s.Verb != rules.VerbFreeze
		case s.Opponent:
			each = h.foreseeTheirs(&o, into, s.Step, times)
		default:
			each = h.foresee(&o, into, s.Step, times, i+1 < len(line) && follows(line[i+1].Step))
		}
		if !s.Bonus {
			done, handled = min(1, times*each), times*each
		}
	}
	return o
}

// follows reports whether a step depends on the one before it.
func follows(s *deck.Step) bool { return s.Per || s.If == deck.IfPrevious }
