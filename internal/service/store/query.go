package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"time"
)

// patience is how long a query or a write may take before the database counts as unavailable.
const patience = 10 * time.Second

// querier is a database or a transaction.
type querier interface {
	QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
}

// collect runs a query, and reads each row with scan.
func collect[T any](ctx context.Context, q querier, scan func(*sql.Rows) (T, error), query string, args ...any) ([]T, error) {
	bounded, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	rows, err := q.QueryContext(bounded, query, args...)
	if err != nil {
		return nil, readFailure(ctx, err)
	}
	defer rows.Close()
	var all []T
	for rows.Next() {
		one, err := scan(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, one)
	}
	return all, readFailure(ctx, rows.Err())
}

func readFailure(ctx context.Context, err error) error {
	if err == nil || postgresCode(err) == codeNotText { // what is not text matches nothing
		return nil
	}
	return cmp.Or(ctx.Err(), unavailable(err))
}

// first is [collect] for one row. It returns missing if there is none.
func first[T any](ctx context.Context, q querier, missing error, scan func(*sql.Rows) (T, error), query string, args ...any) (row T, err error) {
	rows, err := collect(ctx, q, scan, query, args...)
	if err != nil || len(rows) == 0 {
		return row, cmp.Or(err, missing)
	}
	return rows[0], nil
}

func scanOne[T any](rows *sql.Rows) (value T, err error) {
	err = rows.Scan(&value)
	return value, err
}

// changeOne runs a statement, and returns refusal if it changed no row.
func (s *Store) changeOne(ctx context.Context, refusal error, statement string, args ...any) error {
	err := s.write(ctx, func(tx *sql.Tx) error { return execOne(tx, refusal, statement, args...) })
	if errors.Is(err, errNotText) {
		return refusal
	}
	return err
}

// execOne is [Store.changeOne] as a part of a write.
func execOne(tx *sql.Tx, refusal error, statement string, args ...any) error {
	result, err := tx.Exec(statement, args...)
	if err != nil {
		return err
	}
	if changed, err := result.RowsAffected(); err != nil || changed > 0 {
		return err
	}
	return refusal
}
