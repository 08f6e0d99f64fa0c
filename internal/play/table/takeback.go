package table

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
)

// Takeback answers about a takeback. Where no consent is needed, an offer takes
// effect at once.
func (t *Table) Takeback(now Millis, seat game.Seat, answer Answer) error {
	if t.Status() == Over {
		return game.ErrOver
	}
	if err := t.hasRoom(); err != nil {
		return err
	}
	asker := seat
	if t.offers.Takeback == seat.Opponent() {
		asker = seat.Opponent()
	}
	keep, possible := t.takebackTo(asker)
	switch {
	case answer == Propose && !possible && t.inTournament() && !t.hasDeck:
		return message.Wrap(ErrRefused, "table.not-in-tournament")
	case answer == Propose && t.hasFog:
		return message.Wrap(ErrRefused, "table.no-takeback-in-fog")
	case answer == Propose && !possible && t.hasDeck:
		return message.Wrap(ErrRefused, "table.no-undo")
	case answer == Propose && !possible:
		return message.Wrap(ErrRefused, "table.no-takeback")
	case answer != Propose || t.needsConsent():
		if agreed, err := t.negotiate(now, seat, Takeback, answer); !agreed {
			return err
		}
	}
	t.record(Event{Kind: kindTakeback, At: now, By: asker, Keep: keep, SetsClocksBack: true, Refund: t.uncharged(now)})
	return nil
}

func (t *Table) needsConsent() bool {
	return t.opponent == Friend && !t.hasDeck && t.Status() == Playing
}

// takebackTo returns how many actions a takeback for this seat would leave.
//
// With cards, it never reaches past a draw or a shuffle, with or without consent:
// the player would choose again knowing the cards to come. For the same reason there is none under fog.
// Without cards, a turn of several actions that has ended is taken back whole.
func (t *Table) takebackTo(seat game.Seat) (keep int, possible bool) {
	for i := len(t.line) - 1; i >= 0; i-- {
		switch s := t.line[i]; {
		case t.inTournament() && !t.hasDeck:
			return 0, false
		case t.hasDeck || t.hasFog:
			return s.kept, s.undoable && s.by == seat
		case s.by == seat || t.opponent == Here:
			for s.endsTurn && i > 0 && t.line[i-1].by == s.by && !t.line[i-1].setup {
				i--
			}
			return t.line[i].kept, true
		}
	}
	return 0, false
}

func (t *Table) applyTakeback(e Event) {
	t.clock.Stop(e.At, e.Refund)
	t.game = t.game.Rewind(e.Keep)
	for len(t.line) > 0 && t.line[len(t.line)-1].kept >= e.Keep {
		undone := t.line[len(t.line)-1]
		t.line = t.line[:len(t.line)-1]
		if undone.endsTurn && e.SetsClocksBack {
			t.clock.UndoTurn(undone.by, undone.leftBefore)
			t.begun = slices.ContainsFunc(t.line, func(s step) bool { return s.endsTurn })
		}
	}
	t.advance(step{by: e.By, kept: e.Keep})
	t.startClock(e.At)
}

// TakebackAt is [Table.Takeback] for an answer given in position seq. Once
// that position has been taken back, a repeat changes nothing and is no error.
func (t *Table) TakebackAt(now Millis, seat game.Seat, seq int, answer Answer) error {
	switch {
	case seq == t.Seq():
		return t.Takeback(now, seat, answer)
	case seq >= 0 && seq < t.Seq() && t.steps[seq].action == "":
		return nil
	default:
		return ErrStale
	}
}
