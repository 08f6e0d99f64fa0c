package server

import "sync/atomic"

// idleHands is how many of a crew's goroutines may wait for work.
const idleHands = 64

// crew runs jobs on goroutines that are used again. Making a view takes a deep
// stack: grown afresh for each frame, or kept by each of ten thousand sockets,
// it would cost more than the frame, in copying or in garbage collection.
type crew struct {
	jobs chan func()
	idle atomic.Int32
	quit chan struct{}
}

func newCrew() *crew { return &crew{jobs: make(chan func()), quit: make(chan struct{})} }

// start runs a job at once, and does not wait for it.
func (c *crew) start(job func()) {
	select {
	case c.jobs <- job:
	default:
		go c.work(job)
	}
}

func (c *crew) work(job func()) {
	for job != nil {
		job()
		job = nil
		if c.idle.Add(1) <= idleHands {
			select {
			case job = <-c.jobs:
			case <-c.quit:
			}
		}
		c.idle.Add(-1)
	}
}

// dismiss sends the idle goroutines away.
func (c *crew) dismiss() { close(c.quit) }
