package server

import "sync/atomic"

// mostIdleWorkers is how many of a pool's goroutines may wait for work.
const mostIdleWorkers = 64

// workerPool runs jobs on goroutines that are used again. Making a view takes a deep
// stack: grown afresh for each frame, or kept by each of ten thousand sockets,
// it would cost more than the frame, in copying or in garbage collection.
type workerPool struct {
	jobs chan func()
	idle atomic.Int32
	quit chan struct{}
}

func newWorkerPool() *workerPool {
	return &workerPool{jobs: make(chan func()), quit: make(chan struct{})}
}

// start runs a job at once, and does not wait for it.
func (p *workerPool) start(job func()) {
	select {
	case p.jobs <- job:
	default:
		go p.work(job)
	}
}

func (p *workerPool) work(job func()) {
	for job != nil {
		job()
		job = nil
		if p.idle.Add(1) <= mostIdleWorkers {
			select {
			case job = <-p.jobs:
			case <-p.quit:
			}
		}
		p.idle.Add(-1)
	}
}

// stop ends the idle goroutines.
func (p *workerPool) stop() { close(p.quit) }
