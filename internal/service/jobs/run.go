package jobs

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/lab/study"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/background"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	// publishEvery is how often a run's report and batches are saved.
	publishEvery = time.Second
	// retryAfter is how long a run waits for a database that fails.
	retryAfter = 2 * time.Second
	// mostCrashes is how many processes may die with some work in hand. After
	// that the work is taken to be the cause, as by using up the memory, and fails.
	mostCrashes = 3
)

// conduct sees a run through to its end, or to that of ctx, waiting out a database that fails.
func (c *Config) conduct(ctx context.Context, id string, play selfplay.Runner) {
	// A process counts as crashed from the start, and takes that back if it lives to.
	counted := false
	defer func() {
		if counted {
			_, _ = c.Store.AddLabCrashes(context.WithoutCancel(ctx), id, -1)
		}
	}()
	attempt := func() error {
		if !counted {
			crashes, err := c.Store.AddLabCrashes(ctx, id, 1)
			if err != nil {
				return err
			} else if crashes > mostCrashes {
				return message.New("work.gave-up", "Count", mostCrashes)
			}
			counted = true
		}
		return c.resume(ctx, id, play)
	}
	for {
		err := attempt()
		if err == nil || ctx.Err() != nil || errors.Is(err, library.ErrLabRunLost) || errors.Is(err, storage.ErrNotFound) {
			return
		}
		if errors.Is(err, storage.ErrUnavailable) {
			c.Log.Warn("a lab run waits for the database", "run", id, "cause", err)
		} else {
			c.Log.Error("a lab run failed", "run", id, "cause", err)
			if c.Store.EndLabRun(ctx, id, library.LabFailed) == nil {
				return
			}
		}
		if background.Sleep(ctx, retryAfter) != nil {
			return
		}
	}
}

// resume runs the study from its start, with the batches that this edition has saved.
func (c *Config) resume(ctx context.Context, id string, play selfplay.Runner) error {
	saved, err := c.Store.LabRun(ctx, id)
	if err != nil || saved.Status != library.LabRunning {
		return err
	}
	var spec study.Spec
	if err := json.Unmarshal(saved.Spec, &spec); err != nil {
		return err
	}
	study, err := study.New(spec)
	if err != nil {
		return err
	}
	if err := c.claim(ctx, &saved, study); err != nil {
		return err
	}

	m := savedBatches{store: c.Store, run: id}
	publish := func(status library.LabStatus) error {
		// A run that is catching up with its saved batches leaves the fuller report alone.
		if status == library.LabRunning && study.Played() <= saved.Played {
			return nil
		}
		state, err := stateOf(study, status)
		if err != nil {
			return err
		}
		return c.Store.SaveLabState(context.WithoutCancel(ctx), id, c.myEdition(), state, m.takeUnsaved())
	}
	var published time.Time
	study.Watch = func(*selfplay.Outcome) error {
		if time.Since(published) < publishEvery {
			return nil
		}
		published = time.Now()
		return publish(library.LabRunning)
	}
	err = study.Run(ctx, m.around(play))
	switch {
	case err == nil:
		return publish(library.LabDone)
	case errors.Is(err, storage.ErrUnavailable): // a save may have failed, and the report must not outrun its batches
		return err
	default:
		return cmp.Or(publish(library.LabRunning), err)
	}
}

// claim makes a run this edition's. One that another began starts again.
func (c *Config) claim(ctx context.Context, saved *library.LabRun, unplayed *study.Study) (err error) {
	if saved.Edition == c.myEdition() {
		return nil
	}
	if saved.Played > 0 {
		c.Log.Warn("a lab run starts again, since another version played its games", "run", saved.ID, "games", saved.Played)
	}
	if saved.LabState, err = stateOf(unplayed, library.LabRunning); err != nil {
		return err
	}
	return c.Store.RestartLabRun(ctx, saved.ID, c.myEdition(), saved.LabState)
}

func stateOf(study *study.Study, status library.LabStatus) (state library.LabState, err error) {
	report := study.Report()
	state = library.LabState{Status: status, Progress: study.Progress(), Played: study.Played()}
	if len(report.Findings) > 0 {
		state.Finding = report.Findings[0].Text
	}
	state.Report, err = json.Marshal(report)
	return state, err
}
