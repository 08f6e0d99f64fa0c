package companion

import (
	"slices"
	"strings"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// Choice is something that the player to act may do. It is written as in a game
// online, but without squares: "knight move", "7h shield", "escape", "buy queen". Where a card
// waits for something to be done on the board, the answer is that effect's verb, such as "freeze", or else "done".
type Choice struct {
	Action  string    `json:"action"`
	Kind    game.Kind `json:"kind"`
	Card    string    `json:"card,omitempty"`
	Gained  string    `json:"gained,omitempty"`
	Trashed string    `json:"trashed,omitempty"`
	// These three are for an answer to what the view's choice asks.
	Answers *game.Source `json:"answers,omitempty"`
	Picked  string       `json:"picked,omitempty"`
	Number  int          `json:"number,omitempty"`

	cards deck.Action // what it does to the cards
}

var errUnknown = message.Wrap(game.ErrIllegal, "companion.no-such-choice")

var kinds = map[deck.Form]game.Kind{
	deck.Move: game.KindMove, deck.Promote: game.KindPromote, deck.Heal: game.KindHeal, deck.Shield: game.KindShield, deck.Escape: game.KindEscape,
	deck.Alone: game.KindPlay, deck.Gain: game.KindGain, deck.Trash: game.KindTrash, deck.Buy: game.KindBuy, deck.End: game.KindEnd,
}

// choices lists what the player to act may do, the things on the board first. Whether the
// board has a move to fit a card is for the players to see.
func (t *Table) choices() []Choice {
	p, r := &t.now, t.cards
	var onBoard, others []Choice
	for _, a := range p.Legal(nil) {
		c := Choice{Kind: kinds[a.Form], Card: r.CardName(a), Gained: r.Name(a.Gained), Trashed: r.Name(a.Trashed), cards: a}
		if pending := t.pending(); pending != nil {
			c.answer(&pending.Source, r.Name(a.Pick()))
		} else if a.OnBoard() {
			c.Action = strings.TrimSpace(c.Card + " " + string(c.Kind))
		}
		if a.OnBoard() && a.Form != deck.Escape {
			onBoard = append(onBoard, c)
			continue
		}
		if c.Action == "" {
			c.Action = p.Write(a)
		}
		others = append(others, c)
	}
	return append(onBoard, others...)
}

func (c *Choice) answer(to *game.Source, picked string) {
	switch c.Answers, c.Picked, c.Number = to, picked, int(c.cards.Option); {
	case c.cards.Form == deck.Move:
		c.Action = string(to.Effect)
	case c.cards.OnBoard():
		c.Action, c.Kind = string(to.Effect), game.KindAt
	case picked != "":
		c.Kind = game.KindPick
	case c.Number > 0:
		c.Kind = game.KindOption
	default:
		c.Kind = game.KindDone
	}
}

// Pending is what a card waits for.
type Pending struct {
	game.Choice
	Question string `json:"question,omitempty" enum:"took,captured,checked,behind" doc:"Set if the cards must know of the board whether the last move captured; whether the card's owner has captured, or given check, this turn; or whether they have fewer pieces. Option 1 is yes, and 2 no."`
}

func (t *Table) pending() *Pending {
	c, ok := t.now.Choice()
	if !ok {
		return nil
	}
	source := game.Source{Card: t.cards.Name(c.Card), Step: c.Step.ID, Effect: c.Step.Verb}
	return &Pending{game.Choice{Source: source, Left: c.Left, Gaining: c.Gaining}, c.Question}
}

// notes tells what has happened by itself since the last choice, leaving out so many of the first.
func (t *Table) notes(from int) (notes []game.Note) {
	for _, n := range t.now.Notes[from:] {
		if n.Verb != deck.Laid {
			notes = append(notes, game.Note{Effect: n.Verb, Seat: seats[n.By], Card: t.cards.Name(n.Card), Count: n.Count, Cards: t.cards.Names(n.Cards.Cards())})
		}
	}
	return notes
}

// choose takes the choice that an action names.
func (t *Table) choose(action string, side board.Colour, d *dice) error {
	switch {
	case !t.dealt:
		return message.Wrap(table.ErrRefused, "companion.not-dealt")
	case !t.playing():
		return game.ErrOver
	case side != t.now.ToAct():
		return table.ErrNotYourTurn
	}
	choices := t.choices()
	i := slices.IndexFunc(choices, func(c Choice) bool { return c.Action == action })
	if i < 0 {
		return errUnknown
	}
	c, before := &choices[i], t.now
	entry := Entry{By: seats[side], Turn: t.turn(), Action: action, Choice: c}
	if c.Kind == game.KindBuy {
		money, _ := t.cards.Money(&before.Players[side].Hand)
		entry.Laid = t.cards.Names(money.Cards())
	}
	if err := t.now.carryOn(func() { t.now.Apply(c.cards) }, d); err != nil {
		return err
	}
	entry.Drew, entry.Shuffled = t.now.Drawn-before.Drawn, len(d.rolled) > 0
	entry.Notes = t.notes(0)
	t.remember(before, entry, false)
	t.clock.paused = false
	if t.now.Turns > before.Turns {
		t.clock.EndTurn(seats[before.mover()])
	}
	return nil
}
