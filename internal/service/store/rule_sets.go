package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// MaxRuleSets is how many rule sets one profile may keep.
const MaxRuleSets = 200

// ErrTooManyRuleSets refuses one more than [MaxRuleSets].
var ErrTooManyRuleSets = fmt.Errorf("a profile can keep %d rule sets: delete one first", MaxRuleSets)

// ErrNewerRuleSet refuses to save over a version that the editor has not seen.
var ErrNewerRuleSet error = message.New("rules.changed-elsewhere")

var errNoRuleSet = fmt.Errorf("this rule set was %w: it was deleted, or saved in another profile", storage.ErrNotFound)

// RuleSet is a rule set on a profile's list.
type RuleSet struct {
	ID      string
	Rules   rules.Set
	Updated time.Time
}

// lastStamp keeps rule sets that are saved within one millisecond in their order.
var lastStamp atomic.Int64

// stamped gives a rule set a time that is later than that of the version before it, so that the time names the version.
func stamped(id string, set rules.Set, before time.Time) (RuleSet, string, error) {
	now := time.Now().UnixMilli()
	if last := lastStamp.Load(); now <= last && now > last-1000 {
		now = last + 1
	}
	lastStamp.Store(now)
	now = max(now, before.UnixMilli()+1)
	text, err := json.Marshal(set)
	return RuleSet{id, set, time.UnixMilli(now).UTC()}, string(text), err
}

const selectRuleSets = `SELECT id, rules, updated FROM rule_sets WHERE profile = $1 `

// AddRuleSet puts a rule set on a profile's list. If the list has the very same
// already, as after a repeated request, it returns that one.
func (s *Store) AddRuleSet(ctx context.Context, profile storage.Profile, set rules.Set) (RuleSet, error) {
	fresh, text, err := stamped(strings.ToLower(rand.Text()[:16]), set, time.Time{})
	if err != nil {
		return fresh, err
	}
	var saved RuleSet
	err = s.write(ctx, func(tx *sql.Tx) (err error) {
		if err := s.exclude(tx, "rule sets"); err != nil {
			return err
		}
		if saved, err = first(context.WithoutCancel(ctx), tx, errNoRuleSet, scanRuleSet, selectRuleSets+`AND rules = $2`, profile, text); !errors.Is(err, errNoRuleSet) {
			return err
		}
		saved = fresh
		return execOne(tx, ErrTooManyRuleSets, `INSERT INTO rule_sets (id, profile, rules, updated)
			SELECT $1, $2, $3, $4 WHERE (SELECT count(*) FROM rule_sets WHERE profile = $2) < $5`,
			saved.ID, profile, text, saved.Updated.UnixMilli(), MaxRuleSets)
	})
	return saved, err
}

// ReplaceRuleSet changes one of a profile's rule sets. If seen is not zero, it is
// the time of the version that was edited, and a newer one is not overwritten:
// the error is [ErrNewerRuleSet]. A repeated request changes nothing, and is no error.
func (s *Store) ReplaceRuleSet(ctx context.Context, profile storage.Profile, id string, set rules.Set, seen time.Time) (RuleSet, error) {
	return s.changeRuleSet(ctx, profile, id, func(old RuleSet) (rules.Set, error) {
		if !seen.IsZero() && !seen.Equal(old.Updated) && set.TOML() != old.Rules.TOML() {
			return set, ErrNewerRuleSet
		}
		return set, nil
	})
}

// RenameRuleSet changes the name of one of a profile's rule sets, and nothing else.
func (s *Store) RenameRuleSet(ctx context.Context, profile storage.Profile, id, name string) (RuleSet, error) {
	return s.changeRuleSet(ctx, profile, id, func(old RuleSet) (rules.Set, error) { return old.Rules.With("name", name) })
}

// changeRuleSet writes only over the version that it read, and starts again if that has gone.
func (s *Store) changeRuleSet(ctx context.Context, profile storage.Profile, id string, change func(RuleSet) (rules.Set, error)) (RuleSet, error) {
	for {
		old, err := s.RuleSet(ctx, profile, id)
		if err != nil {
			return old, err
		}
		set, err := change(old)
		if err != nil || set.TOML() == old.Rules.TOML() {
			return old, err
		}
		saved, text, err := stamped(id, set, old.Updated)
		if err == nil {
			err = s.changeOne(ctx, ErrNewerRuleSet, `UPDATE rule_sets SET rules = $1, updated = $2 WHERE id = $3 AND profile = $4 AND updated = $5`,
				text, saved.Updated.UnixMilli(), id, profile, old.Updated.UnixMilli())
		}
		if !errors.Is(err, ErrNewerRuleSet) {
			return saved, err
		}
	}
}

// DeleteRuleSet removes one of a profile's rule sets.
func (s *Store) DeleteRuleSet(ctx context.Context, profile storage.Profile, id string) error {
	return s.changeOne(ctx, errNoRuleSet, `DELETE FROM rule_sets WHERE id = $1 AND profile = $2`, id, profile)
}

// RuleSets lists a profile's rule sets, the last changed first.
func (s *Store) RuleSets(ctx context.Context, profile storage.Profile) ([]RuleSet, error) {
	return collect(ctx, s.read, scanRuleSet, selectRuleSets+`ORDER BY updated DESC, id`, profile)
}

// RuleSet returns one of a profile's rule sets.
func (s *Store) RuleSet(ctx context.Context, profile storage.Profile, id string) (RuleSet, error) {
	return first(ctx, s.read, errNoRuleSet, scanRuleSet, selectRuleSets+`AND id = $2`, profile, id)
}

func scanRuleSet(rows *sql.Rows) (saved RuleSet, err error) {
	var text []byte
	var updated int64
	if err := rows.Scan(&saved.ID, &text, &updated); err != nil {
		return saved, err
	}
	saved.Updated = time.UnixMilli(updated).UTC()
	err = json.Unmarshal(text, &saved.Rules)
	return saved, err
}
