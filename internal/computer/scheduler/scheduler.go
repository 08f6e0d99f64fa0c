// Package scheduler shares a machine's processors among the computer's searches.
//
// A search runs inside [Scheduler.Run], and calls [Yield] every millisecond or
// so. After each slice of a few milliseconds the processor goes to the work
// that has had the least of it for its age, so a short search never waits for a
// long one. The lab gets what is left.
package scheduler

import (
	"context"
	"runtime"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

// Class is a kind of work.
type Class int

// The classes.
const (
	Game     Class = iota // the computer's turn, a hint or the coach
	Analysis              // a review or the analysis board
	Lab
)

const (
	// slice is how long work keeps a processor before other work is considered.
	slice = 4 * time.Millisecond
	// setback is how far each moment of work moves a search back in the queue. It is
	// also about how many long searches share one processor before new ones must wait.
	setback = 32
	// labPatience is the longest that the lab goes without a slice, so that a run always ends.
	labPatience = 100 * time.Millisecond
	// lull is how long after the last move in any game its players are taken to be still there.
	lull = time.Minute
)

// Limits says how many processors work may use at once.
type Limits struct {
	Processors int // in all; it is raised to the larger of the others
	Thinkers   int // for [Game]
	Workers    int // for [Analysis] and [Lab] together
	// Pause lets other work in between slices, where [runtime.Gosched] would not, as in a browser.
	Pause func()
}

// A Scheduler is safe for concurrent use.
type Scheduler struct {
	limits   Limits
	arrivals atomic.Int64
	lastPlay atomic.Int64 // in Unix milliseconds

	mu      sync.Mutex
	waiting []*task // in the order of [task.before]
	running [Lab + 1]int
	lastLab time.Time // when the lab last got a slice
}

// New returns a scheduler. A limit of 0 is taken as 1.
func New(limits Limits) *Scheduler {
	limits.Thinkers, limits.Workers = max(limits.Thinkers, 1), max(limits.Workers, 1)
	limits.Processors = max(limits.Processors, limits.Thinkers, limits.Workers)
	if limits.Pause == nil {
		limits.Pause = runtime.Gosched
	}
	return &Scheduler{limits: limits}
}

// Workers returns how many processors reviews and the lab may use.
func (s *Scheduler) Workers() int { return s.limits.Workers }

// Running returns how many processors a class is using.
func (s *Scheduler) Running(class Class) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.running[class]
}

// NotePlay says that people are playing, so the lab leaves a processor free for their requests.
func (s *Scheduler) NotePlay() { s.lastPlay.Store(time.Now().UnixMilli()) }

// PeoplePlay reports whether [Scheduler.NotePlay] was called in the last minute.
func (s *Scheduler) PeoplePlay() bool { return time.Since(time.UnixMilli(s.lastPlay.Load())) < lull }

// Run does some work on the caller's goroutine when a processor is free, and returns
// how long it held one. Unless budget is 0, the work's context ends once it has
// held one for that long. The error is that of ctx, if it ended before the work began.
func (s *Scheduler) Run(ctx context.Context, class Class, budget time.Duration, work func(context.Context)) (held time.Duration, err error) {
	t := &task{scheduler: s, class: class, budget: budget, began: time.Now(), number: s.arrivals.Add(1), granted: make(chan struct{}, 1)}
	t.ctx, t.cancel = context.WithCancel(context.WithValue(ctx, taskKey{}, t))
	defer t.cancel()
	if t.wait(); !t.running {
		return 0, ctx.Err()
	}
	defer func() {
		s.mu.Lock()
		defer s.mu.Unlock()
		t.release()
		s.dispatch()
		held = t.held
	}()
	work(t.ctx)
	return 0, nil
}

// Yield waits for as long as the work's processor is wanted for other work, and
// returns the context's error. Only the goroutine that called [Scheduler.Run]
// may call it. Outside Run it never waits.
func Yield(ctx context.Context) error {
	if t, ok := ctx.Value(taskKey{}).(*task); ok && t.running && time.Since(t.sliceBegan) >= slice {
		t.wait()
		t.scheduler.limits.Pause() // on a single processor, requests get their turn here
	}
	return ctx.Err()
}

// Left returns the time that some work has before its budget or its context's deadline ends it, if either does.
func Left(ctx context.Context) (left time.Duration, limited bool) {
	deadline, limited := ctx.Deadline()
	left = time.Until(deadline)
	if t, ok := ctx.Value(taskKey{}).(*task); ok && t.budget > 0 && (!limited || t.budget-t.held < left) {
		return t.budget - t.held, true
	}
	return left, limited
}

// dispatch hands out the free processors.
func (s *Scheduler) dispatch() {
	if first := slices.IndexFunc(s.waiting, isLab); first >= 0 && time.Since(s.lastLab) > labPatience && s.hasRoom(Analysis) {
		s.grant(first)
	}
	for i := 0; i < len(s.waiting) && s.busy() < s.limits.Processors; {
		if s.hasRoom(s.waiting[i].class) {
			s.grant(i)
		} else {
			i++
		}
	}
}

func (s *Scheduler) busy() int { return s.running[Game] + s.running[Analysis] + s.running[Lab] }

func (s *Scheduler) hasRoom(class Class) bool {
	processors := s.limits.Processors
	if class == Lab && s.PeoplePlay() {
		processors = max(processors-1, 1)
	}
	if class == Game {
		return s.busy() < processors && s.running[Game] < s.limits.Thinkers
	}
	return s.busy() < processors && s.running[Analysis]+s.running[Lab] < s.limits.Workers
}

func (s *Scheduler) grant(place int) {
	t := s.waiting[place]
	s.waiting = slices.Delete(s.waiting, place, place+1)
	s.running[t.class]++
	if isLab(t) {
		s.lastLab = time.Now()
	}
	t.granted <- struct{}{}
}
