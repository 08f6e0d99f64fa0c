package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
)

// Place says who a club's member, or a tournament's player or organiser, is.
type Place struct {
	Number  int
	Profile storage.Profile
	Token   storage.Hash

	// These are only read.
	Seen    time.Time
	HasCard bool // of this club's
}

const selectPlaces = `SELECT number, profile, token, seen, EXISTS (SELECT 1 FROM secrets WHERE profile = places.profile AND kind = $2)
	FROM places WHERE document = $1 `

func scanPlace(rows *sql.Rows) (p Place, err error) {
	var seen int64
	err = rows.Scan(&p.Number, &p.Profile, &p.Token, &seen, &p.HasCard)
	p.Seen = time.UnixMilli(seen)
	return p, err
}

// Places returns a document's places, by number.
func (s *Store) Places(ctx context.Context, document string) (map[int]Place, error) {
	all, err := collect(ctx, s.read, scanPlace, selectPlaces, document, CardSecret+document)
	places := make(map[int]Place, len(all))
	for _, p := range all {
		places[p.Number] = p
	}
	return places, err
}

// PlacesOf lists, in order, a profile's places in a document.
func (s *Store) PlacesOf(ctx context.Context, document string, owner storage.Profile) ([]Place, error) {
	return collect(ctx, s.read, scanPlace, selectPlaces+`AND profile = $3 ORDER BY number`, document, CardSecret+document, owner)
}

// PlacesWith is [Store.PlacesOf] for a token.
func (s *Store) PlacesWith(ctx context.Context, document string, token storage.Hash) ([]Place, error) {
	return collect(ctx, s.read, scanPlace, selectPlaces+`AND token = $3`, document, CardSecret+document, token)
}

// SeePlace notes that a member is here.
func (s *Store) SeePlace(ctx context.Context, document string, number int) error {
	return s.changeOne(ctx, nil, `UPDATE places SET seen = $3 WHERE document = $1 AND number = $2`, document, number, time.Now().UnixMilli())
}

// Awaited is a game whose result a document has yet to count.
type Awaited struct {
	Document, Game string
	Note           []byte

	// These are only read. A game that has been deleted has no summary.
	Summary []byte
	Updated time.Time
}

const (
	awaitedGames = `awaited LEFT JOIN games ON games.id = game`
	hasEnded     = `coalesce(over, true)`
)

// Awaited lists the games that a document awaits, the newest first.
func (s *Store) Awaited(ctx context.Context, document string) ([]Awaited, error) {
	return collect(ctx, s.read, func(rows *sql.Rows) (a Awaited, err error) {
		var updated int64
		err = rows.Scan(&a.Document, &a.Game, &a.Note, &a.Summary, &updated)
		a.Updated = time.UnixMilli(updated).UTC()
		return a, err
	}, `SELECT document, game, note, summary, coalesce(updated, 0) FROM `+awaitedGames+` WHERE document = $1 ORDER BY number DESC`, document)
}

// HasUncounted reports whether a document awaits a game that has ended.
func (s *Store) HasUncounted(ctx context.Context, document string) (bool, error) {
	return first(ctx, s.read, nil, scanOne[bool], `SELECT EXISTS (SELECT 1 FROM `+awaitedGames+` WHERE document = $1 AND `+hasEnded+`)`, document)
}

// PlaysInTournament reports whether a profile, or a token, holds a seat at a tournament's game in play.
func (s *Store) PlaysInTournament(ctx context.Context, owner storage.Profile, token storage.Hash) (bool, error) {
	// A cross join keeps SQLite from starting at the keys, which are many.
	return first(ctx, s.read, nil, scanOne[bool], `SELECT EXISTS (SELECT 1 FROM awaited CROSS JOIN documents CROSS JOIN games CROSS JOIN keys
		WHERE documents.id = document AND kind = $1 AND games.id = awaited.game AND NOT over AND keys.game = number
		AND (profile = $2 OR token = $3 OR device_key = $3))`, TournamentKind, owner, token)
}
