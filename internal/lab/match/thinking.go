package match

import (
	"fmt"
	"time"
)

// hastyDepth is the depth at which an engine has hardly looked at the position.
const hastyDepth = 2

// Thinking sums what went into a player's moves. It shows when a score says
// more about the clock than about the player: many engines keep a reserve of
// time, and move at once whenever a short clock or a busy machine leaves them less.
type Thinking struct {
	Moves int
	Time  time.Duration
	Nodes int64
	Hasty int // moves searched to hastyDepth or less, with a choice to make and no mate in sight
}

func (th *Thinking) note(t *turn, a answer, took time.Duration) {
	th.Moves++
	th.Time += took
	th.Nodes += a.nodes
	if a.depth > 0 && a.depth <= hastyDepth && max(a.score, -a.score) < mateScore && len(t.Position.Moves(nil)) > 1 {
		th.Hasty++
	}
}

func (th *Thinking) add(other Thinking) {
	th.Moves += other.Moves
	th.Time += other.Time
	th.Nodes += other.Nodes
	th.Hasty += other.Hasty
}

func (th *Thinking) describe() string {
	moves := float64(max(th.Moves, 1))
	return fmt.Sprintf("%.0f ms and %.0f nodes a move, %.1f%% of moves at depth %d or less",
		1000*th.Time.Seconds()/moves, float64(th.Nodes)/moves, 100*float64(th.Hasty)/moves, hastyDepth)
}
