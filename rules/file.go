package rules

import (
	"bytes"
	"regexp"
	"strings"
	"unicode/utf8"

	"github.com/houserook/houserook/internal/text/message"
	"github.com/houserook/houserook/internal/text/plain"
	"github.com/houserook/houserook/internal/text/spelling"
)

// MaxFileSize is the most bytes that a rule file, or a link, may have.
const MaxFileSize = 128 << 10

var (
	linkStart = regexp.MustCompile(`(?i)^[\s\pZ\pC<("'“‘]*(https?://|[\w.:\[\]-]*/r/|\d[a-z2-7]{7})`)
	codeFence = regexp.MustCompile("(?s)^(\\s*)```\\w* *(\n.*\n)```\\s*$")
	oneWord   = regexp.MustCompile(`^[\w -]+$`)
)

// Parse reads a rule file: TOML, JSON, or just a share link or a preset's name.
// It takes files as people save them: UTF-8, or UTF-16 with a byte order mark; any
// line endings, keys in any letter case, hyphens for underscores, and "5" for 5.
// The set that it returns is valid, and the error is of type [Problems].
func Parse(data []byte) (Set, error) {
	if len(data) > MaxFileSize {
		return Set{}, tooLarge()
	}
	// A DOS editor ends a file with Ctrl-Z.
	data = []byte(plain.Newlines(strings.TrimRight(string(plain.Bytes(data)), "\x1a")))
	if err := checkText(data); err != nil {
		return Set{}, err
	}
	data = codeFence.ReplaceAll(data, []byte("$1$2")) // the line breaks stay, so that lines keep their numbers
	read := readTOML
	switch text := strings.TrimSpace(string(data)); {
	case text == "":
		return Set{}, problemAt(0, message.New("rules.empty"))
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

// checkText names the first line that is not UTF-8.
func checkText(data []byte) error {
	for i, line := range bytes.Split(data, []byte("\n")) {
		if !utf8.Valid(line) || bytes.IndexByte(line, 0) >= 0 {
			return problemAt(i+1, message.New("rules.not-text"))
		}
	}
	return nil
}

func tooLarge() error {
	return problemAt(0, message.New("rules.too-large", "Most", MaxFileSize>>10))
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
	return Set{}, problemAt(0, message.New("rules.no-preset", "Name", quote(text), "Hint", spelling.Hint(text, Presets()), "Presets", message.And(Presets()...)))
}
