package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/houserook/houserook/internal/lab"
	"github.com/houserook/houserook/internal/store"
)

const (
	// publishEvery is how often a running study's report is brought up to date.
	publishEvery = time.Second
	// retryAfter is how long a run waits for a database that can't save.
	retryAfter = 5 * time.Second
)

// Lab runs the studies that the store holds. The store has all that there is to
// know of a run, so readers need no word with the Lab.
type Lab struct {
	store *store.Store
	pool  *Pool
	log   *slog.Logger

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

// NewLab takes up the runs that were under way when the last process ended.
func NewLab(db *store.Store, pool *Pool, log *slog.Logger) (*Lab, error) {
	l := &Lab{store: db, pool: pool, log: log, running: map[string]*running{}}
	l.life, l.end = context.WithCancel(context.Background())
	ids, err := db.RunningLabRuns(l.life)
	for _, id := range ids {
		l.launch(id)
	}
	return l, err
}

// Close leaves every run to be taken up again.
func (l *Lab) Close() {
	l.mu.Lock()
	l.end()
	l.mu.Unlock()
	l.working.Wait()
}

// Start saves a study that has not been run, sets it going, and returns the run's id.
func (l *Lab) Start(ctx context.Context, device store.Device, study *lab.Study) (string, error) {
	spec, err := json.Marshal(study.Spec())
	if err != nil {
		return "", err
	}
	state, err := stateOf(study, store.LabRunning)
	if err != nil {
		return "", err
	}
	id, err := l.store.AddLabRun(ctx, device, spec, state)
	if err == nil {
		l.launch(id)
	}
	return id, err
}

// Cancel stops a run for good, and returns once its report has every game that was played.
func (l *Lab) Cancel(ctx context.Context, id string) error {
	l.mu.Lock()
	r := l.running[id]
	l.mu.Unlock()
	if r != nil {
		r.stop()
		<-r.done
	}
	return l.store.EndLabRun(context.WithoutCancel(ctx), id, store.LabCancelled)
}

func (l *Lab) launch(id string) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.life.Err() != nil {
		return
	}
	ctx, stop := context.WithCancel(l.life)
	r := &running{stop, make(chan struct{})}
	l.running[id] = r
	l.working.Go(func() {
		l.persist(ctx, id)
		l.mu.Lock()
		delete(l.running, id)
		l.mu.Unlock()
		stop()
		close(r.done)
	})
}

// persist sees a run through, waiting out a database that fails.
func (l *Lab) persist(ctx context.Context, id string) {
	for {
		err := l.run(ctx, id)
		if err == nil || ctx.Err() != nil {
			return
		}
		l.log.Error("a lab run failed", "run", id, "cause", err)
		if !errors.Is(err, store.ErrUnavailable) && l.store.EndLabRun(ctx, id, store.LabFailed) == nil {
			return
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(retryAfter):
		}
	}
}

func (l *Lab) run(ctx context.Context, id string) error {
	saved, err := l.store.LabRun(ctx, id)
	if err != nil {
		return err
	}
	var spec lab.Spec
	if err := json.Unmarshal(saved.Spec, &spec); err != nil {
		return err
	}
	study, err := lab.New(spec)
	if err != nil {
		return err
	}
	publish := func(status store.LabStatus) error {
		// A run that is catching up with its saved batches leaves the fuller report alone.
		if status == store.LabRunning && study.Played() <= saved.Played {
			return nil
		}
		state, err := stateOf(study, status)
		if err != nil {
			return err
		}
		return l.store.SaveLabState(context.WithoutCancel(ctx), id, state)
	}
	var published time.Time
	study.Watch = func(*lab.Outcome) error {
		if time.Since(published) < publishEvery {
			return nil
		}
		published = time.Now()
		return publish(store.LabRunning)
	}
	if err := study.Run(ctx, remembering(l.pool, l.store, id)); err != nil {
		return cmp.Or(publish(store.LabRunning), err)
	}
	return publish(store.LabDone)
}

func stateOf(study *lab.Study, status store.LabStatus) (state store.LabState, err error) {
	report := study.Report()
	state = store.LabState{Status: status, Progress: study.Progress(), Played: study.Played()}
	if len(report.Findings) > 0 {
		state.Finding = report.Findings[0].Text
	}
	state.Report, err = json.Marshal(report)
	return state, err
}
