package cli

import (
	"strings"
	"testing"
)

func TestPerftEndsWithTheCountAlone(t *testing.T) {
	for want, args := range map[string][]string{
		"1":      {"0"},
		"197281": {"--threads", "2", "4"},
		"197293": {"--rules", "advanced", "4"},
		// The king has two steps along the rank and three up, the rook ten moves, and they castle.
		"16": {"--fen", "k7/8/8/8/8/8/8/3K2R1 w K - 0 1", "1"},
	} {
		if out, _, err := execute("", "perft", args...); err != nil || !strings.HasSuffix("\n"+out, "\n"+want+"\n") {
			t.Errorf("%q: got %q (%v), want %s", args, out, err, want)
		}
	}
}

func TestPerftRefusesBadArguments(t *testing.T) {
	for cause, args := range map[string][]string{
		"not a number from 0 to 30": {"deep"},
		"at least 1":                {"--threads", "0", "1"},
		"White has no king":         {"--fen", "k7/8/8/8/8/8/8/8 w", "1"},
	} {
		if _, _, err := execute("", "perft", args...); err == nil || !strings.Contains(err.Error(), cause) {
			t.Errorf("%q: got %v, want %q", args, err, cause)
		}
	}
}
