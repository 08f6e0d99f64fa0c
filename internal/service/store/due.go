package store

import (
	"context"
	"database/sql"
	"errors"

	"github.com/houserook/houserook/internal/play/storage"
)

const (
	// farEnough spares most moves a write to an index. A stored due time that is this many
	// milliseconds off is left even if it is too early, which costs one look at the game.
	farEnough = 10_000

	// mostClaimed leaves the rest of a backlog to the other servers.
	mostClaimed = 1000
)

// Due lists the games that are due by the given uptime. On a shared database it also
// claims them: they are next listed, to whoever asks first, a [storage.Lease] later.
func (s *Store) Due(ctx context.Context, by int64) ([]string, error) {
	if s.Shared() {
		return collect(ctx, s.read, scanOne[string], `UPDATE games SET due = $2 WHERE number = ANY (ARRAY(
			SELECT number FROM games WHERE due <= $1 ORDER BY due LIMIT $3 FOR UPDATE SKIP LOCKED)) RETURNING id`, by, by+storage.Lease, mostClaimed)
	}
	return collect(ctx, s.read, scanOne[string], `SELECT id FROM games WHERE due <= $1 ORDER BY due`, by)
}

// NextDue returns the earliest uptime at which a game is due, if any is.
func (s *Store) NextDue(ctx context.Context) (sql.NullInt64, error) {
	return first(ctx, s.read, nil, scanOne[sql.NullInt64], `SELECT min(due) FROM games WHERE due IS NOT NULL`)
}

var errOvertaken = errors.New("the log has grown")

// SetDue changes when a game is due, unless its log has grown past that many events.
func (s *Store) SetDue(ctx context.Context, id string, events int, due sql.NullInt64) error {
	err := s.write(ctx, func(tx *sql.Tx) error {
		// The look at the log comes second, so that it sees a move for which the update had to wait.
		if _, err := tx.Exec(`UPDATE games SET due = $1 WHERE id = $2`, due, id); err != nil {
			return err
		}
		var grown bool
		err := tx.QueryRow(`SELECT count(*) > 0 FROM games JOIN events ON game = number WHERE id = $1 AND n = $2`, id, events).Scan(&grown)
		if err == nil && grown {
			return errOvertaken
		}
		return err
	})
	if errors.Is(err, errOvertaken) {
		return nil
	}
	return err
}
