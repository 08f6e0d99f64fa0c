package table

import (
	"slices"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// Lag is refunded from a quota, since a client can make itself look slow.
const (
	quotaAtStart Millis = 300
	quotaPerTurn Millis = 100
	quotaAtMost  Millis = 500
)

// showTime is how long the page shows each action of the computer's turn with cards.
// The player's clock waits for that.
const showTime Millis = 450

// clock is a chess clock. With no initial time, it never runs.
type clock struct {
	initial, increment Millis
	perTurn            bool

	left  bySeat[Millis]
	quota bySeat[Millis]
	// begun is set once the first turn, which is not timed, has ended.
	begun   bool
	running game.Seat
	// since is when the running clock starts, which may be yet to come.
	since Millis
}

func newClock(set rules.Set) (clock, error) {
	control, err := rules.ParseClock(set.Clock)
	if err != nil {
		return clock{}, err
	}
	c := clock{
		initial:   Millis(control.Initial.Milliseconds()),
		increment: Millis(control.Increment.Milliseconds()),
		running:   game.Nobody,
		quota:     bySeat[Millis]{quotaAtStart, quotaAtStart},
	}
	if control.PerMove > 0 {
		c.initial, c.perTurn = Millis(control.PerMove.Milliseconds()), true
	}
	c.left = bySeat[Millis]{c.initial, c.initial}
	return c, nil
}

func (c *clock) isRunning() bool { return c.running.IsPlayer() }

// spent returns how long the running clock has run.
func (c *clock) spent(now Millis) Millis {
	if !c.isRunning() {
		return 0
	}
	return max(now-c.since, 0)
}

func (c *clock) delay(now Millis) Millis {
	if !c.isRunning() {
		return 0
	}
	return max(c.since-now, 0)
}

func (c *clock) remaining(seat game.Seat, now Millis) Millis {
	left := *c.left.of(seat)
	if seat == c.running {
		left -= c.spent(now)
	}
	return max(left, 0)
}

func (c *clock) isOut(now Millis) bool {
	return c.isRunning() && c.remaining(c.running, now) == 0
}

// refund returns how much of the lag the running side is let off.
func (c *clock) refund(now, lag Millis) Millis {
	return min(max(lag, 0), *c.quota.of(c.running), c.spent(now))
}

// stop charges the running side, and reports whether there was one.
func (c *clock) stop(now, refund Millis) bool {
	if !c.isRunning() {
		return false
	}
	*c.left.of(c.running) = c.remaining(c.running, now-refund)
	*c.quota.of(c.running) -= refund
	c.running = game.Nobody
	return true
}

func (c *clock) endTurn(seat game.Seat, timed bool) {
	c.begun = true
	if !timed {
		return
	}
	*c.quota.of(seat) = min(*c.quota.of(seat)+quotaPerTurn, quotaAtMost)
	*c.left.of(seat) += c.increment
	if c.perTurn {
		*c.left.of(seat) = c.initial
	}
}

// undoTurn takes a turn's increment back: the player gets no more than the time that they
// had as they ended it. With days a move, both players start afresh.
func (c *clock) undoTurn(seat game.Seat, leftBefore Millis) {
	*c.left.of(seat) = min(*c.left.of(seat), leftBefore)
	if c.perTurn {
		c.left = bySeat[Millis]{c.initial, c.initial}
	}
}

func (t *Table) startClock(now Millis) {
	if t.clock.initial > 0 && t.clock.begun && !t.covered && t.Status() == Playing {
		t.clock.running, t.clock.since = t.ToAct(), now
	}
}

// showing returns how long the computer's turn takes to show, if it has just ended.
func (t *Table) showing() (total Millis) {
	if !t.hasDeck || t.opponent != Computer || t.ComputerToAct() > 0 {
		return 0
	}
	for i := len(t.line) - 1; i >= 0 && t.line[i].by != t.ToAct(); i-- {
		total += showTime
	}
	return total
}

// hasCover reports whether the clock waits while a cover hides the next player's hand.
func (t *Table) hasCover() bool { return t.opponent == Here && t.hasDeck && t.clock.initial > 0 }

// Cover says that in position seq the hand at one device is covered, which stops the clock,
// or uncovered, which starts it. Each turn begins covered, and any action uncovers it.
func (t *Table) Cover(now Millis, seq int, covered bool) error {
	switch {
	case t.Status() == Over:
		return game.ErrOver
	case seq != t.Seq():
		return ErrStale
	case !t.hasCover() || covered == t.covered:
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

// Deadline returns when the running clock's flag falls, if it is a person's. It
// leaves time for an action that is on its way and would be refunded.
func (t *Table) Deadline() (Millis, bool) {
	c := &t.clock
	if !c.isRunning() || t.ComputerToAct() > 0 {
		return 0, false
	}
	return c.since + *c.left.of(c.running) + *c.quota.of(c.running), true
}

// Tick ends the game if its deadline has passed.
func (t *Table) Tick(now Millis) {
	if deadline, ok := t.Deadline(); ok && now >= deadline {
		t.flag(now)
	}
}

// flag ends the game on time. Nobody loses a game in their first turn, since they may
// never have learnt that it had begun.
func (t *Table) flag(now Millis) {
	late := t.clock.running
	if !slices.ContainsFunc(t.line, func(s step) bool { return s.endsTurn && s.by == late }) {
		t.end(now, late, Aborted, game.Nobody)
		return
	}
	winner := late.Opponent()
	if !t.game.CanWin(winner) {
		winner = game.Nobody
	}
	t.end(now, late, Timeout, winner)
}

func (c *clock) view(now Millis) *Clocks {
	if c.initial == 0 {
		return nil
	}
	return &Clocks{
		White:     int64(c.remaining(game.White, now)),
		Black:     int64(c.remaining(game.Black, now)),
		Running:   c.running,
		Delay:     int64(c.delay(now)),
		Initial:   int64(c.initial),
		Increment: int64(c.increment),
		PerTurn:   c.perTurn,
	}
}
