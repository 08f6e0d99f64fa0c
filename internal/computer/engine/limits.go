package engine

import (
	"math"
	"time"
)

// Limits say when a search ends: at the first that is reached. A zero field sets no limit.
type Limits struct {
	Depth int
	Nodes int64
	// Effort is the nodes to aim for. The search finishes its depth, and takes
	// fewer for an obvious move and more for a hard one.
	Effort int64
	// Mate looks for a forced win in so many moves, and prunes nothing.
	Mate     int
	MoveTime time.Duration
	Clock    *Clock
	// PonderHit, unless nil, holds off the limits of time until it is closed.
	PonderHit <-chan struct{}
}

// A Clock is the time that the side to move has.
type Clock struct {
	Left      time.Duration
	Increment time.Duration
	MovesToGo int           // until more time is added; 0: never
	Overhead  time.Duration // lost on each move outside the search
}

const forever = time.Duration(math.MaxInt64)

// allot returns the time to aim for on this move, and the most that it may take.
func (c *Clock) allot() (aim, most time.Duration) {
	moves := time.Duration(clockHorizon)
	if c.MovesToGo > 0 {
		moves = time.Duration(min(c.MovesToGo, clockHorizon))
	}
	left := max(c.Left-c.Overhead, 0)
	aim = max(left-2*c.Overhead, left/4)/moves + max(c.Increment, 0)*3/4
	most = min(4*aim, left*3/5)
	return min(aim*3/4, most), most
}

// budget applies the limits of time to one search.
type budget struct {
	start     time.Time
	aim, most time.Duration
	ponderHit <-chan struct{}
}

func newBudget(l Limits, start time.Time) budget {
	b := budget{start: start, aim: forever, most: forever, ponderHit: l.PonderHit}
	if l.Clock != nil {
		b.aim, b.most = l.Clock.allot()
	}
	if l.MoveTime > 0 {
		b.most = min(b.most, l.MoveTime)
	}
	return b
}

// pondering reports whether the opponent's clock is still the one that runs.
func (b *budget) pondering() bool {
	select {
	case <-b.ponderHit:
		b.ponderHit, b.start = nil, time.Now()
	default:
	}
	return b.ponderHit != nil
}

// spent reports whether the search must stop now.
func (b *budget) spent() bool {
	return b.most != forever && !b.pondering() && time.Since(b.start) >= b.most
}

// reached reports whether the search has had so many times its aim.
func (b *budget) reached(times float64) bool {
	return b.aim != forever && !b.pondering() && float64(time.Since(b.start)) >= times*float64(b.aim)
}

// difficulty says how many times its aim a move deserves, from the share of the
// nodes that the best move took, the depths for which it has stayed best, and
// how far its score has just fallen.
func difficulty(share float64, steady int, fall Score) float64 {
	return (2.1 - 1.45*share) * (1.35 - 0.07*float64(min(steady, 7))) * (1 + float64(min(max(fall, -10), 50))/100)
}
