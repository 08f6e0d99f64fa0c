package server

import (
	"context"
	"net/http"
	"time"

	"github.com/houserook/houserook/internal/service/store"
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

func savedSheet(saved store.RuleSet) SavedRuleSet {
	return SavedRuleSet{saved.ID, saved.Updated, sheetOf(saved.Rules)}
}

func replyWithSaved(saved store.RuleSet, err error) (*reply[SavedRuleSet], error) {
	if err != nil {
		return nil, err
	}
	return replyWith(savedSheet(saved), nil)
}

// allowNewRow counts what a client adds to the database against its allowance for new games.
func allowNewRow(ctx context.Context) error {
	if problem := spend(visitorOf(ctx).client.games, "new games and rule sets"); problem != nil {
		return problem
	}
	return nil
}

// savedRuleRoutes keep each profile's own rule sets. Another profile's are not found.
func (s *Server) savedRuleRoutes() {
	const all, one = "/rules/saved", "/rules/saved/{id}"
	route(s, deviceOperation(http.MethodGet, all, "listRuleSets", "List this profile's rule sets"),
		func(ctx context.Context, _ *struct{}) (*reply[SavedRuleSets], error) {
			found, err := s.store.RuleSets(ctx, profileOf(ctx))
			list := SavedRuleSets{[]SavedRuleSet{}}
			for _, saved := range found {
				list.RuleSets = append(list.RuleSets, savedSheet(saved))
			}
			return replyWith(list, err)
		})
	route(s, deviceOperation(http.MethodPost, all, "addRuleSet", "Save a rule set, unless the very same is saved already"),
		func(ctx context.Context, in *struct{ Body GivenRules }) (*reply[SavedRuleSet], error) {
			set, err := in.Body.Rules.Set()
			if err == nil {
				err = allowNewRow(ctx)
			}
			if err != nil {
				return nil, err
			}
			return replyWithSaved(s.store.AddRuleSet(ctx, profileOf(ctx), set))
		})
	route(s, deviceOperation(http.MethodGet, one, "getRuleSet", "Read a saved rule set"),
		func(ctx context.Context, in *byID) (*reply[SavedRuleSet], error) {
			return replyWithSaved(s.store.RuleSet(ctx, profileOf(ctx), in.ID))
		})
	route(s, deviceOperation(http.MethodPut, one, "replaceRuleSet", "Change a saved rule set"),
		func(ctx context.Context, in *withBody[EditedRules]) (*reply[SavedRuleSet], error) {
			set, err := in.Body.Rules.Set()
			if err != nil {
				return nil, err
			}
			return replyWithSaved(s.store.ReplaceRuleSet(ctx, profileOf(ctx), in.ID, set, in.Body.Updated))
		})
	route(s, deviceOperation(http.MethodPut, one+"/name", "renameRuleSet", "Rename a saved rule set, and leave its rules as they now are"),
		func(ctx context.Context, in *withBody[RuleSetName]) (*reply[SavedRuleSet], error) {
			return replyWithSaved(s.store.RenameRuleSet(ctx, profileOf(ctx), in.ID, in.Body.Name))
		})
	route(s, deviceOperation(http.MethodDelete, one, "deleteRuleSet", "Delete a saved rule set"),
		func(ctx context.Context, in *byID) (*struct{}, error) {
			return nil, s.store.DeleteRuleSet(ctx, profileOf(ctx), in.ID)
		})
}
