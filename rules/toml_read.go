package rules

import (
	"cmp"
	"errors"
	"regexp"
	"strconv"
	"strings"

	"github.com/pelletier/go-toml/v2"

	"github.com/houserook/houserook/internal/text/message"
)

// These are more than any rule file has need of, and bound the work done on one:
// decoding takes time in the square of the keys, and starts again after each repair.
const (
	maxKeys    = 4000
	maxDecoded = 4 * MaxFileSize // bytes
)

var (
	keyEnd = regexp.MustCompile(`[\pL\w"']\s*[=\]]`)
	// keyLine finds the name in a line that opens a table or sets a key.
	keyLine = regexp.MustCompile(`^\s*(\[*)([^=\]#]+)[=\]]`)
)

func readTOML(data []byte) (document, error) {
	if len(keyEnd.FindAllIndex(data, maxKeys+1)) > maxKeys {
		return document{}, problemAt(0, message.New("rules.too-many-keys", "Most", maxKeys))
	}
	rows := strings.Split(strings.TrimRight(string(data), "\n"), "\n")
	for decoded := 0; ; decoded += len(data) {
		var root map[string]any
		err := toml.Unmarshal([]byte(strings.Join(rows, "\n")), &root)
		if err == nil {
			return document{root: root, lines: keyLines(rows)}, nil
		}
		reason := printableText(strings.TrimPrefix(err.Error(), "toml: "))
		invalid, ok := errors.AsType[*toml.DecodeError](err)
		if !ok {
			return document{}, problemAt(0, message.New("rules.not-toml", "Cause", reason))
		}
		row, _ := invalid.Position()
		line := rows[row-1]
		if rows[row-1] = repair(line); rows[row-1] == line || decoded >= maxDecoded {
			return document{}, problemAt(row, message.New("rules.line-not-toml", "Line", quote(strings.TrimSpace(line)), "Cause", reason, "Hint", syntaxHint(line)))
		}
	}
}

// keyLines finds the line of each table and key of a valid file, for messages,
// since the decoder doesn't tell. A key in an inline table shares that table's line.
func keyLines(rows []string) map[string]int {
	lines, table := map[string]int{}, ""
	for i, row := range rows {
		m := keyLine.FindStringSubmatch(row)
		if m == nil {
			continue
		}
		path, opensTable := table, m[1] != ""
		if opensTable {
			path = ""
		}
		for part := range strings.SplitSeq(m[2], ".") {
			path = join(path, strings.Trim(part, " \t\"'"))
			lines[path] = cmp.Or(lines[path], i+1)
		}
		if lines[path] = i + 1; opensTable {
			table = path
		}
	}
	return lines
}

var (
	capitalSwitch = regexp.MustCompile(`(?i)=\s*(true|false)\b`)
	unquotedKey   = regexp.MustCompile(`((?:^|[\s\[.,{])\s*)(` + foreignWord + `)(\s*[=.\]])`)
	typography    = strings.NewReplacer("“", `"`, "”", `"`, "„", `"`, "‘", "'", "’", "'", "\u00a0", " ")
	bareValue     = regexp.MustCompile(`^\s*([\w.-]+)\s*[=:]\s*([^"'\[{#\s][^"#]*?)\s*(#.*)?$`)
)

// repair undoes what other languages' habits and word processors do to a line:
// True for true, curly quotes, hard spaces, a card's name such as läufer with no
// quotes. Only a line that doesn't parse is repaired, so text that holds such
// things on purpose is left alone.
func repair(line string) string {
	if fixed := typography.Replace(line); fixed != line {
		return fixed
	}
	if fixed := unquotedKey.ReplaceAllString(line, `$1"$2"$3`); fixed != line {
		return fixed
	}
	return capitalSwitch.ReplaceAllStringFunc(line, strings.ToLower)
}

// syntaxHint shows the line as it was probably meant, with an equals sign and quotes.
func syntaxHint(line string) message.Phrase {
	m := bareValue.FindStringSubmatch(line)
	if m == nil || len(line) > 200 {
		return message.Nothing
	}
	value := m[2]
	if _, err := strconv.Atoi(value); err != nil && value != "true" && value != "false" {
		value = strconv.Quote(value)
	}
	if meant := m[1] + " = " + value; strings.Join(strings.Fields(meant), "") != strings.Join(strings.Fields(m[0]), "") {
		return message.New("values.hint", "Text", meant)
	}
	return message.Nothing
}
