package companion

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// Choice is something that the player to act may do. It is written as in a game
// online, but without squares: "knight move", "7h shield", "escape", "buy queen".
type Choice struct {
	Action  string    `json:"action"`
	Kind    game.Kind `json:"kind"`
	Card    string    `json:"card,omitempty"`
	Gained  string    `json:"gained,omitempty"`
	Trashed string    `json:"trashed,omitempty"`

	cards deck.Action // what it does to the cards
}

var errUnknown = message.Wrap(game.ErrIllegal, "companion.no-such-choice")

// cardKinds are the forms of action that don't touch the board.
var cardKinds = map[deck.Form]game.Kind{
	deck.Alone: game.KindPlay, deck.Gain: game.KindGain, deck.Trash: game.KindTrash,
	deck.Buy: game.KindBuy, deck.End: game.KindEnd,
}

// choices lists what the player to act may do. Whether the board has a move to
// fit a card is for the players to see.
func (t *Table) choices() []Choice {
	p := &t.now
	var list []Choice
	if !p.Turn.Buying {
		list = p.suitChoices(p.boardChoices(list))
	}
	if p.inCheck {
		return append(list, Choice{Action: "escape", Kind: game.KindEscape, cards: deck.NewAction(deck.Escape)})
	}
	for _, a := range p.Legal(nil) {
		kind, offBoard := cardKinds[a.Form]
		if !offBoard || a.Form == deck.Alone && t.rules.Set.Deck.MustMove && hasCardUse(list, a.Card) {
			continue
		}
		r := p.Rules
		list = append(list, Choice{p.Write(a), kind, r.Name(a.Card), r.Name(a.Gained), r.Name(a.Trashed), a})
	}
	return list
}

// hasCardUse reports whether a card is listed with a gain or a trash, as under
// must_move it then can't be played alone.
func hasCardUse(list []Choice, card deck.Card) bool {
	return slices.ContainsFunc(list, func(c Choice) bool {
		return c.cards.Card == card && (c.Kind == game.KindGain || c.Kind == game.KindTrash)
	})
}

// onBoard returns a choice whose effect the player makes on the real board. To
// the cards, that is the same as a card played alone.
func (p *position) onBoard(kind game.Kind, card deck.Card, suit deck.SuitCard) Choice {
	a := deck.NewAction(deck.Alone)
	a.Card, a.Suit = card, suit
	name := p.Rules.CardName(a)
	return Choice{Action: name + " " + string(kind), Kind: kind, Card: name, cards: a}
}

func (p *position) boardChoices(list []Choice) []Choice {
	if p.Turn.Actions == 0 || p.Frozen() {
		return list
	}
	for card, face := range p.Rules.Faces {
		if p.Players[p.toAct()].Hand[card] == 0 {
			continue
		}
		if face.Moves != "" {
			list = append(list, p.onBoard(game.KindMove, deck.Card(card), 0))
		}
		if face.Promote && !p.inCheck {
			list = append(list, p.onBoard(game.KindPromote, deck.Card(card), 0))
		}
	}
	return list
}

func (p *position) suitChoices(list []Choice) []Choice {
	if p.Turn.SuitPlayed {
		return list
	}
	for _, card := range p.Players[p.toAct()].Suits.Cards() {
		offer := func(kind game.Kind, open bool) {
			if open && (!p.inCheck || card.Suit() == deck.Diamonds) {
				list = append(list, p.onBoard(kind, deck.NoCard, card))
			}
		}
		switch card.Suit() {
		case deck.Hearts:
			offer(game.KindHeal, !p.Frozen())
			offer(game.KindShield, true)
		case deck.Clubs:
			offer(game.KindMove, !p.Frozen() && p.moved)
		default:
			offer(game.KindMove, !p.Frozen())
		}
	}
	return list
}

// choose takes the choice that an action names.
func (t *Table) choose(action string, side board.Colour, d *dice) error {
	switch {
	case !t.dealt:
		return message.Wrap(table.ErrRefused, "companion.not-dealt")
	case !t.playing():
		return game.ErrOver
	case side != t.now.toAct():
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
	if err := t.now.play(c, d); err != nil {
		return err
	}
	entry.Drew, entry.Shuffled = t.now.Drawn-before.Drawn, len(d.rolled) > 0
	t.remember(before, entry, false)
	t.clock.paused = false
	if t.now.Turns > before.Turns {
		t.clock.EndTurn(entry.By)
	}
	return nil
}
