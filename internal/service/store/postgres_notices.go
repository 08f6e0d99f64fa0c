package store

import (
	"context"
	"database/sql"
	"maps"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/houserook/houserook/internal/service/background"
)

const (
	// channel carries every notice, as lines of a topic, a space and a message. Any role that can
	// connect to the database may listen, so a notice says what changed and never how.
	channel = "houserook"
	// maxNotice is PostgreSQL's limit on a payload, in bytes.
	maxNotice = 7999

	// quietTime is how long a silence lasts before the listener asks whether its connection does.
	quietTime = 2 * time.Second
	redialGap = 250 * time.Millisecond
)

// Follow calls hear with each message that any server announces on a topic, this one too.
// PostgreSQL keeps no notice for a listener that was away, so missed is called once it is back,
// to read afresh whatever those could have told. Neither may wait. With SQLite, neither is called.
func (s *Store) Follow(topic string, hear func(message string), missed func()) (stop func()) {
	if !s.Shared() {
		return func() {}
	}
	n, f := s.shared.notices, &follower{topic, hear, missed}
	n.mu.Lock()
	defer n.mu.Unlock()
	n.followers[f] = true
	return func() {
		n.mu.Lock()
		defer n.mu.Unlock()
		delete(n.followers, f)
	}
}

// Announce sends messages, each of one short line, to those who [Store.Follow] a topic.
func (s *Store) Announce(ctx context.Context, topic string, messages ...string) error {
	if !s.Shared() {
		return nil
	}
	return s.write(ctx, func(tx *sql.Tx) error { return announce(tx, topic, messages...) })
}

// announce tells every server, if and when the write commits.
func announce(tx *sql.Tx, topic string, messages ...string) error {
	var payloads []string
	var lines strings.Builder
	for _, message := range messages {
		if lines.Len()+len(topic)+len(message)+2 > maxNotice {
			payloads = append(payloads, lines.String())
			lines.Reset()
		}
		lines.WriteString(topic + " " + message + "\n")
	}
	_, err := tx.Exec(`SELECT pg_notify('`+channel+`', unnest($1::text[]))`, append(payloads, lines.String()))
	return err
}

type follower struct {
	topic  string
	hear   func(message string)
	missed func()
}

// notices listens on a connection of its own.
type notices struct {
	line *line
	stop func()

	mu        sync.Mutex
	followers map[*follower]bool
}

// startNotices calls back, before any follower hears of it, whenever the database is found again.
func startNotices(ctx context.Context, l *line, back func()) (*notices, error) {
	n := &notices{line: l, followers: map[*follower]bool{}}
	if err := n.subscribe(ctx); err != nil {
		return nil, err
	}
	n.stop = background.Start(func(life context.Context) {
		defer l.hangUp()
		for life.Err() == nil {
			switch {
			case l.conn != nil:
				_ = l.use(life, n.receive) // a failure hangs up
			case n.subscribe(life) != nil:
				_ = background.Sleep(life, redialGap)
			default:
				back()
				for _, f := range n.all() {
					f.missed()
				}
			}
		}
	})
	return n, nil
}

func (n *notices) subscribe(ctx context.Context) error {
	return n.line.use(ctx, func(ctx context.Context, conn *pgx.Conn) error {
		_, err := conn.Exec(ctx, "LISTEN "+channel)
		return err
	})
}

// receive passes on one notice, or after a silence checks that one could come.
func (n *notices) receive(ctx context.Context, conn *pgx.Conn) error {
	wait, cancel := context.WithTimeout(ctx, quietTime)
	defer cancel()
	notice, err := conn.WaitForNotification(wait)
	if pgconn.Timeout(err) {
		return conn.Ping(ctx)
	} else if err != nil {
		return err
	}
	followers := n.all()
	for line := range strings.SplitSeq(notice.Payload, "\n") {
		topic, message, _ := strings.Cut(line, " ")
		for _, f := range followers {
			if f.topic == topic {
				f.hear(message)
			}
		}
	}
	return nil
}

func (n *notices) all() []*follower {
	n.mu.Lock()
	defer n.mu.Unlock()
	return slices.Collect(maps.Keys(n.followers))
}
