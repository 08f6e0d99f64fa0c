package store

import (
	"context"
	"database/sql"
	"time"

	"github.com/houserook/houserook/internal/club"
	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/text/message"
)

// The kinds of secret. A card's is followed by the id of the club that gave it.
const (
	CodeSecret   = "code"
	PhraseSecret = "phrase"
	CardSecret   = "card "
)

// ErrWrongSecret is for a code or a phrase that opens nothing.
var ErrWrongSecret = message.Wrap(club.ErrForbidden, "profiles.wrong-secret")

// Secret is a way into a profile.
type Secret struct {
	Hash    storage.Hash
	Profile storage.Profile
	Kind    string
}

// Secret looks one up by its hash.
func (s *Store) Secret(ctx context.Context, hash storage.Hash) (Secret, error) {
	return first(ctx, s.read, ErrWrongSecret, func(rows *sql.Rows) (found Secret, err error) {
		err = rows.Scan(&found.Hash, &found.Profile, &found.Kind)
		return found, err
	}, `SELECT hash, profile, kind FROM secrets WHERE hash = $1 AND (expires IS NULL OR expires > $2)`, hash, time.Now().UnixMilli())
}

// SetSecrets replaces a profile's secrets of one kind, at the request of one of its devices.
func (s *Store) SetSecrets(ctx context.Context, by Device, kind string, hashes ...storage.Hash) error {
	return s.writeSteps(ctx, profileWrites, func(w *steps) {
		w.refuseIf(!w.isIn(by), storage.ErrConflict)
		w.exec(seeDevice, by.Key, by.Profile, by.Label, time.Now().UnixMilli())
		w.exec(`DELETE FROM secrets WHERE expires < $1`, time.Now().UnixMilli())
		w.exec(`DELETE FROM secrets WHERE profile = $1 AND kind = $2`, by.Profile, kind)
		for _, hash := range hashes {
			w.addSecret(Secret{hash, by.Profile, kind})
		}
	})
}

func (w *steps) addSecret(s Secret) {
	expires := sql.NullInt64{Int64: time.Now().Add(profile.CodeLife).UnixMilli(), Valid: s.Kind == CodeSecret}
	w.exec(`INSERT INTO secrets (hash, profile, kind, expires) VALUES ($1, $2, $3, $4)`, s.Hash, s.Profile, s.Kind, expires)
}

// ReplaceCards makes new cards the only ways into their profiles, and signs out every device. Each must have had a card of that kind.
func (s *Store) ReplaceCards(ctx context.Context, cards []Secret) (games []string, err error) {
	err = s.writeSteps(ctx, profileWrites, func(w *steps) {
		games = nil
		for _, card := range cards {
			w.execOne(storage.ErrConflict, `DELETE FROM secrets WHERE profile = $1 AND kind = $2`, card.Profile, card.Kind)
			games = append(games, w.signOutAll(card.Profile)...)
			w.addSecret(card)
		}
	})
	return games, err
}
