package jobs

import (
	"context"
	"iter"
	"sync"
	"time"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/service/library"
)

// local does all the work of a database that has no other process.
type local struct {
	*Config
	life    context.Context
	end     context.CancelFunc
	working sync.WaitGroup

	mu      sync.Mutex
	running map[string]*running
}

type running struct {
	stop context.CancelFunc
	done chan struct{}
}

func startLocal(ctx context.Context, config *Config) (*local, error) {
	ids, err := config.Store.RunningLabRuns(ctx)
	if err != nil {
		return nil, err
	}
	l := &local{Config: config, running: map[string]*running{}}
	l.life, l.end = context.WithCancel(context.Background())
	for _, id := range ids {
		l.launch(ctx, id)
	}
	return l, nil
}

func (l *local) Close() {
	l.mu.Lock()
	l.end()
	l.mu.Unlock()
	l.working.Wait()
}

func (l *local) launch(_ context.Context, id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.life.Err() != nil {
		return
	}
	ctx, stop := context.WithCancel(l.life)
	r := &running{stop, make(chan struct{})}
	l.running[id] = r
	l.working.Go(func() {
		l.conduct(ctx, id, Runner(l.Scheduler))
		l.mu.Lock()
		delete(l.running, id)
		l.mu.Unlock()
		stop()
		close(r.done)
	})
}

// cancel waits for the run's last report, which has every game that was played.
func (l *local) cancel(ctx context.Context, id string) error {
	l.mu.Lock()
	r := l.running[id]
	l.mu.Unlock()
	if r != nil {
		r.stop()
		<-r.done
	}
	return l.Store.EndLabRun(ctx, id, library.LabCancelled)
}

func (l *local) judge(ctx context.Context, e reviewPart) (Judged, error) {
	return One(ctx, l.Scheduler, scheduler.Analysis, e, judgePart)
}

// Runner plays a study's batches in this process, and keeps none of them.
func Runner(s *scheduler.Scheduler) selfplay.Runner {
	return func(ctx context.Context, batches iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
		return Each(ctx, s, batches, playBatch, timed(keep))
	}
}

func playBatch(ctx context.Context, b selfplay.Batch) (selfplay.Outcome, error) { return b.Play(ctx) }

// timed gives each outcome the time since the one before, or for the first, since now.
func timed(keep func(selfplay.Outcome) error) func(selfplay.Outcome) error {
	last := time.Now()
	return func(o selfplay.Outcome) error {
		now := time.Now()
		o.Took, last = now.Sub(last), now
		return keep(o)
	}
}
