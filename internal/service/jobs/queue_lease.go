//go:build !js

package jobs

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"

	"github.com/houserook/houserook/internal/service/background"
)

// River's rescuer can't tell a dead worker from a slow one: it takes back only a job that
// has run for longer than any may, and one game at level 8 takes minutes. So here a
// worker renews the attempted_at of its jobs at every beat, by the database's clock.
// A job that misses its lease is deleted rather than retried: River lets a worker
// that comes back finish whichever attempt is running, even another worker's.
const (
	beat  = time.Second
	lease = 5 * time.Second
	// forgotten is the age of a job that is not running and whose asker has probably died.
	forgotten = time.Hour
)

// leased returns a worker whose context ends if its job is deleted.
func leased[A river.JobArgs](q *queue, work func(context.Context, *river.Job[A]) error) river.Worker[A] {
	return river.WorkFunc(func(ctx context.Context, job *river.Job[A]) error {
		ctx, stop := context.WithCancel(ctx)
		defer stop()
		q.leases.Store(job.ID, stop)
		defer q.leases.Delete(job.ID)
		return work(ctx, job)
	})
}

// inHand returns what stops each job that this process is working on.
func (q *queue) inHand() map[int64]context.CancelFunc {
	held := map[int64]context.CancelFunc{}
	for id, stop := range q.leases.Range {
		held[id.(int64)] = stop.(context.CancelFunc)
	}
	return held
}

// keepLeases renews this process's, and makes good those that others have let go.
func (q *queue) keepLeases(ctx context.Context) {
	var failing, unattended bool
	for steadySince := time.Now(); background.Sleep(ctx, beat) == nil; {
		err := q.renew(ctx)
		// After an outage of the database, the others get a whole lease to be heard from.
		if err == nil && time.Since(steadySince) > lease {
			err = q.sweep(ctx)
		}
		was := unattended
		if err == nil {
			unattended, err = q.requeueRuns(ctx)
		}
		if unattended && !was {
			q.Log.Warn("no worker is taking lab runs: start houserook worker on this database")
		}
		if err != nil {
			steadySince = time.Now()
			if !failing && ctx.Err() == nil {
				q.Log.Warn("the job queue can't be reached", "cause", err)
			}
		}
		failing = err != nil
	}
}

// renew stops the work on any job that is gone.
func (q *queue) renew(ctx context.Context) error {
	held := q.inHand()
	if len(held) == 0 {
		return nil
	}
	kept, err := query(ctx, q, pgx.RowTo[int64], `UPDATE river_job SET attempted_at = now()
		WHERE id = ANY ($1) AND state = 'running' RETURNING id`, slices.Collect(maps.Keys(held)))
	if err != nil {
		return err
	}
	for id, stop := range held {
		if !slices.Contains(kept, id) {
			stop()
		}
	}
	return nil
}

func (q *queue) sweep(ctx context.Context) error {
	running, err := query(ctx, q, pgx.RowTo[bool], `DELETE FROM river_job WHERE id IN (
			SELECT id FROM river_job WHERE CASE WHEN state = 'running' THEN attempted_at < now() - $1::interval
				ELSE created_at < now() - $2::interval END FOR UPDATE SKIP LOCKED
		) RETURNING state = 'running'`, lease, forgotten)
	if lost := slices.DeleteFunc(running, func(was bool) bool { return !was }); len(lost) > 0 {
		q.Log.Warn("a worker fell silent, so its jobs go to others", "jobs", len(lost))
	}
	return err
}

// requeueRuns gives a job to each run that has none: its conductor was lost, or it
// came from another database. It reports whether any has long waited for a worker.
func (q *queue) requeueRuns(ctx context.Context) (unattended bool, err error) {
	runs, err := q.Store.RunningLabRuns(ctx)
	if err != nil || len(runs) == 0 {
		return false, err
	}
	type queued struct {
		Run     string
		Overdue bool
	}
	jobs, err := query(ctx, q, pgx.RowToStructByPos[queued], `SELECT args ->> 'run', state = 'available' AND scheduled_at < now() - $2::interval
		FROM river_job WHERE queue = $1 AND state IN ('available', 'running')`, runQueue, lease)
	if err != nil {
		return false, err
	}
	for _, run := range runs {
		if i := slices.IndexFunc(jobs, func(job queued) bool { return job.Run == run }); i >= 0 {
			unattended = unattended || jobs[i].Overdue
		} else if _, err := q.ask(ctx, runJob{run}); err != nil {
			return false, err
		}
	}
	return unattended, nil
}
