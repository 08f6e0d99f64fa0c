package rules

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/houserook/houserook/internal/text/prose"
	"github.com/houserook/houserook/internal/text/spelling"
)

// MaxFileSize is the most bytes that a rule file, or a link, may have.
const MaxFileSize = 64 << 10

var (
	linkStart = regexp.MustCompile(`(?i)^[\s\pZ\pC<("'“‘]*(https?://|[\w.:\[\]-]*/r/|\d[a-z2-7]{7})`)
	codeFence = regexp.MustCompile("(?s)^(\\s*)```\\w* *(\n.*\n)```\\s*$")
	oneWord   = regexp.MustCompile(`^[\w -]+$`)
)

// Parse reads a rule file: TOML, JSON, or just a share link or a preset's name.
// It takes files as people save them: UTF-8, UTF-16 or Windows-1252, with any
// line endings, keys in any letter case, hyphens for underscores, and "5" for 5.
// The set that it returns is valid, and the error is of type [Problems].
func Parse(data []byte) (Set, error) {
	if len(data) > MaxFileSize {
		return Set{}, tooLarge()
	}
	// The line breaks stay, so that lines keep their numbers.
	data = codeFence.ReplaceAll(plainText(data), []byte("$1$2"))
	read := readTOML
	switch text := strings.TrimSpace(string(data)); {
	case text == "":
		return Set{}, problemf(0, `there are no rules here: the least is a line such as base = "chess"`)
	case bytes.IndexByte(data, 0) >= 0:
		return Set{}, problemf(0, "this is not a text file: save the rules as plain TOML or JSON")
	case linkStart.MatchString(text), oneWord.MatchString(text):
		return presetOrLink(text)
	case text[0] == '{', text[0] == '/':
		read = readJSON
	}
	doc, err := read(data)
	if err != nil {
		return Set{}, err
	}
	return doc.resolve()
}

// plainText returns UTF-8 with no byte order mark and with LF line endings.
func plainText(data []byte) []byte {
	saved := unicode.UTF8BOM
	// Without a byte order mark, UTF-16 shows in the zero half of its first character.
	switch even := len(data) >= 2 && len(data)%2 == 0; {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), even && data[0] != 0 && data[1] == 0:
		saved = unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), even && data[0] == 0 && data[1] != 0:
		saved = unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case !utf8.Valid(data) && !bytes.HasPrefix(data, []byte("\ufeff")):
		saved = charmap.Windows1252
	}
	if decoded, err := saved.NewDecoder().Bytes(data); err == nil {
		data = decoded
	}
	// A DOS editor ends a file with Ctrl-Z, and a second conversion to CRLF doubles the CR.
	text := strings.TrimRight(string(data), "\x1a")
	return []byte(strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text))
}

func tooLarge() error {
	return problemf(0, "this is too large for a rule set: the most allowed is %d KiB", MaxFileSize>>10)
}

func lineAt(data []byte, offset int) int {
	return 1 + bytes.Count(data[:min(offset, len(data))], []byte("\n"))
}

func presetOrLink(text string) (Set, error) {
	if s, ok := Preset(text); ok {
		return s, nil
	}
	if linkStart.MatchString(text) {
		return ParseLink(text)
	}
	return Set{}, problemf(0, "%s is not a preset%s: the presets are %s",
		quote(text), spelling.Hint(text, Presets()), prose.Series(Presets(), "and"))
}
