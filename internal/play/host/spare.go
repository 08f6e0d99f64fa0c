package host

import (
	"runtime"
	"time"
)

// lull is how long after the last change to any game its players are taken to be still there.
const lull = time.Minute

// Spare returns how many processors other work may use without slowing a game.
// While people play, that leaves one for their requests and one for each search.
func (h *Host) Spare() int {
	spare := runtime.GOMAXPROCS(0) - len(h.thinkers)
	if time.Since(time.UnixMilli(h.lastChange.Load())) < lull {
		spare--
	}
	return spare
}
