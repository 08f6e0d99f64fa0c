package rules

import (
	"bytes"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// TOML returns the rule file for a valid set: its base and only what differs from it.
func (s Set) TOML() string {
	var b strings.Builder
	paths := s.Changes()
	top := slices.IndexFunc(paths, func(path string) bool { return path != "name" && path != "notes" })
	if top < 0 {
		top = len(paths)
	}
	current := ""
	for _, path := range slices.Insert(paths, top, "base") {
		dot := strings.LastIndexByte(path, '.')
		if table := path[:max(dot, 0)]; table != current {
			fmt.Fprintf(&b, "\n[%s]\n", table)
			current = table
		}
		value, _ := s.Get(path)
		fmt.Fprintf(&b, "%s = %s\n", path[dot+1:], tomlValue(value))
	}
	return b.String()
}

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
	case []string:
		for _, item := range v {
			items = append(items, tomlValue(item))
		}
		return "[" + strings.Join(items, ", ") + "]"
	case map[string]int:
		for _, name := range sortedKeys(v) {
			items = append(items, fmt.Sprintf("%s = %d", name, v[name]))
		}
		return "{ " + strings.Join(items, ", ") + " }"
	}
	return fmt.Sprint(value)
}

// maxRepairs is more lines than any rule file has need of, and bounds the parsing done.
const maxRepairs = 100

func readTOML(data []byte) (document, error) {
	lines := bytes.Split(data, []byte("\n"))
	for repairs := 0; ; repairs++ {
		var root map[string]any
		err := toml.Unmarshal(data, &root)
		if err == nil {
			return document{root, tomlLines(data)}, nil
		}
		reason := strings.TrimPrefix(err.Error(), "toml: ")
		var syntax *toml.DecodeError
		if !errors.As(err, &syntax) {
			return document{}, problemf(0, "this is not valid TOML: %s", printableText(reason))
		}
		row, _ := syntax.Position()
		row = min(max(row, 1), len(lines))
		line := string(lines[row-1])
		repaired := repair(line)
		if repaired == line || repairs == maxRepairs {
			return document{}, problemf(row, "%s is not valid TOML: %s%s", quote(strings.TrimSpace(line)), printableText(reason), syntaxHint(line))
		}
		lines[row-1] = []byte(repaired)
		data = bytes.Join(lines, []byte("\n"))
	}
}

var (
	capitalSwitch = regexp.MustCompile(`(?i)=\s*(true|false)\b`)
	typography    = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00a0", " ")
	bareValue     = regexp.MustCompile(`^\s*([\w.-]+)\s*[=:]\s*([^"'\[{#\s][^"#]*?)\s*(#.*)?$`)
)

// repair undoes what other languages' habits and word processors do to a line:
// True for true, curly quotes, hard spaces. Only a line that doesn't parse is
// repaired, so text that holds such things on purpose is left alone.
func repair(line string) string {
	if fixed := typography.Replace(line); fixed != line {
		return fixed
	}
	return capitalSwitch.ReplaceAllStringFunc(line, strings.ToLower)
}

// syntaxHint shows the line as it was probably meant, with an equals sign and quotes.
func syntaxHint(line string) string {
	m := bareValue.FindStringSubmatch(line)
	if m == nil || len(line) > 200 {
		return ""
	}
	value := m[2]
	if _, err := strconv.Atoi(value); err != nil && value != "true" && value != "false" {
		value = strconv.Quote(value)
	}
	if meant := m[1] + " = " + value; strings.Join(strings.Fields(meant), "") != strings.Join(strings.Fields(m[0]), "") {
		return " (did you mean " + meant + "?)"
	}
	return ""
}

// tomlLines finds the line of each key and table in a text that is known to parse.
func tomlLines(data []byte) map[string]int {
	lines := map[string]int{}
	var note func(table string, node *unstable.Node) string
	note = func(path string, node *unstable.Node) string {
		for keys := node.Key(); keys.Next() && strings.Count(path, ".") < maxDepth; {
			path = join(path, string(keys.Node().Data))
			if _, seen := lines[path]; !seen || keys.IsLast() {
				lines[path] = lineAt(data, int(keys.Node().Raw.Offset))
			}
		}
		if node.Kind == unstable.KeyValue && node.Value().Kind == unstable.InlineTable {
			for entries := node.Value().Children(); entries.Next(); {
				note(path, entries.Node())
			}
		}
		return path
	}

	var p unstable.Parser
	p.Reset(data)
	for table := ""; p.NextExpression(); {
		if node := p.Expression(); node.Kind == unstable.KeyValue {
			note(table, node)
		} else {
			table = note("", node)
		}
	}
	return lines
}
