package rules

import (
	"bytes"
	"strings"

	"github.com/houserook/houserook/internal/spelling"
)

// MaxFileSize is the most bytes that a rule file, or a link, may have.
const MaxFileSize = 64 << 10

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
	return Set{}, problemf(0, "%s is not a preset%s: the presets are %s",
		quote(text), spelling.Hint(text, Presets()), strings.Join(Presets(), ", "))
}
