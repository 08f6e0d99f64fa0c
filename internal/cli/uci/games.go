package uci

import (
	"errors"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/houserook/houserook/rules"
)

// ownRules is the UCI_Variant of a rule set that is no preset.
const ownRules = "house-rules"

// otherNames are what lichess and other programs call the presets whose names they spell otherwise.
var otherNames = map[string]string{
	"3check": "three-check", "kingofthehill": "king-of-the-hill", "racingkings": "racing-kings", "losalamos": "los-alamos",
}

var errSecrets = errors.New("the engine plays any rules without cards or fog, since the protocol shows it the whole game")

// games returns the rule set for each value of UCI_Variant, and the value that stands for the given one.
func games(given rules.Set) (byName map[string]rules.Set, first string) {
	byName, first = map[string]rules.Set{}, ownRules
	for _, name := range rules.Presets() {
		if set, _ := rules.Preset(name); !set.HasSecrets() {
			if byName[name] = set; reflect.DeepEqual(set, given) {
				first = name
			}
		}
	}
	for other, name := range otherNames {
		byName[other] = byName[name]
	}
	byName[first] = given
	return byName, first
}

// VariantName returns the UCI_Variant that other programs know a rule set by, or "" if it is no preset.
func VariantName(set rules.Set) string {
	_, name := games(set)
	for other, ours := range otherNames {
		if ours == name {
			return other
		}
	}
	return strings.TrimSuffix(name, ownRules)
}

// variantDeclaration lists the games for the uci command.
func (s *session) variantDeclaration() string {
	names := slices.Sorted(maps.Keys(s.games))
	return "combo default " + s.firstGame + " var " + strings.Join(names, " var ")
}
