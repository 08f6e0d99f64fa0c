package store

import (
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"time"

	"github.com/houserook/houserook/rules"
)

// MaxRuleSets is how many rule sets one device may keep.
const MaxRuleSets = 200

// ErrTooManyRuleSets refuses one more than [MaxRuleSets].
var ErrTooManyRuleSets = fmt.Errorf("a browser can keep %d rule sets: delete one first", MaxRuleSets)

var (
	errNoRuleSet   = fmt.Errorf("this rule set was %w: it was deleted, or saved in another browser", ErrNotFound)
	errNoShortLink = fmt.Errorf("this short link was %w: it is cut off, or another server made it", ErrNotFound)
)

// RuleSet is a rule set on a device's list.
type RuleSet struct {
	ID      string
	Rules   rules.Set
	Updated time.Time
}

// lastStamp keeps rule sets that are saved within one millisecond in their order.
var lastStamp atomic.Int64

func stamped(id string, set rules.Set) (RuleSet, string, error) {
	now := time.Now().UnixMilli()
	if last := lastStamp.Load(); now <= last && now > last-1000 {
		now = last + 1
	}
	lastStamp.Store(now)
	text, err := json.Marshal(set)
	return RuleSet{id, set, time.UnixMilli(now).UTC()}, string(text), err
}

// AddRuleSet puts a rule set on a device's list.
func (s *Store) AddRuleSet(ctx context.Context, device Device, set rules.Set) (RuleSet, error) {
	saved, text, err := stamped(strings.ToLower(rand.Text()[:16]), set)
	if err != nil {
		return saved, err
	}
	return saved, s.write(ctx, func(tx *sql.Tx) error {
		if err := s.exclude(tx, "rule sets"); err != nil {
			return err
		}
		return execOne(tx, ErrTooManyRuleSets, `INSERT INTO rule_sets (id, device, rules, updated)
			SELECT $1, $2, $3, $4 WHERE (SELECT count(*) FROM rule_sets WHERE device = $2) < $5`,
			saved.ID, device, text, saved.Updated.UnixMilli(), MaxRuleSets)
	})
}

// ReplaceRuleSet changes one of a device's rule sets.
func (s *Store) ReplaceRuleSet(ctx context.Context, device Device, id string, set rules.Set) (RuleSet, error) {
	saved, text, err := stamped(id, set)
	if err != nil {
		return saved, err
	}
	return saved, s.changeOne(ctx, errNoRuleSet, `UPDATE rule_sets SET rules = $1, updated = $2 WHERE id = $3 AND device = $4`,
		text, saved.Updated.UnixMilli(), id, device)
}

// DeleteRuleSet removes one of a device's rule sets.
func (s *Store) DeleteRuleSet(ctx context.Context, device Device, id string) error {
	return s.changeOne(ctx, errNoRuleSet, `DELETE FROM rule_sets WHERE id = $1 AND device = $2`, id, device)
}

// RuleSets lists a device's rule sets, the last changed first.
func (s *Store) RuleSets(ctx context.Context, device Device) ([]RuleSet, error) {
	return collect(ctx, s.read, scanRuleSet, `SELECT id, rules, updated FROM rule_sets WHERE device = $1 ORDER BY updated DESC, id`, device)
}

// RuleSet returns one of a device's rule sets.
func (s *Store) RuleSet(ctx context.Context, device Device, id string) (RuleSet, error) {
	return first(ctx, s.read, errNoRuleSet, scanRuleSet, `SELECT id, rules, updated FROM rule_sets WHERE id = $1 AND device = $2`, id, device)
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

// Shorten keeps a share code for good, and returns its short id. The id comes
// from the code, so the same rules always get the same link and one row.
func (s *Store) Shorten(ctx context.Context, code string) (string, error) {
	hash := HashOf(code)
	id := strings.ToLower(base32.StdEncoding.EncodeToString(hash[:10]))
	if _, err := s.Lengthen(ctx, id); !errors.Is(err, ErrNotFound) {
		return id, err
	}
	return id, s.changeOne(ctx, nil, `INSERT INTO short_links (id, code) VALUES ($1, $2) ON CONFLICT DO NOTHING`, id, code)
}

// Lengthen returns the share code that a short id stands for.
func (s *Store) Lengthen(ctx context.Context, id string) (code string, err error) {
	return first(ctx, s.read, errNoShortLink, scanOne[string], `SELECT code FROM short_links WHERE id = $1`, id)
}
