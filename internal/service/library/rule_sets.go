// Package library is what a profile keeps besides its games: rule sets, and the lab's runs.
// It has their types, limits and refusals, which are the same in a database and in a browser.
package library

import (
	"encoding/json"
	"sync/atomic"
	"time"

	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/rules"
)

// MaxRuleSets is how many rule sets one profile may keep.
const MaxRuleSets = 200

// ErrTooManyRuleSets refuses one more than [MaxRuleSets].
var ErrTooManyRuleSets = message.New("rules.too-many-saved", "Limit", MaxRuleSets)

// ErrNewerRuleSet refuses to save over a version that the editor has not seen.
var ErrNewerRuleSet error = message.New("rules.changed-elsewhere")

// ErrNoRuleSet is for an id that is not on the profile's list.
var ErrNoRuleSet = message.Wrap(storage.ErrNotFound, "rules.not-found")

// RuleSet is a rule set on a profile's list.
type RuleSet struct {
	ID      string
	Rules   rules.Set
	Updated time.Time
}

// lastStamp keeps rule sets that are saved within one millisecond in their order.
var lastStamp atomic.Int64

// Stamped gives a rule set a time that is later than that of the version before it, so that the time names the version.
// It also returns the rules as they are stored.
func Stamped(id string, set rules.Set, before time.Time) (RuleSet, string, error) {
	now := time.Now().UnixMilli()
	if last := lastStamp.Load(); now <= last && now > last-1000 {
		now = last + 1
	}
	lastStamp.Store(now)
	now = max(now, before.UnixMilli()+1)
	text, err := json.Marshal(set)
	return RuleSet{id, set, time.UnixMilli(now).UTC()}, string(text), err
}

// An Edit returns what a saved rule set is to become.
type Edit func(old RuleSet) (rules.Set, error)

// Replace puts other rules in its place. If seen is not zero, it is the time of the
// version that was edited, and a newer one is not overwritten: the error is [ErrNewerRuleSet].
// A repeated request changes nothing, and is no error.
func Replace(set rules.Set, seen time.Time) Edit {
	return func(old RuleSet) (rules.Set, error) {
		if !seen.IsZero() && !seen.Equal(old.Updated) && set.TOML() != old.Rules.TOML() {
			return set, ErrNewerRuleSet
		}
		return set, nil
	}
}

// Rename changes its name, and nothing else.
func Rename(name string) Edit {
	return func(old RuleSet) (rules.Set, error) { return old.Rules.With("name", name) }
}
