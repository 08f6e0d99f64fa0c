//go:build !js

package jobs

import (
	"cmp"
	"context"
	"fmt"
	"iter"
	"log/slog"
	"slices"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/riverqueue/river"
	"github.com/riverqueue/river/riverdriver/riverpgxv5"
	"github.com/riverqueue/river/rivermigrate"
	"golang.org/x/sync/semaphore"

	"github.com/houserook/houserook/internal/lab/selfplay"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/internal/service/store"
)

const (
	// connections is the size of the queue's own pool, so that jobs and games never wait for
	// each other's. River takes one more out of it, to listen on.
	connections = 4
	// patience is how long one statement may take.
	patience = 5 * time.Second
	// reviewsAtOnce is how many one server may have in the queue; others wait their turn outside it.
	reviewsAtOnce = 64
)

// queue shares the work among all the processes on a PostgreSQL database.
type queue struct {
	*Config
	db      *pgxpool.Pool
	client  *river.Client[pgx.Tx]
	reviews *semaphore.Weighted
	leases  sync.Map // what stops each job in hand, by its id

	end     context.CancelFunc
	keeping sync.WaitGroup
}

func startQueue(ctx context.Context, config *Config) (_ *queue, err error) {
	q := &queue{Config: config, reviews: semaphore.NewWeighted(reviewsAtOnce)}
	settings := config.Store.(*store.Store).Pool().Config()
	settings.MinConns, settings.MinIdleConns, settings.MaxConns = 0, 0, connections
	if q.db, err = pgxpool.NewWithConfig(ctx, settings); err != nil {
		return nil, err
	}
	var life context.Context
	life, q.end = context.WithCancel(context.Background())
	if err := q.open(ctx, life); err != nil {
		q.end()
		q.db.Close()
		return nil, fmt.Errorf("the job queue: %w", err)
	}
	q.keeping.Go(func() { q.keepLeases(life) })
	return q, nil
}

func (q *queue) open(ctx, life context.Context) (err error) {
	log := slog.New(&riverLog{Handler: q.Log.Handler(), last: map[string]time.Time{}})
	if err := migrate(ctx, q.db, log); err != nil {
		return err
	}
	config := &river.Config{
		Logger:              log,
		Workers:             q.workers(),
		FetchOnlyKnownKinds: true, // a later version may have more
		FetchCooldown:       5 * time.Millisecond,
		FetchPollInterval:   500 * time.Millisecond, // all that a lost notice costs
		JobTimeout:          -1,                     // the lease bounds a job
		MaxAttempts:         1,                      // and its asker repeats it
	}
	if !q.AskOnly {
		config.Queues = q.queues()
	}
	if q.client, err = river.NewClient(riverpgxv5.New(q.db), config); err != nil || q.AskOnly {
		return err
	}
	return q.client.Start(life)
}

// migrate holds a lock throughout, since River takes none: of processes that start together, one does the work.
func migrate(ctx context.Context, db *pgxpool.Pool, log *slog.Logger) error {
	holder, err := pgx.ConnectConfig(ctx, db.Config().ConnConfig)
	if err != nil {
		return err
	}
	defer holder.Close(context.WithoutCancel(ctx))
	if _, err := holder.Exec(ctx, `SELECT pg_advisory_lock(hashtextextended('houserook job migrations', 0))`); err != nil {
		return err
	}
	migrator, err := rivermigrate.New(riverpgxv5.New(db), &rivermigrate.Config{Logger: log})
	if err == nil {
		_, err = migrator.Migrate(ctx, rivermigrate.DirectionUp, nil)
	}
	return err
}

// Close hands back the jobs in hand. If the database can't be told, their leases run out.
func (q *queue) Close() {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	var err error
	if !q.AskOnly {
		err = q.client.StopAndCancel(ctx)
	}
	q.end()
	q.keeping.Wait()
	if err != nil {
		q.Log.Warn("jobs could not be handed back", "cause", err)
		go q.db.Close() // it waits for River, which is still trying
		return
	}
	q.db.Close()
}

func (q *queue) launch(ctx context.Context, run string) {
	if _, err := q.ask(ctx, runJob{run}); err != nil {
		q.Log.Warn("a lab run will be queued later", "run", run, "cause", err)
	}
}

// cancel keeps the last report that was saved. Each worker finds its job gone at its next beat.
func (q *queue) cancel(ctx context.Context, run string) error {
	if err := q.Store.EndLabRun(ctx, run, library.LabCancelled); err != nil {
		return err
	}
	return q.exec(ctx, `DELETE FROM river_job WHERE args @> jsonb_build_object('run', $1::text)`, run)
}

// player returns a runner that has any worker of this edition play a run's batches.
func (q *queue) player(run string) selfplay.Runner {
	return func(ctx context.Context, batches iter.Seq[selfplay.Batch], keep func(selfplay.Outcome) error) error {
		job := func(p packed) river.JobArgs { return batchJob{run, q.myEdition(), p} }
		return gather(ctx, q, batches, job, timed(keep))
	}
}

func (q *queue) judge(ctx context.Context, e reviewPart) (judged Judged, err error) {
	if err := q.reviews.Acquire(ctx, 1); err != nil {
		return judged, err
	}
	defer q.reviews.Release(1)
	job := func(p packed) river.JobArgs { return reviewJob{p} }
	err = gather(ctx, q, slices.Values([]reviewPart{e}), job, func(j Judged) error {
		judged = j
		return nil
	})
	return judged, err
}

// ask queues a job, and returns its id, or that of its twin if it is unique and has one.
// It outlasts ctx, so that an asker who gives up knows what to withdraw.
func (q *queue) ask(ctx context.Context, job river.JobArgs) (int64, error) {
	if err := ctx.Err(); err != nil {
		return 0, err
	}
	bounded, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	inserted, err := q.client.Insert(bounded, job, nil)
	if err != nil {
		return 0, outage(ctx, err)
	}
	return inserted.Job.ID, nil
}

func (q *queue) exec(ctx context.Context, statement string, args ...any) error {
	_, err := query(ctx, q, pgx.RowTo[struct{}], statement, args...)
	return err
}

func query[T any](ctx context.Context, q *queue, scan pgx.RowToFunc[T], statement string, args ...any) ([]T, error) {
	bounded, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	rows, _ := q.db.Query(bounded, statement, args...) // the rows hold its error
	all, err := pgx.CollectRows(rows, scan)
	return all, outage(ctx, err)
}

// outage blames a failure on the database, unless the caller has given up.
func outage(ctx context.Context, err error) error {
	if err == nil {
		return nil
	}
	return cmp.Or(ctx.Err(), fmt.Errorf("%w: %w", storage.ErrUnavailable, err))
}
