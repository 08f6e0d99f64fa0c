package api

import (
	"context"
	"net/http"
	"time"

	"github.com/houserook/houserook/internal/service/library"
)

// SavedRuleSet is a rule set on a profile's list.
type SavedRuleSet struct {
	ID      string    `json:"id"`
	Updated time.Time `json:"updated"`
	RuleSheet
}

// SavedRuleSets is a profile's whole list, the last changed first.
type SavedRuleSets struct {
	RuleSets []SavedRuleSet `json:"rule_sets"`
}

// GivenRules is a request that needs only a rule set.
type GivenRules struct {
	Rules RuleSource `json:"rules"`
}

// EditedRules takes the place of a saved rule set.
type EditedRules struct {
	Rules   RuleSource `json:"rules"`
	Updated time.Time  `json:"updated,omitzero" doc:"That of the version that was edited. If there is a newer one, the reply is 409 stale, and nothing is saved."`
}

// RuleSetName renames a saved rule set.
type RuleSetName struct {
	Name string `json:"name"`
}

func savedSheet(ctx context.Context, saved library.RuleSet) SavedRuleSet {
	return SavedRuleSet{saved.ID, saved.Updated, sheetOf(saved.Rules, LanguageOf(ctx))}
}

func replyWithSaved(ctx context.Context, saved library.RuleSet, err error) (*Reply[SavedRuleSet], error) {
	if err != nil {
		return nil, err
	}
	return ReplyWith(savedSheet(ctx, saved), nil)
}

// AllowNewRow counts what a client adds to the database against its allowance for new games.
func AllowNewRow(ctx context.Context) error { return CallerOf(ctx).Spend() }

// savedRuleRoutes keep each profile's own rule sets. Another profile's are not found.
func (a *API) savedRuleRoutes() {
	const all, one = "/rules/saved", "/rules/saved/{id}"
	Route(a, DeviceOperation(http.MethodGet, all, "listRuleSets", "List this profile's rule sets"),
		func(ctx context.Context, _ *struct{}) (*Reply[SavedRuleSets], error) {
			found, err := a.Library.RuleSets(ctx, ProfileOf(ctx))
			list := SavedRuleSets{[]SavedRuleSet{}}
			for _, saved := range found {
				list.RuleSets = append(list.RuleSets, savedSheet(ctx, saved))
			}
			return ReplyWith(list, err)
		})
	Route(a, DeviceOperation(http.MethodPost, all, "addRuleSet", "Save a rule set, unless the very same is saved already"),
		func(ctx context.Context, in *struct{ Body GivenRules }) (*Reply[SavedRuleSet], error) {
			set, err := in.Body.Rules.Set()
			if err == nil {
				err = AllowNewRow(ctx)
			}
			if err != nil {
				return nil, err
			}
			saved, err := a.Library.AddRuleSet(ctx, ProfileOf(ctx), set)
			return replyWithSaved(ctx, saved, err)
		})
	Route(a, DeviceOperation(http.MethodGet, one, "getRuleSet", "Read a saved rule set"),
		func(ctx context.Context, in *ByID) (*Reply[SavedRuleSet], error) {
			saved, err := a.Library.RuleSet(ctx, ProfileOf(ctx), in.ID)
			return replyWithSaved(ctx, saved, err)
		})
	Route(a, DeviceOperation(http.MethodPut, one, "replaceRuleSet", "Change a saved rule set"),
		func(ctx context.Context, in *WithBody[EditedRules]) (*Reply[SavedRuleSet], error) {
			set, err := in.Body.Rules.Set()
			if err != nil {
				return nil, err
			}
			saved, err := a.Library.EditRuleSet(ctx, ProfileOf(ctx), in.ID, library.Replace(set, in.Body.Updated))
			return replyWithSaved(ctx, saved, err)
		})
	Route(a, DeviceOperation(http.MethodPut, one+"/name", "renameRuleSet", "Rename a saved rule set, and leave its rules as they now are"),
		func(ctx context.Context, in *WithBody[RuleSetName]) (*Reply[SavedRuleSet], error) {
			saved, err := a.Library.EditRuleSet(ctx, ProfileOf(ctx), in.ID, library.Rename(in.Body.Name))
			return replyWithSaved(ctx, saved, err)
		})
	Route(a, DeviceOperation(http.MethodDelete, one, "deleteRuleSet", "Delete a saved rule set"),
		func(ctx context.Context, in *ByID) (*struct{}, error) {
			return nil, a.Library.DeleteRuleSet(ctx, ProfileOf(ctx), in.ID)
		})
}
