package rules

import (
	"bytes"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"
	"github.com/pelletier/go-toml/v2/unstable"
)

// These are more than any rule file has need of, and bound the work done on
// one: decoding takes time in the square of the keys, and each repair is a new scan.
const (
	maxKeys    = 2000
	maxScanned = 8 * MaxFileSize // bytes
)

func readTOML(data []byte) (document, error) {
	rows := bytes.Split(data, []byte("\n"))
	for scanned := 0; ; scanned += len(data) {
		scan := tomlScan{data: data, lines: map[string]int{}}
		scan.run()
		if scan.keys > maxKeys {
			return document{}, problemf(0, "this has too many keys for a rule set: the most allowed is %d", maxKeys)
		}
		var root map[string]any
		err := scan.Error()
		row := scan.errorLine()
		if err == nil {
			if err = toml.Unmarshal(data, &root); err == nil {
				return document{root, scan.lines}, nil
			}
			scanned = maxScanned // what only decoding finds, no repair mends
			if invalid, ok := errors.AsType[*toml.DecodeError](err); ok {
				row, _ = invalid.Position()
			}
		}
		reason := printableText(strings.TrimPrefix(err.Error(), "toml: "))
		if row < 1 || row > len(rows) {
			return document{}, problemf(0, "this is not valid TOML: %s", reason)
		}
		line := string(rows[row-1])
		repaired := repair(line)
		if repaired == line || scanned >= maxScanned {
			return document{}, problemf(row, "%s is not valid TOML: %s%s", quote(strings.TrimSpace(line)), reason, syntaxHint(line))
		}
		rows[row-1] = []byte(repaired)
		data = bytes.Join(rows, []byte("\n"))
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

// tomlScan checks a text's syntax, counts its keys and finds their lines.
type tomlScan struct {
	unstable.Parser
	data  []byte
	lines map[string]int
	keys  int
}

func (s *tomlScan) run() {
	s.Reset(s.data)
	for table := ""; s.keys <= maxKeys && s.NextExpression(); {
		if node := s.Expression(); node.Kind == unstable.KeyValue {
			s.visit(table, node)
		} else {
			table = s.key("", node)
		}
	}
}

func (s *tomlScan) visit(path string, node *unstable.Node) {
	switch node.Kind {
	case unstable.KeyValue:
		s.visit(s.key(path, node), node.Value())
	case unstable.InlineTable, unstable.Array:
		for items := node.Children(); s.keys <= maxKeys && items.Next(); {
			s.visit(path, items.Node())
		}
	}
}

// key notes the line of each part of a dotted key, and returns its whole path.
func (s *tomlScan) key(path string, node *unstable.Node) string {
	for parts := node.Key(); s.keys <= maxKeys && parts.Next(); s.keys++ {
		path = join(path, string(parts.Node().Data))
		if _, seen := s.lines[path]; !seen || parts.IsLast() {
			s.lines[path] = lineAt(s.data, int(parts.Node().Raw.Offset))
		}
	}
	return path
}

// errorLine returns the line of the syntax error, or 0.
func (s *tomlScan) errorLine() int {
	syntax, ok := errors.AsType[*unstable.ParserError](s.Error())
	if !ok {
		return 0
	}
	if len(syntax.Highlight) == 0 { // the text ended too soon
		return lineAt(s.data, len(bytes.TrimRight(s.data, "\n")))
	}
	return lineAt(s.data, int(s.Range(syntax.Highlight).Offset))
}
