package companion

import (
	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/rules"
)

// clock is a table's clock as it is used beside a real board: the players may
// pause it, and a fallen flag ends nothing until one of them claims it.
type clock struct {
	table.Clock
	paused bool
	fallen game.Seat // whose flag fell first, or empty
}

// newClock ignores a clock of days a move, which is not for a real board.
func newClock(set rules.Set) clock {
	white, black := set.Clocks()
	white.PerMove, black.PerMove = 0, 0
	return clock{Clock: table.NewClock(white, black)}
}

func (t *Table) stopClock(now table.Millis) {
	if t.clock.fallen == "" && t.clock.IsOut(now) {
		t.clock.fallen = t.clock.Running()
	}
	t.clock.Stop(now, 0)
}

func (t *Table) startClock(now table.Millis) {
	if !t.clock.paused {
		t.clock.Start(t.ToAct(), now)
	}
}

// Deadline returns when the first flag falls, if a clock is running towards that.
func (t *Table) Deadline() (table.Millis, bool) {
	falls, running := t.clock.FlagFalls()
	return falls, running && t.clock.fallen == ""
}

// Tick notes a flag that has fallen, so that the players are told at once that it can be claimed.
func (t *Table) Tick(now table.Millis) {
	if falls, running := t.Deadline(); running && now >= falls {
		_ = t.record(Event{Action: flagFall, At: now}, nil) // it is never refused
	}
}

func (c *clock) left(seat game.Seat, now table.Millis) table.Millis {
	if seat == c.fallen {
		return 0 // even after an increment
	}
	return c.Remaining(seat, now)
}

func (t *Table) canPause(board.Colour) bool  { return t.playing() && t.clock.IsSet() && !t.clock.paused }
func (t *Table) canResume(board.Colour) bool { return t.playing() && t.clock.paused }

func (t *Table) switchPause(board.Colour, *dice) error {
	t.clock.paused = !t.clock.paused
	return nil
}
