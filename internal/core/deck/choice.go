package deck

import (
	"slices"
	"strconv"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Choice is what the game waits for in the middle of a card.
type Choice struct {
	By   board.Colour
	Card Card // whose step it is; [NoCard] for the question whether a move captured
	Step *Step
	// Left is how many more cards may be trashed or discarded.
	Left int
	// First is the square that a [Select] has named, or NoSquare.
	First board.Square
	// Gaining is set when a card is to be picked from the piles, and not from the hand.
	Gaining bool
	// Question, on a board that is [Rules.Unseen], is a condition that the player must judge: option 1 is yes, and 2 no.
	Question string
}

// Choice returns the choice that is pending, if there is one.
func (o *Open) Choice() (Choice, bool) {
	if !o.asking {
		return Choice{}, false
	}
	f := o.top()
	s := &f.steps[0]
	c := Choice{By: f.doer(), Card: f.card, Step: s, First: board.NoSquare}
	switch {
	case !f.begun:
		c.Question = s.If
	case s.Verb == rules.VerbGain, f.halfway && s.Verb == rules.VerbUpgrade:
		c.Gaining = true
	case f.halfway:
		c.First = f.square
	case s.thinsHand():
		c.Left = f.count
	}
	return c, true
}

// Asks reports whether the step takes a choice.
func (s *Step) Asks() bool {
	switch s.Verb {
	case rules.VerbDraw, rules.VerbActions, rules.VerbBuys, rules.VerbCoins, rules.VerbDiscount, rules.VerbLook, rules.VerbNextTurn, Avenged:
		return false
	case rules.VerbGain:
		return s.Card == NoCard
	default:
		return !s.Self
	}
}

func (s *Step) thinsHand() bool {
	return s.Verb == rules.VerbTrash || s.Verb == rules.VerbDiscard || s.Verb == rules.VerbDiscardTo
}

// canAsk reports whether there is a choice to put. It goes by what everyone knows, so being asked betrays no hand.
func (o *Open) canAsk(h hands, f *frame) bool {
	s, by := &f.steps[0], f.doer()
	held, _, _ := h.sizes(by)
	switch {
	case s.Verb == rules.VerbDiscardTo:
		f.count = held - s.Count
		return f.count > 0
	case s.thinsHand() && s.Exactly:
		return held >= f.count
	case s.thinsHand():
		f.count = min(f.count, held)
		return held > 0
	case s.Verb == rules.VerbUpgrade:
		return held > 0
	case s.Verb == rules.VerbAgain:
		return held > 0 && by == o.Turn.Of
	case s.OnBoard() && by != o.Turn.Of:
		return false
	default:
		return len(o.ways(nil, f, nil)) > 0
	}
}

// answers appends the actions that answer the pending choice, for a player with that hand.
func (o *Open) answers(list []Action, hand *Pile) []Action {
	f, start := o.top(), len(list)
	s := &f.steps[0]
	list = o.ways(list, f, hand)
	mayStop := f.begun && !f.halfway && (s.Optional || o.Rules.Unseen && s.OnBoard())
	if len(list) == start || mayStop && (s.Verb != rules.VerbMove || !o.MustAnswerCheck()) {
		list = append(list, NewAction(Done))
	}
	return list
}

// ways is answers without [Done].
func (o *Open) ways(list []Action, f *frame, hand *Pile) []Action {
	switch s := &f.steps[0]; {
	case !f.begun:
		return options(list, 2)
	case s.Verb == rules.VerbChoose:
		return options(list, len(s.Lists))
	case s.Verb == rules.VerbGain:
		return o.gains(list, NewAction(Gain), 0, s.Count)
	case s.OnBoard():
		var buffer [board.UsualMoves]board.Move
		return o.inHalves(o.Targets(list, NewAction(Move), s, o.Moves(buffer[:0])), len(list), f)
	case f.halfway:
		least, most := o.UpgradeCosts(f.trashed, s.Count)
		return o.gains(list, NewAction(Gain), least, most)
	default:
		return o.picks(list, f, hand)
	}
}

func options(list []Action, n int) []Action {
	a := NewAction(Choose)
	for a.Option = 1; int(a.Option) <= n; a.Option++ {
		list = append(list, a)
	}
	return list
}

// picks appends the cards of a hand that a step can take.
func (o *Open) picks(list []Action, f *frame, hand *Pile) []Action {
	s := &f.steps[0]
	for i := range o.Rules.Faces {
		card, a := Card(i), NewAction(Discard)
		if hand[card] == 0 || s.Card != NoCard && (card != s.Card || s.Exactly && int(hand[card]) < f.count) {
			continue
		}
		switch s.Verb {
		case rules.VerbTrash, rules.VerbUpgrade:
			a.Form, a.Trashed = Trash, card
		case rules.VerbAgain:
			a.Form, a.Picked = Again, card
		default:
			a.Picked = card
		}
		if a.Form != Again || o.Rules.Faces[card].Playable {
			list = append(list, a)
		}
	}
	return list
}

// inHalves turns the whole actions of list[start:] into those that come next, since a choice names one square at a time.
func (o *Open) inHalves(list []Action, start int, f *frame) []Action {
	if len(list) == start || o.Rules.Unseen || !slices.Contains([]Form{Swap, Promote, Rank}, list[start].Form) {
		return list
	}
	whole, list := slices.Clone(list[start:]), list[:start]
	var once, twice board.Bitboard
	for _, a := range whole {
		if a.Form == Swap {
			twice |= a.Square.Bit() | a.Other.Bit()
		}
		once, twice = once|a.Square.Bit(), twice|once&a.Square.Bit()
	}
	for _, a := range whole {
		if a.Form == Swap && f.halfway && a.Other == f.square {
			a.Square, a.Other = a.Other, a.Square
		}
		if f.halfway && a.Form != Swap {
			a.Option = uint8(len(list) - start + 1)
		}
		if f.halfway && a.Square == f.square || !f.halfway && !twice.Has(a.Square) {
			list = append(list, a)
		}
	}
	if a := NewAction(Select); !f.halfway {
		for a.Square = range twice.Squares() {
			list = append(list, a)
		}
	}
	return list
}

// answer takes a legal answer to the pending choice.
func (o *Open) answer(h hands, a Action) {
	f := o.top()
	s, by := &f.steps[0], f.doer()
	switch o.asking = false; {
	case !f.begun:
		f.told = a.Option
	case a.Form == Done:
		f.times = 0
	case a.Form == Select:
		f.halfway, f.square, o.asking = true, a.Square, true
	case a.Form == Choose:
		option := f.with(s.Lists[a.Option-1])
		option.nested, option.last = true, f.last
		if len(option.steps) == 0 {
			option.last = outcome{}
		}
		f.times--
		o.frames = append(o.frames, option)
	case a.Form == Again:
		f.now.add(once(true))
		f.times--
		played := o.putInPlay(h, a.Picked)
		for range s.Count {
			o.setOff(played)
		}
	case s.thinsHand():
		if o.do(h, by, a, InDiscards); a.Form == Discard {
			o.takeFromHand(h, by, a.Picked)
			h.put(by, a.Picked, InDiscards)
		}
		f.now.add(once(true))
		if f.count--; f.count == 0 {
			f.times--
		}
		o.asking = f.count > 0
	case a.Form == Trash: // the first half of an upgrade
		o.do(h, by, a, InDiscards)
		f.now.add(once(true))
		f.halfway, f.trashed = true, a.Trashed
		if o.asking = len(o.ways(nil, f, nil)) > 0; !o.asking {
			f.halfway, f.times = false, f.times-1
		}
	default:
		if s.Verb != rules.VerbUpgrade {
			f.now.add(once(true))
		}
		if a.Form == Swap {
			f.now.handled++
		}
		f.halfway, f.times = false, f.times-1
		o.do(h, by, a, s.To)
	}
}

// Pick returns the card that an answer picks, or [NoCard].
func (a Action) Pick() Card { return min(a.Gained, a.Trashed, a.Picked) }

func (o *Open) writeAnswer(a Action) string {
	switch {
	case a.Form == Done:
		return "done"
	case a.Option > 0:
		return "option " + strconv.Itoa(int(a.Option))
	case a.Pick() != NoCard:
		return "pick " + o.Rules.Name(a.Pick())
	case a.Form == Move:
		return o.Board.Coordinates(a.Move)
	case a.Form == Swap:
		return "at " + a.Other.String()
	default:
		return "at " + a.Square.String()
	}
}

// readAnswer finds text among the answers that some hand could give.
func (o *Open) readAnswer(text string) (Action, bool) {
	var plenty Pile
	for card := range plenty {
		plenty[card] = 1 << 15
	}
	for _, a := range append(o.ways(nil, o.top(), &plenty), NewAction(Done)) {
		if o.writeAnswer(a) == text {
			return a, true
		}
	}
	return Action{}, false
}
