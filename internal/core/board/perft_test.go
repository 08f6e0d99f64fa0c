package board

import (
	"flag"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

var perftLimit = flag.Uint64("perft-limit", 500_000, "check the perft counts up to this size")

func TestPerftOfAdvancedChess(t *testing.T) {
	checkPerftFile(t, "testdata/advanced-perft.epd", AdvancedChess())
}

func TestPerftOfOurOwnPositions(t *testing.T) {
	for _, name := range []string{"standard", "chess960", "castling", "en-passant", "promotion", "pins"} {
		t.Run(name, func(t *testing.T) { checkPerftFile(t, "testdata/perft/"+name+".epd", Variant{}) })
	}
}

func TestPerftOfPublishedPositions(t *testing.T) {
	files, _ := filepath.Glob("../../../../shared/data/perft/*.epd")
	if len(files) == 0 {
		t.Skip("the published perft suites are not in ../shared/data/perft")
	}
	for _, file := range files {
		t.Run(filepath.Base(file), func(t *testing.T) { checkPerftFile(t, file, Variant{}) })
	}
}

func TestPerftOfTheStartPosition(t *testing.T) {
	p := Start(StandardStart, Variant{})
	for depth, want := range []uint64{1, 20, 400, 8902, 197281, 4865609} {
		if got := p.Perft(depth); got != want {
			t.Errorf("depth %d: got %d, want %d", depth, got, want)
		}
	}
}

func checkPerftFile(t *testing.T, file string, v Variant) {
	data, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	checked := 0
	for line := range strings.Lines(string(data)) {
		if strings.HasPrefix(line, "#") {
			continue
		}
		fields := strings.Split(strings.TrimSpace(line), ";")
		v.Chess960 = LooksLikeChess960(fields[0], v)
		p, err := ParseFEN(fields[0], v)
		if err != nil {
			t.Errorf("%s: %v", fields[0], err)
			continue
		}
		for _, field := range fields[1:] {
			var depth int
			var want uint64
			if _, err := fmt.Sscanf(field, "D%d %d", &depth, &want); err != nil {
				t.Fatalf("%s: %v", line, err)
			}
			if want > *perftLimit {
				continue
			}
			checked++
			if got := p.Perft(depth); got != want {
				t.Errorf("%s at depth %d: got %d, want %d", fields[0], depth, got, want)
			}
		}
	}
	if checked == 0 {
		t.Error("no count was checked")
	}
	t.Logf("%d counts checked", checked)
}
