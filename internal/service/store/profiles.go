package store

import (
	"context"
	"database/sql"
	"encoding/hex"
	"encoding/json"

	"github.com/houserook/houserook/internal/club/profile"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/play/table"
	"github.com/houserook/houserook/internal/text/message"
)

// Holdings counts what a profile has.
type Holdings struct {
	Games    int  `json:"games"`
	RuleSets int  `json:"rule_sets"`
	Reports  int  `json:"reports"`
	Places   int  `json:"places" doc:"In clubs and tournaments."`
	Phrase   bool `json:"phrase" doc:"Whether it has a recovery phrase."`
	Card     bool `json:"card" doc:"Whether a club's sign-in card opens it."`
}

// Holdings counts what a profile has.
func (s *Store) Holdings(ctx context.Context, owner storage.Profile) (Holdings, error) {
	return first(ctx, s.read, nil, func(rows *sql.Rows) (h Holdings, err error) {
		err = rows.Scan(&h.Games, &h.RuleSets, &h.Reports, &h.Places, &h.Phrase, &h.Card)
		return h, err
	}, `SELECT (SELECT count(DISTINCT game) FROM keys WHERE profile = $1), (SELECT count(*) FROM rule_sets WHERE profile = $1),
		(SELECT count(*) FROM lab_runs WHERE profile = $1), (SELECT count(*) FROM places WHERE profile = $1),
		EXISTS (SELECT 1 FROM secrets WHERE profile = $1 AND kind = $2), EXISTS (SELECT 1 FROM secrets WHERE profile = $1 AND kind LIKE $3)`,
		owner, PhraseSecret, CardSecret+"%")
}

// Items returns the page's settings and progress, by name.
func (s *Store) Items(ctx context.Context, owner storage.Profile) (map[string]json.RawMessage, error) {
	items := map[string]json.RawMessage{}
	_, err := collect(ctx, s.read, func(rows *sql.Rows) (name string, err error) {
		var value []byte
		err = rows.Scan(&name, &value)
		items[name] = value
		return name, err
	}, `SELECT name, value FROM profile_items WHERE profile = $1`, owner)
	return items, err
}

// SetItem saves an item, and returns what is now kept: for progress, the value joined to the old one.
func (s *Store) SetItem(ctx context.Context, owner storage.Profile, name string, given []byte) (kept []byte, err error) {
	err = s.writeSteps(ctx, "items of "+hex.EncodeToString(owner[:]), func(w *steps) {
		others := value[int](w, `SELECT count(*) FROM profile_items WHERE profile = $1 AND name <> $2`, owner, name)
		w.refuseIf(others >= profile.MaxItems, message.Wrap(table.ErrRefused, "profiles.too-many-items", "Limit", profile.MaxItems))
		kept = w.setItem(owner, name, given)
		w.refuseIf(len(kept) > profile.MaxItemSize, message.Wrap(table.ErrInvalid, "profiles.item-too-large", "Limit", profile.MaxItemSize))
	})
	return kept, err
}

// DeleteItem removes an item, if there is one.
func (s *Store) DeleteItem(ctx context.Context, owner storage.Profile, name string) error {
	return s.changeOne(ctx, nil, `DELETE FROM profile_items WHERE profile = $1 AND name = $2`, owner, name)
}

func (w *steps) item(owner storage.Profile, name string) []byte {
	return value[[]byte](w, `SELECT value FROM profile_items WHERE profile = $1 AND name = $2`, owner, name)
}

func (w *steps) setItem(owner storage.Profile, name string, given []byte) (kept []byte) {
	if kept = given; profile.IsProgress(name) {
		kept = profile.Join(given, w.item(owner, name))
	}
	w.exec(`INSERT INTO profile_items (profile, name, value) VALUES ($1, $2, $3)
		ON CONFLICT (profile, name) DO UPDATE SET value = excluded.value`, owner, name, string(kept))
	return kept
}

// DeleteProfile deletes a device's profile with all that it owns. A game stays if someone else has a seat at it.
func (s *Store) DeleteProfile(ctx context.Context, d Device) (games []string, err error) {
	err = s.writeSteps(ctx, profileWrites, func(w *steps) {
		w.refuseIf(!w.isIn(d), storage.ErrConflict)
		w.exec(seeDevice, d.Key, d.Profile, "", 0)
		const its = `(profile = $1 OR device_key IN (SELECT key FROM devices WHERE profile = $1))`
		numbers := values[int64](w, `SELECT DISTINCT game FROM keys WHERE `+its, d.Profile)
		games = values[string](w, `SELECT DISTINCT id FROM keys JOIN games ON number = game WHERE `+its, d.Profile)
		w.exec(`DELETE FROM keys WHERE `+its, d.Profile)
		for _, number := range numbers {
			if value[int](w, `SELECT count(*) FROM keys WHERE game = $1`, number) == 0 {
				w.exec(`DELETE FROM games WHERE number = $1`, number)
				w.exec(`DELETE FROM events WHERE game = $1`, number)
			}
		}
		w.signOutAll(d.Profile)
		w.exec(`DELETE FROM lab_batches WHERE run IN (SELECT id FROM lab_runs WHERE profile = $1)`, d.Profile)
		for _, name := range [...]string{"rule_sets", "lab_runs", "places", "profile_items"} {
			w.exec(`DELETE FROM `+name+` WHERE profile = $1`, d.Profile)
		}
	})
	return games, err
}
