package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/pgxpool"
	"github.com/jackc/pgx/v5/stdlib"

	"github.com/houserook/houserook/internal/play/storage"
)

const (
	// pooled is how many connections a process shares out, unless the URL has pool_max_conns.
	// It has three more, each a [line] with one job: moves, notices and the uptime.
	pooled      = 8
	connectTime = 5 * time.Second
)

// settle gives a connection what this package assumes, whatever the server's defaults:
// commits that wait for the disk, statements that see what was committed before them,
// and no lock kept for long by a process that has frozen.
const settle = `SELECT set_config('synchronous_commit', 'on', false) WHERE current_setting('synchronous_commit') = 'off';
	SET default_transaction_isolation = 'read committed';
	SET idle_in_transaction_session_timeout = '10s';
	SET client_encoding = 'UTF8'`

// postgres is a database that any number of servers and workers share.
type postgres struct {
	*sharedUptime
	config  *pgx.ConnConfig
	pool    *pgxpool.Pool
	db      *sql.DB // the same pool
	appends *batcher[*storage.Change]
	tails   *batcher[*tail]
	notices *notices
	shut    func() error
}

func postgresConfig(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil { // it may quote the password
		return nil, errors.New("it is not a URL like postgres://USER:PASSWORD@HOST/DATABASE?sslmode=require, with any odd character %-escaped")
	}
	if !strings.Contains(url, "pool_max_conns=") {
		config.MaxConns = pooled
	}
	c := config.ConnConfig
	c.ConnectTimeout = cmp.Or(c.ConnectTimeout, connectTime)
	c.RuntimeParams["application_name"] = cmp.Or(c.RuntimeParams["application_name"], "houserook")
	return config, nil
}

func openPostgres(ctx context.Context, url string) (*Store, error) {
	config, err := postgresConfig(url)
	if err != nil {
		return nil, err
	}
	c := config.ConnConfig
	c.AfterConnect = func(ctx context.Context, conn *pgconn.PgConn) error {
		if err := conn.Exec(ctx, settle).Close(); err != nil {
			return err
		}
		return joinUsers(ctx, conn)
	}

	p := &postgres{config: c}
	if p.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	p.db = stdlib.OpenDBFromPool(p.pool)
	if err = p.migrate(ctx); err == nil {
		p.notices, err = startNotices(ctx, p.line(), p.pool.Reset)
	}
	if err != nil {
		p.pool.Close()
		return nil, errors.Join(err, p.db.Close())
	}
	p.sharedUptime = newSharedUptime(p.line())
	moves := p.line()
	p.appends = startBatcher(commitGap, func(batch []*job[*storage.Change]) { appendAll(moves, batch, p.Uptime()+farEnough) })
	p.tails = startBatcher(0, p.readTails)
	p.shut = sync.OnceValue(func() error {
		p.appends.stop()
		p.tails.stop()
		moves.hangUp()
		p.notices.stop()
		defer p.pool.Close()
		return p.db.Close()
	})
	return &Store{read: p.db, database: p, shared: p}, nil
}

// migrate holds a lock throughout, so that of servers that start together one does the work.
func (p *postgres) migrate(ctx context.Context) error {
	holder, err := pgx.ConnectConfig(ctx, p.config)
	if err != nil {
		return err
	}
	defer holder.Close(context.WithoutCancel(ctx))
	if err := checkEncoding(holder); err != nil {
		return err
	}
	if _, err := holder.Exec(ctx, `SELECT pg_advisory_lock(hashtextextended('houserook migrations', 0))`); err != nil {
		return err
	}
	return postgresSchema.migrateTo(ctx, p.db, latestVersion())
}

func checkEncoding(conn *pgx.Conn) error {
	if encoding := conn.PgConn().ParameterStatus("server_encoding"); encoding != "UTF8" && encoding != "SQL_ASCII" {
		return fmt.Errorf("its encoding is %s, which lacks many people's names: make it with ENCODING 'UTF8'", encoding)
	}
	return nil
}

// Pool returns the connections to a shared database, and otherwise nil.
func (s *Store) Pool() *pgxpool.Pool {
	if !s.Shared() {
		return nil
	}
	return s.shared.pool
}

// PostgreSQL's codes for what is no fault of its own.
const (
	codeNotText  = "22021"
	codeNull     = "23502" // an event or a key for a game that is gone
	codeTaken    = "23505"
	codeDeadlock = "40P01"
)

// errNotText is for an id with a zero byte or broken UTF-8, which PostgreSQL will not even look for.
var errNotText = fmt.Errorf("that id was %w", storage.ErrNotFound)

func postgresCode(err error) string {
	if e, ok := errors.AsType[*pgconn.PgError](err); ok {
		return e.Code
	}
	return ""
}

func (p *postgres) write(ctx context.Context, fn func(*sql.Tx) error) error {
	if err := ctx.Err(); err != nil {
		return err
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), patience)
	defer cancel()
	for {
		refusal, err := p.transact(ctx, fn)
		switch postgresCode(err) {
		case codeDeadlock:
			continue
		case codeTaken, codeNull:
			return storage.ErrConflict
		case codeNotText:
			return errNotText
		}
		if err != nil {
			return unavailable(err)
		}
		return refusal
	}
}

// transact tells an error of fn's own, a refusal, from one of the database's.
func (p *postgres) transact(ctx context.Context, fn func(*sql.Tx) error) (refusal, err error) {
	conn, err := p.db.Conn(ctx)
	if err != nil {
		return nil, err
	}
	defer conn.Close()
	// fn's statements have no context, so a database that stops answering is cut off from below.
	var wire *pgconn.PgConn
	_ = conn.Raw(func(driver any) error { // it fails only if the connection is closed, as the next line then does
		wire = driver.(*stdlib.Conn).Conn().PgConn()
		return nil
	})
	tx, err := conn.BeginTx(ctx, nil)
	if err != nil {
		return nil, err
	}
	socket := wire.Conn()
	defer context.AfterFunc(ctx, func() { socket.Close() })()
	if err = fn(tx); err == nil {
		return nil, tx.Commit()
	}
	if tx.Rollback() != nil || postgresCode(err) != "" {
		return nil, err
	}
	return err, nil
}

func (*postgres) exec(tx *sql.Tx, statement string, args ...any) error {
	_, err := tx.Exec(statement, args...) // pgx prepares it once for each connection
	return err
}

func (*postgres) exclude(tx *sql.Tx, name string) error {
	_, err := tx.Exec(`SELECT pg_advisory_xact_lock(hashtextextended($1, 0))`, "houserook "+name)
	return err
}

func (p *postgres) Close() error { return p.shut() }

// line is a connection outside the pool, for one goroutine. It is made again after any failure.
type line struct {
	config *pgx.ConnConfig
	conn   *pgx.Conn
}

func (p *postgres) line() *line { return &line{config: p.config} }

// use gives fn the connection for a limited time.
func (l *line) use(ctx context.Context, fn func(context.Context, *pgx.Conn) error) (err error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	if l.conn == nil {
		if l.conn, err = pgx.ConnectConfig(ctx, l.config); err != nil {
			return err
		}
	}
	if err = fn(ctx, l.conn); err != nil {
		l.hangUp()
	}
	return err
}

func (l *line) hangUp() {
	if l.conn != nil {
		ctx, cancel := context.WithTimeout(context.Background(), time.Second)
		defer cancel()
		l.conn.Close(ctx)
		l.conn = nil
	}
}
