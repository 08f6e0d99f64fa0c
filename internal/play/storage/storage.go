// Package storage is what a host and its store pass to each other. A table is stored as
// a log of events, with a summary of them and the keys that open its seats.
package storage

import (
	"crypto/sha256"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"time"

	"github.com/houserook/houserook/internal/text/message"
)

// What can go wrong in a store, besides the caller's context ending.
var (
	ErrNotFound = error(message.New("server.not-found"))
	ErrConflict = errors.New("another writer changed the game first")
	// ErrUnavailable leaves it open whether a write was saved: the reply to its commit may have been lost.
	ErrUnavailable = errors.New("the database is not available")
)

// Lease is for how many milliseconds a game that is due is left to the one server that has it.
const Lease = 3000

// Change adds events to a game's log. What they mean is the caller's business.
type Change struct {
	ID string
	// From is the number of the first event; 0 makes the game.
	From   int
	Events [][]byte
	Keys   []Key
	// Companion makes it a companion table, which is listed apart.
	Companion bool

	// The rest describes the game after those events.
	Summary []byte
	Over    bool
	Awaits  string
	// Due, if set, is the uptime by which the store must list the game as due. It may do so sooner.
	Due *sql.NullInt64
}

// Game is all that is stored of a game.
type Game struct {
	Summary []byte
	Due     sql.NullInt64
	Events  [][]byte
	Keys    []Key
}

// Listing is a game on a profile's list.
type Listing struct {
	ID      string
	Seat    string
	Awaited bool
	Summary []byte
	Updated time.Time
}

// AwaitsBoth is the [Change.Awaits] of a game in which one holder plays both seats.
const AwaitsBoth = "both"

// Hash is the SHA-256 of a secret. The secrets are long and random, so they need
// no salt. The zero Hash stands for none, and is stored as NULL.
type Hash [sha256.Size]byte

// Profile is who owns a game, a rule set or a report.
type Profile = Hash

// HashOf returns the hash of a secret.
func HashOf(secret string) Hash { return sha256.Sum256([]byte(secret)) }

// Value implements [driver.Valuer].
func (h Hash) Value() (driver.Value, error) {
	if h == (Hash{}) {
		return nil, nil
	}
	return h[:], nil
}

// Scan implements [sql.Scanner].
func (h *Hash) Scan(value any) error {
	bytes, _ := value.([]byte)
	if value != nil && len(bytes) != len(h) {
		return fmt.Errorf("a stored hash has %d bytes, not %d", len(bytes), len(h))
	}
	*h = Hash{}
	copy(h[:], bytes)
	return nil
}

// Key opens one seat of a game.
type Key struct {
	Token Hash
	Seat  string
	// Profile has the game on its list. Device is the hash of the key of the device that was given the token.
	Profile Profile
	Device  Hash
	// Invite opens the other seat, while that is empty.
	Invite Hash
}
