package store

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/houserook/houserook/internal/play/storage"
)

// isPlain reports whether a change is one more event and no more, as nearly all are.
func isPlain(c *storage.Change) bool { return c.From > 0 && len(c.Events) == 1 && len(c.Keys) == 0 }

// appendEvents is [Store.save] for any number of plain changes to different games, in one
// statement and so in one round trip. It returns the places of those that won their keys.
// The keys are taken in one order, so that two servers' batches cannot deadlock. The lock on
// each game keeps an event from being left behind by one that is being deleted.
const appendEvents = `
	WITH change AS (
		SELECT c.*, (SELECT number FROM games WHERE id = c.id FOR KEY SHARE)
		FROM unnest($1::text[], $2::integer[], $3::text[], $4::text[], $5::boolean[], $6::text[], $7::boolean[], $8::bigint[])
			WITH ORDINALITY AS c (id, n, body, summary, over, awaits, has_due, due, place)
	), won AS (
		INSERT INTO events (game, n, body) SELECT number, n, body FROM change WHERE number IS NOT NULL ORDER BY number
		ON CONFLICT DO NOTHING RETURNING game
	), saved AS (
		UPDATE games SET summary = c.summary, over = c.over, awaits = c.awaits, updated = $9,
			due = CASE WHEN NOT c.has_due OR games.due BETWEEN $10 AND c.due THEN games.due ELSE c.due END
		FROM change AS c WHERE games.number = c.number AND games.number = ANY (ARRAY(SELECT game FROM won))
		RETURNING place, c.id, n
	)
	SELECT array_agg(place - 1), pg_notify('` + channel + `', string_agg('` + gameTopic + ` ' || id || ' ' || n + 1, E'\n'))
	FROM saved GROUP BY place / 200` // 200 lines fit in a notice

// appendAll saves a batch. Stored due times from farOff on may be left too early.
func appendAll(l *line, batch []*job[*storage.Change], farOff int64) {
	for len(batch) > 0 {
		var distinct, repeated []*job[*storage.Change]
		games := make(map[string]bool, len(batch))
		for _, j := range batch {
			if games[j.work.ID] {
				repeated = append(repeated, j)
			} else {
				distinct, games[j.work.ID] = append(distinct, j), true
			}
		}
		appendDistinct(l, distinct, farOff)
		batch = repeated
	}
}

func appendDistinct(l *line, batch []*job[*storage.Change], farOff int64) {
	args := []any{
		column(batch, func(c *storage.Change) string { return c.ID }),
		column(batch, func(c *storage.Change) int { return c.From }),
		column(batch, func(c *storage.Change) string { return string(c.Events[0]) }),
		column(batch, func(c *storage.Change) string { return string(c.Summary) }),
		column(batch, func(c *storage.Change) bool { return c.Over }),
		column(batch, func(c *storage.Change) string { return c.Awaits }),
		column(batch, func(c *storage.Change) bool { return c.Due != nil }),
		column(batch, func(c *storage.Change) sql.NullInt64 { return *cmp.Or(c.Due, &sql.NullInt64{}) }),
		time.Now().UnixMilli(), farOff,
	}
	var won [][]int
	try := func(ctx context.Context, conn *pgx.Conn) (err error) {
		rows, _ := conn.Query(ctx, appendEvents, args...) // the rows hold its error
		won, err = pgx.CollectRows(rows, func(row pgx.CollectableRow) (places []int, err error) {
			err = row.Scan(&places, nil)
			return places, err
		})
		return err
	}
	wasOpen, lost := l.conn != nil, storage.ErrConflict
	err := l.use(context.Background(), try)
	if err != nil && wasOpen && !pgconn.Timeout(err) {
		// A connection that lay idle through a restart fails once. But the first try may have
		// been saved, so a change that loses the second cannot be said to have lost to another.
		lost, err = unavailable(err), l.use(context.Background(), try)
	}
	if err != nil {
		lost, won = unavailable(err), nil
	}
	for _, j := range batch {
		j.err = lost
	}
	for _, place := range slices.Concat(won...) {
		batch[place].err = nil
	}
}

func column[W, T any](batch []*job[W], of func(W) T) []T {
	values := make([]T, len(batch))
	for i, j := range batch {
		values[i] = of(j.work)
	}
	return values
}
