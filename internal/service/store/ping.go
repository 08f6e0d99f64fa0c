package store

import "context"

// Ping reads from the database, to learn whether it can be reached.
func (s *Store) Ping(ctx context.Context) error {
	_, err := collect(ctx, s.read, scanOne[int64], `SELECT millis FROM uptime`)
	return err
}
