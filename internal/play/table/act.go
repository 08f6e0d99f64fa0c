package table

import (
	"errors"
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/text/message"
)

// step is one change of position: an action with the chance that it caused, or a takeback.
type step struct {
	by     game.Seat
	action string // empty for a takeback
	// kept is how many actions of the game before the step are still there after it.
	kept int
	// undoable marks an action in the middle of a turn that brought no hidden card to light.
	undoable bool
	// setup marks the choice of opening ranks, which is no turn.
	setup, endsTurn bool
	// turnOf is whose turn it is part of. A card can give a player a choice in the other's.
	turnOf game.Seat
	// That player's clock as the action was made, and after any increment.
	leftBefore, left Millis
}

// Act plays an action that answers position seq, and then any chance that is due.
// Repeating an action that was played changes nothing and is no error. The lag
// is the server's own measure of the round trip to the player.
//
// An action that comes too late is refused and ends the game, so there may be
// events to save even after an error.
func (t *Table) Act(now Millis, seat game.Seat, seq int, action string, lag Millis, dice Dice) error {
	return t.act(now, seat, seq, action, t.clock.refund(now, lag), dice)
}

// ActAsComputer is [Table.Act] for the computer, whose clock is charged only for the
// time that it thought, however long it waited for a processor.
func (t *Table) ActAsComputer(now Millis, seat game.Seat, seq int, action string, thought Millis, dice Dice) error {
	return t.act(now, seat, seq, action, max(t.clock.spent(now)-thought, 0), dice)
}

// act plays an action, and lets its player off some of the time since their clock started.
func (t *Table) act(now Millis, seat game.Seat, seq int, action string, refund Millis, dice Dice) error {
	if t.isRepeat(seat, seq, action) {
		return nil
	}
	switch {
	case t.Status() == Over:
		return game.ErrOver
	case seq != t.Seq():
		return ErrStale
	case seat != t.ToAct():
		return ErrNotYourTurn
	case t.occasion.Paused:
		return errPaused
	}
	if err := t.hasRoom(); err != nil {
		return err
	}
	if t.clock.IsOut(now - refund) {
		t.flag(now)
		return message.Wrap(game.ErrOver, "table.out-of-time")
	}
	before := t.game.Len()
	if err := t.game.Apply(action); err != nil {
		return err
	}
	rolled, err := t.roll(dice)
	if err != nil {
		t.game = t.game.Rewind(before)
		return err
	}
	t.record(Event{
		Kind: kindAction, At: now, By: seat, Actions: append([]string{action}, rolled...), Refund: refund,
		Covered: t.hasCover() && t.ToAct() == seat.Opponent(),
	})
	return nil
}

func (t *Table) isRepeat(seat game.Seat, seq int, action string) bool {
	if seq < 0 || seq >= len(t.steps) || action == "" {
		return false
	}
	past := t.steps[seq]
	return past.action == action && (past.by == seat || t.opponent == Here)
}

// roll plays chance until a player is to act.
func (t *Table) roll(dice Dice) ([]string, error) {
	var rolled []string
	for t.game.ToAct() == game.Chance {
		action := dice(t.game)
		if t.game.Apply(action) != nil {
			return nil, errors.New("the game refused an action of chance")
		}
		rolled = append(rolled, action)
	}
	return rolled, nil
}

func (t *Table) applyAction(e Event) {
	s := step{by: e.By, action: e.Actions[0], kept: t.game.Len() - len(e.Actions)}
	seen := t.game.Event(s.kept)
	for i := s.kept; i < t.game.Len(); i++ {
		s.endsTurn = s.endsTurn || t.game.Event(i).EndsTurn
	}
	s.turnOf, s.setup = seen.TurnOf(), seen.Kind.ChoosesRanks()
	s.endsTurn = s.endsTurn && !s.setup
	goesOn := t.game.ToAct() == e.By && !s.endsTurn
	s.undoable = goesOn && len(e.Actions) == 1 && !seen.Reveals() && !t.hasFog

	wasRunning := t.clock.Stop(e.At, e.Refund)
	s.leftBefore = *t.clock.left.of(s.turnOf)
	t.begun = t.begun || s.endsTurn
	if wasRunning && t.Status() != Over {
		if s.endsTurn {
			t.clock.EndTurn(s.turnOf)
		}
		if !goesOn {
			t.clock.handOver(e.By)
		}
	}
	s.left = *t.clock.left.of(s.turnOf)
	t.line = append(t.line, s)
	t.advance(s)
	t.covered, t.turnBegan = e.Covered, e.At
	t.startClock(e.At + t.showing())
}

// advance counts a change of position, with which offers lapse. A draw offer
// stands through its maker's own actions.
func (t *Table) advance(s step) {
	t.steps = append(t.steps, s)
	draw := t.offers.Draw
	t.offers, t.declined = Offers{}, nil
	if draw == s.by && s.action != "" && t.Status() != Over {
		t.offers.Draw = draw
	}
}

// Resign gives the game to the opponent.
func (t *Table) Resign(now Millis, seat game.Seat) error {
	switch t.Status() {
	case Over:
		return game.ErrOver
	case Waiting:
		return message.Wrap(ErrRefused, "table.resign-alone")
	}
	t.end(now, seat, Resignation, seat.Opponent())
	return nil
}

// ResignFor is [Table.Resign] for a named side. At one device that may be either.
func (t *Table) ResignFor(now Millis, seat, side game.Seat) error {
	if side != seat && (t.opponent != Here || !side.IsPlayer()) {
		return message.Wrap(ErrRefused, "table.resign-for-other")
	}
	return t.Resign(now, side)
}

// Abort calls the game off, with no result.
func (t *Table) Abort(now Millis, seat game.Seat) error {
	if t.Status() == Over {
		return game.ErrOver
	}
	if t.inTournament() {
		return message.Wrap(ErrRefused, "table.not-in-tournament")
	}
	if !t.canAbort(seat) {
		return message.Wrap(ErrRefused, "table.abort-late")
	}
	t.end(now, seat, Aborted, game.Nobody)
	return nil
}

func (t *Table) canAbort(seat game.Seat) bool {
	moved := func(s step) bool { return !s.setup && (s.by == seat || t.opponent == Here) }
	return t.Status() == Waiting || !t.inTournament() && !slices.ContainsFunc(t.line, moved)
}

func (t *Table) end(now Millis, by game.Seat, reason game.Reason, winner game.Seat) {
	e := Event{Kind: kindEnd, At: now, By: by, Reason: reason, Winner: winner}
	if reason != Timeout {
		e.Refund = t.uncharged(now)
	}
	t.record(e)
}
