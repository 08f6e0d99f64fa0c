package cli

import (
	"encoding/json"
	"os"

	"github.com/houserook/houserook/rules"
)

// loadRules reads a RULES argument: a preset's name, a file or a link.
func loadRules(arg string) (rules.Set, error) {
	if set, ok := rules.Preset(arg); ok {
		return set, nil
	}
	var set rules.Set
	data, err := os.ReadFile(arg)
	if err == nil {
		err = json.Unmarshal(data, &set)
	}
	return set, err
}
