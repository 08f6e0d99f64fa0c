package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"strings"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
)

const selectRuleSets = `SELECT id, rules, updated FROM rule_sets WHERE profile = $1 `

// AddRuleSet puts a rule set on a profile's list. If the list has the very same
// already, as after a repeated request, it returns that one.
func (s *Store) AddRuleSet(ctx context.Context, profile storage.Profile, set rules.Set) (library.RuleSet, error) {
	fresh, text, err := library.Stamped(strings.ToLower(rand.Text()[:16]), set, time.Time{})
	if err != nil {
		return fresh, err
	}
	var saved library.RuleSet
	err = s.write(ctx, func(tx *sql.Tx) (err error) {
		if err := s.exclude(tx, "rule sets"); err != nil {
			return err
		}
		if saved, err = first(context.WithoutCancel(ctx), tx, library.ErrNoRuleSet, scanRuleSet, selectRuleSets+`AND rules = $2`, profile, text); !errors.Is(err, library.ErrNoRuleSet) {
			return err
		}
		saved = fresh
		return execOne(tx, library.ErrTooManyRuleSets, `INSERT INTO rule_sets (id, profile, rules, updated)
			SELECT $1, $2, $3, $4 WHERE (SELECT count(*) FROM rule_sets WHERE profile = $2) < $5`,
			saved.ID, profile, text, saved.Updated.UnixMilli(), library.MaxRuleSets)
	})
	return saved, err
}

// EditRuleSet changes one of a profile's rule sets. It writes only over the version that it read, and starts again if that has gone.
func (s *Store) EditRuleSet(ctx context.Context, profile storage.Profile, id string, edit library.Edit) (library.RuleSet, error) {
	for {
		old, err := s.RuleSet(ctx, profile, id)
		if err != nil {
			return old, err
		}
		set, err := edit(old)
		if err != nil || set.TOML() == old.Rules.TOML() {
			return old, err
		}
		saved, text, err := library.Stamped(id, set, old.Updated)
		if err == nil {
			err = s.changeOne(ctx, library.ErrNewerRuleSet, `UPDATE rule_sets SET rules = $1, updated = $2 WHERE id = $3 AND profile = $4 AND updated = $5`,
				text, saved.Updated.UnixMilli(), id, profile, old.Updated.UnixMilli())
		}
		if !errors.Is(err, library.ErrNewerRuleSet) {
			return saved, err
		}
	}
}

// DeleteRuleSet removes one of a profile's rule sets.
func (s *Store) DeleteRuleSet(ctx context.Context, profile storage.Profile, id string) error {
	return s.changeOne(ctx, library.ErrNoRuleSet, `DELETE FROM rule_sets WHERE id = $1 AND profile = $2`, id, profile)
}

// RuleSets lists a profile's rule sets, the last changed first.
func (s *Store) RuleSets(ctx context.Context, profile storage.Profile) ([]library.RuleSet, error) {
	return collect(ctx, s.read, scanRuleSet, selectRuleSets+`ORDER BY updated DESC, id`, profile)
}

// RuleSet returns one of a profile's rule sets.
func (s *Store) RuleSet(ctx context.Context, profile storage.Profile, id string) (library.RuleSet, error) {
	return first(ctx, s.read, library.ErrNoRuleSet, scanRuleSet, selectRuleSets+`AND id = $2`, profile, id)
}

func scanRuleSet(rows *sql.Rows) (saved library.RuleSet, err error) {
	var text []byte
	var updated int64
	if err := rows.Scan(&saved.ID, &text, &updated); err != nil {
		return saved, err
	}
	saved.Updated = time.UnixMilli(updated).UTC()
	err = json.Unmarshal(text, &saved.Rules)
	return saved, err
}
