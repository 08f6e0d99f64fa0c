package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"sync"
	"time"

	"modernc.org/sqlite"
	sqlite3 "modernc.org/sqlite/lib"
)

const (
	// commitGap is the least time from one commit to the next. Writes that
	// arrive within it share a sync; one that finds the store idle does not wait.
	commitGap = 2 * time.Millisecond
	maxBatch  = 512
)

// writer runs all writes on one connection, in batches.
type writer struct {
	db        *sql.DB
	uptime    *uptime
	committed func(writes int)
	queue     chan *job
	done      chan struct{}

	mu      sync.RWMutex // held to send on queue, and to close it
	stopped bool
}

type job struct {
	run  func(*sql.Tx) error
	err  error
	done chan struct{}
}

func startWriter(db *sql.DB, u *uptime, committed func(writes int)) *writer {
	w := &writer{db: db, uptime: u, committed: committed, queue: make(chan *job, maxBatch), done: make(chan struct{})}
	go w.run()
	return w
}

// write runs fn, whole or not at all, and returns once that is on disk. It shares
// its transaction with other writes, so fn must be quick, and safe to run twice.
// Once it is queued the context no longer matters: the caller learns how it went.
func (s *Store) write(ctx context.Context, fn func(*sql.Tx) error) error {
	j := &job{run: fn, done: make(chan struct{})}
	if err := s.writer.enqueue(ctx, j); err != nil {
		return err
	}
	<-j.done
	return j.err
}

func (w *writer) enqueue(ctx context.Context, j *job) error {
	w.mu.RLock()
	defer w.mu.RUnlock()
	if w.stopped {
		return fmt.Errorf("%w: it is closed", ErrUnavailable)
	}
	select {
	case w.queue <- j:
		return nil
	case <-ctx.Done():
		return ctx.Err()
	}
}

func (w *writer) stop() {
	w.mu.Lock()
	if !w.stopped {
		w.stopped = true
		close(w.queue)
	}
	w.mu.Unlock()
	<-w.done
}

func (w *writer) run() {
	defer close(w.done)
	var batch []*job
	var last time.Time
	for first := range w.queue {
		time.Sleep(commitGap - time.Since(last))
		batch = append(batch[:0], first)
		for len(w.queue) > 0 && len(batch) < maxBatch {
			batch = append(batch, <-w.queue)
		}
		err := w.commit(batch, false)
		if errors.Is(err, errOneFailed) {
			err = w.commit(batch, true)
		}
		last = time.Now()
		w.uptime.setRunning(err == nil)
		for _, j := range batch {
			if err != nil {
				j.err = fmt.Errorf("%w: %w", ErrUnavailable, err)
			}
			close(j.done)
		}
		w.committed(len(batch))
		clear(batch)
	}
}

var errOneFailed = errors.New("a write failed")

// commit runs a batch in one transaction. Writes seldom fail, so they are set
// apart by savepoints only on a second try.
func (w *writer) commit(batch []*job, apart bool) error {
	tx, err := w.db.Begin()
	if err != nil {
		return err
	}
	defer tx.Rollback() //nolint:errcheck // after a commit or a failure, it has nothing to add
	for _, j := range batch {
		if apart {
			err = runApart(tx, j)
		} else if j.run(tx) != nil {
			err = errOneFailed
		}
		if err != nil {
			return err
		}
	}
	if err := w.uptime.save(tx); err != nil {
		return err
	}
	return tx.Commit()
}

// runApart leaves the job's own failure in the job, and returns the database's.
func runApart(tx *sql.Tx, j *job) error {
	if _, err := tx.Exec("SAVEPOINT job"); err != nil {
		return err
	}
	if j.err = j.run(tx); j.err != nil {
		if code := errorCode(j.err); code != 0 && code != sqlite3.SQLITE_CONSTRAINT {
			return j.err
		}
		if _, err := tx.Exec("ROLLBACK TO job"); err != nil {
			return err
		}
	}
	_, err := tx.Exec("RELEASE job")
	return err
}

// errorCode returns SQLite's primary result code, or 0 for an error from elsewhere.
func errorCode(err error) int {
	if e, ok := errors.AsType[*sqlite.Error](err); ok {
		return e.Code() & 0xff
	}
	return 0
}
