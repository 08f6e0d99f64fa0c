package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

const (
	// abandoned is true of an unfinished game that has not changed since $1. One with a
	// time at which it is due will end, or move on, by itself.
	abandoned = `NOT over AND due IS NULL AND updated < $1`
	// sweepWindow is how many rows one query looks at. No index lists the abandoned, since every move would pay for it.
	sweepWindow = 5000
)

// DeleteAbandoned deletes the unfinished games and companion tables that have not changed
// since a time, and counts them. Any number of servers may do so at once, while people play.
func (s *Store) DeleteAbandoned(ctx context.Context, since time.Time) (deleted int, err error) {
	for after := int64(0); ; {
		var found []int64
		window, err := collect(ctx, s.read, func(rows *sql.Rows) (number int64, err error) {
			var isAbandoned bool
			if err = rows.Scan(&number, &isAbandoned); isAbandoned {
				found = append(found, number)
			}
			return number, err
		}, `SELECT number, `+abandoned+` FROM games WHERE number > $2 ORDER BY 1 LIMIT $3`, since.UnixMilli(), after, sweepWindow)
		if err != nil || len(window) == 0 {
			return deleted, err
		}
		for _, number := range found {
			if err := s.deleteIfAbandoned(ctx, number, since); err == nil {
				deleted++
			} else if !errors.Is(err, errNotAbandoned) {
				return deleted, err
			}
		}
		after = window[len(window)-1]
	}
}

var errNotAbandoned = errors.New("it has been played on, or deleted, since it was found")

// deleteIfAbandoned looks at a row again as it deletes it. A move updates that row, so only one of the
// two succeeds. With one row to a transaction, no game waits long, and no two writers deadlock.
func (s *Store) deleteIfAbandoned(ctx context.Context, number int64, since time.Time) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		err := execOne(tx, errNotAbandoned, `DELETE FROM games WHERE `+abandoned+` AND number = $2`, since.UnixMilli(), number)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM events WHERE game = $1`, number)
		}
		if err == nil {
			_, err = tx.Exec(`DELETE FROM keys WHERE game = $1`, number)
		}
		return err
	})
}
