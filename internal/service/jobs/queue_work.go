//go:build !js

package jobs

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivertype"

	"github.com/houserook/houserook/internal/computer/scheduler"
	"github.com/houserook/houserook/internal/service/library"
)

// Each kind of job has its own queue, so that a review never waits behind a run's batches.
// Any version may take a run or a review, so a change to their arguments needs a new kind.
const (
	runQueue    = "runs"
	reviewQueue = "reviews"
)

func batchQueue(edition string) string { return "batches-" + edition }

// A runJob conducts a lab run. A run has one at a time.
type runJob struct {
	Run string `json:"run"`
}

func (runJob) Kind() string { return "lab_run" }

func (runJob) InsertOpts() river.InsertOpts {
	unfinished := []rivertype.JobState{
		rivertype.JobStateAvailable, rivertype.JobStatePending, rivertype.JobStateRunning, rivertype.JobStateScheduled,
	}
	return river.InsertOpts{Queue: runQueue, UniqueOpts: river.UniqueOpts{ByArgs: true, ByState: unfinished}}
}

// A batchJob plays a batch. It is unique, so a run's next conductor finds those that its last left behind.
type batchJob struct {
	Run     string `json:"run"`
	Edition string `json:"edition"`
	Batch   packed `json:"batch"`
}

func (batchJob) Kind() string { return "lab_batch" }

func (j batchJob) InsertOpts() river.InsertOpts {
	return river.InsertOpts{Queue: batchQueue(j.Edition), UniqueOpts: river.UniqueOpts{ByArgs: true}}
}

// A reviewJob judges a few decisions of a game.
type reviewJob struct {
	Part packed `json:"excerpt"`
}

func (reviewJob) Kind() string                 { return "review" }
func (reviewJob) InsertOpts() river.InsertOpts { return river.InsertOpts{Queue: reviewQueue} }

func (q *queue) queues() map[string]river.QueueConfig {
	processors := river.QueueConfig{MaxWorkers: min(q.Scheduler.Workers(), river.QueueNumWorkersMax)}
	return map[string]river.QueueConfig{
		runQueue:                  {MaxWorkers: library.MaxLabRunsRunning}, // a conductor mostly waits
		batchQueue(q.myEdition()): processors,
		reviewQueue:               processors,
	}
}

func (q *queue) workers() *river.Workers {
	workers := river.NewWorkers()
	river.AddWorker(workers, leased(q, func(ctx context.Context, job *river.Job[runJob]) error {
		q.Log.Info("conducting a lab run", "run", job.Args.Run, "edition", q.myEdition())
		q.conduct(ctx, job.Args.Run, q.player(job.Args.Run))
		return ctx.Err()
	}))
	river.AddWorker(workers, leased(q, func(ctx context.Context, job *river.Job[batchJob]) error {
		q.Log.Debug("playing a batch", "run", job.Args.Run)
		return reply(ctx, q, job, scheduler.Lab, job.Args.Batch, playBatch)
	}))
	river.AddWorker(workers, leased(q, func(ctx context.Context, job *river.Job[reviewJob]) error {
		return reply(ctx, q, job, scheduler.Analysis, job.Args.Part, judgePart)
	}))
	return workers
}

// An answer is a job's output. A failure is an answer too, since it would only happen again.
type answer struct {
	Result  packed `json:"result,omitempty"`
	Failure string `json:"failure,omitempty"`
}

// reply does a job's work, and leaves the answer in the job for [gather].
func reply[A river.JobArgs, B, O any](ctx context.Context, q *queue, job *river.Job[A], class scheduler.Class, order packed, do Do[B, O]) error {
	var a answer
	batch, err := unpack[B](order)
	if err == nil {
		var outcome O
		if outcome, err = One(ctx, q.Scheduler, class, batch, do); err == nil {
			a.Result, err = pack(outcome)
		}
	}
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if err != nil {
		a = answer{Failure: err.Error()}
	}
	if err := river.RecordOutput(ctx, a); err != nil {
		return err
	}
	// Left to itself, River would save it up to a quarter of a second later.
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	return pgx.BeginFunc(ctx, q.db, func(tx pgx.Tx) error {
		_, err := river.JobCompleteTx[*riverpgxv5.Driver](ctx, tx, job)
		return err
	})
}
