package scheduler

import (
	"context"
	"slices"
	"sort"
	"time"
)

// A task is one call of [Scheduler.Run].
type task struct {
	scheduler *Scheduler
	class     Class
	began     time.Time
	number    int64         // in order of arrival
	granted   chan struct{} // has a value once the task is given a processor

	ctx     context.Context
	cancel  context.CancelFunc
	budget  time.Duration
	overrun *time.Timer // ends the context when the budget is spent

	running    bool
	sliceBegan time.Time
	held       time.Duration // in the slices that have ended
}

type taskKey struct{}

func isLab(t *task) bool { return t.class == Lab }

// before orders the queue. The lab comes last, and finishes its batches in the order that they came.
func (t *task) before(other *task) bool {
	switch {
	case isLab(t) != isLab(other):
		return isLab(other)
	case isLab(t):
		return t.number < other.number
	default:
		return t.began.Add(setback * t.held).Before(other.began.Add(setback * other.held))
	}
}

// wait gives up the task's processor, if it has one, and queues for the next.
// If the context ends first, the task is left with none.
func (t *task) wait() {
	s := t.scheduler
	s.mu.Lock()
	t.release()
	place := sort.Search(len(s.waiting), func(i int) bool { return t.before(s.waiting[i]) })
	s.waiting = slices.Insert(s.waiting, place, t)
	s.dispatch()
	s.mu.Unlock()

	select {
	case <-t.granted:
	case <-t.ctx.Done():
		if t.leaveQueue() {
			return
		}
		<-t.granted
	}
	t.running, t.sliceBegan = true, time.Now()
	if t.budget > 0 {
		t.overrun = time.AfterFunc(t.budget-t.held, t.cancel)
	}
}

// leaveQueue reports false if the task has just been given a processor.
func (t *task) leaveQueue() bool {
	s := t.scheduler
	s.mu.Lock()
	defer s.mu.Unlock()
	place := slices.Index(s.waiting, t)
	if place >= 0 {
		s.waiting = slices.Delete(s.waiting, place, place+1)
	}
	return place >= 0
}

// release needs the scheduler's lock.
func (t *task) release() {
	if !t.running {
		return
	}
	t.running, t.held = false, t.held+time.Since(t.sliceBegan)
	t.scheduler.running[t.class]--
	if t.overrun != nil {
		t.overrun.Stop()
	}
}
