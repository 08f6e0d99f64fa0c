package rules

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// TOML returns the rule file for a valid set: its base and only what differs from it.
func (s Set) TOML() string {
	var b strings.Builder
	s.Chess.Start = s.spelledOutStart(false)
	paths := s.Changes()
	top := slices.IndexFunc(paths, func(path string) bool { return path != "name" && path != "notes" })
	if top < 0 {
		top = len(paths)
	}
	current := ""
	for _, path := range slices.Insert(paths, top, "base") {
		dot := strings.LastIndexByte(path, '.')
		if table := path[:max(dot, 0)]; table != current {
			fmt.Fprintf(&b, "\n[%s]\n", tomlKey(table))
			current = table
		}
		value, _ := s.Get(path)
		fmt.Fprintf(&b, "%s = %s\n", path[dot+1:], tomlValue(value))
	}
	return b.String()
}

// foreignWord is a word with a letter beyond ASCII, which TOML takes as a key only in quotes.
const foreignWord = `[\w-]*[^\x00-\x7f\PL][\pL\pM-]*`

var foreignKey = regexp.MustCompile(foreignWord)

func tomlKey(path string) string { return foreignKey.ReplaceAllString(path, `"$0"`) }

// tomlEscapes is all that a valid set's texts need, since they hold no other control characters.
var tomlEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, "\t", `\t`)

func tomlValue(value any) string {
	var items []string
	switch v := value.(type) {
	case string:
		if strings.Contains(v, "\n") {
			return `"""` + "\n" + tomlEscapes.Replace(v) + `"""`
		}
		return `"` + tomlEscapes.Replace(v) + `"`
	case []string, []Effect, [][]Effect:
		list, _ := asList(v)
		for _, item := range list {
			items = append(items, tomlValue(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case []int:
		return strings.ReplaceAll(fmt.Sprint(v), " ", ", ")
	case Effect:
		for _, key := range v.keys() {
			items = append(items, key+" = "+tomlValue(v[key]))
		}
		return "{ " + strings.Join(items, ", ") + " }"
	case map[string]int:
		for _, name := range sortedKeys(v) {
			items = append(items, fmt.Sprintf("%s = %d", tomlKey(name), v[name]))
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	return fmt.Sprint(value)
}
