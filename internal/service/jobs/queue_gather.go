//go:build !js

package jobs

import (
	"context"
	"errors"
	"iter"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/rivertype"

	"github.com/houserook/houserook/internal/service/background"
	"github.com/houserook/houserook/internal/text/message"
)

const (
	// An asker looks for its answers this often: at first, and after a long wait.
	soonestLook, latestLook = 20 * time.Millisecond, 250 * time.Millisecond
	// leastWaiting is how many of an asker's jobs may wait for a worker, and half as many more as
	// are being worked. So it fills any number of workers, and askers take short turns.
	leastWaiting = 4
)

// gather is [Each] across processes: it has workers do the batches, each as the job that
// wrap makes of it, and hands keep their outcomes as they come, on the caller's goroutine.
func gather[B, O any](ctx context.Context, q *queue, batches iter.Seq[B], wrap func(packed) river.JobArgs, keep func(O) error) error {
	e := pendingJobs{queue: q, out: map[int64]sent{}}
	defer e.withdraw(ctx)
	e.keep = func(result packed) error {
		outcome, err := unpack[O](result)
		if err != nil {
			return err
		}
		return keep(outcome)
	}
	for batch := range batches {
		data, err := pack(batch)
		if err != nil {
			return err
		}
		if err := e.send(ctx, sent{JobArgs: wrap(data)}); err != nil {
			return err
		}
		if err := e.await(ctx, func() bool { return len(e.out)-e.running < leastWaiting+e.running/2 }); err != nil {
			return err
		}
	}
	return e.await(ctx, func() bool { return len(e.out) == 0 })
}

// pendingJobs are the jobs that one asker is waiting for.
type pendingJobs struct {
	*queue
	keep    func(packed) error
	out     map[int64]sent
	running int     // of those, at the last look
	spent   []int64 // jobs to delete
}

type sent struct {
	river.JobArgs
	crashes int // of workers that had it in hand
}

func (e *pendingJobs) send(ctx context.Context, job sent) error {
	id, err := e.ask(ctx, job.JobArgs)
	if err == nil {
		e.out[id] = job
	}
	return err
}

// await takes in answers until enough have come.
func (e *pendingJobs) await(ctx context.Context, enough func() bool) error {
	for start := time.Now(); !enough(); {
		if err := background.Sleep(ctx, min(soonestLook+time.Since(start)/10, latestLook)); err != nil {
			return err
		}
		if err := e.look(ctx); err != nil {
			return err
		}
	}
	return nil
}

type jobState struct {
	ID     int64
	State  rivertype.JobState // "" if the job is gone
	Answer *answer
}

// look keeps the answers that have come, and asks again for any that never will.
func (e *pendingJobs) look(ctx context.Context) error {
	found, err := query(ctx, e.queue, pgx.RowToStructByPos[jobState], `
		WITH spent AS (DELETE FROM river_job WHERE id = ANY ($2))
		SELECT id, coalesce(state::text, ''), metadata -> 'output'
		FROM unnest($1::bigint[]) AS id LEFT JOIN river_job USING (id) ORDER BY id`, slices.Collect(maps.Keys(e.out)), e.spent)
	if err != nil {
		return err
	}
	e.running, e.spent = 0, nil
	for _, jobState := range found {
		switch jobState.State {
		case rivertype.JobStateRunning:
			e.running++
		case rivertype.JobStateAvailable:
		default:
			if err := e.settle(ctx, jobState); err != nil {
				return err
			}
		}
	}
	return nil
}

func (e *pendingJobs) settle(ctx context.Context, ended jobState) error {
	job := e.out[ended.ID]
	delete(e.out, ended.ID)
	e.spent = append(e.spent, ended.ID)
	switch {
	case ended.Answer == nil:
		if ended.State == "" { // deleted for a lost lease; a worker that is stopped leaves its jobs discarded
			job.crashes++
		}
		if job.crashes >= mostCrashes {
			return message.New("work.gave-up", "Count", job.crashes)
		}
		return e.send(ctx, job)
	case ended.Answer.Failure != "":
		return errors.New(ended.Answer.Failure)
	default:
		return e.keep(ended.Answer.Result)
	}
}

// withdraw deletes the jobs, which stops those that are being worked.
func (e *pendingJobs) withdraw(ctx context.Context) {
	ids := slices.AppendSeq(e.spent, maps.Keys(e.out))
	if err := e.exec(context.WithoutCancel(ctx), `DELETE FROM river_job WHERE id = ANY ($1)`, ids); err != nil {
		e.Log.Debug("jobs are left to the sweep", "cause", err)
	}
}
