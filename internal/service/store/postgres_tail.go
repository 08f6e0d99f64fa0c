package store

import (
	"context"

	"github.com/jackc/pgx/v5"
)

// tail is the end of a game's log.
type tail struct {
	id     string
	from   int
	events [][]byte
}

// Tail reads a game's events from number from on, and nothing else. One notice
// sends a server to many logs at once, so these reads share their queries.
func (s *Store) Tail(ctx context.Context, id string, from int) ([][]byte, error) {
	if !s.Shared() {
		g, err := s.Load(ctx, id, from)
		return g.Events, err
	}
	t := tail{id: id, from: from}
	err := s.shared.tails.do(ctx, &t)
	return t.events, err
}

func (p *postgres) readTails(batch []*job[*tail]) {
	ctx, cancel := context.WithTimeout(context.Background(), patience)
	defer cancel()
	rows, _ := p.pool.Query(ctx, `SELECT ARRAY(
			SELECT body FROM events WHERE game = (SELECT number FROM games WHERE id = t.id) AND n >= t.n ORDER BY n
		) FROM unnest($1::text[], $2::integer[]) WITH ORDINALITY AS t (id, n, place) ORDER BY place`,
		column(batch, func(t *tail) string { return t.id }), column(batch, func(t *tail) int { return t.from }))
	events, err := pgx.CollectRows(rows, pgx.RowTo[[][]byte]) // the rows hold the query's error
	for i, j := range batch {
		if err != nil {
			j.err = unavailable(err)
		} else {
			j.work.events = events[i]
		}
	}
}
