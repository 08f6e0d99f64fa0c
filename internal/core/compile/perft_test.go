package compile

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/houserook/houserook/internal/core/board"
	"github.com/houserook/houserook/rules"
)

var perftLimit = flag.Uint64("perft-limit", 500_000, "check the perft counts up to this size")

// Each file is named for its preset.
func TestPerftOfPublishedVariants(t *testing.T) {
	files, _ := filepath.Glob("../../../../shared/data/variant-perft/*.epd")
	if len(files) == 0 {
		t.Skip("the published perft suites are not in ../shared/data/variant-perft")
	}
	for _, file := range files {
		set, _ := rules.Preset(strings.TrimSuffix(filepath.Base(file), ".epd"))
		data, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		for line := range strings.Lines(string(data)) {
			fields, variant := strings.Split(line, ";"), set.Variant()
			variant.Chess960 = board.LooksLikeChess960(fields[0], variant)
			p, err := board.ParseFEN(fields[0], variant)
			if err != nil {
				t.Fatalf("%s: %v", fields[0], err)
			}
			for _, field := range fields[1:] {
				var depth int
				var want uint64
				if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil || want <= *perftLimit && p.Perft(depth) != want {
					t.Errorf("%s: %s is not %s (%v)", set.Name, fields[0], field, err)
				}
			}
		}
	}
}
