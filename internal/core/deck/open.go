package deck

import (
	"slices"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

// Open is all of a game that lies open: the table, and the effects that are under way.
type Open struct {
	Table
	// LastTurn is how the turn before this one ended.
	LastTurn Turn
	Trash    Pile
	// Kept holds the cards that stay in play until their owner's next turn.
	Kept [2]Pile
	// Absent has a 1 for each card that a random market left out.
	Absent Pile
	// Notes tells what has happened by itself since the last player's action.
	Notes []Note

	// The lists of steps: a stack of those begun, those due in this turn, and those that wait for a
	// later one. Copies of a game share them, so each is cloned before it is changed.
	frames, due, waiting []frame
	serials              uint32 // how many cards have been given one
	asking               bool   // the top frame waits for a choice
}

func newOpen(r *Rules, start board.Position) Open {
	return Open{Table: NewTable(r, start), Absent: r.market}
}

// Stock puts the cards of a random market on sale.
func (o *Open) Stock(market *Pile) {
	for card := range o.Rules.Faces {
		if market[card] > 0 {
			o.Supply[card], o.Absent[card] = uint16(o.Rules.Faces[card].Pile), 0
		}
	}
}

// hands is the hidden cards: the cards themselves, or a count of them.
type hands interface {
	sizes(c board.Colour) (hand, draw, discards int)
	// take and put move a card, face up.
	take(c board.Colour, card Card, from Place)
	put(c board.Colour, card Card, to Place)
	draw(c board.Colour, n int)
	// lay takes all the cards with coins out of a hand.
	lay(c board.Colour) Pile
	// show returns the cards of a hand that are in a set, or just one of them.
	show(c board.Colour, of cardSet, one bool) Pile
	// expose shows a hand to the other player alone.
	expose(c board.Colour)
	// cleanUp discards the played cards, and with redraw changes the hand for a new one.
	cleanUp(c board.Colour, played *Pile, redraw bool)
	// settle draws what is owed, and reports false if that must wait for a shuffle.
	settle() bool
}

// A Note is something that happened with no choice, in sight of everyone.
type Note struct {
	// Verb is that of the step, or one of those below.
	Verb rules.Verb
	By   board.Colour
	// Card is the card whose step it was, if any.
	Card  Card
	Count int
	Cards Pile
}

// What a [Note] can tell of, besides an effect. The first three show cards of a hand, or that it has none to show.
const (
	Laid    rules.Verb = "lay"    // the cards that pay for a buy
	Blocked rules.Verb = "block"  // a card that stops an attack
	Avenged rules.Verb = "loss"   // the cards that answer the loss of a piece
	Resumed rules.Verb = "resume" // a list that has waited for this turn begins
	Stopped rules.Verb = "limit"  // the turn has ended by itself
)

// Shows reports whether the note tells what a hand held.
func (n *Note) Shows() bool { return n.Verb == Laid || n.Verb == Blocked || n.Verb == Avenged }

// Shown returns the cards of each note that [Note.Shows].
func (o *Open) Shown() (shown []Pile) {
	for i := range o.Notes {
		if o.Notes[i].Shows() {
			shown = append(shown, o.Notes[i].Cards)
		}
	}
	return shown
}

// ToAct returns the player whose turn it is, or the other if a card has given them a choice.
func (o *Open) ToAct() board.Colour {
	if o.asking {
		return o.top().doer()
	}
	return o.Board.Turn()
}

// TurnsEnded counts the turns that have come to their clean-up.
func (o *Open) TurnsEnded() int {
	if o.Turn.cleanedUp {
		return o.Turns + 1
	}
	return o.Turns
}

// offTable returns a player's cards but for those in play.
func (o *Open) offTable(c board.Colour) Pile {
	cards := o.Owned[c]
	cards.Remove(&o.Kept[c])
	if c == o.Turn.Of {
		cards.Remove(&o.Turn.Played)
	}
	return cards
}

// unshare makes the lists this game's own, so that they can be changed.
func (o *Open) unshare() {
	o.frames, o.due, o.waiting, o.Notes = slices.Clone(o.frames), slices.Clone(o.due), slices.Clone(o.waiting), slices.Clip(o.Notes)
}

// play takes a legal action, and goes on until a player must act or a shuffle is due.
func (o *Open) play(h hands, a Action) {
	us := o.Board.Turn()
	o.unshare()
	switch o.Notes = nil; {
	case o.asking:
		o.answer(h, a)
	case a.Form == Duck:
		o.Make(a)
	case a.Form == Buy:
		o.buy(h, a.Gained)
	case a.Card != NoCard:
		f := o.putInPlay(h, a.Card)
		o.Turn.Actions--
		o.Turn.Cards++
		if len(o.Rules.Faces[a.Card].Forms) > 0 {
			f.steps = f.steps[1:]
		}
		if a.Form != Alone {
			f.last = outcome{true, 1}
		}
		o.frames = append(o.frames, f)
		o.do(h, us, a, InDiscards)
	default:
		o.Turn.finished, o.Turn.escaped = a.Form == End || a.Form == Escape, a.Form == Escape
		o.do(h, us, a, InDiscards)
	}
	o.run(h)
}

// run carries the game on by itself for as long as it can.
func (o *Open) run(h hands) {
	for !o.Ending.Over() && !o.asking && h.settle() && !o.Ending.Over() {
		switch turn := &o.Turn; {
		case turn.cleanedUp:
			o.LastTurn = o.Turn
			o.NextTurn()
			o.wake()
		case len(o.frames) > 0:
			o.advance(h)
		case len(o.due) > 0 && !o.MustAnswerCheck():
			o.frames, o.due = append(o.frames, o.due[0]), o.due[1:]
			o.Notes = append(o.Notes, Note{Verb: Resumed, By: turn.Of, Card: o.top().card})
		case turn.finished || turn.Buying && turn.Buys == 0:
			if o.awaitsDuck() {
				return
			}
			played := turn.Played
			turn.Played, turn.cleanedUp = Pile{}, true
			h.cleanUp(turn.Of, &played, !turn.escaped || o.Rules.RedrawAfterEscape)
		case turn.Cards >= rules.MaxTurnCards:
			o.stop()
		default:
			return
		}
	}
	if o.Ending.Over() {
		o.frames, o.due, o.asking = nil, nil, false
	}
}

// stop ends a turn that has reached a limit.
func (o *Open) stop() {
	o.frames, o.due, o.Turn.finished = nil, nil, true
	o.Notes = append(o.Notes, Note{Verb: Stopped, By: o.Turn.Of, Card: NoCard})
}

// wake makes the lists that have waited for the new turn due, and their cards played ones.
func (o *Open) wake() {
	if len(o.waiting) == 0 || o.Ending.Over() {
		return
	}
	us, later := o.Turn.Of, o.waiting[:0]
	o.Turn.Played, o.Kept[us] = o.Kept[us], Pile{}
	for _, f := range o.waiting {
		if f.owner != us {
			later = append(later, f)
			continue
		}
		if f.place == kept {
			f.place = inPlay
		}
		o.due = append(o.due, f)
	}
	o.waiting = later
}

func (o *Open) buy(h hands, card Card) {
	us := o.Turn.Of
	laid := h.lay(us)
	_, coins := o.Rules.Money(&laid)
	o.Notes = append(o.Notes, Note{Verb: Laid, By: us, Card: NoCard, Cards: laid})
	o.Turn.Played.Add(&laid)
	o.Turn.Coins += coins - o.Cost(card)
	o.Turn.Buys--
	o.Turn.Buying = true
	o.gain(h, us, card, InDiscards)
}

// putInPlay plays a card from the hand, and returns the frame of its steps.
func (o *Open) putInPlay(h hands, card Card) frame {
	o.takeFromHand(h, o.Turn.Of, card)
	o.Turn.Played[card]++
	return o.newFrame(o.Turn.Of, card, inPlay, o.Rules.Faces[card].Steps)
}

func (o *Open) takeFromHand(h hands, c board.Colour, card Card) {
	h.take(c, card, InHand)
	o.loseSight(c, InHand)
}

// do carries out what an action says outright, whether it plays a card or answers a choice.
func (o *Open) do(h hands, by board.Colour, a Action, to Place) {
	took := (a.Form == Move || a.Form == Escape) && o.Rules.avengers != 0 && (o.Rules.Unseen || o.Board.IsCapture(a.Move))
	o.Make(a)
	if took && o.owns(by.Other(), o.Rules.avengers) {
		o.frames = append(o.frames, o.newFrame(by, NoCard, elsewhere, afterCapture))
	}
	if a.Trashed != NoCard {
		o.takeFromHand(h, by, a.Trashed)
		o.trash(by, a.Trashed)
	}
	if a.Gained != NoCard {
		o.gain(h, by, a.Gained, to)
	}
}

var afterCapture = []Step{{Verb: Avenged, If: ifTook, Card: NoCard}}

func (o *Open) owns(c board.Colour, cards cardSet) bool { return o.Owned[c].only(cards) != Pile{} }

func (o *Open) trash(c board.Colour, card Card) {
	o.Owned[c][card]--
	o.Trash[card]++
}

func (o *Open) gain(h hands, c board.Colour, card Card, to Place) {
	o.Supply[card]--
	o.Owned[c][card]++
	if h.put(c, card, to); to == OnTop {
		o.loseSight(c, OnTop)
	}
	o.setOff(o.newFrame(c, card, to, o.Rules.Faces[card].WhenGained))
}
