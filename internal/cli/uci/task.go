package uci

import (
	"context"
	"slices"
)

// A task is a search, a perft or a bench. Tasks run one after another, beside the reading of commands.
type task struct {
	cancel context.CancelFunc
	done   chan struct{}
	// endless is set if only stop can end the task.
	endless bool
	// ponderHit is open while the search is on the opponent's time; otherwise it is nil.
	ponderHit chan struct{}
}

// start runs work once the earlier tasks are over.
func (s *session) start(t *task, work func(context.Context)) {
	s.stopEndless()
	var earlier *task
	if s.busy() {
		earlier = s.tasks[len(s.tasks)-1]
	}
	ctx, cancel := context.WithCancel(context.Background())
	t.cancel, t.done = cancel, make(chan struct{})
	s.tasks = append(s.tasks, t)
	go func() {
		defer close(t.done)
		defer cancel()
		if earlier != nil {
			<-earlier.done
		}
		work(ctx)
	}()
}

// busy forgets the tasks that are over, and reports whether any is left.
func (s *session) busy() bool {
	s.tasks = slices.DeleteFunc(s.tasks, func(t *task) bool {
		select {
		case <-t.done:
			return true
		default:
			return false
		}
	})
	return len(s.tasks) > 0
}

func (s *session) stop([]string) {
	for _, t := range s.tasks {
		t.cancel()
	}
}

func (s *session) stopEndless() {
	for _, t := range s.tasks {
		if t.endless || t.ponderHit != nil {
			t.cancel()
		}
	}
}

func (s *session) ponderHit([]string) {
	for _, t := range s.tasks {
		if t.ponderHit != nil {
			close(t.ponderHit)
			t.ponderHit = nil
		}
	}
}
