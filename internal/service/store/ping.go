package store

import "context"

// Ping reads from the database and then writes to it, to learn whether games can be saved.
func (s *Store) Ping(ctx context.Context) error {
	if _, err := collect(ctx, s.read, scanOne[int64], `SELECT millis FROM uptime`); err != nil {
		return err
	}
	return s.changeOne(ctx, nil, `UPDATE uptime SET millis = millis`)
}
