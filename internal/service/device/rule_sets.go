package device

import (
	"context"
	"slices"
	"time"

	"github.com/houserook/houserook/internal/play/host"
	"github.com/houserook/houserook/internal/play/storage"
	"github.com/houserook/houserook/internal/service/library"
	"github.com/houserook/houserook/rules"
)

// shelf is the API's library.
type shelf struct{ disk Disk }

// ruleSet is a [library.RuleSet] as it is stored.
type ruleSet struct {
	ID      string    `json:"id"`
	Rules   rules.Set `json:"rules"`
	Updated time.Time `json:"updated"`
}

func (s shelf) RuleSets(ctx context.Context, _ storage.Profile) (sets []library.RuleSet, err error) {
	stored, err := list[ruleSet](ctx, s.disk, ruleSetKeys)
	for _, set := range stored {
		sets = append(sets, library.RuleSet(set))
	}
	slices.SortFunc(sets, func(a, b library.RuleSet) int { return b.Updated.Compare(a.Updated) })
	return sets, err
}

func (s shelf) RuleSet(ctx context.Context, _ storage.Profile, id string) (library.RuleSet, error) {
	set, err := read[ruleSet](ctx, s.disk, ruleSetKeys+id, library.ErrNoRuleSet)
	return library.RuleSet(set), err
}

func (s shelf) AddRuleSet(ctx context.Context, profile storage.Profile, set rules.Set) (saved library.RuleSet, err error) {
	err = transact(ctx, s.disk, func(t *tx) error {
		t.get(lastAdded, new(string))
		kept, err := s.RuleSets(ctx, profile)
		same := slices.IndexFunc(kept, func(other library.RuleSet) bool { return other.Rules.TOML() == set.TOML() })
		switch {
		case err != nil:
		case same >= 0:
			saved = kept[same]
		case len(kept) >= library.MaxRuleSets:
			err = library.ErrTooManyRuleSets
		default:
			saved, _, err = library.Stamped(host.NewOfflineID(), set, time.Time{})
			t.put(ruleSetKeys+saved.ID, ruleSet(saved))
			t.put(lastAdded, saved.ID)
		}
		return err
	})
	return saved, err
}

func (s shelf) EditRuleSet(ctx context.Context, _ storage.Profile, id string, edit library.Edit) (saved library.RuleSet, err error) {
	err = transact(ctx, s.disk, func(t *tx) error {
		var old ruleSet
		if !t.get(ruleSetKeys+id, &old) {
			return library.ErrNoRuleSet
		}
		saved = library.RuleSet(old)
		set, err := edit(saved)
		if err == nil && set.TOML() != old.Rules.TOML() {
			saved, _, err = library.Stamped(id, set, old.Updated)
			t.put(ruleSetKeys+id, ruleSet(saved))
		}
		return err
	})
	return saved, err
}

func (s shelf) DeleteRuleSet(ctx context.Context, _ storage.Profile, id string) error {
	return s.deleteRuleSet(ctx, id, time.Time{})
}

// deleteRuleSet deletes one version of a rule set, or with the zero time any.
func (s shelf) deleteRuleSet(ctx context.Context, id string, version time.Time) error {
	return transact(ctx, s.disk, func(t *tx) error {
		var set ruleSet
		switch {
		case !t.get(ruleSetKeys+id, &set):
			return library.ErrNoRuleSet
		case !version.IsZero() && !version.Equal(set.Updated):
			return library.ErrNewerRuleSet
		}
		t.drop(ruleSetKeys + id)
		return nil
	})
}
