package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"time"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// profileWrites names the writes that move a device or a profile, which take turns.
// Those that change who holds a seat return the ids of its games, for the host.
const profileWrites = "profiles"

// Device is a browser, by the hash of its key.
type Device struct {
	Key     storage.Hash
	Profile storage.Profile
	Label   string
	Seen    time.Time
}

// NewProfile returns the id of a profile that no device is named after.
func NewProfile() storage.Profile { return storage.HashOf(rand.Text()) }

// ProfileOf returns the profile that a device is in.
func (s *Store) ProfileOf(ctx context.Context, key storage.Hash) (storage.Profile, error) {
	found, err := collect(ctx, s.read, scanOne[storage.Profile], `SELECT profile FROM devices WHERE key = $1`, key)
	return append(found, key)[0], err
}

// Devices lists a profile's devices, the last seen first. A profile that has only ever had one may list none.
func (s *Store) Devices(ctx context.Context, owner storage.Profile) ([]Device, error) {
	return collect(ctx, s.read, func(rows *sql.Rows) (d Device, err error) {
		var seen int64
		err = rows.Scan(&d.Key, &d.Profile, &d.Label, &seen)
		d.Seen = time.UnixMilli(seen).UTC()
		return d, err
	}, `SELECT key, profile, label, seen FROM devices WHERE profile = $1 ORDER BY seen DESC, key`, owner)
}

// seeDevice leaves a device that has a row in the profile that it is in.
const seeDevice = `INSERT INTO devices (key, profile, label, seen) VALUES ($1, $2, $3, $4)
	ON CONFLICT (key) DO UPDATE SET label = excluded.label, seen = excluded.seen`

// SeeDevice notes that a device is in use.
func (s *Store) SeeDevice(ctx context.Context, d Device) error {
	return s.changeOne(ctx, nil, seeDevice, d.Key, d.Profile, d.Label, time.Now().UnixMilli())
}

// SignOut takes a device out of a profile, if it is still in it.
func (s *Store) SignOut(ctx context.Context, d Device) (games []string, err error) {
	err = s.writeSteps(ctx, profileWrites, func(w *steps) {
		if games = nil; w.isIn(d) {
			games = w.signOut(d.Key)
			w.exec(`DELETE FROM secrets WHERE profile = $1 AND kind = $2`, d.Profile, CodeSecret) // it may be on that screen
		}
	})
	return games, err
}

func (w *steps) isIn(d Device) bool {
	return append(values[storage.Profile](w, `SELECT profile FROM devices WHERE key = $1`, d.Key), d.Key)[0] == d.Profile
}

// signOut gives a device a new profile, and spoils the tokens that it was given. A seat that was a profile's stays so.
func (w *steps) signOut(key storage.Hash) (games []string) {
	games = values[string](w, `SELECT id FROM keys JOIN games ON number = game WHERE device_key = $1`, key)
	w.exec(`INSERT INTO devices (key, profile, label, seen) VALUES ($1, $2, '', 0)
		ON CONFLICT (key) DO UPDATE SET profile = excluded.profile, label = ''`, key, NewProfile())
	w.exec(`DELETE FROM keys WHERE device_key = $1 AND invite IS NULL AND EXISTS (SELECT 1 FROM keys AS other
		WHERE other.game = keys.game AND other.seat = keys.seat AND other.profile = keys.profile AND other.device_key IS NULL)`, key)
	for _, seat := range [...]string{"white", "black"} {
		w.exec(`UPDATE keys SET token = $1, device_key = NULL WHERE device_key = $2 AND seat = $3`, NewProfile(), key, seat)
	}
	return games
}

// signOutAll leaves no way into a profile.
func (w *steps) signOutAll(owner storage.Profile) (games []string) {
	for _, key := range values[storage.Hash](w, `SELECT key FROM devices WHERE profile = $1`, owner) {
		games = append(games, w.signOut(key)...)
	}
	w.exec(`DELETE FROM secrets WHERE profile = $1`, owner)
	return games
}

// SignIn is a device that shows a secret.
type SignIn struct {
	Device
	// NewKey is the hash of the key that it will have, since anyone who has used the device may know the old one.
	NewKey storage.Hash
	Secret Secret
	// Merge joins the device's profile to the one that it enters.
	Merge bool
}

// SignIn moves a device into a secret's profile. A code is used up.
func (s *Store) SignIn(ctx context.Context, in SignIn) (games []string, err error) {
	to := in.Secret.Profile
	err = s.writeSteps(ctx, profileWrites, func(w *steps) {
		w.execOne(ErrWrongSecret, `UPDATE secrets SET kind = kind WHERE hash = $1 AND profile = $2`, in.Secret.Hash, to)
		if in.Secret.Kind == CodeSecret {
			w.exec(`DELETE FROM secrets WHERE profile = $1 AND kind = $2`, to, CodeSecret)
		}
		merge := in.Merge && w.isIn(in.Device)
		if games = w.signOut(in.Key); merge {
			games = append(games, w.merge(in.Profile, to)...)
		}
		w.exec(`DELETE FROM secrets WHERE profile = $1 AND kind = $2`, in.Profile, CodeSecret)
		w.exec(seeDevice, in.NewKey, to, in.Label, time.Now().UnixMilli())
		// A child who never signs out must still get in, so it is the device longest unseen that goes.
		keys := values[storage.Hash](w, `SELECT key FROM devices WHERE profile = $1 AND key <> $2 ORDER BY seen DESC, key`, to, in.NewKey)
		for _, key := range keys[min(len(keys), profile.MaxDevices-1):] {
			games = append(games, w.signOut(key)...)
		}
	})
	return games, err
}

var errSameClub = message.Wrap(table.ErrRefused, "profiles.same-club")

// merge gives one profile all that another has. The first's card no longer opens
// anything, and nor does its phrase if the second has one.
func (w *steps) merge(from, to storage.Profile) (games []string) {
	w.refuseIf(value[int](w, `SELECT count(*) FROM places AS a JOIN places AS b ON a.document = b.document JOIN documents ON id = a.document
		WHERE a.profile = $1 AND b.profile = $2 AND kind = $3`, from, to, ClubKind) > 0, errSameClub)
	games = w.gamesOf(from)
	for _, name := range values[string](w, `SELECT name FROM profile_items WHERE profile = $1`, from) {
		if own := w.item(to, name); own == nil || profile.IsProgress(name) {
			w.setItem(to, name, w.item(from, name))
		}
	}
	w.exec(`DELETE FROM profile_items WHERE profile = $1`, from)
	w.exec(`DELETE FROM secrets WHERE profile = $1 AND (kind <> $3 OR EXISTS (SELECT 1 FROM secrets WHERE profile = $2 AND kind = $3))`, from, to, PhraseSecret)
	for _, name := range [...]string{"keys", "rule_sets", "lab_runs", "places", "devices", "secrets"} {
		w.exec(`UPDATE `+name+` SET profile = $2 WHERE profile = $1`, from, to)
	}
	return games
}

func (w *steps) gamesOf(owner storage.Profile) []string {
	return values[string](w, `SELECT DISTINCT id FROM keys JOIN games ON number = game WHERE profile = $1`, owner)
}
