package store

import (
	"cmp"
	"context"
	"crypto/rand"
	"database/sql"
	"encoding/base32"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/houserook/houserook/rules"
)

// MaxRuleSets is how many rule sets one device may keep.
const MaxRuleSets = 200

// ErrTooManyRuleSets refuses one more than [MaxRuleSets].
var ErrTooManyRuleSets = fmt.Errorf("a browser can keep %d rule sets: delete one first", MaxRuleSets)

var errNoRuleSet = fmt.Errorf("this rule set was %w: it was deleted, or saved in another browser", ErrNotFound)

// RuleSet is a rule set on a device's list.
type RuleSet struct {
	ID      string
	Rules   rules.Set
	Updated time.Time
}

func stamped(id string, set rules.Set) (RuleSet, string, error) {
	text, err := json.Marshal(set)
	return RuleSet{id, set, time.Now().UTC().Truncate(time.Millisecond)}, string(text), err
}

// AddRuleSet puts a rule set on a device's list.
func (s *Store) AddRuleSet(ctx context.Context, device Device, set rules.Set) (RuleSet, error) {
	saved, text, err := stamped(strings.ToLower(rand.Text()[:16]), set)
	if err != nil {
		return saved, err
	}
	return saved, s.changeOne(ctx, ErrTooManyRuleSets, `INSERT INTO rule_sets (id, device, rules, updated)
		SELECT ?1, ?2, ?3, ?4 WHERE (SELECT count(*) FROM rule_sets WHERE device = ?2) < ?5`,
		saved.ID, device, text, saved.Updated.UnixMilli(), MaxRuleSets)
}

// ReplaceRuleSet changes one of a device's rule sets.
func (s *Store) ReplaceRuleSet(ctx context.Context, device Device, id string, set rules.Set) (RuleSet, error) {
	saved, text, err := stamped(id, set)
	if err != nil {
		return saved, err
	}
	return saved, s.changeOne(ctx, errNoRuleSet, `UPDATE rule_sets SET rules = ?, updated = ? WHERE id = ? AND device = ?`,
		text, saved.Updated.UnixMilli(), id, device)
}

// DeleteRuleSet removes one of a device's rule sets.
func (s *Store) DeleteRuleSet(ctx context.Context, device Device, id string) error {
	return s.changeOne(ctx, errNoRuleSet, `DELETE FROM rule_sets WHERE id = ? AND device = ?`, id, device)
}

// changeOne runs a statement, and returns refusal if it changed no row.
func (s *Store) changeOne(ctx context.Context, refusal error, statement string, args ...any) error {
	var changed int64
	err := s.write(ctx, func(tx *sql.Tx) error {
		result, err := tx.Exec(statement, args...)
		if err == nil {
			changed, err = result.RowsAffected()
		}
		return err
	})
	if err == nil && changed == 0 {
		return refusal
	}
	return err
}

// RuleSets lists a device's rule sets, the last changed first.
func (s *Store) RuleSets(ctx context.Context, device Device) ([]RuleSet, error) {
	return collect(ctx, s.read, scanRuleSet, `SELECT id, rules, updated FROM rule_sets WHERE device = ? ORDER BY updated DESC, rowid DESC`, device)
}

// RuleSet returns one of a device's rule sets.
func (s *Store) RuleSet(ctx context.Context, device Device, id string) (RuleSet, error) {
	found, err := collect(ctx, s.read, scanRuleSet, `SELECT id, rules, updated FROM rule_sets WHERE id = ? AND device = ?`, id, device)
	if err != nil || len(found) == 0 {
		return RuleSet{}, cmp.Or(err, errNoRuleSet)
	}
	return found[0], nil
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
	return id, s.changeOne(ctx, nil, `INSERT INTO short_links (id, code) VALUES (?, ?) ON CONFLICT DO NOTHING`, id, code)
}

// Lengthen returns the share code that a short id stands for.
func (s *Store) Lengthen(ctx context.Context, id string) (code string, err error) {
	err = s.read.QueryRowContext(ctx, `SELECT code FROM short_links WHERE id = ?`, id).Scan(&code)
	if errors.Is(err, sql.ErrNoRows) {
		err = fmt.Errorf("this short link was %w: it is cut off, or another server made it", ErrNotFound)
	}
	return code, err
}
