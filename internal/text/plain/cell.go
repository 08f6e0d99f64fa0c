package plain

import (
	"strconv"
	"strings"
	"unicode"
)

// Cell keeps a name from being read as a formula, a date or a number, with the
// apostrophe that spreadsheets take to mean text. Plain whole numbers stay numbers.
func Cell(name string) string {
	if n, err := strconv.Atoi(name); err == nil && n >= 0 && strconv.Itoa(n) == name {
		return name
	}
	// Where the semicolon parts columns, what follows one starts a cell of its own.
	parts := strings.Split(name, ";")
	for i, part := range parts {
		if strings.IndexFunc(strings.TrimSpace(part), unicode.IsLetter) != 0 && part != "" {
			parts[i] = "'" + part
		}
	}
	return strings.Join(parts, ";")
}
