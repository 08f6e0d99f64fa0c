package host

import (
	"context"
	"database/sql"

	"github.com/houserook/houserook/internal/play/storage"
)

// Store keeps the tables, and the time that their clocks run on. Its errors are package storage's.
type Store interface {
	Clock
	// Save makes all of the changes or none, and returns once they would outlast a crash.
	Save(ctx context.Context, changes ...storage.Change) error
	// Load reads a table, without the events before number from.
	Load(ctx context.Context, id string, from int) (storage.Game, error)

	SaveKey(ctx context.Context, id string, key storage.Key) error
	// Games lists a profile's games or its companion tables, and Forget takes one off that list.
	Games(ctx context.Context, profile storage.Profile, companions bool, limit, offset int) ([]storage.Listing, error)
	Forget(ctx context.Context, id string, profile storage.Profile) error

	// Due lists the tables that need the host by an uptime. SetDue changes when
	// one does, unless its log has grown past so many events.
	Due(ctx context.Context, by int64) ([]string, error)
	SetDue(ctx context.Context, id string, events int, due sql.NullInt64) error
}

// Clock is the uptime: the milliseconds for which games have been served, in all.
type Clock interface {
	// KeepTime lets the uptime run until stop is called. Meanwhile Heartbeat is called every second.
	KeepTime() (stop func() error)
	Heartbeat(ctx context.Context) error
	// Uptime answers at once. SureUptime fails unless it is good enough to time a change by.
	Uptime() int64
	SureUptime(ctx context.Context) (int64, error)
}

// Peers are the other servers that share a store. After a time in which their notices
// may have been lost, missed is called.
type Peers interface {
	// FollowGames tells of each log that grows, and Tail reads it from event number from on.
	FollowGames(grew func(id string, events int), missed func()) (stop func())
	Tail(ctx context.Context, id string, from int) ([][]byte, error)
	// Follow passes on the messages that any server gives to Announce.
	Follow(topic string, hear func(message string), missed func()) (stop func())
	Announce(ctx context.Context, topic string, messages ...string) error
}
