package game

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/core/deck"
)

func (c *cardPlay) source(choice *deck.Choice) Source {
	return Source{c.state.Rules.Name(choice.Card), choice.Step.ID, choice.Step.Verb}
}

// choice returns the choice that is pending, or nil.
func (c *cardPlay) choice() *Choice {
	pending, ok := c.state.Choice()
	if !ok {
		return nil
	}
	choice := &Choice{Source: c.source(&pending), Left: pending.Left, Gaining: pending.Gaining}
	if pending.First != board.NoSquare {
		choice.First = pending.First.String()
	}
	return choice
}

// describeAnswer takes apart an answer to a choice.
func (c *cardPlay) describeAnswer(a deck.Action, choice *deck.Choice, moves []board.Move) Option {
	r, p := c.state.Rules, &c.state.Board
	o := Option{
		Action: c.state.Write(a), Kind: KindAt, Answers: new(c.source(choice)),
		Picked: r.Name(a.Pick()), Gained: r.Name(a.Gained), Trashed: r.Name(a.Trashed), Number: int(a.Option),
	}
	switch {
	case a.Form == deck.Done:
		o.Kind = KindDone
	case o.Picked != "":
		o.Kind = KindPick
	case a.Form == deck.Move:
		o.Kind = KindMove
		if o.describeMove(p, a.Move, moves); choice.Step.Gait != nil {
			o.SAN = p.LongSAN(a.Move) + checkMarkAfter(p, a)
		}
	case a.ChangesBoard():
		o.describePlacing(p, a)
	case a.Form != deck.Choose:
		o.To = a.Square.String()
	}
	if o.Number > 0 {
		o.Kind = KindOption
	}
	return o
}

func checkMarkAfter(p *board.Position, a deck.Action) string {
	after := *p
	a.Change(&after)
	return after.CheckMark()
}

// describePlacing fills in a change that a card makes to the board, and that is no move.
func (o *Option) describePlacing(p *board.Position, a deck.Action) {
	o.To = a.Square.String()
	was, becomes := string(p.TypeAt(a.Square).Letter), string(p.Type(a.Kind).Letter)
	switch a.Form {
	case deck.Heal:
		o.Promotion, o.SAN = lowerLetter(p, a.Kind), becomes+"@"+o.To
	case deck.Promote:
		o.Promotion, o.SAN = lowerLetter(p, a.Kind), o.To+"="+becomes
	case deck.Rank:
		o.Promotion, o.SAN = lowerLetter(p, a.Kind), was+o.To+"="+becomes
	case deck.Sacrifice:
		o.SAN = "-" + was + o.To
	default:
		o.From, o.To, o.Swap = o.To, a.Other.String(), true
		o.SAN = was + o.From + "~" + string(p.TypeAt(a.Other).Letter) + o.To
	}
	after := *p
	a.Change(&after)
	o.SAN += after.CheckMark()
	if p.Variant().Advanced {
		unranked := withoutEarning(p)
		a.Change(&unranked)
		if a.Form == deck.Rank {
			unranked = *p
		}
		o.Earned = earned(&unranked, &after)
	}
}
