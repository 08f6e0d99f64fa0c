package store

import (
	"context"
	"database/sql"
	"errors"
	"os"
	"sync/atomic"
	"time"

	"github.com/houserook/houserook/internal/service/background"
)

const (
	// logPages is how long the write-ahead log grows before a commit starts it afresh.
	logPages = 8000
	// The checkpointer makes a pass after so many writes, with at least this rest between two.
	checkpointWrites = 100
	checkpointGap    = 100 * time.Millisecond
	// checkpointAge is how soon fewer writes get one, so that after a crash the file alone lacks next to nothing.
	checkpointAge = time.Second
)

// checkpointer copies the write-ahead log into the database, a little at a time,
// beside the writer. Left to itself, SQLite does all of that inside one commit
// now and then, and every game waits for it.
type checkpointer struct {
	db *sql.DB
	// file is the database. SQLite syncs it only after a pass that no commit overtook.
	file   *os.File
	writes int // since the last prompt
	dirty  chan struct{}
	behind atomic.Bool // some write has had no pass
	stop   func()
}

func startCheckpointer(path string) (*checkpointer, error) {
	db, err := connect(path, 1, durable...)
	if err != nil {
		return nil, err
	}
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if err != nil {
		return nil, errors.Join(err, db.Close())
	}
	c := &checkpointer{db: db, file: file, dirty: make(chan struct{}, 1)}
	c.stop = background.Start(c.run)
	return c, nil
}

// prompt says that so many writes have been added to the log. Only the writer calls it.
func (c *checkpointer) prompt(writes int) {
	c.behind.Store(true)
	if c.writes += writes; c.writes < checkpointWrites {
		return
	}
	c.writes = 0
	select {
	case c.dirty <- struct{}{}:
	default:
	}
}

func (c *checkpointer) run(ctx context.Context) {
	for {
		select {
		case <-c.dirty:
		case <-time.After(checkpointAge):
		case <-ctx.Done():
			return
		}
		if !c.behind.Swap(false) {
			continue
		}
		// A failure loses nothing: the log is kept until SQLite's own checkpoint succeeds.
		if _, err := c.db.Exec("PRAGMA wal_checkpoint(PASSIVE)"); err == nil {
			_ = c.file.Sync()
		}
		_ = background.Sleep(ctx, checkpointGap)
	}
}

// close must follow that of every other connection: closing the file drops this process's locks on it.
func (c *checkpointer) close() error {
	c.stop()
	err := c.db.Close()
	if closing := c.file.Close(); !errors.Is(closing, os.ErrClosed) {
		err = errors.Join(err, closing)
	}
	return err
}
