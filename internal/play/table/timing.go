package table

import (
	"github.com/houserook/houserook/game"
)

// showTime is how long the page shows each action of the computer's turn with cards, or without them
// each action after the turn's first. The player's clock waits for that.
const showTime Millis = 450

func (t *Table) startClock(now Millis) {
	if t.begun && !t.covered && !t.occasion.Paused && t.Status() == Playing {
		t.clock.Start(t.ToAct(), now)
	}
}

// showing returns how long the computer's turn takes to show, if it has just ended.
func (t *Table) showing() (total Millis) {
	if t.opponent != Computer || t.ComputerToAct() > 0 {
		return 0
	}
	for i := len(t.line) - 1; i >= 0 && t.line[i].by != t.ToAct(); i-- {
		total += showTime
	}
	if !t.hasDeck {
		return max(0, total-showTime)
	}
	return total
}

// hasCover reports whether the clock waits while a cover hides the next player's hand, or their view through the fog.
func (t *Table) hasCover() bool {
	return t.opponent == Here && (t.hasDeck || t.hasFog) && t.clock.IsSet()
}

// Cover says that in position seq the hand at one device is covered, which stops the clock,
// or uncovered, which starts it. Each turn begins covered, and any action uncovers it.
// Word of an earlier position changes nothing.
func (t *Table) Cover(now Millis, seq int, covered bool) error {
	if !t.hasCover() || covered == t.covered || seq != t.Seq() || t.Status() == Over {
		return nil
	}
	return t.write(Event{Kind: kindCover, At: now, By: t.ToAct(), Covered: covered})
}

// uncharged returns how long the computer's clock has run, if it is running. The table
// learns only with the computer's action how much of that was thought.
func (t *Table) uncharged(now Millis) Millis {
	if t.ComputerToAct() == 0 {
		return 0
	}
	return t.clock.spent(now)
}

// Deadline returns when the game ends unless the person to act does so.
func (t *Table) Deadline() (Millis, bool) {
	falls, running := t.flagDeadline()
	if forfeits, awaited := t.noShowDeadline(); awaited && (!running || forfeits < falls) {
		return forfeits, true
	}
	return falls, running
}

// flagDeadline returns when the running clock's flag falls, if it is a person's. It
// leaves time for an action that is on its way and would be refunded.
func (t *Table) flagDeadline() (Millis, bool) {
	falls, running := t.clock.FlagFalls()
	return falls + *t.clock.quota.of(t.clock.running), running && t.ComputerToAct() == 0
}

// Tick ends the game if its deadline has passed.
func (t *Table) Tick(now Millis) {
	if deadline, ok := t.Deadline(); ok && now >= deadline {
		t.flag(now)
	}
}

// flag ends the game on time. Outside a tournament nobody loses a game in their first turn,
// since they may never have learnt that it had begun.
func (t *Table) flag(now Millis) {
	late := t.ToAct()
	if !t.hasHadTurn(late) && t.inTournament() {
		t.end(now, late, NoShow, late.Opponent())
		return
	} else if !t.hasHadTurn(late) {
		t.end(now, late, Aborted, game.Nobody)
		return
	}
	winner := late.Opponent()
	if !t.game.CanWin(winner) {
		winner = game.Nobody
	}
	t.end(now, late, Timeout, winner)
}
