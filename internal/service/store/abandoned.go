package store

import (
	"context"
	"database/sql"
	"errors"
	"time"
)

// sweep is how one kind of log is found abandoned, and what goes with it.
type sweep struct {
	table, key string
	// abandoned is true of a row that has not changed since $1.
	abandoned string
	parts     []string
}

var (
	// A game with a time at which it is due will end, or move on, by itself.
	gameSweep = sweep{"games", "number", `NOT over AND due IS NULL AND updated < $1`,
		[]string{`DELETE FROM events WHERE game = $1`, `DELETE FROM keys WHERE game = $1`}}
	companionSweep = sweep{"companions", "id", `status <> 'over' AND updated < $1`,
		[]string{`DELETE FROM companion_events WHERE companion = $1`, `DELETE FROM companion_keys WHERE companion = $1`}}
)

// DeleteAbandoned deletes the unfinished games and companion tables that have not changed
// since a time, and counts them. Any number of servers may do so at once, while people play.
func (s *Store) DeleteAbandoned(ctx context.Context, since time.Time) (games, companions int, err error) {
	if games, err = sweepAll(ctx, s, gameSweep, int64(0), since.UnixMilli()); err == nil {
		companions, err = sweepAll(ctx, s, companionSweep, "", since.UnixMilli())
	}
	return games, companions, err
}

// sweepWindow is how many rows one query looks at. No index lists the abandoned, since every move would pay for it.
const sweepWindow = 5000

// sweepAll goes through a table in the order of its key, from after on.
func sweepAll[K any](ctx context.Context, s *Store, w sweep, after K, since int64) (deleted int, err error) {
	for {
		var found []K
		window, err := collect(ctx, s.read, func(rows *sql.Rows) (key K, err error) {
			var abandoned bool
			if err = rows.Scan(&key, &abandoned); abandoned {
				found = append(found, key)
			}
			return key, err
		}, `SELECT `+w.key+`, `+w.abandoned+` FROM `+w.table+` WHERE `+w.key+` > $2 ORDER BY 1 LIMIT $3`, since, after, sweepWindow)
		if err != nil || len(window) == 0 {
			return deleted, err
		}
		for _, key := range found {
			if err := w.remove(ctx, s, key, since); err == nil {
				deleted++
			} else if !errors.Is(err, errNotAbandoned) {
				return deleted, err
			}
		}
		after = window[len(window)-1]
	}
}

var errNotAbandoned = errors.New("it has been played on, or deleted, since it was found")

// remove looks at a row again as it deletes it. A move updates that row, so only one of the two
// succeeds. With one row to a transaction, no game waits long, and no two writers deadlock.
func (w sweep) remove(ctx context.Context, s *Store, key any, since int64) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		err := execOne(tx, errNotAbandoned, `DELETE FROM `+w.table+` WHERE `+w.abandoned+` AND `+w.key+` = $2`, since, key)
		for i := 0; i < len(w.parts) && err == nil; i++ {
			_, err = tx.Exec(w.parts[i], key)
		}
		return err
	})
}
