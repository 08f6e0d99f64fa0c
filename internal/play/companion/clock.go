package companion

import (
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
)

// clock times the turns. As on a real one, a fallen flag ends nothing until a player claims it.
type clock struct {
	initial, increment table.Millis // initial is 0 for no clock
	used               [2]table.Millis
	read               table.Millis // the moment up to which used is counted
	paused             bool
	fallen             bool
	first              board.Colour // whose flag fell first
}

// newClock has nothing to do for a clock of days a move, which is not for one sitting.
func newClock(set rules.Set) clock {
	c, _ := rules.ParseClock(set.Clock) // the set is valid
	return clock{initial: table.Millis(c.Initial.Milliseconds()), increment: table.Millis(c.Increment.Milliseconds())}
}

func (t *Table) ticking() bool { return t.clock.initial > 0 && t.playing() && !t.clock.paused }

// clockAt returns the clock as it stands at a moment. Should the time of day be set back, it loses nothing.
func (t *Table) clockAt(at table.Millis) clock {
	c := t.clock
	if t.ticking() {
		side := t.now.toAct()
		c.used[side] += max(0, at-c.read)
		if !c.fallen && t.left(&c, side) == 0 {
			c.fallen, c.first = true, side
		}
	}
	c.read = at
	return c
}

// left takes the increments from the turns played, so undoing a turn takes its increment back.
func (t *Table) left(c *clock, side board.Colour) table.Millis {
	if c.fallen && c.first == side {
		return 0
	}
	turns := t.now.Turns
	if side == t.start.Turn() {
		turns++
	}
	return max(0, c.initial+c.increment*table.Millis(turns/2)-c.used[side])
}

func (t *Table) canPause(board.Colour) bool  { return t.ticking() }
func (t *Table) canResume(board.Colour) bool { return t.playing() && t.clock.paused }

func (t *Table) switchPause(board.Colour, *dice) error {
	t.clock.paused = !t.clock.paused
	return nil
}
