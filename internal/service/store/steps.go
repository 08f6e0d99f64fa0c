package store

import (
	"context"
	"database/sql"
)

// steps runs the statements of a write, until one fails or it is refused.
type steps struct {
	tx  *sql.Tx
	err error
}

// writeSteps is [database.write] for a function of many statements, which keeps out the other writes of that name.
func (s *Store) writeSteps(ctx context.Context, name string, fn func(*steps)) error {
	return s.write(ctx, func(tx *sql.Tx) error {
		w := &steps{tx, s.exclude(tx, name)}
		fn(w)
		return w.err
	})
}

func (w *steps) exec(statement string, args ...any) { w.execOne(nil, statement, args...) }

// execOne refuses the write if the statement changes no row.
func (w *steps) execOne(refusal error, statement string, args ...any) {
	if w.err == nil {
		w.err = execOne(w.tx, refusal, statement, args...)
	}
}

func (w *steps) refuseIf(refused bool, refusal error) {
	if w.err == nil && refused {
		w.err = refusal
	}
}

// values returns a query's one column.
func values[T any](w *steps, query string, args ...any) (all []T) {
	if w.err == nil {
		all, w.err = collect(context.Background(), w.tx, scanOne[T], query, args...)
	}
	return all
}

// value returns the first of a query's [values], or zero.
func value[T any](w *steps, query string, args ...any) (one T) {
	return append(values[T](w, query, args...), one)[0]
}
