package table

import (
	"time"

	"github.com/houserook/houserook/game"
	"github.com/houserook/houserook/rules"
)

// Lag is refunded from a quota, since a client can make itself look slow.
const (
	quotaAtStart Millis = 300
	quotaPerTurn Millis = 100
	quotaAtMost  Millis = 500
)

// Clock is a chess clock. With no initial time, it never runs.
type Clock struct {
	initial, increment bySeat[Millis]
	perTurn            bool

	left    bySeat[Millis]
	quota   bySeat[Millis]
	running game.Seat
	// since is when the running clock starts, which may be yet to come.
	since Millis
}

// NewClock returns a clock that has yet to be started.
func NewClock(white, black rules.Clock) Clock {
	millis := func(d time.Duration) Millis { return Millis(d.Milliseconds()) }
	c := Clock{
		initial:   bySeat[Millis]{millis(white.Initial + white.PerMove), millis(black.Initial + black.PerMove)},
		increment: bySeat[Millis]{millis(white.Increment), millis(black.Increment)},
		perTurn:   white.PerMove > 0,
		running:   game.Nobody,
		quota:     bySeat[Millis]{quotaAtStart, quotaAtStart},
	}
	c.left = c.initial
	return c
}

// IsSet reports whether the game has a time limit.
func (c *Clock) IsSet() bool { return c.initial.white > 0 }

// Start runs a player's time from a moment on. No time may be running.
func (c *Clock) Start(seat game.Seat, at Millis) {
	if c.IsSet() {
		c.running, c.since = seat, at
	}
}

// Running returns whose time is running, or [game.Nobody].
func (c *Clock) Running() game.Seat { return c.running }

// FlagFalls returns the moment at which the running time will be up, if any is running.
func (c *Clock) FlagFalls() (Millis, bool) { return c.since + *c.left.of(c.running), c.isRunning() }

func (c *Clock) isRunning() bool { return c.running.IsPlayer() }

// spent returns how long the running clock has run.
func (c *Clock) spent(now Millis) Millis {
	if !c.isRunning() {
		return 0
	}
	return max(now-c.since, 0)
}

func (c *Clock) delay(now Millis) Millis {
	if !c.isRunning() {
		return 0
	}
	return max(c.since-now, 0)
}

// Remaining returns the time that a player has left.
func (c *Clock) Remaining(seat game.Seat, now Millis) Millis {
	left := *c.left.of(seat)
	if seat == c.running {
		left -= c.spent(now)
	}
	return max(left, 0)
}

// IsOut reports whether the running time is up.
func (c *Clock) IsOut(now Millis) bool {
	return c.isRunning() && c.Remaining(c.running, now) == 0
}

// refund returns how much of the lag the running side is let off.
func (c *Clock) refund(now, lag Millis) Millis {
	return min(max(lag, 0), *c.quota.of(c.running), c.spent(now))
}

// Stop charges the running side, less a refund, and reports whether there was one.
func (c *Clock) Stop(now, refund Millis) bool {
	if !c.isRunning() {
		return false
	}
	*c.left.of(c.running) = c.Remaining(c.running, now-refund)
	*c.quota.of(c.running) -= refund
	c.running = game.Nobody
	return true
}

// EndTurn gives a player their increment, or with days a move their whole time.
func (c *Clock) EndTurn(seat game.Seat) {
	*c.quota.of(seat) = min(*c.quota.of(seat)+quotaPerTurn, quotaAtMost)
	*c.left.of(seat) += *c.increment.of(seat)
	c.handOver(seat)
}

// handOver is for a player who now waits for the other, if only for a card's choice. With days a move, they will have their whole time again.
func (c *Clock) handOver(seat game.Seat) {
	if c.perTurn {
		*c.left.of(seat) = *c.initial.of(seat)
	}
}

// UndoTurn takes a turn's increment back: the player gets no more than the time that they
// had as they ended it. With days a move, both players start afresh.
func (c *Clock) UndoTurn(seat game.Seat, leftBefore Millis) {
	*c.left.of(seat) = min(*c.left.of(seat), leftBefore)
	if c.perTurn {
		c.left = c.initial
	}
}

func (c *Clock) view(now Millis) *Clocks {
	if !c.IsSet() {
		return nil
	}
	clocks := &Clocks{
		White:     int64(c.Remaining(game.White, now)),
		Black:     int64(c.Remaining(game.Black, now)),
		Running:   c.running,
		Delay:     int64(c.delay(now)),
		Initial:   int64(c.initial.white),
		Increment: int64(c.increment.white),
		PerTurn:   c.perTurn,
	}
	if c.initial.black != c.initial.white || c.increment.black != c.increment.white {
		clocks.Odds = &Odds{int64(c.initial.black), int64(c.increment.black)}
	}
	return clocks
}
