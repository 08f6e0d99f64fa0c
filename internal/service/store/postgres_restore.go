package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"iter"
	"os"
	"slices"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/houserook/houserook/internal/service/background"
)

// inUse is the key of a lock that every connection of a server or a worker shares, and that a restore takes for itself.
const inUse = `hashtextextended('houserook in use ' || coalesce(current_schema(), ''), 0)`

// joinUsers shares that lock for as long as the connection lasts.
func joinUsers(ctx context.Context, conn *pgconn.PgConn) error {
	result := conn.ExecParams(ctx, `SELECT WHERE pg_try_advisory_lock_shared(`+inUse+`)`, nil, nil, nil, nil).Read()
	if result.Err == nil && result.CommandTag.RowsAffected() == 0 {
		return errors.New("a restore or an import is filling it")
	}
	return result.Err
}

// visitPostgres connects for a copy, which may take hours, and migrates nothing.
func visitPostgres(url string) (*sql.DB, error) {
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	config.ConnConfig.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		return conn.Exec(ctx, settle+`; SET idle_in_transaction_session_timeout = 0; SET statement_timeout = 0;
			SELECT set_config(name, '0', false) FROM pg_settings WHERE name IN ('idle_session_timeout', 'transaction_timeout')`).Close()
	}
	return stdlib.OpenDB(*config.ConnConfig), nil
}

// claimedPostgres is a PostgreSQL [destination].
type claimedPostgres struct {
	db   *sql.DB
	conn *sql.Conn // holds the lock, and so does the writing
}

func claimPostgres(ctx context.Context, url string) (_ destination, err error) {
	p := &claimedPostgres{}
	if p.db, err = visitPostgres(url); err != nil {
		return nil, err
	}
	if p.conn, err = p.db.Conn(ctx); err != nil {
		return nil, errors.Join(err, p.db.Close())
	}
	// Waiting in line would hold up the servers' new connections. The tries are for one that is just stopping.
	for range 10 {
		var free bool
		if err = p.conn.QueryRowContext(ctx, `SELECT pg_try_advisory_lock(`+inUse+`)`).Scan(&free); free {
			return p, nil
		} else if err != nil {
			break
		}
		err = errors.New("a server or a worker is using it: stop them all first")
		_ = background.Sleep(ctx, 100*time.Millisecond)
	}
	p.release()
	return nil, err
}

func (*claimedPostgres) folder() string { return os.TempDir() }

func (p *claimedPostgres) release() {
	// Hanging up would free it too, but only a little later.
	_, _ = p.conn.ExecContext(context.Background(), `SELECT pg_advisory_unlock_all()`)
	p.conn.Close()
	p.db.Close()
}

func (p *claimedPostgres) install(ctx context.Context, d draft, _ bool) (string, error) {
	from, err := takeSnapshot(ctx, d.Name())
	if err != nil {
		return "", err
	}
	defer from.close()
	if err := postgresSchema.migrateTo(ctx, p.db, latestVersion()); err != nil {
		return "", err
	}
	return "", p.conn.Raw(func(driver any) error {
		conn := driver.(*stdlib.Conn).Conn()
		if err := checkEncoding(conn); err != nil {
			return err
		}
		return pgx.BeginFunc(ctx, conn, func(tx pgx.Tx) error {
			for _, t := range from.tables {
				if err := copyTable(ctx, tx, t, from.rows(ctx, t)); err != nil {
					return fmt.Errorf("the table %s: %w", t.name, err)
				}
			}
			// What was queued was for the old lab runs. Those that are under way in the new ones are queued afresh.
			_, err := tx.Exec(ctx, `DO $$ BEGIN IF to_regclass('river_job') IS NOT NULL THEN DELETE FROM river_job; END IF; END $$`)
			return err
		})
	})
}

// copyTable replaces a table's rows, and has any column that numbers them go on from the last.
func copyTable(ctx context.Context, tx pgx.Tx, t tableLayout, rows iter.Seq2[[]any, error]) error {
	columnsWhere := func(condition string) ([]string, error) {
		found, _ := tx.Query(ctx, `SELECT attname::text FROM pg_attribute WHERE attrelid = $1::regclass AND `+condition, quoted(t.name))
		return pgx.CollectRows(found, pgx.RowTo[string]) // the rows hold the query's error
	}
	switches, err := columnsWhere(`atttypid = 'boolean'::regtype`)
	if err != nil {
		return err
	}
	counters, err := columnsWhere(`attidentity <> ''`)
	if err != nil {
		return err
	}
	// TRUNCATE would empty it for a backup in progress too.
	if _, err := tx.Exec(ctx, "DELETE FROM "+quoted(t.name)); err != nil {
		return err
	}
	next, stop := iter.Pull2(rows)
	defer stop()
	_, err = tx.CopyFrom(ctx, pgx.Identifier{t.name}, t.columnNames(), pgx.CopyFromFunc(func() ([]any, error) {
		row, err, _ := next()
		for i, value := range row {
			if n, ok := value.(int64); ok && slices.Contains(switches, t.columns[i].name) {
				row[i] = n != 0
			}
		}
		return row, err
	}))
	if err != nil {
		return err
	}
	for _, counter := range counters {
		var last int64
		if err := tx.QueryRow(ctx, fmt.Sprintf("SELECT coalesce(max(%s), 0) FROM %s", quoted(counter), quoted(t.name))).Scan(&last); err != nil {
			return err
		}
		// Unlike setval, this is undone with the transaction.
		if _, err := tx.Exec(ctx, fmt.Sprintf("ALTER TABLE %s ALTER %s RESTART WITH %d", quoted(t.name), quoted(counter), last+1)); err != nil {
			return err
		}
	}
	_, err = tx.Exec(ctx, "ANALYZE "+quoted(t.name))
	return err
}
